/** A fault of ours must neither let a recognised deletion or overwrite through, nor block a harmless command. */
import { type Failure, failureOf, TrashError } from '../base/errors.ts'
import { inspect } from '../base/files.ts'
import type { ScanPlan } from '../policy/decide.ts'

export type Intended = Partial<Record<'move' | 'take' | 'copy' | 'write', string[]>> & { scan?: ScanPlan }

/** Returns the failure if the call may run without cover. @throws TrashError otherwise. */
export function refuseIfAtStake({ move = [], take = [], copy = [], write = [], scan }: Intended, error: unknown): Failure {
  const overwritten = (scan?.named ?? []).flatMap(({ path, kind, effort }) =>
    kind === 'overwrite' && effort === 'all' ? path : [],
  )
  if (scan?.mustCover || [...move, ...take, ...copy, ...write, ...overwritten].some((path) => inspect(path))) {
    throw new TrashError('cannot-keep', {}, error)
  }
  return failureOf(error)
}
