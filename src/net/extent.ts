/** Works out what to cover for one call beyond the standing copy, and describes what is covered. */
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { inspect } from '../base/files.ts'
import { raw } from '../base/names.ts'
import { ancestors, isWithin } from '../base/paths.ts'
import { MB } from '../store/space.ts'
import { findNode } from './index-log.ts'
import { type Forest, isInGit, type Node, walkForest } from './node.ts'
import type { Coverage, GapCause, Named } from './protocol.ts'

/** What one call may spend on folders that it will probably not touch. */
const SMALL = { files: 2000, bytes: 32 * MB }
const MOST_EXAMPLES = 20

const isLeftOut = (node: Node | undefined): boolean => node?.gap === 'rebuildable' || node?.gap === 'skipped'

function isStanding(path: string, forest: Forest, roots: string[]): boolean {
  const root = roots.find((each) => isWithin(each, path))
  return (
    root !== undefined &&
    ![path, ...ancestors(path)].some((folder) => folder.length > root.length && isLeftOut(findNode(forest, folder)))
  )
}

/** Turns each named path of less than full effort into paths that are covered in full. */
export function settleEfforts(named: Named[], forest: Forest, roots: string[]): Named[] {
  const left = { ...SMALL }
  return named.flatMap((each): Named[] => {
    if (each.effort === 'all') return [each]
    const isInside = isStanding(each.path, forest, roots)
    if (!isInside && each.effort === 'outside') return [{ ...each, effort: 'all' }]
    const leftOut = isInside
      ? (findNode(forest, each.path)
          ?.walk()
          .filter(isLeftOut)
          .map(({ path }) => path)
          .toArray() ?? [])
      : [each.path]
    return [each, ...leftOut.filter((path) => takeIfSmall(path, left)).map((path): Named => ({ ...each, path, effort: 'all' }))]
  })
}

function takeIfSmall(root: string, left: typeof SMALL): boolean {
  let { files, bytes } = left
  try {
    for (const paths = [root]; paths.length > 0;) {
      const path = paths.pop()!
      const stats = inspect(path)
      if (stats?.isDirectory()) for (const name of readdirSync(raw(path))) paths.push(join(path, name))
      else [files, bytes] = [files - 1, bytes - (stats?.size ?? 0)]
      if (files < paths.length || bytes < 0) return false
    }
  } catch {
    // What cannot be read cannot be copied either.
    return false
  }
  Object.assign(left, { files, bytes })
  return true
}

export function describeForest(forest: Forest): Pick<Coverage, 'files' | 'gaps'> {
  const gaps = new Map<GapCause, Coverage['gaps'][number]>()
  let files = 0
  for (const { path, gap: cause, copy, target } of walkForest(forest)) {
    if (!cause) {
      if ((copy ?? target) !== undefined && !isInGit(path)) files++
      continue
    }
    const gap = gaps.get(cause) ?? { cause, count: 0, examples: [] }
    gaps.set(cause, gap)
    if (gap.count++ < MOST_EXAMPLES) gap.examples.push(path)
  }
  return { files, gaps: [...gaps.values()] }
}
