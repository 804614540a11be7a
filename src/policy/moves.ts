/** Picks the deletions that can be kept by moving their targets, without the command noticing. */
import { accessSync, constants, readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { logFailure } from '../base/debug-log.ts'
import { hasCode } from '../base/errors.ts'
import { inspect, inspectIfAllowed, kindOf } from '../base/files.ts'
import { fromBytes, raw } from '../base/names.ts'
import { ancestors, Trees } from '../base/paths.ts'
import { namesInYielding, yieldIfDue } from '../base/yielding.ts'
import type { Effect, Rest } from '../command/reading.ts'
import type { Policy } from './policy.ts'
import type { Hit, Reach } from './reach.ts'
import { mayChange, mightReach } from './sandbox.ts'

export interface Moves {
  move: string[]
  /** Targets that the command must find as they are, or that the plugin has no authority to move. */
  copy: string[]
  /** The effects that those two do not account for. */
  others: Reach[]
}

export async function planMoves(reaches: Reach[], rest: Rest, policy: Policy): Promise<Moves> {
  const plan = new MovePlan(policy)
  let at = 0
  let hasSucceeded = true
  for (const { effect, hits, isExact } of policy.isDeferred ? [] : reaches) {
    // If the deletion does not run, its stand-in stays until the call ends, and a later part of the command could see it.
    const isWatched = rest !== 'nothing' || at < reaches.length - 1
    if (!effect.plain || !isExact || (isWatched && !effect.plain.needsOriginal && (effect.plain.unsure || !hasSucceeded))) break
    const forecast = await plan.tryAdd(hits, effect.plain)
    if (forecast === 'unmovable') break
    hasSucceeded &&= forecast === 'succeeds'
    at++
  }
  const copies = new Trees(plan.copy)
  const isOutermost = (place: string): boolean => !ancestors(place).some((folder) => plan.taken.has(folder))
  const move = [...plan.taken].filter((place) => isOutermost(place) && !copies.holds(place))
  return { move, copy: plan.copy.filter(isOutermost), others: reaches.slice(at) }
}

/** Whether the command misses `place` because a file stands where it expects a folder, as in `rm file/` or `rm file/a`. */
function isMissedByKind(place: string): boolean {
  return inspectIfAllowed(place) !== undefined || ancestors(place).map(inspectIfAllowed).find(Boolean)?.isDirectory() === false
}

class MovePlan {
  /** All that is kept, by a move or by a copy. */
  readonly taken = new Set<string>()
  readonly copy: string[] = []
  readonly #policy: Policy
  readonly #gone = new Trees()
  /** Folders that an earlier deletion must find as they are, or it would report something else. */
  readonly #pinned = new Set<string>()
  /** A folder or a link is to be moved, and a later path that leads through a link or `..` may have needed it. */
  #hasTakenFolderOrLink = false

  constructor(policy: Policy) {
    this.#policy = policy
  }

  /** Adds one deletion, or nothing of it. */
  async tryAdd(
    hits: Hit[],
    { ignoresMissing, needsOriginal }: NonNullable<Effect['plain']>,
  ): Promise<'succeeds' | 'fails' | 'unmovable'> {
    const { sandbox, unprotected } = this.#policy
    const taking: string[] = []
    let succeeds = !needsOriginal
    for (const { place, stats, depth, isIndirect, isMatch } of hits) {
      if (stats && isMatch && !ignoresMissing && this.#gone.holds(dirname(place))) return 'unmovable'
      if (!stats || this.#gone.holds(place)) {
        succeeds &&= ignoresMissing && !isIndirect
        // The command would say "Not a directory", and with the folder moved it would say "No such file".
        if (!stats && !this.#gone.holds(place) && isMissedByKind(place)) {
          for (const folder of ancestors(place)) this.#pinned.add(folder)
        }
        continue
      }
      const kind = kindOf(stats)
      if (this.#pinned.has(place) && depth === 'tree' && !needsOriginal) return 'unmovable'
      if (isIndirect && this.#hasTakenFolderOrLink) return 'unmovable'
      const isRejected =
        kind === 'folder' && (depth === 'file' || (depth === 'empty' && (await namesInYielding(place)).length > 0))
      if (isRejected || !mayChange(sandbox, place)) succeeds = false
      // With -f, a file that has already left with its folder is passed over in silence.
      if (isRejected || !ignoresMissing || needsOriginal) for (const folder of ancestors(place)) this.#pinned.add(folder)
      if (isRejected) this.#pinned.add(place)
      if (isRejected || !mightReach(sandbox, place)) continue
      if (kind === 'folder' && depth === 'tree' && !(await mayEmpty(place))) return 'unmovable'

      this.#gone.add(place)
      this.#hasTakenFolderOrLink ||= kind !== 'file'
      if (!unprotected.holds(place)) taking.push(place)
    }
    for (const place of taking) {
      this.taken.add(place)
      if (needsOriginal || !mayChange(sandbox, place)) this.copy.push(place)
    }
    return succeeds ? 'succeeds' : 'fails'
  }
}

/**
 * Whether this user may empty `root` and every folder in it. A rename takes a whole tree, even where `rm -r` would be
 * denied a part of it. Root always may, and Windows has no such modes.
 */
async function mayEmpty(root: string): Promise<boolean> {
  if (!process.getuid?.()) return true
  const folders = [root]
  try {
    for (const folder of folders) {
      accessSync(raw(folder), constants.R_OK | constants.W_OK | constants.X_OK)
      // Each subfolder adds a link, so most folders need not be listed.
      if (inspect(folder)?.nlink === 2) continue
      for (const entry of readdirSync(raw(folder), { encoding: 'buffer', withFileTypes: true })) {
        if (entry.isDirectory()) folders.push(join(folder, fromBytes(entry.name)))
      }
      await yieldIfDue()
    }
    return true
  } catch (error) {
    if (!hasCode(error, 'EACCES')) logFailure('checking the rights in a tree', error)
    return false
  }
}
