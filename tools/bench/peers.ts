/** What comes back after the same turn: with us, with the agents' own rewind, and with a shadow git. */
import { execFileSync } from 'node:child_process'
import { appendFileSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { TestContext } from 'node:test'
import { type Account, bareAccount } from '../harness/account.ts'
import { putAgentsOnPath } from '../harness/agent-plugin.ts'
import { PROTOCOLS, type Tool } from '../harness/agent-protocols.ts'
import { cliFor } from '../harness/cli.ts'
import { eventually } from '../harness/eventually.ts'
import { type Interactive, startInteractive } from '../harness/interactive.ts'
import { startOpencode } from '../harness/opencode.ts'
import { scratch, writeFiles } from '../harness/scratch.ts'
import { git } from './repository.ts'

const TRACKED = { '.gitignore': '.env\n', 'app.js': 'port = 3000\na\nb\nc\n', 'README.md': 'A shop.\n', 'old.js': 'old\n' }
const UNTRACKED = { '.env': 'KEY=secret\n', 'notes/idea.md': 'An idea.\n' }
/** Before this, the agent's file tool changes the port. */
const COMMAND = 'rm -r notes old.js; echo KEY= > .env; git branch -D draft'
const PROMPT = 'tidy up'

interface Side {
  test: TestContext
  account: Account
  workspace: string
  /** What the user does between the turn and taking it back. */
  editByHand(): void
}

function newWorkspace(): string {
  const workspace = writeFiles(join(scratch(), 'project'), TRACKED)
  for (const args of ['init -q', 'add -A', 'commit -qm First', 'branch draft']) git(workspace, ...args.split(' '))
  return writeFiles(workspace, UNTRACKED)
}

function outcomeIn(workspace: string): Record<string, boolean> {
  const text = (name: string): string => (existsSync(join(workspace, name)) ? readFileSync(join(workspace, name), 'utf8') : '')
  return {
    "a file tool's edit goes back": text('app.js').includes('3000'),
    'what a command deleted comes back': text('old.js') !== '' && text('notes/idea.md') !== '',
    'an ignored file comes back': text('.env') === UNTRACKED['.env'],
    'a deleted branch comes back': git(workspace, 'branch', '--list', 'draft').length > 0,
    "the user's edit of another file stays": text('README.md').includes('mine'),
    "the user's edit of the same file stays": text('app.js').includes('mine'),
  }
}

async function turnInClaude({ test, account, workspace }: Side): Promise<Interactive> {
  const session = await startInteractive(test, { agent: 'claude', account, workspace })
  const { model, terminal, send } = session
  const file = { file_path: join(workspace, 'app.js') }
  const edit: Tool = ['Edit', { ...file, old_string: '3000', new_string: '8080' }]
  await send(PROMPT)
  await model.next()
  for (const tool of [['Read', file] satisfies Tool, edit, PROTOCOLS.claude.shell(COMMAND, {})]) {
    model.answer([tool])
    await model.next()
  }
  model.answer('All is tidy.')
  await terminal.shows(/^(?![^]*esc to interrupt)[^]*All is tidy/)
  return session
}

const SIDES: Record<string, (side: Side) => Promise<void>> = {
  async 'safety-trash undo --turn'(side) {
    const cli = cliFor(side.account, side.workspace)
    putAgentsOnPath(side.account)
    cli(['setup', 'claude'])
    await turnInClaude(side)
    side.editByHand()
    cli(['undo', '--turn', '--yes'])
  },
  async "Claude Code's /rewind"(side) {
    const { terminal, send } = await turnInClaude(side)
    side.editByHand()
    await send('/rewind')
    for (const [screen, key] of [
      [/❯ \(current\)/, 'Up'],
      [/❯ tidy up\n(?!─)[^]*\(current\)/, 'Enter'],
      [/1\. Restore code and conversation/, 'Enter'],
    ] as const) {
      await terminal.shows(screen)
      terminal.press(key)
    }
    await terminal.shows(/^(?![^]*(Restore code|All is tidy))/)
  },
  async "opencode's /undo"({ test, account, workspace, editByHand }) {
    const session = await (await startOpencode(test, account)).sessionIn(workspace)
    await session.prompt(PROMPT)
    await session.call(['edit', { filePath: join(workspace, 'app.js'), oldString: '3000', newString: '8080' }])
    await session.bash(COMMAND)
    await session.end()
    editByHand()
    const [prompt] = (await session.messages()) as { info: { id: string } }[]
    await session.post('revert', { messageID: prompt?.info.id })
  },
  async 'a shadow git'({ workspace, editByHand }) {
    const options = ['--git-dir', scratch(), '--work-tree', workspace]
    const shadow = (line: string): unknown => git(workspace, ...options, ...line.split(' '))
    for (const line of ['init -q', 'add -A', 'commit -qm Before']) shadow(line)
    execFileSync('bash', ['-c', `sed -i s/3000/8080/ app.js; ${COMMAND}`], { cwd: workspace })
    editByHand()
    for (const line of ['add -A', 'reset -q --hard']) shadow(line)
  },
}

export async function peers(): Promise<void> {
  for (const [name, play] of Object.entries(SIDES)) {
    const workspace = newWorkspace()
    const endings: (() => unknown)[] = []
    const editByHand = (): void => {
      if (Object.values(outcomeIn(workspace)).includes(true)) throw new Error(`The turn for ${name} did not do all of its work.`)
      for (const file of ['app.js', 'README.md']) appendFileSync(join(workspace, file), 'mine\n')
    }
    const test = { after: (ending: () => unknown): void => void endings.push(ending) } as TestContext
    try {
      await play({ test, account: bareAccount(), workspace, editByHand })
      // Each of them takes the file tool's edit back, and some answer before they have.
      await eventually(() => readFileSync(join(workspace, 'app.js'), 'utf8'), /3000/)
      for (const [what, holds] of Object.entries(outcomeIn(workspace))) console.log(`${name}: ${what}: ${holds ? 'yes' : 'no'}`)
    } finally {
      for (const ending of endings) await ending()
    }
  }
}
