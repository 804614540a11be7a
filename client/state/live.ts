/** Keeps what is on screen current: one long poll for the page, and queries that reload when it reports a change. */
import * as tanstack from '@tanstack/react-query'
import { useEffect, useId, useState } from 'react'
import { failureOf } from '../../src/base/errors.ts'
import type { Failure, Input, Method, Output } from '../../src/service/api.ts'
import { call, isDisconnected } from '../host/transport.ts'

/** The latest answer to a query, and why the latest load failed. Neither is there while the first load lasts. */
export interface Loaded<Data> {
  data?: Data
  failure?: Failure
}

const RETRY_MS = 2000
const HIDDEN_MS = 30_000

/** The host is on loopback, so it does not matter whether the browser is online. */
const client = new tanstack.QueryClient({
  defaultOptions: {
    queries: {
      networkMode: 'always',
      retry: false,
      gcTime: 0,
      // Only `reloadAll` makes an answer stale, and not even that if the answer says that it is final.
      staleTime: ({ state }) => ((state.data as { isFinal?: boolean } | undefined)?.isFinal ? 'static' : Infinity),
      // Some effects have to run after every load, also after one that brings the same.
      structuralSharing: false,
    },
    mutations: { networkMode: 'always' },
  },
})
// What has loaded is drawn before the code that waited for it goes on, so that no old value shows in between.
tanstack.notifyManager.setScheduler((notify) => queueMicrotask(notify))
// Otherwise a request that waits for its turn would be held back once the page is hidden.
tanstack.focusManager.setFocused(true)

type Options<Data> = tanstack.UseQueryOptions<Data, Failure>

const optionsOf = <Name extends Method>(method: Name, input: Input<Name>): Options<Output<Name>> => ({
  queryKey: [method, input],
  queryFn: () => call(method, input).catch((error) => Promise.reject(failureOf(error))),
})

/** What to show in place of `before`. That stays while a new input loads or a failed one is tried again, so nothing flickers. */
function shownOf<Data>(
  result: tanstack.UseQueryResult<Data, Failure>,
  before: Loaded<Data> | undefined,
): Loaded<Data> | undefined {
  const data = result.data ?? before?.data
  const failure = result.error ?? undefined
  return result.isPending || (data === before?.data && failure === before?.failure) ? before : { data, failure }
}

/** Components that ask the same share one request. */
export function useQuery<Name extends Method>(method: Name, input: Input<Name>, enabled: boolean = true): Loaded<Output<Name>> {
  const [before, setBefore] = useState<Loaded<Output<Name>>>()
  const shown = shownOf(tanstack.useQuery({ ...optionsOf(method, input), enabled }, client), before)
  if (shown !== before) setBefore(shown)
  return shown ?? {}
}

/** Named queries, of which some depend on the answers to others. `inputsFor` is given the answers that are there. */
export function useQueries<Name extends Method>(
  method: Name,
  inputsFor: (loaded: ReadonlyMap<string, Loaded<Output<Name>>>) => [name: string, input: Input<Name>][],
): ReadonlyMap<string, Loaded<Output<Name>>> {
  const [loaded, setLoaded] = useState<ReadonlyMap<string, Loaded<Output<Name>>>>(new Map())
  const inputs = inputsFor(loaded)
  const results: tanstack.UseQueryResult<Output<Name>, Failure>[] = tanstack.useQueries(
    { queries: inputs.map(([, input]) => optionsOf(method, input)) },
    client,
  )
  const changed = inputs.flatMap(([name], at) => {
    const shown = results[at] && shownOf(results[at], loaded.get(name))
    return shown && shown !== loaded.get(name) ? [[name, shown] as const] : []
  })
  if (changed.length > 0) setLoaded(new Map([...loaded, ...changed]))
  return loaded
}

/** `send` sends a component's requests one after another, and resolves to whether it went well. `failure` is the last one's. */
export function useRequests(): { send(request: () => Promise<unknown>): Promise<boolean>; failure?: Failure } {
  const { mutateAsync, error } = tanstack.useMutation(
    { scope: { id: useId() }, mutationFn: (request: () => Promise<unknown>) => request().then(reloadAll) },
    client,
  )
  return {
    send: async (request) => (await Promise.allSettled([mutateAsync(request)]))[0].status === 'fulfilled',
    failure: error ? failureOf(error) : undefined,
  }
}

/** `value`, once it has stayed the same for `ms`. It spares the host the inputs that only pass by. */
export function useSteady<Value>(value: Value, ms: number): Value | undefined {
  const [steady, setSteady] = useState<Value>()
  useEffect(() => {
    const timer = setTimeout(() => setSteady(value), ms)
    return () => clearTimeout(timer)
  }, [value, ms])
  return steady
}

/** A load that is under way may be from before the change. So one more follows it, which all changes meanwhile share. */
export async function reloadAll(): Promise<void> {
  const reload = async (query: tanstack.Query): Promise<void> => {
    await Promise.allSettled([query.promise])
    await client.invalidateQueries({ predicate: (each) => each === query }, { cancelRefetch: false })
  }
  await Promise.all(client.getQueryCache().getAll().map(reload))
}

/** Polls until the returned function is called. A hidden page holds no request open, since browsers allow few connections to a host. */
export function startPolling(): () => void {
  const stop = new AbortController()
  const { signal } = stop
  // The poll may outlast a break that another request has met. It starts again then, so that it notices when that is over.
  let broken = new AbortController()
  const unsubscribe = isDisconnected.subscribe(() => isDisconnected.get() && broken.abort())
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
      broken = new AbortController()
      const { revision } = await call('watch', { revision: seen }, AbortSignal.any([signal, broken.signal])).catch(() => ({
        revision: 0,
      }))
      if (revision !== seen) void reloadAll()
      if (revision === 0) await new Promise((resolve) => setTimeout(resolve, RETRY_MS))
      seen = revision
    }
  }
  void poll()
  return () => {
    unsubscribe()
    stop.abort()
  }
}
