/** Calls the plugin's host half, through whatever carries the requests. */
import { errorOf, TrashError } from '../../src/base/errors.ts'
import type { Input, Method, Output, Reply } from '../../src/service/api.ts'

export type Transport = (payload: object, signal?: AbortSignal) => Promise<Reply>

let transport: Transport

export function setTransport(chosen: Transport): void {
  transport = chosen
}

export async function call<Name extends Method>(method: Name, input: Input<Name>, signal?: AbortSignal): Promise<Output<Name>> {
  const reply = await transport({ method, input }, signal).catch(() => Promise.reject(new TrashError('unreachable')))
  if (reply.failure) throw errorOf(reply.failure)
  return reply.output as Output<Name>
}
