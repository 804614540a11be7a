/** Calls the plugin's host half, through whatever carries the requests. */
import { errorOf, TrashError } from '../../src/base/errors.ts'
import { CHANNEL, ENDPOINT, type Input, type Method, type Output, type Reply } from '../../src/service/api.ts'
import { Cell } from '../state/cell.ts'
import type { Services } from './types.ts'

export type Transport = (payload: object, signal?: AbortSignal) => Promise<Reply>

let transport: Transport

/** The latest request to end got no reply. */
export const isDisconnected = new Cell(false)

export function setTransport(chosen: Transport): void {
  transport = chosen
}

export async function call<Name extends Method>(method: Name, input: Input<Name>, signal?: AbortSignal): Promise<Output<Name>> {
  const reply = await transport({ method, input }, signal).catch(() => {
    if (!signal?.aborted) isDisconnected.set(true)
    throw new TrashError('unreachable')
  })
  isDisconnected.set(false)
  if (reply.failure) throw errorOf(reply.failure)
  return reply.output as Output<Name>
}

/** Sets the transport in DSH, by whichever route this version has. */
export function connectToDsh(connection: Services['connection']): void {
  const route =
    (channel: string, endpoint: string): Transport =>
    async (payload, signal) => {
      const { value, error } = await connection.rpc.call(channel, endpoint, payload, signal)
      if (error) throw new Error(error.message)
      return value as Reply
    }
  // Any reply will do, even the one to an empty request. Nothing real is sent twice.
  const ifAnswering = (transport: Transport): Promise<Transport> => transport({}).then(() => transport)
  let found: Promise<Transport> | undefined
  const find = (): Promise<Transport> =>
    ifAnswering(route('/api', `${CHANNEL}/${ENDPOINT}`))
      .catch(() => ifAnswering(route(`/${CHANNEL}`, ENDPOINT)))
      .catch((error) => {
        found = undefined
        throw error
      })
  setTransport(async (payload, signal) => (await (found ??= find()))(payload, signal))
}
