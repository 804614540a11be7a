/** The bottom of the panel: what can be done with the selection, the progress of an action, and how it went. */
import type { MouseEvent, ReactElement } from 'react'
import type { Action, Outcome, Report, Status } from '../../src/web/api.ts'
import { printable } from '../../src/base/text.ts'
import { useCell } from '../state/cell.ts'
import { useText } from '../text/index.ts'
import { Button, IconButton } from '../ui/controls.tsx'
import type { PanelModel, PanelState } from './model.ts'

/** The second half of a double click is no second thought. */
const isDoubleClick = (event: MouseEvent): boolean => event.detail === 2

export function Footer({ model, progress }: { model: PanelModel; progress: Status['progress'] }): ReactElement | null {
  const t = useText()
  const { armed, isBusy, result } = useCell(model.state)
  const count = model.selection.refs.length

  if (isBusy) {
    return (
      <div className="dst-footer" role="status">
        <span>
          {t.working} {progress && `${progress.done.toLocaleString()} / ${progress.total.toLocaleString()}`}
        </span>
        <progress aria-label={t.working} value={progress?.done} max={progress?.total} />
      </div>
    )
  }
  if (armed?.isEmptying) {
    return (
      <div className="dst-footer" role="alert">
        <strong>
          {t.emptyTrash} · {t.scope[model.state.get().filter.scope]}
        </strong>
        <div className="dst-actions">
          <Button look="danger" onClick={() => model.act('delete', armed.selection)}>
            {t.confirmEmpty(armed.selection.refs.length)}
          </Button>
          <Button autoFocus onClick={() => model.update({ armed: undefined })}>
            {t.cancel}
          </Button>
        </div>
      </div>
    )
  }
  if (count === 0) return result ? <Result result={result} onDismiss={() => model.update({ result: undefined })} /> : null
  return (
    <>
      {result && 'error' in result && <Result result={result} onDismiss={() => model.update({ result: undefined })} />}
      <div className="dst-footer">
        <div className="dst-footer-head">
          <strong>{t.selected(count)}</strong>
          <Button look="quiet" onClick={() => model.select()}>
            {t.selectNone}
          </Button>
        </div>
        <div className="dst-actions">
          <Button look="primary" onClick={() => model.act('restore')}>
            {t.action.restore}
          </Button>
          <Button title={t.replaceHint} onClick={() => model.act('replace')}>
            {t.action.replace}
          </Button>
          <Button aria-keyshortcuts="Delete" onClick={() => model.act('system-trash')}>
            {t.action['system-trash']}
          </Button>
          <Button
            look={armed && 'danger'}
            aria-keyshortcuts="Shift+Delete"
            aria-live="assertive"
            onClick={(event) => isDoubleClick(event) || model.deleteForGood()}
          >
            {armed ? t.confirmDelete : t.action.delete}
          </Button>
        </div>
      </div>
    </>
  )
}

function Result({ result, onDismiss }: { result: NonNullable<PanelState['result']>; onDismiss(): void }): ReactElement {
  const t = useText()
  const isBad = !('report' in result) || result.report.failed > 0
  const summary = (action: Action, { succeeded, failed }: Report): string =>
    [succeeded > 0 && t.done[action](succeeded), failed > 0 && t.failed(failed)].filter(Boolean).join(' ')
  return (
    <div className="dst-footer" role={isBad ? 'alert' : 'status'}>
      <div className="dst-footer-head">
        <strong>
          {'report' in result
            ? summary(result.action, result.report)
            : 'error' in result
              ? result.error
              : t.revealFailed(result.unopened)}
        </strong>
        <IconButton icon="close" label={t.dismiss} onClick={onDismiss} />
      </div>
      {'report' in result && (
        <details open={result.report.outcomes.some(({ error, as }) => error || as)}>
          <summary>{t.details}</summary>
          <Outcomes outcomes={result.report.outcomes} action={result.action} />
        </details>
      )}
    </div>
  )
}

export function Outcomes({ outcomes, action }: { outcomes: Outcome[]; action?: Action }): ReactElement {
  const t = useText()
  const describe = ({ error, as, isHandPlaced }: Outcome): string => {
    if (isHandPlaced) return t.cannotRestoreByHand
    if (error) return action === 'system-trash' ? `${t.systemTrashFailed} (${error})` : error
    return as ? t.nameTaken(as) : t.succeeded
  }
  return (
    <ul className="dst-outcomes" tabIndex={0}>
      {outcomes.map((outcome, at) => (
        <li key={at} data-failed={Boolean(outcome.error)}>
          <span>{printable(outcome.name)}</span> <span className="dst-hint">{printable(describe(outcome))}</span>
        </li>
      ))}
    </ul>
  )
}
