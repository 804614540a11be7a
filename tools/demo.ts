/** Shows the plugin at work in the real DSH, on a sample project and in a private DSH home. */
import { deepStrictEqual } from 'node:assert'
import { join } from 'node:path'
import { newAccount } from './harness/account.ts'
import { startHeadless } from './harness/host.ts'
import { contents, scratch, writeFiles } from './harness/scratch.ts'

const workspace = writeFiles(join(scratch(), 'sample-project'), {
  'src/app.js': "console.log('hello')\n",
  'notes/ideas.md': '# Ideas\n\n- Never committed, and nowhere else.\n',
  'build.log': 'ok\n',
  '.env': 'GREETING=hello\n',
})
const before = contents(workspace)
const { model, exited } = await startHeadless({ account: newAccount(), workspace })

async function show(tool: string, args: Record<string, unknown>): Promise<void> {
  console.log(`\nmodel → ${tool} ${args.command ?? JSON.stringify(args)}`)
  const { result, notes } = await (tool === 'bash' ? model.bash(String(args.command)) : model.call(tool, args))
  console.log(`${result.trim()}\n${notes}`.trim().replace(/^/gm, '    '))
}

await show('bash', { command: 'rm -rf notes .env *.log' })
await show('bash', { command: 'ls -A' })
await show('safety_list', {})
await show('safety_restore', { paths: ['.'] })
await show('bash', { command: 'ls -A' })
await model.say('Everything is back.')
await exited

deepStrictEqual(contents(workspace), before)
console.log('\nEvery file is back, byte for byte.')
