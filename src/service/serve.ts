/** Answers the browser: finds the method in the table, checks its input, and runs it in its place. */
import * as v from 'valibot'
import { failure, failureOf } from '../base/errors.ts'
import type { Reply, Scope } from './api.ts'
import type { WebHost } from './host.ts'
import type { SessionFacts } from './method.ts'
import { METHODS } from './methods.ts'
import type { RequestName } from './thread-methods.ts'
import { Watcher } from './watcher.ts'

/** The fields that mean the same in every method that has them. */
type Common = { session?: string; scope?: Scope }

/** Fields that the schema does not name are dropped. */
function checked(schema: v.GenericSchema<unknown, object>, input: unknown): Common {
  const { success, output, issues } = v.safeParse(schema, input, { abortEarly: true })
  if (success) return output
  const [issue] = issues
  throw new TypeError(`${v.getDotPath(issue) ?? 'input'} expected ${issue.expected ?? 'another form'} but got ${issue.received}`)
}

export function browserApi(host: WebHost): (payload: unknown, signal: AbortSignal) => Promise<Reply> {
  const { service } = host
  const watcher = new Watcher(host)
  /** For each session, when its latest action is over. */
  const actions = new Map<string | undefined, Promise<void>>()

  async function askThread(name: RequestName, { session, ...input }: Common): Promise<unknown> {
    if (session === undefined) return service.ask(name, input)
    const caller = await host.userIn(session)
    if (input.scope) watcher.show(caller, input.scope)
    const facts: SessionFacts = { caller, revision: service.revisions.current, running: host.running() }
    return service.ask(name, { ...input, ...facts })
  }

  function askInTurn(name: RequestName, input: Common): Promise<unknown> {
    const answer = Promise.resolve(actions.get(input.session)).then(() => askThread(name, input))
    const over = Promise.allSettled([answer]).then(() => {
      if (actions.get(input.session) === over) actions.delete(input.session)
      return service.revisions.announce()
    })
    actions.set(input.session, over)
    return answer
  }

  return async (payload, signal) => {
    const { method: name, input: sent } = (payload ?? {}) as { method: keyof typeof METHODS; input: unknown }
    const method = Object.hasOwn(METHODS, name) && METHODS[name]
    if (!method || !('input' in method)) return { failure: failure('unknown-method') }
    try {
      const input = checked(method.input, sent)
      const output = await (method.place === 'host'
        ? method.run({ host, watcher, signal, isActing: (session) => actions.has(session) }, input as never)
        : (method.place === 'action' ? askInTurn : askThread)(name as RequestName, input))
      return { output: output ?? null }
    } catch (error) {
      return { failure: failureOf(error) }
    }
  }
}
