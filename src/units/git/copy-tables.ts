/**
 * Copies a reftable's files as they were at one instant. They can be read only together, and git in another worktree may
 * replace some of them between a scan and the usual copying. Then neither side of the change could be read.
 */
import { closeSync, fstatSync, readFileSync } from 'node:fs'
import { basename, dirname, join, sep } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { openLocal } from '../../base/descriptors.ts'
import { unless } from '../../base/errors.ts'
import { ABSENT, freeSpace } from '../../base/files.ts'
import { SPARE_ROOM } from '../../base/tree.ts'
import { type Folder, isFolder, Node } from '../../snapshot/node.ts'
import type { Differences } from '../../snapshot/scan.ts'
import type { Snapshot } from '../../snapshot/snapshot.ts'
import type { History } from '../../store/history.ts'
import { isInGit } from '../../store/unit-paths.ts'
import type { OnDisk } from '../compare.ts'
import { TABLES, tablesIn } from './reftable.ts'

const FOLDER = `${sep}reftable${sep}`
/** A table that the list names is gone only if git has replaced the list meanwhile, or the repository is wrecked. */
const MOST_TRIES = 5

/** Call it straight after a scan. It corrects `differences` and the snapshot's tree where git has moved on since. */
export function copyTables(history: History, snapshot: Snapshot, differences: Differences, onDisk: OnDisk): void {
  for (const found of [differences.added, differences.adopted]) {
    const paths = new Set(found.flatMap(({ prefix, path }) => (prefix.endsWith(FOLDER) && isInGit(path) ? dirname(path) : [])))
    for (const folder of [...paths]
      .filter((path) => onDisk(path) === path)
      .map((path) => snapshot.find(path))
      .filter(isFolder)) {
      const copy = (files: Map<string, number>): void =>
        history.write(() => files.forEach((file, name) => copyOne(history, folder, name, file, found, differences.replaced)))
      attempt('copying the tables of refs', () => withOpenTables(dirname(folder.path), copy))
    }
  }
}

/** Gives `work` the open list and all the tables that it names, if they can be had. */
function withOpenTables(gitDir: string, work: (files: Map<string, number>) => void): void {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const files = new Map<string, number>()
    const open = (name: string): number => {
      const file = openLocal(join(gitDir, name))
      files.set(basename(name), file)
      return file
    }
    try {
      if (unless(ABSENT, () => tablesIn(readFileSync(open(TABLES))).map(open))) return work(files)
    } finally {
      for (const file of files.values()) closeSync(file)
    }
  }
}

function copyOne(
  history: History,
  folder: Folder,
  name: string,
  file: number,
  found: Node[],
  replaced: Differences['replaced'],
): void {
  const stats = fstatSync(file)
  const seen = folder.children.get(name)
  const place = seen ? found.indexOf(seen) : -1
  const isAsSeen = seen?.matches(stats) ?? false
  if (isAsSeen && place < 0) return
  const node = seen && isAsSeen ? seen : Node.of(folder.innerPrefix, name, stats)
  if (!isAsSeen) {
    folder.children.set(name, node)
    found[place < 0 ? found.length : place] = node
    const earlier = replaced.find(({ old }) => old.path === node.path)
    if (earlier) earlier.now = node
    else if (seen && place < 0) replaced.push({ old: seen, now: node })
  }
  const content = history.contents.add(file, node.size, freeSpace(history.folder) - SPARE_ROOM)
  if (typeof content === 'number') node.content = content
}
