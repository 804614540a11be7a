/** A workspace's thread, started from the bundles as in a host. */
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'esbuild'
import type { Thread } from '../../src/service/thread.ts'
import { ROOT } from '../harness/account.ts'
import type { Project } from '../harness/project.ts'

type Module = typeof import('../../src/service/thread.ts')
let bundled: Promise<Module> | undefined

/** Beside the bundles it starts those. Each thread that starts from the source would first compile TypeScript. */
async function bundledThread(): Promise<Module> {
  const outfile = join(ROOT, 'lib', 'bench-thread.js')
  await build({ entryPoints: [join(ROOT, 'src/service/thread.ts')], outfile, bundle: true, platform: 'node', format: 'esm' })
  return import(pathToFileURL(outfile).href).finally(() => rmSync(outfile))
}

export async function threadFor(project: Project): Promise<Thread> {
  const thread = new (await (bundled ??= bundledThread())).Thread(project.storeHome, true, () => {})
  await thread.ask('open', { caller: project.user() })
  return thread
}
