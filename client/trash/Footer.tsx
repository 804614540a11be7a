/** The bottom of the Trash view: what can be done with the selection, the progress of an action, and how it went. */
import type { ReactElement } from 'react'
import type { Action, ActionResult, Report, Status } from '../../src/service/api.ts'
import { formatSize, printable } from '../../src/base/text.ts'
import { takeBack } from '../plan/actions.ts'
import { useCell } from '../state/cell.ts'
import { useText } from '../text/index.ts'
import { Button, IconButton } from '../ui/controls.tsx'
import type { TrashModel, TrashState } from './model.ts'

export function Footer({ model, progress }: { model: TrashModel; progress: Status['progress'] }): ReactElement | null {
  const t = useText()
  const { question, isBusy, result, filter } = useCell(model.state)
  const count = model.selection.refs.length

  if (isBusy) {
    return (
      <div className="dst-footer" role="status">
        <span>
          {t.working} {progress && `${progress.done.toLocaleString(t.locale)} / ${progress.total.toLocaleString(t.locale)}`}
        </span>
        <progress aria-label={t.working} value={progress?.done} max={progress?.total} />
      </div>
    )
  }
  if (question) {
    const { isEmptying, older, bytes } = question
    return (
      <div className="dst-footer" role="alert">
        <strong>
          {isEmptying ? `${model.isFiltered ? t.emptyShown : t.emptyTrash} · ${t.scope[filter.scope]}` : t.action.delete}
        </strong>
        <p className="dst-hint">{t.deleteHint}</p>
        <div className="dst-actions" data-layout="confirm">
          <Button look="danger" aria-keyshortcuts="Shift+Delete" onClick={() => model.act('delete', question.selection)}>
            {t.confirmDelete(question.count - older, older, formatSize(bytes))}
          </Button>
          <Button autoFocus onClick={() => model.state.update({ question: undefined })}>
            {t.cancel}
          </Button>
        </div>
      </div>
    )
  }
  if (count === 0) return result ? <Result model={model} result={result} /> : null
  const button = (action: Exclude<Action, 'delete'>): ReactElement => (
    <Button
      key={action}
      look={action === 'restore' ? 'primary' : undefined}
      title={t.actionHint[action]}
      onClick={() => model.actOnTicked(action)}
    >
      {t.action[action]}
    </Button>
  )
  return (
    <>
      {result && 'failure' in result && <Result model={model} result={result} />}
      <div className="dst-footer">
        <div className="dst-footer-head">
          <strong>{t.selected(count)}</strong>
          <Button look="quiet" onClick={() => model.select()}>
            {t.selectNone}
          </Button>
        </div>
        <div className="dst-actions">{(['restore', 'keep-both', 'replace'] as const).map(button)}</div>
        <div className="dst-actions">
          {button('system-trash')}
          <Button aria-keyshortcuts="Shift+Delete" onClick={() => model.deleteForGood()}>
            {t.action.delete}
          </Button>
        </div>
      </div>
    </>
  )
}

function Result({ model, result }: { model: TrashModel; result: NonNullable<TrashState['result']> }): ReactElement {
  const t = useText()
  const dismiss = (): void => model.state.update({ result: undefined })
  const summary = (action: Action, { succeeded, replaced, failed, skipped }: Report): string => {
    const done = action === 'delete' || action === 'system-trash' ? t.done[action] : t.done.restore
    return [
      succeeded > 0 && done(succeeded),
      replaced > 0 && t.done.replaced(replaced),
      failed > 0 && t.failed(failed),
      skipped > 0 && t.done.skipped(skipped),
    ]
      .filter(Boolean)
      .join(' ')
  }
  const report = 'report' in result ? result.report : undefined
  function undo(steps: number[]): void {
    dismiss()
    void takeBack({ session: model.session, verb: 'undo', subject: '', target: { kind: 'undo', steps } })
  }
  return (
    <div className="dst-footer" role={report?.failed === 0 ? 'status' : 'alert'}>
      <div className="dst-footer-head">
        <strong className="dst-spacer">
          {'report' in result
            ? summary(result.action, result.report)
            : 'failure' in result
              ? t.failure(result.failure)
              : t.revealFailed(result.unopened)}
        </strong>
        {report && report.steps.length > 0 && <Button onClick={() => undo(report.steps)}>{t.chat.undo}</Button>}
        <IconButton icon="close" label={t.dismiss} onClick={dismiss} />
      </div>
      {'report' in result && result.report.outcomes.length > 0 && (
        <Outcomes outcomes={result.report.outcomes} action={result.action} />
      )}
      {report && report.holderCount > 0 && <Holders report={report} />}
    </div>
  )
}

type Line = { name: string; note: string; hasFailed?: boolean }

function Details({ summary, isOpen, lines }: { summary: string; isOpen: boolean; lines: Line[] }): ReactElement {
  return (
    <details open={isOpen}>
      <summary>{summary}</summary>
      <ul className="dst-outcomes" tabIndex={0}>
        {lines.map(({ name, note, hasFailed }, at) => (
          <li key={at} data-failed={hasFailed}>
            <span>{printable(name)}</span> <span className="dst-hint">{printable(note)}</span>
          </li>
        ))}
      </ul>
    </details>
  )
}

const MOST_HOLDERS_OPEN = 4

function Holders({ report: { holders, holderCount } }: { report: Report }): ReactElement {
  const t = useText()
  const lines = holders.map(({ path, id, isSetAside }) => ({
    name: path,
    note: t.holders[id ? 'entry' : isSetAside ? 'setAside' : 'file'],
  }))
  return <Details summary={t.holders.summary(holderCount)} isOpen={holderCount <= MOST_HOLDERS_OPEN} lines={lines} />
}

function Outcomes({ outcomes, action }: { outcomes: ActionResult[]; action: Action }): ReactElement {
  const t = useText()
  const describe = ({ failure, as }: ActionResult): string => {
    if (failure) return action === 'system-trash' ? `${t.systemTrashFailed} (${t.failure(failure)})` : t.failure(failure)
    return as ? t.nameTaken(as) : t.succeeded
  }
  const lines = outcomes.map((each) => ({ name: each.name, note: describe(each), hasFailed: Boolean(each.failure) }))
  return <Details summary={t.details} isOpen={outcomes.some(({ failure, as }) => failure || as)} lines={lines} />
}
