/** What is covered for a command besides what it surely destroys: what it appends to, and what its scripts and runners name. */
import { isWithin } from '../base/paths.ts'
import { mapYielding } from '../base/yielding.ts'
import type { Named, Reading } from '../command/reading.ts'
import { holdsCredential } from './credentials.ts'
import { dependenciesOf } from './dependencies.ts'
import type { Policy } from './policy.ts'
import { namedBy, type Reach, Resolver } from './reach.ts'
import { withScripts } from './scripts.ts'

/** Each target costs a look at the disk. */
const MOST_WRITES = 200

/** `guessed` are the deletions and overwrites in its scripts and behind its runners. */
export async function likelyToChange(reading: Reading, guessed: Reach[], policy: Policy): Promise<Named[]> {
  const { writes, commands, launched } = withScripts(reading)
  const resolver = new Resolver()
  // A new folder displaces nothing, and all that the command then puts in it would be copied.
  const changing = [...writes, ...launched.writes].filter(({ type }) => type !== 'created').slice(0, MOST_WRITES)
  const written = await mapYielding(changing, (write) => resolver.reachOf(write))
  const isInside = ({ path }: Named): boolean => isWithin(policy.workspace, path)
  // A path with a hole may be anywhere in its folder, which is too vague.
  const appended = (
    await namedBy(
      written.filter(({ isExact }) => isExact),
      policy,
    )
  )
    .filter((each) => !holdsCredential(each.path, policy))
    .map((each): Named => ({ ...each, effort: 'small' }))
  const all = [...appended, ...(await namedBy(guessed, policy)), ...dependenciesOf(commands, policy)]
  return policy.coversOutside ? all : all.filter(isInside)
}
