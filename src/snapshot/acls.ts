/**
 * Which versions had an access control list. The list itself is not kept, but without it the same mode would give the
 * file's group what only the users on the list had.
 */
import { mayOweRightsToAcl, withAcl } from '../base/acl.ts'
import type { History } from '../store/history.ts'
import type { Version } from '../store/model.ts'
import type { Differences } from './scan.ts'

const keyOf = ({ id }: Version): string => `acl ${id}`

/** For what a scan has found, once that is saved. `onDisk` gives the place of a path that has been moved. */
export function noteAcls(history: History, { added, adopted, restamped }: Differences, onDisk: (path: string) => string): void {
  // A folder that has only gained or lost a name keeps its list.
  const folders = restamped.flatMap(({ node, before }) => (node.id === before.id && node.mtime !== before.mtime ? [] : node))
  const nodes = [added, adopted, folders].flatMap((some) => some.filter((node) => node.id !== 0 && mayOweRightsToAcl(node)))
  const found = withAcl(nodes.map(({ path }) => onDisk(path)))
  // The mode tells this version from an earlier one with the same id.
  for (const node of nodes) history.setMeta(keyOf(node), found.has(onDisk(node.path)) ? node.mode : undefined)
}

export const hadAcl = (history: History, version: Version): boolean =>
  mayOweRightsToAcl(version) && history.getMeta(keyOf(version)) === version.mode
