/** The real opencode as a server on loopback, with a scripted model. A test does through it what the user's screen would. */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { Readable } from 'node:stream'
import type { ReadableStream } from 'node:stream/web'
import type { TestContext } from 'node:test'
import type { Account } from './account.ts'
import { type AgentModel, startModel } from './agent-model.ts'
import { PROTOCOLS, type Tool } from './agent-protocols.ts'
import { eventually } from './eventually.ts'

export interface OpencodeSession {
  id: string
  /** These return what the model is told next. */
  prompt(text: string, model?: string): Promise<string | undefined>
  call(...tools: Tool[]): Promise<string | undefined>
  bash(command: string, more?: object): Promise<string | undefined>
  /** Ends the turn with a word. */
  end(): Promise<void>
  untilIdle(): Promise<void>
  /** Posts to one of the session's own addresses, such as `abort`. */
  post(action: string, body?: object): Promise<unknown>
  messages(): Promise<unknown>
  /** Waits until the user is asked, and returns the way to answer. */
  question(): Promise<(reply: 'once' | 'reject') => Promise<unknown>>
  /** The texts of its project's toasts. */
  toasts: string[]
}

export interface Opencode {
  model: AgentModel
  sessionIn(directory: string): Promise<OpencodeSession>
  kill(): Promise<void>
}

async function collectToasts(events: Response, toasts: string[]): Promise<void> {
  for await (const line of createInterface({ input: Readable.fromWeb(events.body as ReadableStream) })) {
    if (line.includes('"tui.toast.show"')) toasts.push(JSON.parse(line.replace(/^data:/, '')).properties.message)
  }
}

async function openSession(url: string, directory: string, model: AgentModel): Promise<OpencodeSession> {
  const request = async (path: string, body?: object): Promise<Response> => {
    const post = body && { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }
    const response = await fetch(`${url}/${path}?${new URLSearchParams({ directory })}`, post)
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`)
    return response
  }
  const ask = async <Value>(path: string, body?: object): Promise<Value> =>
    JSON.parse((await (await request(path, body)).text()) || 'null')
  const { id } = await ask<{ id: string }>('session', {})
  const toasts: string[] = []
  // The stream breaks off when opencode is killed.
  collectToasts(await request('event'), toasts).catch(() => undefined)
  const post = (action: string, body: object = {}): Promise<unknown> => ask(`session/${id}/${action}`, body)
  const call = (...tools: Tool[]): Promise<string | undefined> => (model.answer(tools), model.next())
  const untilIdle = (): Promise<void> => eventually(async () => id in (await ask<object>('session/status')), false)
  return {
    id,
    async prompt(text, modelID = 'scripted') {
      await post('prompt_async', { parts: [{ type: 'text', text }], model: { providerID: 'scripted', modelID } })
      return model.next()
    },
    call,
    bash: (command, more = {}) => call(PROTOCOLS.opencode.shell(command, more)),
    end: () => (model.answer('Done.'), untilIdle()),
    untilIdle,
    post,
    messages: () => ask(`session/${id}/message`),
    async question() {
      let open: { id: string }[] = []
      await eventually(async () => (open = await ask('permission')).length, 1)
      return (reply) => ask(`permission/${open[0]?.id}/reply`, { reply })
    },
    toasts,
  }
}

export async function startOpencode(test: TestContext, account: Account): Promise<Opencode> {
  const model = await startModel('opencode', account)
  const args = ['serve', '--hostname', '127.0.0.1', '--port', '0']
  const child = spawn(PROTOCOLS.opencode.program(), args, {
    cwd: account.home,
    env: model.env,
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  let output = ''
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data))
  const exited = once(child, 'exit').then(model.close)
  const kill = (): Promise<void> => (child.kill('SIGKILL'), exited)
  test.after(kill)
  const address = /http:\/\/127\.0\.0\.1:\d+(?=\s)/
  await eventually(() => output, address)
  return { model, kill, sessionIn: (directory) => openSession(String(address.exec(output)), directory, model) }
}
