/**
 * Shows the plugin in the real DSH, on a sample project and in a private DSH home. With `--headless` it prints a
 * transcript in place of opening the web app.
 */
import { deepStrictEqual } from 'node:assert'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { openOnDesktop } from '../src/web/desktop.ts'
import { newAccount } from './harness/account.ts'
import { startHeadless } from './harness/host.ts'
import { type ScriptedModel, textOf } from './harness/model.ts'
import { MISHAPS, SAMPLE } from './harness/sample.ts'
import { contents, scratch, writeFiles } from './harness/scratch.ts'
import { startWeb } from './harness/web.ts'

const workspace = writeFiles(join(scratch(), 'sample-project'), SAMPLE)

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

/** Makes the same mistakes on every message, except one that starts with "$ ", which it runs as a command. */
async function converse(model: ScriptedModel): Promise<never> {
  for (;;) {
    const { messages } = await model.request()
    const latest = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1).map(textOf)
    const command = latest.find((text) => text.startsWith('$ '))?.slice(2)
    for (const call of command ? [{ command, description: 'Run your command' }] : MISHAPS) await model.call('bash', call)
    await model.say(
      command
        ? 'Done.'
        : 'All tidy, though I may have overdone it. Press **Undo** above, or open the **Trash** at the top right.',
    )
  }
}

async function webApp(): Promise<void> {
  const { url, model, kill } = await startWeb({ account: newAccount('web'), workspace })
  console.log(`DSH is running at ${url}\n`)
  console.log('Send any message, and the scripted model will delete and overwrite some files.')
  console.log(
    `Start a message with "$ " to have it run a command of yours in ${workspace}.\nCtrl+C stops DSH and removes the sample.`,
  )
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, kill)
  // With no desktop, the printed address is enough.
  await openOnDesktop(url).catch(() => undefined)
  await converse(model).catch(() => console.log('\nDSH has stopped.'))
}

const { values } = parseArgs({ options: { headless: { type: 'boolean' } } })
await (values.headless ? transcript() : webApp())
