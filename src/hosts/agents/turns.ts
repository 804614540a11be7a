/** Counts a session's turns, and knows which of them an event belongs to. */
import { logFailure } from '../../base/debug-log.ts'
import type { Caller } from '../../calls/caller.ts'
import type { HookSession } from '../../store/hook-sessions.ts'
import { type Context, saveSession } from './session.ts'

const MOST_TURN_IDS = 8

/** Notes that the event's own turn id belongs to the session's newest turn. */
export function joinTurn(context: Context, changes: Partial<HookSession> = {}): void {
  const { session, turnId } = context
  const turnIds = [...(session.turnIds ?? []), ...(turnId ? [turnId] : [])].slice(-MOST_TURN_IDS)
  saveSession(context, { turnIds, isBetweenTurns: false, ...changes })
}

/** A session that was forgotten while it was idle goes on from the last turn that the history has. */
export async function numberSession(context: Context, caller: Caller): Promise<void> {
  const isNumbered = (): boolean => context.session.turn > 0 || context.session.isNumbered === true
  if (isNumbered()) return
  const turn = await context.runner.ask('lastTurn', { caller }).catch((error) => logFailure('finding the last turn', error))
  // Another event may have done the same meanwhile.
  context.session = context.files.session ?? context.session
  if (!isNumbered()) saveSession(context, { turn: turn ?? 0, isNumbered: true, isBetweenTurns: true })
}

/** `numberSession` must have come first. */
export function beginTurn(context: Context, message: string | undefined): void {
  joinTurn(context, { turn: context.session.turn + 1 })
  context.files.setMessage(message)
}

/** Whether a call belongs to a turn whose prompt was not seen, since the protection was off or not yet set up. */
export function isInUnseenTurn({ session, turnId }: Context, subagent: string | undefined): boolean {
  const { turn, turnIds = [], isBetweenTurns = false } = session
  if (turn === 0) return true
  return turnId && turnIds.length > 0 && subagent === undefined ? !turnIds.includes(turnId) : isBetweenTurns
}
