/** Lists the paths that a command names. They are covered even where the workspace's cover does not reach. */
import { join } from 'node:path'
import { type Named, sparesFolder } from '../command/reading.ts'
import { mapYielding, namesInYielding } from '../base/yielding.ts'
import { isWithin } from '../base/paths.ts'
import type { Reach } from './reach.ts'
import { mightReach } from './sandbox.ts'
import type { Policy } from './policy.ts'

/** Nothing there is a file that could be kept. */
const VIRTUAL = /^\/(proc|sys|dev(?!\/shm))(\/|$)/

export async function namedBy(reaches: Reach[], policy: Policy): Promise<Named[]> {
  return (await mapYielding(reaches, (reach) => namedByOne(reach, policy))).flat()
}

async function namedByOne({ effect, hits }: Reach, { sandbox, unprotected, workspace }: Policy): Promise<Named[]> {
  const { kind, only, sparesIgnored } = effect
  const named: Named[] = []
  for (const { place, stats, depth, namesStart, isIfEmpty } of hits) {
    if (!mightReach(sandbox, place) || unprotected.holds(place) || VIRTUAL.test(place)) continue
    if (stats?.isDirectory() && sparesFolder(depth)) continue
    // A sandbox keeps the command out of the rest of a folder above the workspace.
    const isConfined =
      sandbox.mode === 'workspace-write' &&
      isWithin(place, workspace) &&
      !sandbox.temporary.some((folder) => isWithin(folder, place))
    const isGuess = namesStart !== undefined || isIfEmpty || sparesIgnored
    const effort = kind === 'overwrite' ? (depth === 'some' ? 'small' : 'all') : isGuess && !only ? 'outside' : 'all'
    const paths = namesStart
      ? (await namesInYielding(place).catch(() => []))
          .filter((name) => name.startsWith(namesStart))
          .map((name) => join(place, name))
      : [isConfined ? workspace : place]
    for (const path of paths) named.push({ path, kind, effort, only })
  }
  return named
}
