/** What lies over the whole page, and so outlasts a change of session: the dialogs, and the result of the last action. */
import { type ReactElement, useEffect, useRef } from 'react'
import { createRoot } from 'react-dom/client'
import { printable } from '../../src/base/text.ts'
import { DiffView, enlargedDiff } from '../diff/DiffView.tsx'
import { useCell } from '../state/cell.ts'
import { listOf } from '../text/format.ts'
import { useText } from '../text/index.ts'
import { contained } from '../ui/Boundary.tsx'
import { Button, IconButton } from '../ui/controls.tsx'
import { Dialog } from '../ui/Dialog.tsx'
import { isWorking, lastResult, openRequest, type Result, takeBack } from './actions.ts'
import { PlanDialog } from './PlanDialog.tsx'

const MOST_NAMES = 3

/** The button that opened a dialog may be gone when that closes, and so is a dismissed result. The keys must go on working. */
function catchFocus(): void {
  if (document.activeElement !== document.body) return
  const places = ['.dst-panel .dst-rows', '.dst-toast', '.dst-panel', 'textarea:not(.dst-input)']
  places
    .map((selector) => document.querySelector<HTMLElement>(selector))
    .find(Boolean)
    ?.focus({ preventScroll: true })
}

function Overlays(): ReactElement {
  const request = useCell(openRequest)
  const diff = useCell(enlargedDiff)
  const result = useCell(lastResult)
  const isCovered = request !== undefined || diff !== undefined
  const hadAny = useRef(false)
  useEffect(() => {
    if (hadAny.current && !isCovered) requestAnimationFrame(catchFocus)
    hadAny.current = isCovered || result !== undefined
  }, [isCovered, result])
  return (
    <>
      {request && <PlanDialog key={JSON.stringify(request)} request={request} />}
      {diff && (
        <Dialog title={printable(diff.name)} isWide onClose={() => enlargedDiff.set(undefined)}>
          <DiffView {...diff} room="wide" />
        </Dialog>
      )}
      {result && !request && <Toast result={result} />}
    </>
  )
}

function Toast({ result }: { result: Result }): ReactElement {
  const t = useText()
  const isBusy = useCell(isWorking)
  const steps = result.verb && result.step ? [result.step] : undefined
  const verb = result.verb === 'undo' || result.verb === 'rewind' ? 'redo' : 'undo'
  const { beside = [] } = result.verb ? result : {}
  return (
    <div className="dst dst-toast" tabIndex={-1} role={result.failure ? 'alert' : 'status'} lang={t.locale}>
      <span>
        {[result.verb && t.plan.done[result.verb], result.failure && t.failure(result.failure)].filter(Boolean).join(' ')}
        {beside.length > 0 && (
          <span className="dst-hint">{t.plan.wentBeside(listOf(beside.slice(0, MOST_NAMES), beside.length, t))}</span>
        )}
      </span>
      {result.verb && steps && (
        <Button
          aria-disabled={isBusy}
          onClick={() => takeBack({ session: result.session, subject: result.subject, verb, target: { kind: 'undo', steps } })}
        >
          {t.chat[verb]}
        </Button>
      )}
      <IconButton icon="close" label={t.dismiss} onClick={() => lastResult.set(undefined)} />
    </div>
  )
}

export function mountOverlays(): () => void {
  const element = document.body.appendChild(document.createElement('div'))
  const root = createRoot(element)
  const Contained = contained(Overlays)
  root.render(<Contained />)
  return () => {
    root.unmount()
    element.remove()
  }
}
