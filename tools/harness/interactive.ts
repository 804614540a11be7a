/** The interactive Codex or Claude Code in a terminal, with a scripted model. */
import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import type { TestContext } from 'node:test'
import type { Account } from './account.ts'
import { type AgentModel, startModel } from './agent-model.ts'
import { PROTOCOLS } from './agent-protocols.ts'
import { eventually } from './eventually.ts'
import { writeFiles } from './scratch.ts'
import { openTerminal, type Terminal } from './terminal.ts'

interface Project {
  agent: 'claude' | 'codex'
  account: Account
  workspace: string
}

export interface Interactive {
  terminal: Terminal
  model: AgentModel
  /** Types a prompt and presses Enter. */
  send(prompt: string): Promise<void>
  /** One whole turn, in which the model runs `commands`. Returns what it was told at the start and after each. */
  turn(prompt: string, ...commands: string[]): Promise<string[]>
}

interface Start {
  /** Answers the questions of a first start, and returns the arguments. */
  prepare(project: Project, url: string): string[]
  /** What the screen has once it takes a prompt. */
  ready: RegExp
  /** The same while nothing is typed. */
  isEmpty: RegExp
}

const STARTS: Record<Project['agent'], Start> = {
  claude: {
    prepare({ account, workspace }) {
      const state = {
        hasCompletedOnboarding: true,
        customApiKeyResponses: { approved: ['test'], rejected: [] },
        projects: { [workspace]: { hasTrustDialogAccepted: true } },
      }
      writeFiles(account.home, { '.claude.json': JSON.stringify(state) })
      return ['--permission-mode', 'default', '--allowedTools', 'Bash,Read,Write,Edit']
    },
    ready: /^❯/m,
    isEmpty: /^❯(\s+Try ".*)?\s*\n─/m,
  },
  codex: {
    prepare({ account, workspace }, url) {
      const trust = `\n[projects.${JSON.stringify(workspace)}]\ntrust_level = "trusted"\n`
      appendFileSync(join(account.home, '.codex', 'config.toml'), trust)
      const headless = PROTOCOLS.codex.args(url, '', false, ['approval_policy="never"', 'model="scripted"'])
      return ['--no-alt-screen', ...headless.slice(headless.indexOf('-c'), -1)]
    },
    ready: /^›/m,
    isEmpty: /^› Ask Codex/m,
  },
}

/** It returns once the agent shows its first screen. In Codex that asks to trust the hooks. */
export async function startInteractive(
  test: TestContext,
  project: Project,
  { options = [], rows = 40 }: { options?: string[]; rows?: number } = {},
): Promise<Interactive> {
  const { agent, account, workspace } = project
  const model = await startModel(agent, account)
  test.after(model.close)
  const { prepare, ready, isEmpty } = STARTS[agent]
  const { program, shell } = PROTOCOLS[agent]
  const terminal = openTerminal(test, [program(), ...prepare(project, model.url), ...options], {
    cwd: workspace,
    env: model.env,
    rows,
  })
  await terminal.shows(ready)
  const send = async (prompt: string): Promise<void> => {
    const times = (): number => terminal.screen().split(prompt).length
    // Claude Code puts a prompt that a hook has answered back into its input.
    terminal.press('C-u')
    await eventually(() => isEmpty.test(terminal.screen()), true)
    const before = times()
    terminal.type(prompt)
    // An Enter that comes together with the text would be taken for a part of a paste.
    await eventually(() => times() > before, true)
    terminal.press('End', 'Enter')
  }
  const turn = async (prompt: string, ...commands: string[]): Promise<string[]> => {
    await send(prompt)
    const told = [await model.next()]
    for (const command of commands) {
      model.answer([shell(command, {})])
      told.push(await model.next())
    }
    const last = `Done with: ${prompt}`
    model.answer(last)
    await eventually(() => terminal.screen().includes(last), true)
    return told.map(String)
  }
  return { terminal, model, send, turn }
}
