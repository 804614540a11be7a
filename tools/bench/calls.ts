/** Whole tool calls through the real host, from the model's side, with and without the plugin. */
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { type Account, bareAccount, newAccount } from '../harness/account.ts'
import { type Host, startHeadless } from '../harness/host.ts'
import { scratch, writeFiles } from '../harness/scratch.ts'
import { fillTree, inTurns, report } from './measure.ts'

async function start(account: Account): Promise<Host & { workspace: string }> {
  const workspace = writeFiles(scratch(), { 'a.txt': '' })
  const host = await startHeadless({ account, workspace })
  for (let warmUp = 0; warmUp < 5; warmUp++) await host.model.bash('touch warm && ls').then(() => host.model.bash('rm warm'))
  return { ...host, workspace }
}

export async function calls(): Promise<void> {
  const [plain, guarded] = await Promise.all([start(bareAccount()), start(newAccount())])
  const compare = async (what: string, rounds: number, run: (host: typeof plain) => Promise<number>): Promise<void> => {
    const times = await inTurns(rounds, { plain: () => run(plain), guarded: () => run(guarded) })
    report(what, times.guarded, 'ms', { name: 'without the plugin', value: times.plain })
  }
  await compare('ls', 61, async ({ model }) => (await model.bash('ls')).ms)
  await compare('rm -rf of 30,000 files', 5, async ({ model, workspace }) => {
    fillTree(join(workspace, 'big'), 30_000)
    // Files that were never written out are unusually quick to delete, and slow down every sync.
    execFileSync('sync')
    return (await model.bash('rm -rf big')).ms
  })
  await Promise.all([plain.kill(), guarded.kill()])
}
