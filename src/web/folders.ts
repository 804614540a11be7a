/** The folder view: the real `files/` folders, one level at a time. */
import { basename, dirname, join } from 'node:path'
import type { Output, Range, TreeNode } from './api.ts'
import { inspect, kindOf, mapYielding } from '../base/files.ts'
import { callFolder, type Journal } from '../store/journal.ts'
import { byName } from '../base/text.ts'
import { describeEntry, type Finder, typeOf } from './things.ts'

export async function listChildren(
  finder: Finder,
  journals: Journal[],
  folder: string | undefined,
  { offset, limit }: Range,
): Promise<Output<'children'>> {
  const tops = new Map(journals.flatMap((journal) => [...journal.folders].map((each) => [join(each, 'files'), journal])))
  const parent = folder ?? (tops.size === 1 ? [...tops.keys()][0] : undefined)
  const paths = parent === undefined ? [...tops.keys()] : (await finder.childrenOf(parent)).toSorted(byName)
  const journal = parent === undefined ? undefined : tops.get(parent)
  // Calls are numbered, so this puts the newest first.
  if (journal) paths.reverse()

  const nodeAt = async (ref: string): Promise<TreeNode[]> => {
    const stats = inspect(ref)
    if (!stats) return []
    const found = await finder.find(ref)
    const call = journal?.calls.get(Number(basename(ref)))
    const node: TreeNode = {
      ref,
      name: basename(tops.has(ref) ? dirname(ref) : ref),
      type: typeOf(ref, kindOf(stats)),
      size: stats.isDirectory() ? undefined : stats.size,
      stored: ref,
      note: call && callFolder(call) === ref ? call.label : tops.get(ref)?.workspace.path,
      isHandPlaced: found.what === 'hand-placed',
      canRestore: found.what === 'way',
      isTaken: false,
    }
    if (found.what !== 'entry') return [node]
    return [{ ...node, ...describeEntry(found.entry, found.part), size: found.part ? node.size : found.entry.size }]
  }
  const nodes = (await mapYielding(paths.slice(offset, offset + limit), nodeAt)).flat()
  return { total: paths.length, nodes: nodes.toSorted((a, b) => Number(b.type === 'folder') - Number(a.type === 'folder')) }
}
