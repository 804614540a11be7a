/** A terminal agent's model, scripted on loopback, and the environment that makes the agent use it. */
import { EventEmitter, on, once } from 'node:events'
import { createServer, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { dirname } from 'node:path'
import { json } from 'node:stream/consumers'
import type { Account } from './account.ts'
import { type Agent, type Move, PROTOCOLS, type Tool } from './agent-protocols.ts'
import { installedCli } from './cli.ts'
import { scratch, writeFiles } from './scratch.ts'

interface Request {
  tools?: unknown[]
  stream?: boolean
  contents?: { role?: string; type?: string }[]
  input?: { role?: string; type?: string }[]
  messages?: { role?: string; type?: string }[]
}

const textIn = (value: unknown): string =>
  typeof value === 'object' && value !== null ? Object.values(value).map(textIn).join('\n') : String(value)

function newsIn({ input, contents, messages = input ?? contents! }: Request): string {
  const spoken = messages.findLastIndex(({ role = '', type = '' }) => /^(assistant|model)$/.test(role) || type.endsWith('_call'))
  return textIn(messages.slice(spoken + 1))
}

export interface AgentModel {
  url: string
  env: NodeJS.ProcessEnv
  /** Waits for the agent's next request, and returns what is new in it. Undefined once the model is closed. */
  next(): Promise<string | undefined>
  /** Answers that request with a text, which ends the turn, or with calls of tools. */
  answer(move: string | Tool[]): void
  close(): void
}

export async function startModel(agent: Agent, account: Account): Promise<AgentModel> {
  const protocol = PROTOCOLS[agent]
  protocol.prepare?.(account.home)
  const answer = (response: ServerResponse, move: Move): void =>
    void response.writeHead(200, { 'content-type': 'text/event-stream' }).end(
      protocol
        .events(move)
        .map((event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`)
        .join(''),
    )
  const arrivals = new EventEmitter()
  const requests = on(arrivals, 'request', { close: ['exit'] }) as AsyncIterableIterator<[Request, ServerResponse]>
  const server = createServer(async (incoming, response) => {
    if (!protocol.path.test(incoming.url!)) return void response.writeHead(404).end()
    const request = (await json(incoming)) as Request
    const isStream = request.stream || incoming.url!.includes(':stream')
    if (protocol.whole && !isStream) {
      response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(protocol.whole('A title')))
    } else if (request.tools?.length) arrivals.emit('request', request, response)
    else answer(response, 'A title')
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`

  // As their proxy, the scripted model refuses whatever else the agents might send.
  const proxy = { HTTP_PROXY: url, HTTPS_PROXY: url, NO_PROXY: '127.0.0.1' }
  const { NODE_OPTIONS, NODE_COMPILE_CACHE } = process.env
  const PATH = `${dirname(installedCli())}:${process.env.PATH}`
  // Codex runs commands in a login shell, which sets PATH anew.
  writeFiles(account.home, { '.bash_profile': `export PATH='${PATH}'` })
  const env = {
    PATH,
    NODE_OPTIONS,
    NODE_COMPILE_CACHE,
    LANG: 'C.UTF-8',
    HOME: account.home,
    TMPDIR: scratch(),
    ...proxy,
    ...protocol.env(url),
  }
  let waiting: ServerResponse
  return {
    url,
    env,
    async next() {
      const { value, done } = await requests.next()
      if (done) return undefined
      waiting = value[1]
      return newsIn(value[0])
    },
    answer: (move) =>
      answer(waiting, typeof move === 'string' ? move : move.map((tool) => ({ id: `call_${crypto.randomUUID()}`, tool }))),
    close() {
      arrivals.emit('exit')
      server.close().closeAllConnections()
    },
  }
}
