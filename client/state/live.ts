/** Keeps what is on screen current: one long poll for the page, and queries that reload when it reports a change. */
import { useMemo, useState, useSyncExternalStore } from 'react'
import { failureOf } from '../../src/base/errors.ts'
import type { Failure, Input, Method, Output } from '../../src/service/api.ts'
import { call } from '../host/transport.ts'
import { Cell } from './cell.ts'

export interface Loaded<Data> {
  data?: Data
  failure?: Failure
}

const RETRY_MS = 2000
const HIDDEN_MS = 30_000

/** Components that ask the same share one query. It is active while one of them is mounted. */
const known = new Map<string, Query>()
const active = new Set<Query>()

class Query {
  readonly result = new Cell<Loaded<unknown>>({})
  readonly #key: string
  #users = 0
  #loading: Promise<void> | undefined
  #isStale = false

  constructor(key: string) {
    this.#key = key
  }

  subscribe = (listener: () => void): (() => void) => {
    if (this.#users++ === 0) {
      active.add(this)
      void this.load()
    }
    const unsubscribe = this.result.subscribe(listener)
    return () => {
      unsubscribe()
      if (--this.#users > 0) return
      active.delete(this)
      known.delete(this.#key)
    }
  }

  /** An answer that says so never changes. */
  get isFinal(): boolean {
    const { data, failure } = this.result.get()
    return !failure && (data as { isFinal?: boolean } | undefined)?.isFinal === true
  }

  /** A change during a load leads to one more load, not to one for each change. */
  load(): Promise<void> {
    this.#isStale = true
    return (this.#loading ??= this.#loadUntilFresh().finally(() => (this.#loading = undefined)))
  }

  async #loadUntilFresh(): Promise<void> {
    const [method, input] = JSON.parse(this.#key)
    while (this.#isStale && this.#users > 0) {
      this.#isStale = false
      this.result.set(
        await call(method, input).then(
          (data) => ({ data }),
          (error) => ({ data: this.result.get().data, failure: failureOf(error) }),
        ),
      )
    }
  }
}

/** While a new input loads, the answer to the last one stays, so that nothing flickers. */
export function useQuery<Name extends Method>(method: Name, input: Input<Name>): Loaded<Output<Name>> {
  const key = JSON.stringify([method, input])
  const query = useMemo(() => known.get(key) ?? known.set(key, new Query(key)).get(key)!, [key])
  const result = useSyncExternalStore(query.subscribe, query.result.get) as Loaded<Output<Name>>
  const [last, setLast] = useState(result.data)
  if (result.data !== undefined && result.data !== last) setLast(result.data)
  return { data: result.data ?? last, failure: result.failure }
}

export async function reloadAll(): Promise<void> {
  await Promise.all([...active].filter((query) => !query.isFinal).map((query) => query.load()))
}

/** Polls until the returned function is called. A hidden page holds no request open, since browsers allow few connections to a host. */
export function startPolling(): () => void {
  const stop = new AbortController()
  const { signal } = stop
  const poll = async (): Promise<void> => {
    for (let seen = 0; !signal.aborted;) {
      if (document.hidden) {
        // Asking about no revision is answered at once, and tells the host that a browser is still there.
        await new Promise((resolve) => {
          document.addEventListener('visibilitychange', resolve, { once: true, signal: AbortSignal.timeout(HIDDEN_MS) })
          setTimeout(resolve, HIDDEN_MS)
        })
        seen = 0
      }
      const { revision } = await call('watch', { revision: seen }, signal).catch(() => ({ revision: 0 }))
      if (revision !== seen) void reloadAll()
      if (revision === 0) await new Promise((resolve) => setTimeout(resolve, RETRY_MS))
      seen = revision
    }
  }
  void poll()
  return () => stop.abort()
}
