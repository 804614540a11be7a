/** Turns a reading into a plan for keeping, or into a refusal. It looks at the disk and changes nothing. */
import type { Reading } from '../command/reading.ts'
import { clipped, quoted } from '../text.ts'
import { planMoves } from './moves.ts'
import { reachesTrash, vitalFolderIn } from './protected.ts'
import { type Reach, Resolver, type Stake } from './reach.ts'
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
    const refusal = protect(reach, resolver, situation)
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

function protect(reach: Reach, resolver: Resolver, situation: Situation): Refusal | undefined {
  const { effect, hits } = reach
  const harm = (stake: Stake, what: string): Refusal => {
    const verdict = `${shown(reach)} would ${what} (${quoted(stake.place)})`
    if (stake.isIfEmpty) return refuse(`If a variable is empty, ${verdict}. Write the path out, or use \${name:?}.`)
    return refuse(`${verdict}. Name the files or subfolders that should go instead.`)
  }
  if (effect.kind === 'delete') {
    for (const stake of [...(resolver.emptiedBy(effect)), ...hits]) {
      const vital = vitalFolderIn(stake, situation)
      if (vital) return harm(stake, `wipe ${vital}`)
    }
  }
  const inTrash = hits.find((hit) => reachesTrash(hit, situation, effect.sparesIgnored))
  return inTrash && harm(inTrash, 'reach the trash, which only the user may change')
}

function needsKeeping({ hits, isAnywhere }: Reach, { sandbox, unprotected }: Situation): boolean {
  if (isAnywhere) return sandbox.mode !== 'read-only'
  return hits.some(({ place }) => mightReach(sandbox, place) && !unprotected.holds(place))
}
