/** The tests start Node over a thousand times, and DSH about sixty. These options make that cheaper, and change nothing else. */
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { scratch, writeFiles } from './scratch.ts'

/** A host that lives for seconds gains nothing from optimised code, or from collecting garbage early. */
const FOR_HOSTS = ['--max-opt=1', '--single-threaded-gc', '--min-semi-space-size=16', '--no-flush-bytecode']

/** For Node itself, when it runs DSH. NODE_OPTIONS cannot hold these. */
export const hostOptions = (): string[] => JSON.parse(process.env.TEST_HOST_OPTIONS ?? '[]')

/** For the test runner. They take effect only in what the tests start, since with a snapshot it ignores its concurrency. */
export function quickStartOptions(): string[] {
  const folder = writeFiles(scratch(), {
    'empty.cjs': '',
    // Node saves compiled code when it exits, and most hosts are killed.
    'save.cjs': `setTimeout(require('node:module').flushCompileCache, 3000).unref()`,
  })
  const quotedPath = (name: string): string => JSON.stringify(join(folder, name))
  const options = [process.env.NODE_OPTIONS, `--require=${quotedPath('save.cjs')}`]
  const forHosts: string[] = []
  // Some builds, such as conda's, have no snapshot of their own start, and take twice as long without one.
  if (!Reflect.get(process.config.variables, 'node_use_node_snapshot')) {
    execFileSync(process.execPath, ['--build-snapshot', 'empty.cjs'], { cwd: folder })
    options.push(`--snapshot-blob=${quotedPath('snapshot.blob')}`)
    // A snapshot fits only the options that it was made with.
    forHosts.push(...FOR_HOSTS, `--snapshot-blob=${join(folder, 'host.blob')}`)
    execFileSync(process.execPath, [...forHosts, '--build-snapshot', 'empty.cjs'], { cwd: folder })
  }
  // Compiled code fits only the snapshot that it was made with.
  const env = {
    NODE_OPTIONS: options.join(' '),
    NODE_COMPILE_CACHE: join(folder, 'compiled'),
    TEST_HOST_OPTIONS: JSON.stringify(forHosts),
  }
  writeFiles(folder, { 'preload.mjs': `Object.assign(process.env, ${JSON.stringify(env)})` })
  return [`--import=${pathToFileURL(join(folder, 'preload.mjs'))}`]
}
