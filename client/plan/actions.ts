/** What Undo, Redo, Rewind and Restore do, wherever they are pressed. */
import { failureOf } from '../../src/base/errors.ts'
import type { BrowserTarget, Failure, Standing } from '../../src/service/api.ts'
import { call } from '../host/transport.ts'
import { Cell } from '../state/cell.ts'
import { reloadAll } from '../state/live.ts'

type Verb = 'undo' | 'redo' | 'rewind'

export interface Request {
  session: string
  verb: Verb
  target: BrowserTarget
  /** The message or the command that is taken back. */
  subject: string
}

export type Result =
  /** Undoing `step` takes it back. Without one, no file has changed. `beside` are the new names that Keep both gave. */
  | {
      session: string
      verb: Verb | 'restore' | 'conversation'
      step?: number
      subject: string
      beside?: string[]
      failure?: Failure
    }
  | { failure: Failure; verb?: undefined }

/** What the plan dialog is open for. */
export const openRequest = new Cell<Request | undefined>(undefined)
export const lastResult = new Cell<Result | undefined>(undefined)
export const isWorking = new Cell(false)

/** A press while another is at work is dropped, since the button that was pressed is about to change. */
async function alone(work: () => Promise<Result | undefined>): Promise<void> {
  if (isWorking.get()) return
  isWorking.set(true)
  const result = await work().catch((error): Result => ({ failure: failureOf(error) }))
  await reloadAll()
  lastResult.set(result)
  isWorking.set(false)
}

/** It goes ahead at once if the plan leaves nothing to decide, and opens the dialog otherwise. */
export function takeBack(request: Request, { isQuiet = false }: { isQuiet?: boolean } = {}): Promise<void> {
  return alone(async () => {
    const result = await call('applyPlan', { session: request.session, target: request.target })
    if (result.status === 'done') return isQuiet ? undefined : { ...request, step: result.step }
    openRequest.set(request)
    return undefined
  })
}

/** With `isQuiet` the line that was pressed shows the result. */
export function toggleUndo(
  session: string,
  { state, steps, isSimple }: Standing,
  subject: string,
  options?: { isQuiet: boolean },
): void {
  const isRedo = state === 'undone'
  const request: Request = {
    session,
    subject,
    verb: isRedo ? 'redo' : 'undo',
    target: { kind: isRedo ? 'redo' : 'undo', steps },
  }
  if (isSimple) void takeBack(request, options)
  else openRequest.set(request)
}

export function askToRewind(session: string, to: Omit<BrowserTarget & { kind: 'rewind' }, 'kind'>, subject: string): void {
  openRequest.set({ session, subject, verb: 'rewind', target: { kind: 'rewind', ...to } })
}

export function restoreVersion(session: string, path: string, change: number): Promise<void> {
  return alone(async () => {
    const { step, failure } = await call('restoreVersion', { session, path, change })
    return failure ? { failure } : { session, verb: 'restore', step, subject: path }
  })
}
