/** Whole trees: list, copy, compare and remove. No link is followed and no mount is crossed unless stated. */
import { constants, type Stats } from 'node:fs'
import * as fs from 'node:fs/promises'
import { join } from 'node:path'
import pMap from 'p-map'
import { hasCode, ignoring, TrashError } from '../errors.ts'
import { quoted } from '../text.ts'
import { ignoreAbsent, inspect, kindOf, linkText, namesIn, PARALLEL, syncFolder, withFile } from './disk.ts'
import { raw } from './names.ts'

export interface TreeNode {
  /** Relative to the root, which is itself "". */
  path: string
  stats: Stats
}

/** Everything at and under `root`, each folder before its content. `enter` may keep the walk out of a folder. */
export async function listTree(root: string, enter?: (folder: TreeNode) => boolean | Promise<boolean>): Promise<TreeNode[]> {
  const nodes: TreeNode[] = []
  for (let paths = ['']; paths.length > 0; ) {
    const found = await pMap(paths, async (path) => ({ path, stats: await inspect(join(root, path)) }), PARALLEL)
    const level = found.filter((node): node is TreeNode => node.stats !== undefined)
    for (const node of level) nodes.push(node)
    const childrenOf = async (node: TreeNode): Promise<string[]> => {
      if (enter && !(await enter(node))) return []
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
  for (const { path } of folders) await fs.mkdir(raw(join(to, path)), 0o700)
  const copyLeaf = async ({ path, stats }: TreeNode): Promise<void> => {
    if (stats.isFile()) await copyFile(join(from, path), join(to, path), stats)
    else if (stats.isSymbolicLink()) await fs.symlink(raw(await linkText(join(from, path))), raw(join(to, path)))
    else return
    await fs.lutimes(raw(join(to, path)), stats.atimeMs / 1000, stats.mtimeMs / 1000)
  }
  await eachToTheEnd(nodes, copyLeaf)
  // Last and from the inside out: filling a folder changes its mtime, and its mode may forbid entering it.
  for (const { path, stats } of folders.toReversed()) {
    await syncFolder(join(to, path))
    await fs.utimes(raw(join(to, path)), stats.atimeMs / 1000, stats.mtimeMs / 1000)
    await fs.chmod(raw(join(to, path)), stats.mode)
  }
}

/** Unlike `pMap` alone, rejects only when nothing is in flight any more, so that the caller can clean up. */
async function eachToTheEnd<T>(items: T[], act: (item: T) => Promise<void>): Promise<void> {
  const failures: unknown[] = []
  await pMap(items, (item) => (failures.length > 0 ? undefined : act(item).catch((error) => failures.push(error))), PARALLEL)
  if (failures.length > 0) throw failures[0]
}

async function copyFile(from: string, to: string, stats: Stats): Promise<void> {
  await fs.copyFile(raw(from), raw(to), constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE)
  // Windows syncs only what is open for writing.
  await fs.chmod(raw(to), 0o600)
  await withFile(to, 'r+', (file) => file.sync())
  // A log that grows meanwhile is still copied correctly.
  if (!(await startsWithFile(from, to))) throw new TrashError(`${quoted(from)} changed while it was being copied`)
  await fs.chmod(raw(to), stats.mode)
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
  const [now, kept] = await Promise.all([inspect(original), inspect(copy)])
  if (!now || !kept || kindOf(now) !== kindOf(kept)) return false
  if (kept.isSymbolicLink()) return (await linkText(original)) === (await linkText(copy))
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
  const device = (await inspect(join(root, '..')))?.dev
  const nodes = await listTree(root, async ({ path, stats }) => {
    if (stats.dev !== device) return false
    if ((stats.mode & 0o700) !== 0o700) await fs.chmod(raw(join(root, path)), 0o700).catch(ignoring('EPERM'))
    return true
  })
  await eachToTheEnd(
    nodes.filter((node) => !isFolder(node)),
    ({ path }) => fs.unlink(raw(join(root, path))).catch(ignoreAbsent),
  )
  for (const { path } of nodes.filter(isFolder).toReversed()) await fs.rmdir(raw(join(root, path))).catch(ignoreAbsent)
}

/** Whether a failed rename is one that a copy can stand in for. */
export function needsCopy(error: unknown): boolean {
  return hasCode(error, 'EXDEV', 'EACCES', 'EPERM', 'EROFS', 'EBUSY')
}
