/** Tells models that the user took something back. */
import { attempt } from '../base/debug-log.ts'
import { shortPath, Trees } from '../base/paths.ts'
import { clipped, nameSome, quoted } from '../base/text.ts'
import { type Caller, CLI_SESSION } from '../calls/caller.ts'
import type { Step } from '../store/model.ts'
import { leaveNotice } from '../store/notices.ts'
import type { Plan } from './plan.ts'
import type { Selection } from './select.ts'

/** To the session that the user is in, and to those that made `steps`. The agent needs no word of its own doing. */
export function tellSessions({ configuration, session, origin }: Caller, steps: Step[], line: string): void {
  if (origin) return
  for (const each of new Set([session, ...steps.flatMap((step) => step.session ?? [])])) {
    // The files are back all the same, and that is what the user must be told.
    if (each !== CLI_SESSION) attempt('leaving a notice', () => leaveNotice(configuration.storeHome, each, line))
  }
}

/** For an undo, a redo or a rewind. The step is the oldest that it is about. */
export function noticeOf(plan: Plan, selection: Selection, step: Step, workspace: string): string {
  const named = (paths: string[]): string => nameSome(paths.map((path) => shortPath(workspace, path)))
  const copies = plan.conflicts.flatMap(({ beside }) => beside ?? [])
  const besides = new Trees(copies)
  const back = [...plan.actions, ...plan.repositories].flatMap(({ path }) => (besides.holds(path) ? [] : path))
  const kept = plan.conflicts.flatMap(({ path, choice }) => (choice === 'take' ? [] : path))
  return [
    back.length > 0 ? sentenceFor(selection, step, named(back)) : `The user took back some of step ${step.id}.`,
    ...(kept.length > 0 ? [`These stay as they are: ${named(kept)}.`] : []),
    ...(copies.length > 0 ? [`Older versions were put beside them, as ${named(copies)}.`] : []),
  ].join(' ')
}

function sentenceFor({ kind, effects }: Selection, { id, label }: Step, names: string): string {
  if (kind === 'redo') return `The user took back an undo, so these are again as they were before it: ${names}.`
  if (kind === 'rewind' && effects.values().some((effect) => effect !== 'out')) {
    return `The user rewound to a point at which some changes that were undone later were still in effect. Those are back, and these are as they were at that point: ${names}.`
  }
  const what = kind === 'rewind' ? `rewound to before step ${id}` : `undid step ${id}`
  return `The user ${what}${label && ` (${quoted(clipped(label, 80))})`}, so these are as they were before it: ${names}.`
}

export function hunksNoticeOf({ actions }: Plan, workspace: string): string {
  const names = nameSome(actions.map(({ path }) => shortPath(workspace, path)))
  return `The user undid some of your edits, so look at these again before you change them: ${names}.`
}
