/** The hooks, each of which is a new process, against a Node that does nothing and against `git status`. */
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { bareAccount, ROOT } from '../harness/account.ts'
import { writeFiles } from '../harness/scratch.ts'
import { inTurns, median, report, timeBareNode, timed } from './measure.ts'
import { git, repositoryOf } from './repository.ts'

const FILES = 8000

export async function hook(): Promise<void> {
  const project = repositoryOf(FILES)
  const { workspace: cwd } = project
  // As for a user, the hooks get no options or compile cache from the variables of this run.
  const env = Object.fromEntries(Object.entries(bareAccount().env).filter(([name]) => !name.startsWith('NODE_')))
  const send = (name: string, more: object = {}): Promise<number> => {
    const input = JSON.stringify({ hook_event_name: name, session_id: 'bench', cwd, ...more })
    return timed(() => execFileSync(process.execPath, [join(ROOT, 'lib', 'bin.cjs'), 'hook', 'claude'], { env, input }))
  }
  await send('SessionStart')
  await send('UserPromptSubmit', { prompt: 'Go.' })

  const calls = {
    'ls | head': { tool_name: 'Bash', tool_input: { command: 'ls | head' } },
    'npm test': { tool_name: 'Bash', tool_input: { command: 'npm test' } },
    Write: { tool_name: 'Write', tool_input: { file_path: join(cwd, 'out.txt') } },
  }
  for (const [label, call] of Object.entries(calls)) {
    const after: number[] = []
    const times = await inTurns(21, {
      bare: timeBareNode,
      status: () => timed(() => git(cwd, 'status')),
      async before() {
        const event = { ...call, tool_use_id: crypto.randomUUID() }
        const time = await send('PreToolUse', event)
        if (label !== 'ls | head') writeFiles(cwd, { 'out.txt': event.tool_use_id })
        after.push(await send('PostToolUse', event))
        return time
      },
    })
    const against =
      label === 'ls | head'
        ? { name: 'node -e 0', value: times.bare }
        : {
            name: `1.5 node -e 0 (${Math.round(times.bare)}) and 2 git status (${Math.round(times.status)})`,
            value: 1.5 * times.bare + 2 * times.status,
          }
    report(`hook before ${label}`, times.before, 'ms', against)
    report(`hook after ${label}`, median(after), 'ms', against)
  }
  project.close()
}
