/** One turn of a real terminal agent, whose model is scripted on loopback. */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import type { TestContext } from 'node:test'
import { failureIn } from '../../src/base/errors.ts'
import type { Account } from './account.ts'
import { startModel } from './agent-model.ts'
import { type Agent, PROTOCOLS, type Tool } from './agent-protocols.ts'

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
  /** Settings for Codex, or arguments for another agent. */
  options?: string[]
  env?: NodeJS.ProcessEnv
}

export async function startTurn(
  context: Pick<TestContext, 'after'>,
  { agent, account, workspace }: { agent: Agent; account: Account; workspace: string },
  { prompt = 'Tidy the project.', isResumed = false, options = [], env: more }: TurnOptions = {},
): Promise<Turn> {
  const protocol = PROTOCOLS[agent]
  const model = await startModel(agent, account)
  const env = { ...model.env, ...more }
  const args = protocol.args(model.url, prompt, isResumed, options)
  const child = spawn(protocol.program(), args, { cwd: workspace, env, stdio: ['ignore', 'pipe', 'pipe'], detached: true })
  let output = ''
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data))
  const exited = once(child, 'exit').then(model.close)
  const kill = async (): Promise<void> => {
    failureIn(() => process.kill(-child.pid!, 'SIGKILL'))
    await exited
  }
  context.after(kill)

  const next = async (): Promise<string> => {
    const news = await model.next()
    if (news === undefined) throw new Error(`${agent} has exited: ${output.slice(-2000)}`)
    return news
  }
  const call = (...tools: Tool[]): Promise<string> => (model.answer(tools), next())
  return {
    told: await next(),
    call,
    bash: (command, more = {}) => call(protocol.shell(command, more)),
    own: (name, input) => call(protocol.own(name, input)),
    say: (text) => (model.answer(text), next()),
    start: (command) => model.answer([protocol.shell(command, {})]),
    async end() {
      do model.answer('Done.')
      while ((await model.next()) !== undefined)
      await kill()
    },
    kill,
    pid: child.pid!,
  }
}
