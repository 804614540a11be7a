/** Answers the browser: each method of `Api`, after its input has been checked. */
import { failure, failureOf } from '../base/errors.ts'
import { Actions } from './actions.ts'
import type { Method, Reply } from './api.ts'
import { historyHandlers } from './history-handlers.ts'
import type { Handlers, WebHost } from './host.ts'
import { INPUTS } from './inputs.ts'
import { reviewHandlers } from './review-handlers.ts'
import { settingsHandlers } from './settings-handlers.ts'
import { statusHandlers } from './status-handlers.ts'
import { trashHandlers } from './trash-handlers.ts'
import { Watcher } from './watcher.ts'

export function browserApi(host: WebHost): (payload: unknown, signal: AbortSignal) => Promise<Reply> {
  const [watcher, actions] = [new Watcher(host.service), new Actions(host)]
  const handlers: Handlers = {
    ...statusHandlers(host, watcher, actions),
    ...historyHandlers(host, actions),
    ...trashHandlers(host, watcher, actions),
    ...reviewHandlers(host),
    ...settingsHandlers(host),
  }
  return async (payload, signal) => {
    const { method, input } = (payload ?? {}) as { method: Method; input: never }
    if (!Object.hasOwn(INPUTS, method)) return { failure: failure('unknown-method') }
    try {
      return { output: await handlers[method](INPUTS[method](input) as never, signal) }
    } catch (error) {
      return { failure: failureOf(error) }
    }
  }
}
