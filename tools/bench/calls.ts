/** Whole tool calls through the real host, from the model's side, with and without the plugin. */
import { execFileSync } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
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
  await compare('ls', 201, async ({ model }) => (await model.bash('ls')).ms)
  await compare('rm -rf of 30,000 files', 5, async ({ model, workspace }) => {
    fillTree(join(workspace, 'big'), 30_000)
    // Files that were never written out are unusually quick to delete, and slow down every sync.
    execFileSync('sync')
    return (await model.bash('rm -rf big')).ms
  })
  await Promise.all([plain.kill(), guarded.kill()])
}

/** The first command waits for the first copy, which would otherwise go on beside the edits. */
export async function edits(): Promise<void> {
  const workspace = writeFiles(scratch(), { 'plain.txt': 'edit 0\n', 'guarded.txt': 'edit 0\n' })
  fillTree(workspace, 80_000)
  const side = async (account: Account, file: string): Promise<Host & { edit(): Promise<number> }> => {
    const host = await startHeadless({ account, workspace })
    await host.model.bash('make')
    await host.model.call('read', { file_path: file })
    let count = 0
    const edit = async (): Promise<number> => {
      // A model takes far longer than this to write its next call.
      await sleep(20)
      const { ms, result } = await host.model.call('edit', {
        file_path: file,
        old_string: `edit ${count}`,
        new_string: `edit ${++count}`,
      })
      if (result.startsWith('Error')) throw new Error(result)
      return ms
    }
    return { ...host, edit }
  }
  const plain = await side(bareAccount(), 'plain.txt')
  const guarded = await side(newAccount(), 'guarded.txt')
  execFileSync('sync')
  const times = await inTurns(201, { plain: plain.edit, guarded: guarded.edit })
  report("a file tool's edit among 80,000 files", times.guarded, 'ms', { name: 'without the plugin', value: times.plain })
  await Promise.all([plain.kill(), guarded.kill()])
}
