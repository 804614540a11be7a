/** A fault of ours must neither let a recognised deletion or overwrite through, nor block a harmless command. */
import { logFailure } from '../base/debug-log.ts'
import { failureOf, hasCode, TrashError } from '../base/errors.ts'
import { inspect } from '../base/files.ts'
import type { ScanPlan } from '../policy/decide.ts'
import type { StepFacts } from '../store/model.ts'
import { notCoveredLine } from './notes.ts'

/** What is to be done before a call runs, so that it can be taken back. All paths are real. */
export interface Keeping {
  /** Renamed into the trash, with stand-ins for the command to delete. */
  move?: string[]
  /** Copied into the trash, since a stand-in would change what the command does. */
  copy?: string[]
  /** Renamed into the trash by the caller itself, with no command to follow. */
  take?: string[]
  /** The files that a file tool is about to write or delete. */
  write?: string[]
  /** The model has read those, or the tool changes only the lines that it quotes. */
  isEdit?: boolean
  /** Set if the call may change more than that. */
  scan?: ScanPlan
  /** What the user has chosen to keep in a review. It is put back once the command has run. */
  spared?: string[]
  /** For its step. */
  facts?: StepFacts
}

/** For a call whose keeping has failed. Returns the line for the model. @throws TrashError if it must not run like that. */
export function uncovered({ move = [], take = [], copy = [], write = [], scan }: Keeping, error: unknown): string {
  logFailure('beginning a call', error)
  const overwritten = (scan?.named ?? []).flatMap(({ path, kind, effort }) =>
    kind === 'overwrite' && effort === 'all' ? path : [],
  )
  if (scan?.mustCover || [...move, ...take, ...copy, ...write, ...overwritten].some((path) => inspect(path))) {
    throw new TrashError('cannot-keep', { isDamaged: hasCode(error, 'history-damaged') }, error)
  }
  return notCoveredLine(failureOf(error))
}

/** For a host whose request to begin a call has failed. A refusal stands, and any other error means that the thread has failed. */
export function afterFailedBegin(keeping: Keeping, error: unknown): { trouble: string } {
  if (hasCode(error, 'cannot-keep', 'cover-too-narrow')) throw error
  return { trouble: uncovered(keeping, error) }
}
