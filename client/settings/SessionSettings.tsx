/** "Trash settings" in the conversation's header: a button, and the popover that it opens. */
import { type ReactElement, useCallback, useEffect, useRef, useState } from 'react'
import { createPortal } from 'react-dom'
import { printable } from '../../src/base/text.ts'
import type { Field, SettingsView } from '../../src/service/api.ts'
import { promotionOf } from '../../src/service/session-only.ts'
import { useText } from '../text/index.ts'
import { Button, IconButton } from '../ui/controls.tsx'
import { NotSaved } from './FieldRow.tsx'
import { Form } from './Form.tsx'
import { formOf } from './model.ts'

const MARGIN = 8
const WIDTH = 440

export function SessionSettings({ session }: { session: string }): ReactElement {
  const t = useText()
  const [anchor, setAnchor] = useState<HTMLElement>()
  return (
    <>
      <IconButton
        icon="sliders"
        label={t.settings.title}
        aria-haspopup="dialog"
        aria-expanded={Boolean(anchor)}
        onClick={(event) => setAnchor(anchor ? undefined : event.currentTarget)}
      />
      {anchor &&
        createPortal(
          <Popover key={session} session={session} anchor={anchor} onClose={() => setAnchor(undefined)} />,
          document.body,
        )}
    </>
  )
}

function Popover({ session, anchor, onClose }: { session: string; anchor: HTMLElement; onClose(): void }): ReactElement {
  const { settings: t, locale, close } = useText()
  const popover = useRef<HTMLDivElement>(null)
  useEffect(() => popover.current?.focus(), [])
  const dismiss = useCallback(() => {
    anchor.focus()
    onClose()
  }, [anchor, onClose])
  useEffect(() => {
    const stop = new AbortController()
    const { signal } = stop
    const isInside = (event: Event): boolean => event.composedPath().some((node) => node === popover.current || node === anchor)
    document.addEventListener('click', (event) => isInside(event) || onClose(), { signal })
    document.addEventListener('keydown', (event) => event.key === 'Escape' && dismiss(), { signal })
    return () => stop.abort()
  }, [anchor, dismiss, onClose])

  const { bottom, right } = anchor.getBoundingClientRect()
  const width = Math.min(WIDTH, innerWidth - 2 * MARGIN)
  // In a new session the button is in the middle of the page.
  const top = bottom < innerHeight / 3 ? bottom + MARGIN : 8 * MARGIN
  const place = {
    top,
    left: Math.max(MARGIN, Math.min(right, innerWidth - MARGIN) - width),
    width,
    maxHeight: `calc(100vh - ${top + 2 * MARGIN}px)`,
  }
  return (
    <div ref={popover} className="dst dst-popover" role="dialog" aria-label={t.title} lang={locale} tabIndex={-1} style={place}>
      <div className="dst-footer-head">
        <h2>{t.title}</h2>
        <IconButton icon="close" label={close} onClick={dismiss} />
      </div>
      <p className="dst-hint">{t.sessionIntro}</p>
      <Form owner={{ session }}>{(view) => <Promotion session={session} view={view} />}</Form>
    </div>
  )
}

function Promotion({ session, view }: { session: string; view: SettingsView }): ReactElement {
  const model = formOf({ session })
  const t = useText().settings
  const { moved, staying } = promotionOf(view)
  const labelsOf = (fields: Field[]): string[] => fields.map((field) => t.field[field].label)
  return (
    <div className="dst-field" data-wide>
      <div className="dst-field-text">
        <div className="dst-field-head">{t.folderInEffect}</div>
        <code className="dst-hint">{printable(view.folder ?? '')}</code>
      </div>
      <Button aria-disabled={moved.length === 0} onClick={() => moved.length > 0 && model.promote(session)}>
        {t.promote}
      </Button>
      {moved.length > 0 && <p className="dst-hint">{t.wouldPromote(labelsOf(moved))}</p>}
      {staying.length > 0 && <p className="dst-hint">{t.staysInSession(labelsOf(staying))}</p>}
      <NotSaved model={model} place="promote" />
    </div>
  )
}
