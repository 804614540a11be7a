import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { test } from 'node:test'

const start = `
  const { once } = await import('node:events')
  const { startThread, stopThread } = await import(${JSON.stringify(import.meta.resolve('./threads.ts'))})
  const url = ${JSON.stringify(import.meta.resolve('../../tools/fixtures/compressing-thread.ts'))}
  async function started(workerData) {
    const thread = startThread('compressing-thread', url, { workerData })
    await once(thread, 'message')
    await new Promise((resolve) => setTimeout(resolve, 20))
    return thread
  }`

const ENDINGS = {
  'is stopped': `for (let round = 0; round < 15; round++) await stopThread(await started())`,
  'loses the thread that started it': `for (let round = 0; round < 10; round++) await stopThread(await started('nested'))`,
  'is there when the process exits': `await Promise.all(Array.from({ length: 10 }, () => started())); process.exit()`,
}

for (const [what, ending] of Object.entries(ENDINGS)) {
  test(`the process does not abort if a thread that compresses ${what} [slow]`, () => {
    const { status, stderr } = spawnSync(process.execPath, ['--no-warnings', '-e', `${start}\n${ending}`], { encoding: 'utf8' })
    assert.deepEqual({ status, stderr }, { status: 0, stderr: '' })
  })
}
