/** The commands mark and export. */
import { placeOf, realPath } from '../../base/files.ts'
import { shortPath } from '../../base/paths.ts'
import { GAPS } from '../../base/sentences.ts'
import { counted, localTime, nameSome, quoted } from '../../base/text.ts'
import { ownHistory } from '../../calls/sources.ts'
import { QUOTE } from '../../command/quoting.ts'
import { type Mark, marksOf } from '../../store/marks.ts'
import type { Lacking } from '../../undo/copy.ts'
import { exportPoint } from '../../undo/export.ts'
import { addMark, removeMark } from '../../undo/marks.ts'
import type { Line } from '../../views/history-text.ts'
import { isoTime } from '../../views/list-text.ts'
import { plainName } from '../../views/summary-text.ts'
import { pointText } from './history-commands.ts'
import { withStore, withWritableStore } from './project.ts'
import { print, printJson } from './terminal.ts'

const markJson = ({ name, time, lastStep }: Mark): object => ({ name, time: isoTime(time), afterStep: lastStep })

/** A name may be several words, as in `mark before the upgrade`. */
export function markCommand(
  words: string[],
  { list, remove, json }: { list?: boolean; remove?: boolean; json?: boolean },
): Promise<void> {
  const name = words.join(' ')
  if (list || (words.length === 0 && !remove)) return listMarks(json)
  return withWritableStore(({ engines, caller }) => {
    const { mark, moved } = remove
      ? { mark: removeMark(engines, { caller, name }), moved: undefined }
      : addMark(engines, { caller, name })
    if (json) return printJson(markJson(mark))
    if (remove) return print([`Removed the mark ${quoted(mark.name)}.`])
    const done = moved
      ? `Moved the mark ${quoted(mark.name)} here from ${localTime(moved.time)}.`
      : `Marked this point as ${quoted(mark.name)}.`
    print([done, `To come back to it: safety-trash rewind ${QUOTE.bash(mark.name)}`])
  })
}

function listMarks(json: boolean | undefined): Promise<void> {
  return withStore(({ engines, caller }) => {
    const history = ownHistory(engines.store, caller)
    const marks = history ? marksOf(history).toReversed() : []
    if (json) return printJson(marks.map(markJson))
    const lines = marks.map(
      ({ name, time, lastStep }) => `${localTime(time)}  ${plainName(name)}${lastStep ? `  (after step ${lastStep})` : ''}`,
    )
    print(lines.length > 0 ? lines : ['There are no marks. safety-trash mark <name> sets one.'])
  })
}

const CAUSES: Record<Lacking['cause'], string> = {
  ...GAPS,
  rebuildable: 'a tool can rebuild it',
  worktree: 'it would let git change your own repository from the copy',
}

/** What is left out on purpose is no warning. */
export function lackingLines(lacking: Lacking[], workspace: string): Line[] {
  return [...Map.groupBy(lacking, ({ cause }) => cause)].map(([cause, own]) => ({
    text: `Left out: ${nameSome(own.map(({ path }) => shortPath(workspace, path)))} (${CAUSES[cause]})`,
    style: isOnPurpose({ cause }) ? 'faint' : 'warning',
  }))
}

const isOnPurpose = ({ cause }: Pick<Lacking, 'cause'>): boolean => ['rebuildable', 'skipped', 'worktree'].includes(cause)

export function exportCommand(point: string, typed: string, { json }: { json?: boolean }): Promise<void> {
  return withStore(({ engines, caller, cwd, configuration: { workspace } }) => {
    const folder = realPath(placeOf(typed, cwd))
    const { files, lacking, ...exported } = exportPoint(engines, { caller, point, folder })
    if (!lacking.every(isOnPurpose)) process.exitCode = 1
    const leftOut = lacking.map(({ path, cause }) => ({ path: shortPath(workspace, path), cause }))
    if (json) return printJson({ point: exported.point.name, folder, files, leftOut })
    print([
      `Wrote ${counted(files, 'file')} to ${quoted(typed)}, from ${pointText(exported.point)}.`,
      ...lackingLines(lacking, workspace),
    ])
  })
}
