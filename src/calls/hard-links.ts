/**
 * Notes which files are hard links to each other, so that they can come back as one. A file that gains or loses a name gets
 * a new ctime, so a scan finds all its names together. Comparing their inodes is then enough, and needs no look at the disk.
 */
import { sep } from 'node:path'
import { isWithin } from '../base/paths.ts'
import type { Node } from '../snapshot/node.ts'
import type { Differences } from '../snapshot/scan.ts'
import type { History } from '../store/history.ts'
import { forgetLinked, noteLinked } from '../store/linked-versions.ts'
import { DEPENDENCY_FOLDERS } from '../store/rebuildable.ts'
import type { OnDisk } from '../units/compare.ts'

/** For what a scan has found, once that is saved. */
export function noteHardLinks(history: History, { replaced, added, adopted }: Differences, onDisk: OnDisk): void {
  const workspace = history.workspace.path
  // A package manager links equal files to save space, and no program counts on that.
  const dependencies = Array.from(DEPENDENCY_FOLDERS, (name) => sep + name + sep)
  const isDependency = ({ prefix }: Node): boolean => dependencies.some((folder) => prefix.includes(folder, workspace.length))
  const note = (nodes: IteratorObject<Node>): void => {
    const shared = withSharedInode(nodes.filter((node) => !isDependency(node)))
    const candidates = shared.filter(({ id, path }) => id !== 0 && isWithin(workspace, path))
    // Files on two disks may have the same inode number.
    const byFile = Map.groupBy(candidates, ({ inode, birth, size, mtime }) => `${inode} ${birth} ${size} ${mtime}`)
    for (const names of byFile.values().filter(({ length }) => length > 1)) for (const node of names) noteLinked(history, node)
  }
  // Old and new nodes are compared apart, since a renamed file is among both.
  note(replaced.values().flatMap(({ old }) => old.walk()))
  for (const { old, now } of replaced) {
    // An equal copy has taken its place and keeps its version. A copy in the trash only stands for the original.
    if (now?.id === old.id && now.inode !== old.inode && onDisk(now.path) === now.path) forgetLinked(history, now)
  }
  note(added.concat(adopted).values())
}

/** Some drives give every file the inode 0, and Node rounds a very large number, so those tell nothing. */
function withSharedInode(nodes: Iterable<Node>): Node[] {
  const firsts = new Map<number, Node>()
  const shared = new Set<Node>()
  for (const node of nodes) {
    if (node.kind !== 'file' || node.inode === 0 || !Number.isSafeInteger(node.inode)) continue
    const first = firsts.get(node.inode)
    if (first) shared.add(first).add(node)
    else firsts.set(node.inode, node)
  }
  return [...shared]
}
