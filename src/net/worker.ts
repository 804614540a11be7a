/** The net's worker thread. It answers each request of the main thread in turn. */
import { parentPort, workerData } from 'node:worker_threads'
import { causeOf, codeOf } from '../base/errors.ts'
import { Mirror } from './mirror.ts'
import type { Requests } from './protocol.ts'

const mirror: Record<keyof Requests, (argument: never) => unknown> = new Mirror(workerData)

parentPort!.on('message', async ([name, argument]: [keyof Requests, never]) => {
  const reply = await (async () => ({ result: await mirror[name](argument) }))().catch((error) => ({
    failure: { message: causeOf(error), code: codeOf(error) },
  }))
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- This is no window.
  parentPort!.postMessage(reply)
})
