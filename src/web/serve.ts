/** Answers the browser: each method of `Api`, after its input has been checked. */
import { causeOf } from '../base/errors.ts'
import type { Method, Reply } from './api.ts'
import type { Handlers, WebHost } from './host.ts'
import { INPUTS } from './inputs.ts'
import { reviewHandlers } from './review-handlers.ts'
import { settingsHandlers } from './settings-handlers.ts'
import { trashHandlers } from './trash-handlers.ts'

export function browserApi(host: WebHost): (payload: unknown, signal: AbortSignal) => Promise<Reply> {
  const handlers: Handlers = { ...trashHandlers(host), ...reviewHandlers(host), ...settingsHandlers(host) }
  return async (payload, signal) => {
    const { method, input } = (payload ?? {}) as { method: Method; input: never }
    if (!Object.hasOwn(INPUTS, method)) return { error: 'There is no such method. Reload the page.' }
    try {
      return { output: await handlers[method](INPUTS[method](input) as never, signal) }
    } catch (error) {
      return { error: causeOf(error) }
    }
  }
}
