/** Chooses the files that come back as hard links: to each other, and to a name of the same file that has survived. */
import { withAcl } from '../base/acl.ts'
import { birthOf, inspectIfAllowed } from '../base/files.ts'
import { groupsBy } from '../base/lists.ts'
import { isWithin } from '../base/paths.ts'
import { KEEPS_ACL_ON_MOVE } from '../base/writing.ts'
import type { Engine } from '../calls/engine.ts'
import { hadAcl } from '../snapshot/acls.ts'
import { hasSameRights, type Node, versionFrom } from '../snapshot/node.ts'
import type { History } from '../store/history.ts'
import { type LinkedFile, linkedFiles } from '../store/linked-versions.ts'
import { isSameTime, plainCopyOf } from '../store/versions.ts'
import type { Attached, Planned, PlannedTree, State } from '../units/planned-tree.ts'
import type { InPlace } from './in-place.ts'

/** One file that is to have several names. They all share this object. */
export interface SharedFile {
  /** Where the file is before anything is renamed. If it is nowhere yet, the first name that is built sets this. */
  source?: string
}

/** For those of `made` that had other names. What goes back in place keeps its names anyway, and can only get more. */
export function chooseLinks(engine: Engine, tree: PlannedTree, made: Attached[], inPlace: InPlace[]): Map<Planned, SharedFile> {
  const { history, snapshot } = engine
  const links = new Map<Planned, SharedFile>()
  const names = withOtherNames(history, tree, made)
  if (names.length === 0) return links
  const inodes = new Set(names.map(({ file }) => file.inode))
  const all = snapshot
    .find(history.workspace.path)
    ?.walk()
    .filter(({ inode }) => inodes.has(inode))
  const present = Map.groupBy(all ?? [], ({ inode }) => inode)
  const rewritten = new Map(inPlace.map(({ wanted, origin }) => [wanted, origin]))
  for (const group of groupsBy(names, keyOf)) {
    const [{ node, file }] = group
    const nodes = group.map((name) => name.node)
    const source =
      nodes.map((each) => rewritten.get(each)).find(Boolean) ??
      present.get(file.inode)?.find((other) => isSurvivor(history, tree, other, file, node.state))?.path ??
      plainCopyAmong(history, nodes, file)
    const shared = { source }
    for (const each of nodes) links.set(each, shared)
  }
  return links
}

interface Name {
  node: Planned
  file: LinkedFile
}

/** A merge is no stored version, and so has no note. An edit of a copy that goes beside must not reach the original. */
function withOtherNames(history: History, tree: PlannedTree, made: Attached[]): Name[] {
  const files = linkedFiles(history)
  return made.flatMap((node) => {
    const { id, kind, size, mtime } = node.state
    const file = kind === 'file' ? files.get(id) : undefined
    if (file?.size !== size || !isSameTime(file.mtime, mtime)) return []
    return isWithin(history.workspace.path, node.path) && !tree.besides.holds(node.path) ? { node, file } : []
  })
}

/** Names are one file again only if the plan wants the same bytes and rights for them. */
const keyOf = ({ file, node: { state } }: Name): string => JSON.stringify([file, state.content, state.mode, state.uid, state.gid])

/** Whether `other` is still the same file, and the plan leaves it just as `wanted`. Its bytes are compared on the disk. */
function isSurvivor(history: History, tree: PlannedTree, { path }: Node, file: LinkedFile, wanted: State): boolean {
  const planned = tree.original(path)
  const stats = inspectIfAllowed(path)
  if (planned?.path === undefined || stats?.ino !== file.inode || birthOf(stats) !== file.birth) return false
  if (!hasSameRights(planned.state, wanted) || !isSameTime(planned.state.mtime, wanted.mtime)) return false
  // What comes back without its ACL loses rights, and the survivor would lose them too.
  if (hadAcl(history, wanted) && withAcl([path]).size === 0) return false
  return tree.isSame({ state: versionFrom(stats), origin: path }, wanted)
}

/** A plain copy that was moved is the file itself, and comes before one that was copied. */
function plainCopyAmong(history: History, nodes: Planned[], { inode }: LinkedFile): string | undefined {
  if (KEEPS_ACL_ON_MOVE) return undefined
  const copies = nodes.flatMap(({ state }) => {
    const path = plainCopyOf(history, state)
    const stats = path === undefined ? undefined : inspectIfAllowed(path)
    return stats && hasSameRights(stats, state) ? { path, isMoved: stats.ino === inode } : []
  })
  return (copies.find(({ isMoved }) => isMoved) ?? copies[0])?.path
}
