/** Throw-away folders, and trees of files in them. */
import { execFileSync } from 'node:child_process'
import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, posix, sep } from 'node:path'
import { unless } from '../../src/base/errors.ts'
import { fromBytes, raw } from '../../src/base/names.ts'

/** Not /tmp, which DSH's sandbox treats unlike any other folder. */
const BASE = process.platform !== 'win32' && existsSync('/var/tmp') ? '/var/tmp' : tmpdir()

/** In memory where the system has such a folder, for tests that sync thousands of times. */
export const QUICK_DISK = process.platform === 'linux' ? '/dev/shm' : BASE

const made: string[] = []
process.on('exit', () => {
  for (const folder of made.filter(existsSync)) {
    if (process.getuid?.()) execFileSync('chmod', ['-R', 'u+rwX', folder])
    // Windows does not remove a history that a test has left open.
    unless(['EBUSY'], () => rmSync(folder, { recursive: true, force: true }))
  }
})

/** A new real folder that is removed when the process exits. */
export function scratch(base: string = BASE): string {
  const folder = realpathSync(mkdtempSync(join(base, 'safety-trash-')))
  made.push(folder)
  return folder
}

/** A folder that is filled once for all the processes of a test run. */
export function sharedFolder(name: string, fill: (folder: string) => unknown): string {
  const folder = join((process.env.TEST_SHARED ??= scratch()), name)
  const mark = `${folder}.filled`
  if (unless(['EEXIST'], () => mkdirSync(folder) ?? true)) {
    try {
      fill(folder)
    } finally {
      writeFileSync(mark, '')
    }
  }
  while (!existsSync(mark)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20)
  return folder
}

/** Text in which paths read the same on every platform, also where they are quoted. */
export const portable = (text: string): string => (sep === '/' ? text : text.replace(/\\+(?!")/g, '/'))

/** Contents by relative path. A path that ends in "/" is an empty folder. */
export type Files = Record<string, string | Buffer>

export function writeFiles(root: string, files: Files): string {
  mkdirSync(root, { recursive: true })
  for (const [name, content] of Object.entries(files)) {
    const path = join(root, name)
    mkdirSync(raw(name.endsWith('/') ? path : dirname(path)), { recursive: true })
    if (!name.endsWith('/')) writeFileSync(raw(path), content)
  }
  return root
}

export interface Seen {
  mode: number
  /** In whole milliseconds. */
  mtime: number
  /** A file's bytes as latin1, or a link's text. */
  content?: string
}

/** Everything under `root`, by relative path. */
export function snapshot(root: string, under: string = ''): Record<string, Seen> {
  const seen: Record<string, Seen> = {}
  for (const name of readdirSync(raw(join(root, under)), 'buffer')
    .map(fromBytes)
    .toSorted()) {
    const relative = posix.join(under, name)
    const path = raw(join(root, relative))
    const stats = lstatSync(path)
    const content = stats.isFile()
      ? readFileSync(path, 'latin1')
      : stats.isSymbolicLink()
        ? readlinkSync(path, 'latin1')
        : undefined
    seen[relative] = { mode: stats.mode, mtime: Math.round(stats.mtimeMs), content }
    if (stats.isDirectory()) Object.assign(seen, snapshot(root, relative))
  }
  return seen
}

/** The contents of the files and links under `root`, by relative path. */
export function contents(root: string): Record<string, string> {
  return Object.fromEntries(
    Object.entries(snapshot(root)).flatMap(([path, { content }]) => (content === undefined ? [] : [[path, content]])),
  )
}
