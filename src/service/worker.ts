/** A thread that works on histories. It answers requests in turn, and does the upkeep after them while none waits. */
import { setImmediate } from 'node:timers/promises'
import { parentPort, workerData } from 'node:worker_threads'
import { logFailure, openDebugLog } from '../base/debug-log.ts'
import { failureOf } from '../base/errors.ts'
import { ACTIVITIES } from '../base/progress.ts'
import { type Caller, limitsFor } from '../calls/caller.ts'
import { Engines } from '../calls/engine.ts'
import { ownHistory } from '../calls/sources.ts'
import { afterCall } from '../retention/upkeep.ts'
import { REQUESTS } from './requests.ts'
import { Counter, type FromThread, type ThreadSetup, type ToThread } from './thread-messages.ts'

const { storeHome, counters, ownsWorkspace }: ThreadSetup = workerData
openDebugLog(storeHome)
const engines = new Engines(storeHome, {
  tick: () => void counters[Counter.ticks]!++,
  report(activity, done, total) {
    counters[Counter.ticks]!++
    counters[Counter.activity] = ACTIVITIES.indexOf(activity)
    counters[Counter.done] = done
    counters[Counter.total] = total
  },
})

const send = (message: FromThread): void => parentPort!.postMessage(message)

const waiting: ToThread[] = []
let upkeep: Iterator<void> | undefined
let isWorking = false

function* upkeepFor(caller: Caller): Generator<void> {
  const history = ownHistory(engines.store, caller)
  if (history) yield* afterCall(engines.of(history), limitsFor(history, caller).budget)
}

async function answer({ id, name, input }: ToThread): Promise<void> {
  if (name === 'close') {
    engines.close()
    return send({ id, output: undefined })
  }
  try {
    send({ id, output: await REQUESTS[name](engines, input as never) })
  } catch (error) {
    logFailure(`answering ${name}`, error)
    send({ id, failure: failureOf(error) })
  }
  const { caller } = input as { caller?: Caller }
  if (!ownsWorkspace) engines.unload()
  else if (caller) upkeep = upkeepFor(caller)
}

function continueUpkeep(): void {
  try {
    if (upkeep!.next().done) upkeep = undefined
    // The first slice records what the request left open.
    send({ upkeep: upkeep ? 'running' : 'done' })
  } catch (error) {
    logFailure('upkeep after a call', error)
    upkeep = undefined
    send({ upkeep: 'done', failure: failureOf(error) })
  }
}

async function work(): Promise<void> {
  for (isWorking = true; waiting.length > 0 || upkeep; await setImmediate()) {
    const request = waiting.shift()
    if (request?.name === 'close') upkeep = undefined
    if (request) await answer(request)
    else continueUpkeep()
  }
  counters[Counter.activity] = -1
  isWorking = false
}

parentPort!.on('message', (request: ToThread) => {
  waiting.push(request)
  if (!isWorking) void work()
})
