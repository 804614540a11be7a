/** Turns a reading into a plan for keeping, or into a refusal. It looks at the disk and changes nothing. */
import type { Reading } from '../command/reading.ts'
import { clipped, quoted } from '../text.ts'
import { planMoves } from './moves.ts'
import { reachesTrash, vitalFolderIn } from './protected.ts'
import { type Reach, Resolver } from './reach.ts'
import { mightReach } from './sandbox.ts'
import type { Situation } from './situation.ts'

export interface Plan {
  kind: 'run'
  move: string[]
  copy: string[]
}

export interface Refusal {
  kind: 'refuse'
  /** The cause and the way forward. */
  reason: string
}

const refuse = (reason: string): Refusal => ({ kind: 'refuse', reason })
const shown = ({ effect }: Reach): string => quoted(clipped(effect.source, 120))

export async function decide(reading: Reading, situation: Situation): Promise<Plan | Refusal> {
  const resolver = new Resolver()
  const reaches: Reach[] = []
  for (const effect of reading.effects) {
    const reach = await resolver.reachOf(effect)
    const refusal = await protect(reach, resolver, situation)
    if (refusal) return refusal
    reaches.push(reach)
  }

  const { move, copy, others } = await planMoves(reaches, reading.rest, situation)
  const uncovered = others.find((reach) => reach.effect.kind === 'delete' && needsKeeping(reach, situation))
  if (!uncovered) return { kind: 'run', move, copy }
  return refuse(
    `${shown(uncovered)} deletes files that cannot be moved to the trash beforehand. Call safety_remove with the paths, or ` +
      'name them in a plain rm (no -v or -i) at the start of a foreground command; in a persistent shell, by absolute path.',
  )
}

async function protect(reach: Reach, resolver: Resolver, situation: Situation): Promise<Refusal | undefined> {
  const { effect } = reach
  const stakes: Pick<Reach['hits'][number], 'place' | 'depth' | 'namesStart' | 'isIfEmpty'>[] = []
  for (const target of effect.kind === 'delete' && effect.depth !== 'some' ? effect.targets : []) {
    const place = await resolver.emptiedBy(target.ifEmpty ?? target)
    // Only the vital folders count here: the glob's own matches tell whether the trash is among them.
    if (place && vitalFolderIn({ place, depth: 'contents' }, situation)) stakes.push({ place, depth: 'contents', isIfEmpty: Boolean(target.ifEmpty) })
  }
  for (const stake of stakes.concat(reach.hits)) {
    const vital = effect.kind === 'delete' ? vitalFolderIn(stake, situation) : undefined
    if (!vital && !reachesTrash(stake, situation, effect.sparesIgnored)) continue
    const what = `${vital ? `would wipe ${vital}` : 'would reach the trash, which only the user may empty,'} through ${quoted(stake.place)}`
    if (stake.isIfEmpty) return refuse(`If a variable is empty, ${shown(reach)} ${what}. Write the path out, or use \${name:?}.`)
    return refuse(`${shown(reach)} ${what}. Name the files or subfolders that should go instead.`)
  }
  return undefined
}

function needsKeeping({ hits, isAnywhere }: Reach, { sandbox, unprotected }: Situation): boolean {
  if (isAnywhere) return sandbox.mode !== 'read-only'
  return hits.some(({ place }) => mightReach(sandbox, place) && !unprotected.holds(place))
}
