/** Tells losses from other changes. A rename, an append, a touch and git's own work lose nothing. */
import { basename, dirname, extname } from 'node:path'
import type { Trees } from '../base/paths.ts'
import { type Copies, isLinked, type Likeness, sampleOf } from './copies.ts'
import { isInGit, type Node } from './node.ts'
import type { Changes } from './scan.ts'

export interface Lost {
  node: Node
  reason: 'deleted' | 'overwritten'
  /** The session whose output it is, if new output has replaced it. */
  outputOf?: string
}

/** How the file or link `now` compares with what `old` held. */
export function likeness(old: Node, now: Node | undefined, copies: Copies): Likeness {
  if (now?.kind !== old.kind || now.size < old.size) return 'different'
  if (old.kind !== 'file') return old.target === now.target ? 'same' : 'different'
  try {
    if (old.copy !== undefined && !(isLinked(old) && old.ino === now.ino)) return copies.compare(old, now)
    if (old.size === 0) return now.size === 0 ? 'same' : 'grown'
    if (old.ino !== now.ino) return 'different'
    if (old.size === now.size && old.mtime === now.mtime) return 'same'
    // Only probably, so this never stands for "same": the file is looked at anew.
    return old.sample !== undefined && old.sample === sampleOf(now.path, old.size) ? 'grown' : 'different'
  } catch {
    // It cannot be read now, as after `chmod 000`, so only the timestamps can speak.
    return old.ino === now.ino && old.size === now.size && old.mtime === now.mtime ? 'same' : 'different'
  }
}

/**
 * `replaced` holds only what is neither the same nor grown in its own place. `namedInGit` are the paths inside a
 * repository's own folder that a command aimed at.
 */
export function findLosses(
  replaced: Changes['replaced'],
  added: Node[],
  copies: Copies,
  namedInGit: Trees,
  isTop: (path: string) => boolean,
): { losses: Lost[]; renamed: Map<Node, Node> } {
  const byInode = Map.groupBy(added, ({ ino }) => ino)
  const renamed = new Map<Node, Node>()
  const survives = (old: Node): boolean => {
    const others = (byInode.get(old.ino) ?? []).filter(({ path, kind }) => path !== old.path && kind === old.kind)
    const now = others.find((other) => (old.children ? other.birth === old.birth : likeness(old, other, copies) !== 'different'))
    if (now) renamed.set(now, old)
    return now !== undefined
  }
  const successors = new Set(added.map(roleOf))

  const losses: Lost[] = []
  const judge = (old: Node, now: Node | undefined): void => {
    if (old.kind === 'special' || (isInGit(old.path) && !namedInGit.holds(old.path) && !old.children)) return
    if (old.children && isInGit(old.path) && !namedInGit.holds(old.path)) {
      return old.children.forEach((child) => judge(child, undefined))
    }
    // Of a folder that was only partly in view, just those parts can be vouched for.
    if (old.children && old.children.size > 0 && (isTop(old.path) || (!old.isListed && old.gap !== 'unreadable'))) {
      return old.children.forEach((child) => judge(child, undefined))
    }

    const lost = [...old.walk()].filter((node) => node.kind !== 'special' && !node.children?.size && !survives(node))
    const leaves = lost.filter((node) => !node.children)
    const isWorthListing =
      leaves.length > 0 ||
      (old.children?.size === 0
        ? lost.length > 0 && isWorthMention(old)
        : old.walk().every((node) => node.children) && lost.length > 0)
    if (!isWorthListing) return
    const writers = new Set(leaves.map(({ writer }) => writer))
    const isReplaced = now !== undefined || successors.has(roleOf(old))
    losses.push({
      node: old,
      reason: now ? 'overwritten' : 'deleted',
      outputOf: isReplaced && writers.size === 1 ? [...writers][0] : undefined,
    })
  }
  for (const { old, now } of replaced) judge(old, now)
  return { losses, renamed }
}

/** A build that puts a hash in its names replaces a file by one of the same type in the same folder. */
const roleOf = ({ path, kind }: Node): string => `${dirname(path)}\0${kind === 'folder' ? '/' : extname(path)}`

/** An empty folder, or one that was left out. Nobody misses a cache. */
function isWorthMention({ path, gap, isListed }: Node): boolean {
  return isListed || (gap !== undefined && !/cache/i.test(basename(path)))
}
