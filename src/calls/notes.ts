/** What the model is told. Every line carries the prefix, and a note stays short however many files it is about. */
import { causeOf, type Failure, sentenceOf } from '../base/errors.ts'
import { shortPath } from '../base/paths.ts'
import { GAPS } from '../base/sentences.ts'
import { clipped, nameSome, printable } from '../base/text.ts'
import type { Ended } from './end.ts'

export const PREFIX = '[safety-trash]'

export const noteText = (lines: string[]): string => lines.map((line) => `${PREFIX} ${printable(line)}`).join('\n')

export const TELL_THE_USER = ' Tell the user.'

export const FROM_BACKGROUND = 'From a command in the background: '

export const refusalText = (reason: string): string => noteText([`Refused, and nothing was changed. ${reason}`])

export const notCheckedReason = (error: unknown): string => `The call could not be checked: ${causeOf(error)}.${TELL_THE_USER}`

export const notCoveredLine = (failure: Failure): string =>
  `Not covered: what commands delete or overwrite may not be kept for now (${sentenceOf(failure)}).${TELL_THE_USER}`

export const notRecordedLine = (failure: Failure): string =>
  failure.code === 'history-damaged'
    ? `What this call changed could not be recorded: ${sentenceOf(failure)}.${TELL_THE_USER}`
    : `What this call changed could not be recorded yet: ${sentenceOf(failure)}. The old versions are safe.${TELL_THE_USER}`

/** What the user is shown of `lines` directly, since a model does not always pass on what it was asked to. */
export function userNote(lines: string[]): string | undefined {
  const own = lines.filter((line) => line.endsWith(TELL_THE_USER)).map((line) => line.slice(0, -TELL_THE_USER.length))
  return own.length > 0 ? noteText(own) : undefined
}

/** How the model takes something back: with our tools in DSH, and on the command line in other agents. */
const COMMANDS = {
  tools: {
    log: 'safety_history',
    restore: (): string => 'safety_restore',
    undo: (step?: number): string => `safety_rewind {"step":${step},"only":true}`,
  },
  terminal: {
    log: 'safety-trash log',
    restore: (step?: number): string => `safety-trash undo ${step}`,
    undo: (step?: number): string => `safety-trash undo ${step}`,
  },
}

export type Commands = keyof typeof COMMANDS

const MOST_NOTICES = 5

/** The newest of the notices that were left for a session. */
export function noticeLines(notices: string[], commands: Commands): string[] {
  const skipped = notices.length - MOST_NOTICES
  if (skipped <= 0) return notices
  return [`${skipped} earlier notices are left out; ${COMMANDS[commands].log} shows what happened.`, ...notices.slice(skipped)]
}

export const namesOf = (paths: string[], workspace: string): string => nameSome(paths.map((path) => shortPath(workspace, path)))

/** What the model is told of a call that has ended: at most four lines about what it lost. */
export function endLines({ step, losses, failure }: Ended, workspace: string, commands: Commands): string[] {
  if (failure) return [notRecordedLine(failure)]
  const { deleted, overwritten, notKept, orphaned, vanished } = losses
  const { restore, undo } = COMMANDS[commands]
  const kept = Object.entries({ deleted, overwritten }).flatMap(([reason, paths]) =>
    paths.length > 0 ? `${reason} ${namesOf(paths, workspace)}` : [],
  )
  const lost = namesOf(
    notKept.map(({ path }) => path),
    workspace,
  )
  return [
    ...(kept.length > 0 ? [`Kept in the trash (${restore(step)} brings it back): ${kept.join('; ')}.`] : []),
    ...(orphaned.length > 0 ? [`Git: ${clipped(orphaned.join(', '), 300)}. ${undo(step)} brings it back.`] : []),
    ...(notKept[0] ? [`NOT kept, and cannot be restored: ${lost} (${GAPS[notKept[0].gap]}).${TELL_THE_USER}`] : []),
    ...(vanished
      ? [`Gone since this call began, and NOT kept: ${namesOf(vanished, workspace)} (${GAPS.partial}).${TELL_THE_USER}`]
      : []),
  ]
}
