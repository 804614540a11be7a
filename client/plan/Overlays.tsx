/** What lies over the whole page, and so outlasts a change of session: the dialogs, and the result of the last action. */
import type { ReactElement } from 'react'
import { createRoot } from 'react-dom/client'
import { printable } from '../../src/base/text.ts'
import { DiffView, enlargedDiff } from '../diff/DiffView.tsx'
import { useCell } from '../state/cell.ts'
import { useText } from '../text/index.ts'
import { contained } from '../ui/Boundary.tsx'
import { Button, IconButton } from '../ui/controls.tsx'
import { Dialog } from '../ui/Dialog.tsx'
import { isWorking, lastResult, openRequest, type Result, takeBack } from './actions.ts'
import { PlanDialog } from './PlanDialog.tsx'

function Overlays(): ReactElement {
  const request = useCell(openRequest)
  const diff = useCell(enlargedDiff)
  const result = useCell(lastResult)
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
  return (
    <div className="dst dst-toast" role={result.failure ? 'alert' : 'status'} lang={t.locale}>
      <span>
        {[result.verb && t.plan.done[result.verb], result.failure && t.failure(result.failure)].filter(Boolean).join(' ')}
      </span>
      {result.verb && steps && (
        <Button aria-disabled={isBusy} onClick={() => takeBack({ ...result, verb, target: { kind: 'undo', steps } })}>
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
