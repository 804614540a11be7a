/** What the plugin adds to a host: time to the first request, memory after a deletion, and prompt. */
import { execFileSync } from 'node:child_process'
import { type Account, bareAccount, newAccount } from '../harness/account.ts'
import { startHeadless } from '../harness/host.ts'
import { textOf } from '../harness/model.ts'
import { scratch, writeFiles } from '../harness/scratch.ts'
import { inTurns, median, report } from './measure.ts'

/** DeepSeek's rule of thumb for English. */
const TOKENS_PER_CHARACTER = 0.3

function side(account: Account): { run(): Promise<number>; memory: number[]; tokens: number[] } {
  const memory: number[] = []
  const tokens: number[] = []
  async function run(): Promise<number> {
    const started = performance.now()
    const { model, process: host, kill } = await startHeadless({ account, workspace: writeFiles(scratch(), { a: '1' }) })
    const { messages, tools } = await model.request()
    const time = performance.now() - started
    await model.bash('rm a')
    memory.push(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(host.pid)])) / 1024)
    tokens.push((messages.map(textOf).join('') + JSON.stringify(tools)).length * TOKENS_PER_CHARACTER)
    await kill()
    return time
  }
  return { run, memory, tokens }
}

export async function startUp(): Promise<void> {
  const plain = side(bareAccount())
  const guarded = side(newAccount())
  const times = await inTurns(9, { plain: plain.run, guarded: guarded.run })
  const name = 'without the plugin'
  report('start to the first request', times.guarded, 'ms', { name, value: times.plain })
  report('memory after one deletion', median(guarded.memory), 'MB', { name, value: median(plain.memory) })
  report('prompt and tool definitions', median(guarded.tokens), 'tokens', { name, value: median(plain.tokens) })
}
