/** What the user picks from a list in a terminal: where to rewind to, and what to do about each conflict. */
import { TrashError } from '../../base/errors.ts'
import { shortPath } from '../../base/paths.ts'
import { counted, oneLine, printable, quoted } from '../../base/text.ts'
import { historyToLookAt } from '../../calls/sources.ts'
import type { Plan, PlanConflict } from '../../undo/plan.ts'
import type { TakeBack } from '../../undo/take-back.ts'
import type { Choice } from '../../units/draft.ts'
import { byPath } from '../../units/net-changes.ts'
import { choicesFor, conflictLines } from '../../views/plan-text.ts'
import { recentPoints } from '../../views/recent-points.ts'
import { shortTime } from '../../views/timeline-text.ts'
import type { Opened } from './project.ts'
import { canAsk, clearProgress, fitted, print, screenWidth } from './terminal.ts'

/** What the list draws in front of a line. */
const MARGIN = 7

/** @throws TrashError if the user cancels. */
async function pick<Value extends string>(question: string, choices: [value: Value, label: string][]): Promise<Value> {
  const { select, isCancel } = await import('@clack/prompts')
  const fit = (text: string): string => fitted(printable(text), screenWidth() - MARGIN)
  clearProgress()
  const options = choices.map(([value, label]): { value: string; label: string } => ({ value, label: fit(label) }))
  const picked = await select({ message: fit(question), options, maxItems: 15 })
  if (isCancel(picked)) throw new TrashError('declined')
  return picked as Value
}

export function pickPoint({ engines, caller }: Opened): Promise<string> {
  if (!canAsk()) throw new TrashError('point-needed')
  const points = recentPoints(historyToLookAt(engines.store, caller))
  if (points.length === 0) throw new TrashError('nothing-to-undo')
  return pick(
    'Rewind to which point?',
    points.map(({ typed, kind, name, time, message }) => [
      typed,
      kind === 'mark' ? `mark ${name}  ${shortTime(time)}` : `before ${name}  ${shortTime(time)}  ${oneLine(message)}`,
    ]),
  )
}

/** Returns `request` with the user's answers. They may bring up other conflicts, so it has to be planned again. */
export async function settleConflicts({ conflicts }: Plan, request: TakeBack, base: string): Promise<TakeBack> {
  const open = conflicts.filter(({ choice }) => !choice).toSorted(byPath)
  const { uncertain = [], others = [] } = Object.groupBy(open, ({ cause }) => (cause === 'uncertain' ? cause : 'others'))
  const show = (these: PlanConflict[]): void =>
    print(['', ...these.flatMap((each) => conflictLines(each, { base, mostFiles: 5, mostLines: Math.floor(16 / these.length) }))])
  const nameOf = ({ path }: PlanConflict): string => quoted(shortPath(base, path))
  const [only] = uncertain
  if (only) {
    show(uncertain.slice(0, 16))
    const what = uncertain.length > 1 ? `these ${counted(uncertain.length, 'path')}` : nameOf(only)
    const answer = await pick<Choice>(`Who changed ${what}?`, [
      ['keep', 'I did, or another program: keep the change'],
      ['take', 'The agent did: take it back'],
    ])
    return { ...request, doubts: { ...request.doubts, uncertain: answer } }
  }
  const choices = new Map(Object.entries(request.choices ?? {}))
  for (const [at, conflict] of others.entries()) {
    show([conflict])
    choices.set(conflict.path, await pick(`Conflict ${at + 1} of ${others.length}: ${nameOf(conflict)}`, choicesFor(conflict)))
  }
  return { ...request, choices: Object.fromEntries(choices) }
}
