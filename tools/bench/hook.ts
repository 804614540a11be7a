/** The hook, which is a new process for each command, against a Node that does nothing. */
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { bareAccount, ROOT } from '../harness/account.ts'
import { scratch, writeFiles } from '../harness/scratch.ts'
import { inTurns, report, timed } from './measure.ts'

export async function hook(): Promise<void> {
  const cwd = writeFiles(scratch(), { 'dist/a.js': '' })
  // NODE_EXTRA_CA_CERTS would slow down the bare Node too, and so flatter the ratio.
  const env = Object.fromEntries(Object.entries(bareAccount().env).filter(([name]) => !name.startsWith('NODE_')))
  for (const command of ['npm test 2>&1 | tail -20', 'rm -rf dist']) {
    const run = (...args: string[]): Promise<number> =>
      timed(() => execFileSync(process.execPath, args, { env, input: JSON.stringify({ tool_input: { command }, cwd }) }))
    const times = await inTurns(41, {
      bare: () => timed(() => execFileSync(process.execPath, ['-e', '0'], { env })),
      hook: () => run(join(ROOT, 'lib', 'bin.cjs'), 'hook'),
    })
    report(`hook for ${command}`, times.hook, 'ms', { name: 'node -e 0', value: times.bare })
  }
}
