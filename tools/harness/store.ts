/** A store and a workspace of their own, for tests that need no host. */
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import type { TestContext } from 'node:test'
import type { Entry, Journal } from '../../src/store/journal.ts'
import type { Keeper } from '../../src/store/keeper.ts'
import type { Location } from '../../src/store/locations.ts'
import { Store } from '../../src/store/store.ts'
import { type Files, scratch, writeFiles } from './scratch.ts'

export const SESSION = 'session-21f83772-0000-4000-8000-000000000000'

export interface TestStore {
  root: string
  workspace: string
  store: Store
  journal: Journal
  keeper(): Keeper
  /** Takes the named paths of the workspace into the trash, as one call. */
  remove(...names: string[]): Promise<Entry[]>
}

export async function openStore(
  root: string,
  location: Location = { kind: 'default' },
  session: string = SESSION,
): Promise<TestStore> {
  const workspace = join(root, 'project')
  const store = new Store(join(root, 'store'))
  const journal = store.journal(store.workspaces.claim(workspace), session)
  await journal.refresh()
  const keeper = (): Keeper => store.keeper(journal, location, { tool: 'test', label: 'test' })
  const remove = async (...names: string[]): Promise<Entry[]> => {
    const call = keeper()
    for (const name of names) await call.take(join(workspace, name), 'deleted')
    return call.settle()
  }
  return { root, workspace, store, journal, keeper, remove }
}

export function newStore(files: Files = {}, location?: Location): Promise<TestStore> {
  const root = scratch()
  writeFiles(join(root, 'project'), files)
  return openStore(root, location)
}

/** A trash location on another filesystem. */
export const elsewhere = (): Location => ({ kind: 'custom', folder: scratch('/dev/shm') })

/** Mounts a small empty filesystem at `folder` for one test. Without the right to mount, it skips the test. */
export function mountSmallDisk(test: TestContext, folder: string, megabytes: number): boolean {
  mkdirSync(folder, { recursive: true })
  if (spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${megabytes}m`, 'test', folder]).status !== 0) {
    test.skip('mounting a tmpfs needs root on Linux')
    return false
  }
  test.after(() => void execFileSync('umount', ['--lazy', folder]))
  return true
}

/** Runs the body of an async function in a new process, with `t`, an open `TestStore`, and the store's operations. */
export function storeScript(root: string, location: Location, body: string, session: string = SESSION): string[] {
  const from = (path: string): string => JSON.stringify(new URL(path, import.meta.url))
  const script = `
    import { openStore } from ${from('store.ts')}
    import { purge } from ${from('../../src/store/purge.ts')}
    import { restore } from ${from('../../src/store/restore.ts')}
    const t = await openStore(...${JSON.stringify([root, location, session])})
    ${body}`
  return ['--no-warnings', '--input-type=module', '--eval', script]
}
