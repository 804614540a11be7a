/** Calls the plugin's host half, through whichever transport this DSH has. */
import { errorOf, TrashError } from '../../src/base/errors.ts'
import { CHANNEL, ENDPOINT, type Input, type Method, type Output, type Reply } from '../../src/web/api.ts'
import type { Services } from './types.ts'

type Route = [channel: string, endpoint: string]

const AS_ROUTE: Route = ['/api', `${CHANNEL}/${ENDPOINT}`]
const AS_CHANNEL: Route = [`/${CHANNEL}`, ENDPOINT]

let connection: Services['connection']
let found: Promise<Route> | undefined

export function setConnection(service: Services['connection']): void {
  connection = service
}

async function send([channel, endpoint]: Route, payload: object, signal?: AbortSignal): Promise<Reply> {
  const { value, error } = await connection.rpc
    .call(channel, endpoint, payload, signal)
    .catch((cause) => ({ value: undefined, error: cause }))
  if (error) throw new TrashError('unreachable')
  return value as Reply
}

/** Any reply will do, even the one to an empty request. Nothing real is sent twice. */
async function findRoute(): Promise<Route> {
  try {
    return await send(AS_ROUTE, {}).then(
      () => AS_ROUTE,
      () => send(AS_CHANNEL, {}).then(() => AS_CHANNEL),
    )
  } catch (error) {
    found = undefined
    throw error
  }
}

export async function call<Name extends Method>(method: Name, input: Input<Name>, signal?: AbortSignal): Promise<Output<Name>> {
  const reply = await send(await (found ??= findRoute()), { method, input }, signal)
  if (reply.failure) throw errorOf(reply.failure)
  return reply.output as Output<Name>
}
