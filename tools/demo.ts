/**
 * Shows the plugin in the real DSH, on a sample project and in a private DSH home. With `--headless` it prints a
 * transcript in place of opening the web app.
 */
import { deepStrictEqual } from 'node:assert'
import { EventEmitter, once } from 'node:events'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { openOnDesktop } from '../src/service/desktop.ts'
import { converse } from './demo-model.ts'
import { newAccount } from './harness/account.ts'
import { startHeadless } from './harness/host.ts'
import { MISHAPS, TURNS, writeSampleRepository } from './harness/sample.ts'
import { contents, scratch } from './harness/scratch.ts'
import { post, startWeb } from './harness/web.ts'

const workspace = writeSampleRepository(join(scratch(), 'sample-project'))

async function transcript(): Promise<void> {
  const before = contents(workspace)
  const { model, exited } = await startHeadless({ account: newAccount(), workspace })
  const show = async (tool: string, args: Record<string, unknown>): Promise<void> => {
    console.log(`\nmodel → ${tool} ${args.command ?? JSON.stringify(args)}`)
    const { result, notes } = await model.call(tool, args)
    console.log(`${result.trim()}\n${notes}`.trim().replace(/^/gm, '    '))
  }
  for (const mishap of MISHAPS) await show('bash', mishap)
  await show('safety_list', {})
  await show('safety_history', {})
  await show('safety_rewind', { step: 1 })
  await model.say('Everything is back.')
  await exited
  deepStrictEqual(contents(workspace), before)
  console.log('\nEvery file is back, byte for byte.')
}

async function webApp(): Promise<void> {
  const { url, model, kill } = await startWeb({ account: newAccount('web'), workspace })
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, kill)
  const answers = new EventEmitter()
  const conversing = converse(model, () => answers.emit('answer')).catch(() => console.log('\nDSH has stopped.'))
  const ask = async (method: string, payload: object): Promise<Record<string, never>> =>
    ((await (await post(url, `/api/${method}`, payload)).json()) as { result: { value: Record<string, never> } }).result.value
  const { workspaceId } = (await ask('workspace.create', { path: workspace })).workspace!
  const { sessionId } = await ask('session.create', { workspaceId })
  for (const { message } of TURNS) {
    await Promise.all([
      once(answers, 'answer'),
      ask('session.prompt', { sessionId, mode: 'queue', content: [{ type: 'text', text: message }] }),
    ])
  }
  console.log(`DSH is running at ${url}\n`)
  console.log(
    'Choose "Tidy the project" in its sidebar for three turns of work on a sample, and open History to review or rewind them.',
  )
  console.log(
    `Start a message with "$ " to have it run a command of yours in ${workspace}.\nCtrl+C stops DSH and removes the sample.`,
  )
  // With no desktop, the printed address is enough.
  await openOnDesktop(url).catch(() => undefined)
  await conversing
}

const { values } = parseArgs({ options: { headless: { type: 'boolean' } } })
await (values.headless ? transcript() : webApp())
