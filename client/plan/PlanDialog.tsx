/** Shows what an undo or a rewind would do, takes the user's choices, and applies it. */
import { type ReactElement, useEffect, useRef, useState } from 'react'
import type { ShownPlan } from '../../src/service/api.ts'
import { printable } from '../../src/base/text.ts'
import { useCell } from '../state/cell.ts'
import { useQuery } from '../state/live.ts'
import { listOf, messageTitle } from '../text/format.ts'
import { type Text, useText } from '../text/index.ts'
import { Button, Checkbox, Choices, Notice } from '../ui/controls.tsx'
import { Dialog } from '../ui/Dialog.tsx'
import { openRequest, type Request } from './actions.ts'
import { isDoubt, PARTS, PlanModel } from './model.ts'
import { PlanRows } from './PlanRows.tsx'

export function PlanDialog({ request }: { request: Request }): ReactElement {
  const t = useText()
  const { session, verb, target, subject } = request
  const [model] = useState(() => new PlanModel(request))
  const { plan, part, activity, setback, failure, discardsLaterWork } = useCell(model.state)
  const { running = [], progress } = useQuery('status', { session }).data ?? {}
  const awaited = verb === 'rewind' ? running.filter((each) => plan?.sessions.includes(each)) : []
  const isRunning = awaited.length > 0
  const isToMark = target.kind === 'rewind' && target.mark !== undefined
  const wasRunning = useRef(false)
  useEffect(() => void model.load(), [model])
  useEffect(() => {
    if (wasRunning.current && !isRunning) void model.afterTurn()
    wasRunning.current = isRunning
  }, [model, isRunning])

  const close = (): unknown => activity === 'applying' || openRequest.set(undefined)
  return (
    <Dialog title={isToMark ? t.marks.rewindTitle : t.plan.title[verb]} onClose={close}>
      {subject && <p className="dst-subject">{messageTitle(subject)}</p>}
      {model.turn && (
        <Choices
          label={t.plan.part.label}
          value={part}
          options={PARTS.map((each) => [each, t.plan.part[each]])}
          onChange={(chosen) => model.state.update({ part: chosen })}
        />
      )}
      {isToMark && <p className="dst-hint">{t.marks.rewindHint}</p>}
      {part !== 'files' && <p className="dst-hint">{t.plan.forkHint}</p>}
      {verb === 'rewind' && part !== 'conversation' && plan?.actions.some(({ isForward }) => isForward) && (
        <p className="dst-hint">{t.plan.forwardHint}</p>
      )}
      {part === 'conversation' ? (
        <p className="dst-hint">{t.plan.filesStay}</p>
      ) : plan && hasRows(plan) ? (
        <PlanRows model={model} plan={plan} />
      ) : (
        !failure && <p className="dst-plan-empty">{plan ? t.plan.noFiles : t.loading}</p>
      )}
      {plan && part !== 'conversation' && <Caveats plan={plan} discards={discardsLaterWork} isToMark={isToMark} />}
      {plan && part !== 'conversation' && (discardsLaterWork || canDiscard(plan, request)) && (
        <label className="dst-option">
          <Checkbox
            label={t.plan.discard}
            checked={discardsLaterWork}
            onToggle={() => model.decide({ discardsLaterWork: !discardsLaterWork })}
          />
          <span>
            {t.plan.discard}{' '}
            <span className="dst-hint">
              {isToMark ? t.marks.discardHint : verb === 'rewind' ? t.plan.discardAllHint : t.plan.discardHint}
            </span>
          </span>
        </label>
      )}
      {isRunning && <Notice tone="warning">{activity === 'waiting' ? t.plan.waiting : t.plan.running}</Notice>}
      {setback && <Notice tone="warning">{t.plan.setback[setback]}</Notice>}
      {failure && <Notice tone="error">{t.failure(failure)}</Notice>}
      <div className="dst-dialog-foot">
        <span className="dst-hint dst-spacer" role="status">
          {activity === 'applying'
            ? `${t.working} ${progress ? `${progress.done} / ${progress.total}` : ''}`
            : statusOf(model, t)}
        </span>
        <Button onClick={close}>{t.cancel}</Button>
        {isRunning && activity !== 'waiting' && <Button onClick={() => model.wait({ stops: [] })}>{t.plan.wait}</Button>}
        {!plan && failure ? (
          <Button look="primary" onClick={() => model.load()}>
            {t.retry}
          </Button>
        ) : (
          <Button
            look="primary"
            aria-disabled={!isRunning && !model.canApply}
            onClick={() => (isRunning ? model.wait({ stops: awaited }) : model.apply())}
          >
            {isRunning ? t.plan.stop : model.onlyAnswers ? t.plan.remember : t.plan.confirm[verb]}
          </Button>
        )}
      </div>
    </Dialog>
  )
}

/** What the confirming button waits for, if anything. */
function statusOf(model: PlanModel, { plan: t }: Text): string {
  const { plan, part, activity } = model.state.get()
  const { undecided } = model
  if (undecided.some(isDoubt)) return t.unanswered
  if (undecided.length > 0) return t.undecided(undecided.length)
  const isIdle = plan !== undefined && part === 'files' && !activity && !model.hasFiles
  return isIdle && hasRows(plan) ? t.setback.nothing : t.reassurance
}

const hasRows = ({ actions, conflicts, repositories }: ShownPlan): boolean =>
  actions.length + conflicts.length + repositories.length > 0

/** An undo can discard only what lies in its own files. */
function canDiscard({ laterWork, conflicts, actions }: ShownPlan, { verb }: Request): boolean {
  return (
    (verb === 'rewind' && laterWork.count > 0) ||
    conflicts.some((each) => each.cause !== 'missing' && !isDoubt(each)) ||
    actions.some(({ action }) => action === 'merge')
  )
}

const MOST_LISTED = 8

interface CaveatsProps {
  plan: ShownPlan
  discards: boolean
  isToMark: boolean
}

function Caveats({ plan: { laterWork, staying, limits }, discards, isToMark }: CaveatsProps): ReactElement {
  const t = useText()
  const names = (paths: string[], count: number = paths.length): string => listOf(paths.slice(0, MOST_LISTED), count, t)
  return (
    <div className="dst-caveats">
      {laterWork.count > 0 && !discards && (
        <p>
          <strong>{isToMark ? t.marks.kept : t.plan.kept}</strong> {names(laterWork.paths, laterWork.count)}
        </p>
      )}
      {staying.length > 0 && (
        <p>
          <strong>{t.plan.staying}</strong> {names(staying)}
        </p>
      )}
      {limits.length > 0 && (
        <Notice tone="warning">
          <strong>{t.plan.limits}</strong>
          {limits.slice(0, MOST_LISTED).map((limit, at) => (
            <p key={at}>{t.plan.limit[limit.kind](printable(limit.path ?? limit.command!.slice(0, 120)), limit.command)}</p>
          ))}
          {limits.length > MOST_LISTED && t.preview.more(limits.length - MOST_LISTED)}
        </Notice>
      )}
    </div>
  )
}
