/** Whole trees: list, copy, compare and remove. No link is followed and no mount is crossed unless stated. */
import * as fs from 'node:fs'
import * as fsAsync from 'node:fs/promises'
import { join } from 'node:path'
import pMap from 'p-map'
import { hasCode, ignoring, TrashError, unless } from './errors.ts'
import { quoted } from './text.ts'
import { ABSENT, inspect, kindOf, linkText, makeLink, mapYielding, namesIn, syncFolder, withFile } from './files.ts'
import { raw } from './names.ts'

/** How many file calls to keep in flight. More only queue behind Node's thread pool. */
const PARALLEL = { concurrency: 16 }

export interface TreeNode {
  /** Relative to the root, which is itself "". */
  path: string
  stats: fs.Stats
}

/** Everything at and under `root`, each folder before its content. `enter` may keep the walk out of a folder. */
export async function listTree(root: string, enter?: (folder: TreeNode) => boolean): Promise<TreeNode[]> {
  const nodes: TreeNode[] = []
  for (let paths = ['']; paths.length > 0;) {
    const found = await mapYielding(paths, (path) => ({ path, stats: inspect(join(root, path)) }))
    const level = found.filter((node): node is TreeNode => node.stats !== undefined)
    for (const node of level) nodes.push(node)
    const childrenOf = async (node: TreeNode): Promise<string[]> => {
      if (enter && !enter(node)) return []
      return (await namesIn(join(root, node.path))).map((name) => join(node.path, name))
    }
    paths = (await pMap(level.filter(isFolder), childrenOf, PARALLEL)).flat()
  }
  return nodes
}

const isFolder = (node: TreeNode): boolean => node.stats.isDirectory()

export function sizeOf(nodes: TreeNode[]): number {
  return nodes.reduce((sum, { stats }) => sum + (stats.isFile() ? stats.size : 0), 0)
}

/**
 * Copies the listed nodes of `from` to the new path `to`, with modes and times, and verifies and syncs each file.
 * Sockets, FIFOs and devices hold no bytes and are left out. On failure the caller removes `to`.
 */
export async function copyTree(from: string, to: string, nodes: TreeNode[]): Promise<void> {
  const folders = nodes.filter(isFolder)
  await mapYielding(folders, ({ path }) => fs.mkdirSync(raw(join(to, path)), 0o700))
  const copyLeaf = async ({ path, stats }: TreeNode): Promise<void> => {
    if (stats.isFile()) await copyFile(join(from, path), join(to, path), stats)
    else if (stats.isSymbolicLink()) makeLink(linkText(join(from, path)), join(to, path))
    else return
    fs.lutimesSync(raw(join(to, path)), stats.atimeMs / 1000, stats.mtimeMs / 1000)
  }
  await eachToTheEnd(nodes, copyLeaf)
  // Last and from the inside out: filling a folder changes its mtime, and its mode may forbid entering it.
  for (const { path, stats } of folders.toReversed()) {
    await syncFolder(join(to, path))
    fs.utimesSync(raw(join(to, path)), stats.atimeMs / 1000, stats.mtimeMs / 1000)
    fs.chmodSync(raw(join(to, path)), stats.mode)
  }
}

/** Unlike `pMap` alone, rejects only when nothing is in flight any more, so that the caller can clean up. */
async function eachToTheEnd<T>(items: T[], act: (item: T) => Promise<void>): Promise<void> {
  const failures: unknown[] = []
  await pMap(items, (item) => (failures.length > 0 ? undefined : act(item).catch((error) => failures.push(error))), PARALLEL)
  if (failures.length > 0) throw failures[0]
}

async function copyFile(from: string, to: string, stats: fs.Stats): Promise<void> {
  await fsAsync.copyFile(raw(from), raw(to), fs.constants.COPYFILE_EXCL | fs.constants.COPYFILE_FICLONE)
  // Windows syncs only what is open for writing.
  fs.chmodSync(raw(to), 0o600)
  await withFile(to, 'r+', (file) => file.sync())
  // A log that grows meanwhile is still copied correctly.
  if (!(await startsWithFile(from, to))) throw new TrashError(`${quoted(from)} changed while it was being copied`)
  fs.chmodSync(raw(to), stats.mode)
}

const CHUNK = 1 << 20

/** Whether the file at `path` begins with all the bytes of the file `start`. */
function startsWithFile(path: string, start: string): Promise<boolean> {
  return withFile(path, 'r', (whole) =>
    withFile(start, 'r', async (part) => {
      const { size } = await part.stat()
      const expected = Buffer.allocUnsafe(Math.min(size, CHUNK))
      const actual = Buffer.allocUnsafe(expected.length)
      for (let position = 0; position < size; position += CHUNK) {
        const length = Math.min(CHUNK, size - position)
        const reads = await Promise.all([part.read(expected, 0, length, position), whole.read(actual, 0, length, position)])
        if (reads.some((read) => read.bytesRead < length) || expected.compare(actual, 0, length, 0, length) !== 0) return false
      }
      return true
    }),
  )
}

/** Whether everything in `copy` is still in `original`, byte for byte, so that the copy holds nothing of its own. */
export async function isIntact(original: string, copy: string): Promise<boolean> {
  const [now, kept] = [inspect(original), inspect(copy)]
  if (!now || !kept || kindOf(now) !== kindOf(kept)) return false
  if (kept.isSymbolicLink()) return linkText(original) === linkText(copy)
  if (kept.isFile()) return now.size === kept.size && startsWithFile(original, copy)
  // A folder with another mtime has lost or gained a name, or is a new folder: not worth reading through.
  if (!kept.isDirectory() || Math.abs(now.mtimeMs - kept.mtimeMs) > 1) return false
  for (const name of await namesIn(copy)) {
    if (!(await isIntact(join(original, name), join(copy, name)))) return false
  }
  return true
}

/** Removes `root` and all under it, read-only folders included. It fails at a mount point, whose content is left alone. */
export async function removeTree(root: string): Promise<void> {
  const device = inspect(join(root, '..'))?.dev
  const nodes = await listTree(root, ({ path, stats }) => {
    if (stats.dev !== device) return false
    if ((stats.mode & 0o700) !== 0o700) unless(['EPERM'], () => fs.chmodSync(raw(join(root, path)), 0o700))
    return true
  })
  // Freeing a large file takes time.
  const leaves = nodes.filter((node) => !isFolder(node))
  await eachToTheEnd(leaves, ({ path }) => fsAsync.unlink(raw(join(root, path))).catch(ignoring(...ABSENT)))
  await mapYielding(nodes.filter(isFolder).toReversed(), ({ path }) => unless(ABSENT, () => fs.rmdirSync(raw(join(root, path)))))
}

/** Whether a failed rename is one that a copy can stand in for. */
export function needsCopy(error: unknown): boolean {
  return hasCode(error, 'EXDEV', 'EACCES', 'EPERM', 'EROFS', 'EBUSY')
}
