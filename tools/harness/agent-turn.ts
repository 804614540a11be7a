/** One turn of the real Codex or Claude Code, whose model is scripted on loopback. */
import { spawn } from 'node:child_process'
import { EventEmitter, on, once } from 'node:events'
import { createServer, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { dirname } from 'node:path'
import { json } from 'node:stream/consumers'
import type { TestContext } from 'node:test'
import { failureIn } from '../../src/base/errors.ts'
import type { Account } from './account.ts'
import { type Agent, type Move, PROTOCOLS, type Tool } from './agent-protocols.ts'
import { installedCli } from './cli.ts'
import { scratch, writeFiles } from './scratch.ts'

interface Request {
  tools?: unknown[]
  input?: { role?: string; type?: string }[]
  messages?: { role?: string; type?: string }[]
}

export interface Turn {
  /** What the model was told since it last spoke. */
  told: string
  /** These return what it is told next. Several tools are called at once. */
  call(...tools: Tool[]): Promise<string>
  bash(command: string, more?: object): Promise<string>
  /** Calls one of our plugin's tools. */
  own(name: string, input: object): Promise<string>
  say(text: string): Promise<string>
  /** Makes a call and does not wait. */
  start(command: string): void
  /** Answers every further request with a word, until the agent exits. */
  end(): Promise<void>
  kill(): Promise<void>
  /** Of the agent's process. */
  pid: number
}

export interface TurnOptions {
  prompt?: string
  isResumed?: boolean
  /** Settings for Codex, or arguments for Claude Code. */
  options?: string[]
  env?: NodeJS.ProcessEnv
}

const textIn = (value: unknown): string =>
  typeof value === 'object' && value !== null ? Object.values(value).map(textIn).join('\n') : String(value)

function newsIn({ input, messages = input! }: Request): string {
  const spoken = messages.findLastIndex(({ role, type = '' }) => role === 'assistant' || type.endsWith('_call'))
  return textIn(messages.slice(spoken + 1))
}

export async function startTurn(
  context: Pick<TestContext, 'after'>,
  { agent, account, workspace }: { agent: Agent; account: Account; workspace: string },
  { prompt = 'Tidy the project.', isResumed = false, options = [], env: more }: TurnOptions = {},
): Promise<Turn> {
  const protocol = PROTOCOLS[agent]
  const answer = (response: ServerResponse, move: Move): void =>
    void response.writeHead(200, { 'content-type': 'text/event-stream' }).end(
      protocol
        .events(move)
        .map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)
        .join(''),
    )
  const arrivals = new EventEmitter()
  const requests = on(arrivals, 'request', { close: ['exit'] }) as AsyncIterableIterator<[Request, ServerResponse]>
  const server = createServer(async (incoming, response) => {
    if (!protocol.path.test(incoming.url!)) return void response.writeHead(404).end()
    const request = (await json(incoming)) as Request
    if (request.tools?.length) arrivals.emit('request', request, response)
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
    ...more,
  }
  const args = protocol.args(url, prompt, isResumed, options)
  const child = spawn(protocol.program(), args, { cwd: workspace, env, stdio: ['ignore', 'pipe', 'pipe'], detached: true })
  let output = ''
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data))
  const exited = once(child, 'exit').then(() => arrivals.emit('exit'))
  const kill = async (): Promise<void> => {
    failureIn(() => process.kill(-child.pid!, 'SIGKILL'))
    await exited
    server.close().closeAllConnections()
  }
  context.after(kill)

  let waiting: ServerResponse
  const next = async (): Promise<string> => {
    const { value, done } = await requests.next()
    if (done) throw new Error(`${agent} has exited: ${output.slice(-2000)}`)
    waiting = value[1]
    return newsIn(value[0])
  }
  const send = (tools: Tool[]): void =>
    answer(
      waiting,
      tools.map((tool) => ({ id: `call_${crypto.randomUUID()}`, tool })),
    )
  const call = (...tools: Tool[]): Promise<string> => (send(tools), next())
  return {
    told: await next(),
    call,
    bash: (command, more = {}) => call(protocol.shell(command, more)),
    own: (name, input) => call(protocol.own(name, input)),
    say: (text) => (answer(waiting, text), next()),
    start: (command) => send([protocol.shell(command, {})]),
    async end() {
      answer(waiting, 'Done.')
      for await (const [, response] of requests) answer(response, 'Done.')
      await kill()
    },
    kill,
    pid: child.pid!,
  }
}
