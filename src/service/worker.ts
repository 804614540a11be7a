/** A thread that works on histories. It answers requests in turn, and follows them up with copying and folding while none waits. */
import { setImmediate } from 'node:timers/promises'
import { parentPort, workerData } from 'node:worker_threads'
import { createBirpc } from 'birpc'
import { logFailure } from '../base/debug-log.ts'
import { failureOf } from '../base/errors.ts'
import { ACTIVITIES, type Monitor } from '../base/progress.ts'
import { type Caller, limitsFor } from '../calls/caller.ts'
import { Engines } from '../calls/engine.ts'
import { ownHistory } from '../calls/sources.ts'
import { clearBacklog } from '../calls/sweep.ts'
import { afterCall } from '../retention/after-call.ts'
import { usualLimits } from '../snapshot/journal.ts'
import { Sweeper } from './sweeper.ts'
import { type RequestName, THREAD_METHODS } from './thread-methods.ts'
import { Counter, type HostCalls, type ThreadCalls, type ThreadSetup } from './thread.ts'

const { storeHome, counters, ownsWorkspace }: ThreadSetup = workerData

const monitor: Monitor = {
  tick: () => void counters[Counter.ticks]!++,
  report(activity, done, total) {
    counters[Counter.ticks]!++
    counters[Counter.activity] = ACTIVITIES.indexOf(activity)
    counters[Counter.done] = done
    counters[Counter.total] = total
  },
}
// Only Linux lets a program know that it has missed no event.
const hasJournal = ownsWorkspace && process.platform === 'linux' && process.env.SAFETY_TRASH_JOURNAL !== 'off'
const engines = new Engines(storeHome, monitor, hasJournal ? usualLimits() : undefined)

let queue: Promise<unknown> = Promise.resolve()
let waiting = 0
let followUp: Iterator<void> | undefined
let lastCaller: Caller | undefined

/** What a sweep has found needs its copy, as after a call. */
const sweeper = new Sweeper(() => void inTurn(() => (followUp ??= lastCaller && followUpFor(lastCaller))))

function* followUpFor(caller: Caller): Generator<void> {
  const history = ownHistory(engines.store, caller)
  if (!history) return
  const engine = engines.of(history)
  const limits = limitsFor(history, caller)
  sweeper.schedule(engine)
  yield* afterCall(engine, limits.budget)
  if (!engine.journal?.hasBacklog) return
  yield
  clearBacklog(engine, limits)
  yield* afterCall(engine, limits.budget)
}

async function answer(name: RequestName, input: { caller?: Caller }): Promise<unknown> {
  if (ownsWorkspace && input.caller) followUp = followUpFor((lastCaller = input.caller))
  try {
    const { place, run } = THREAD_METHODS[name]
    const runOnce = (): unknown => run(engines, input as never)
    return await (place === 'reader' ? engines.store.despiteDamage(runOnce) : runOnce())
  } catch (error) {
    logFailure(`answering ${name}`, error)
    throw failureOf(error)
  }
}

function close(): void {
  followUp = undefined
  engines.close()
}

function continueFollowUp(slices: Iterator<void>): void {
  try {
    if (slices.next().done) followUp = undefined
    // The first slice records what the request left open.
    void host.noteFollowUp(!followUp)
  } catch (error) {
    logFailure('following up a call', error)
    followUp = undefined
    void host.noteFollowUp(true, failureOf(error))
  }
}

/** Each pause lets an answer go out and a new request come in. A request that waits goes before the rest of the follow-up. */
async function betweenRequests(): Promise<void> {
  await setImmediate()
  waiting--
  if (!ownsWorkspace) engines.unload()
  for (let slices = followUp; slices; slices = followUp) {
    if (waiting > 0) return
    continueFollowUp(slices)
    await setImmediate()
  }
  if (waiting === 0) counters[Counter.activity] = -1
}

function inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  waiting++
  const result = queue.then(work)
  queue = result.then(betweenRequests, betweenRequests)
  return result
}

const port = parentPort
if (!port) throw new Error('This module runs only as a thread.')
const host = createBirpc<HostCalls, ThreadCalls>(
  { ask: (name, input) => inTurn(() => answer(name, input)), close: () => inTurn(close) },
  {
    post: (message) => port.postMessage(message),
    on: (listener) => void port.on('message', listener),
    eventNames: ['noteFollowUp'],
  },
)
