/** The transport in DSH, by whichever route this version has. */
import { CHANNEL, ENDPOINT, type Reply } from '../../src/service/api.ts'
import { setTransport, type Transport } from './transport.ts'
import type { Services } from './types.ts'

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
