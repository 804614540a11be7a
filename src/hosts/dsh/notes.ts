/** What the model is told. Every line carries the prefix, and a note stays short however many files it is about. */
import { shortPath } from '../../base/paths.ts'
import type { Entry } from '../../store/journal.ts'
import { originalPath, type RestoreOutcome } from '../../store/restore.ts'
import { nameSome, printable } from '../../base/text.ts'

const PREFIX = '[safety-trash]'

export const noteText = (lines: string[]): string => lines.map((line) => `${PREFIX} ${printable(line)}`).join('\n')

export const refusalText = (reason: string): string => noteText([`Refused, and nothing was changed. ${reason}`])

export const REMOTE = 'Protection is off: this session works on another machine, so deleted and overwritten files are not kept.'

export const PROMPT =
  'Files that you delete or overwrite are kept in a trash, so deleting frees no disk space until the user empties it. ' +
  'When a file is missing or has lost content, call safety_list before recreating it; safety_restore brings it back. ' +
  `If ${PREFIX} refuses a command, follow its advice or ask the user. Do not work around a refusal.`

/** At most two lines about what one call lost. */
export function lossLines(entries: Entry[], workspace: string): string[] {
  const names = (some: Entry[]): string => nameSome(some.map(({ path }) => shortPath(workspace, path)))
  const { kept = [], 'not-kept': lost = [] } = Object.groupBy(
    entries.filter(({ isOutput }) => !isOutput),
    ({ state }) => state,
  )
  const byReason = [...Map.groupBy(kept, ({ reason }) => reason)].map(([reason, some]) => `${reason} ${names(some)}`)
  return [
    ...(kept.length > 0 ? [`Kept in the trash (safety_restore brings it back): ${byReason.join('; ')}.`] : []),
    ...(lost.length > 0 ? [`NOT kept, and cannot be restored: ${names(lost)} (${lost[0]!.why}). Tell the user.`] : []),
  ]
}

/** What the user unticked in a review. */
export function sparedLines(outcomes: RestoreOutcome[], workspace: string): string[] {
  const names = (some: RestoreOutcome[]): string => nameSome(some.map(({ item }) => shortPath(workspace, originalPath(item))))
  const { back = [], failed = [] } = Object.groupBy(outcomes, ({ error }) => (error === undefined ? 'back' : 'failed'))
  return [
    ...(back.length > 0 ? [`The user chose to keep ${names(back)}: still in place, and not to be deleted again.`] : []),
    ...(failed.length > 0
      ? [`The user chose to keep ${names(failed)}, but putting that back failed (${failed[0]!.error}). Call safety_restore.`]
      : []),
  ]
}
