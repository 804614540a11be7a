/** Setting a mark, and a mark's row in the History. */
import { type FormEvent, type ReactElement, useState } from 'react'
import { printable } from '../../src/base/text.ts'
import type { MarkRow } from '../../src/service/api.ts'
import { call } from '../host/transport.ts'
import { askToRewind } from '../plan/actions.ts'
import { useQuery, useRequests } from '../state/live.ts'
import { formatTime } from '../text/format.ts'
import { useText } from '../text/index.ts'
import { Button, IconButton, Notice, TextBox } from '../ui/controls.tsx'
import { Icon } from '../ui/Icon.tsx'
import { onEscape } from './escape.ts'
import { compare, markPoint } from './model.ts'
import type { LineProps } from './TreeLine.tsx'

const keyOf = (name: string): string => name.trim().normalize().toLowerCase()

export function MarkForm({ session, onClose }: { session: string; onClose(): void }): ReactElement {
  const t = useText()
  const [name, setName] = useState('')
  const [isSending, setIsSending] = useState(false)
  const { send, failure } = useRequests()
  const { data: points = [] } = useQuery('points', { session })
  const isTaken = !isSending && points.some((point) => point.kind === 'mark' && keyOf(point.name) === keyOf(name))

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault()
    if (isSending || !name.trim()) return
    setIsSending(true)
    if (await send(() => call('addMark', { session, name }))) onClose()
    setIsSending(false)
  }

  return (
    <form className="dst-mark-form" onSubmit={submit} onKeyDown={onEscape(onClose)}>
      <TextBox aria-label={t.marks.name} placeholder={t.marks.example} autoFocus value={name} onChange={setName} />
      <Button type="submit" look="primary" aria-disabled={isSending || !name.trim()}>
        {isTaken ? t.marks.move : t.marks.confirm}
      </Button>
      <p className="dst-hint" role="status">
        {isTaken ? t.marks.taken : t.marks.hint}
      </p>
      {failure && <Notice tone="error">{t.failure(failure)}</Notice>}
    </form>
  )
}

export function MarkLine({ row: { name, time, during }, session, depth, tabIndex }: LineProps & { row: MarkRow }): ReactElement {
  const t = useText()
  // A mark cannot be set in the past, so removing one asks first.
  const [isRemoving, setIsRemoving] = useState(false)
  const { send, failure } = useRequests()
  const cancel = (): void => setIsRemoving(false)
  return (
    <>
      <div className="dst-tree-line" data-kind="mark" data-top={depth === 0}>
        <div className="dst-tree-main" style={{ paddingLeft: 4 + depth * 10 }} data-row-focus tabIndex={tabIndex}>
          <Icon name="mark" size={14} />
          <span className="dst-tree-text">
            <strong className="dst-tree-title">{printable(name)}</strong>
            <span className="dst-tree-facts">
              <span>{during === undefined ? t.marks.mark : t.marks.during(during)}</span>
              <time dateTime={new Date(time).toISOString()}>{formatTime(time, t)}</time>
            </span>
          </span>
        </div>
        <IconButton
          icon="compare"
          label={t.compare.withNow}
          tabIndex={tabIndex}
          onClick={() => compare(session, markPoint(name))}
        />
        <IconButton
          icon="close"
          label={t.marks.remove}
          tabIndex={tabIndex}
          aria-expanded={isRemoving}
          onClick={() => setIsRemoving(!isRemoving)}
        />
        <IconButton
          icon="rewind"
          label={t.marks.rewind}
          tabIndex={tabIndex}
          onClick={() => askToRewind(session, { mark: name }, name)}
        />
      </div>
      {isRemoving && (
        <div className="dst-mark-form" role="group" aria-label={t.marks.remove} onKeyDown={onEscape(cancel)}>
          <p className="dst-hint">{t.marks.removeHint}</p>
          <Button autoFocus onClick={cancel}>
            {t.cancel}
          </Button>
          <Button look="danger" onClick={() => send(() => call('removeMark', { session, name }))}>
            {t.marks.confirmRemoval}
          </Button>
          {failure && <Notice tone="error">{t.failure(failure)}</Notice>}
        </div>
      )}
    </>
  )
}
