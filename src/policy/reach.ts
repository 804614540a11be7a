/** Finds what a command's targets are on the disk. */
import type { Stats } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { unless } from '../base/errors.ts'
import { inspect, realPathIfAllowed, repositoryTop } from '../base/files.ts'
import { onePer } from '../base/one-per.ts'
import { isWithin } from '../base/paths.ts'
import { mapYielding, namesIfReadable } from '../base/yielding.ts'
import {
  type Depth,
  type Effect,
  HOLE,
  isKnown,
  type Named,
  sparesFolder,
  type Target,
  unescapeGlob,
} from '../command/reading.ts'
import { matchGlob } from './glob.ts'
import type { Policy } from './policy.ts'
import { mightReach } from './sandbox.ts'

/** One real path that a command may destroy. */
export interface Affected {
  place: string
  depth: Depth
  /** Of a folder with depth "some": how the names that may go start. */
  namesStart?: string
  /** It is affected only if an unknown part of the target turns out empty. */
  isIfEmpty?: boolean
}

/** An affected path, with what is there now. */
export interface Hit extends Affected {
  /** Undefined if nothing is there now, or if the command would miss what is. */
  stats: Stats | undefined
  /** It is reached through a link or `..`, which an earlier deletion could remove. */
  isIndirect?: boolean
  /** A glob found it, and would not once its folder had been moved. */
  isMatch?: boolean
}

const MATCHES_ALL = /^((?:[^*?[\\\uFFFE\uFFFF]|\\.)*\/)(?:\.?\*|\.\[[!^]\.\]\*|\.\?\?\*|\*\.\*)[/*]*$/s

/**
 * An effect together with what its targets are on the disk now: globs matched, and links and `..` resolved. Text alone
 * cannot tell that `rm -r link/` empties the home folder, so every decision about paths is made on reaches. A `Resolver`
 * makes one for each effect. The protected places, the guard, the moves, the cover and the review all go by its hits.
 */
export interface Reach {
  effect: Effect
  hits: Hit[]
  /** The hits are exactly the paths that the shell will hand to the command, and not a guess that includes them. */
  isExact: boolean
  /** A target may be anywhere at all. */
  isAnywhere: boolean
}

/** Resolves the effects of one command. It remembers real folders, so it serves one look at the disk. */
export class Resolver {
  readonly #real = onePer((path: string) => realPathIfAllowed(path) ?? resolve(path))

  async reachOf(effect: Effect): Promise<Reach> {
    const reach: Reach = { effect, hits: [], isExact: true, isAnywhere: false }
    const hitsOfTarget = async (target: Target): Promise<Hit[]> => {
      if (effect.into) return this.#hitsInto(target, effect.into, reach)
      const hits = await this.#hitsOf(effect.isRepositoryWide ? repositoryOf(target) : target, reach)
      if (!target.ifEmpty || /\/\.\.?\/*$/.test(target.ifEmpty.text)) return hits
      const ifEmpty = await this.#hitsOf(target.ifEmpty, { ...reach })
      return hits.concat(ifEmpty.map((hit) => ({ ...hit, isIfEmpty: true })))
    }
    reach.hits = (await mapYielding(effect.targets, hitsOfTarget)).flat()
    return reach
  }

  /** The folders that globs such as `folder/*` would empty. */
  emptiedBy({ targets, depth }: Effect): Affected[] {
    return (depth === 'some' ? [] : targets).flatMap(({ glob, ifEmpty }) => {
      const folder = MATCHES_ALL.exec((ifEmpty ? ifEmpty.glob : glob) ?? '')?.[1]
      return folder ? { place: this.#real(unescapeGlob(folder)), depth: 'contents', isIfEmpty: Boolean(ifEmpty) } : []
    })
  }

  async #hitsOf(target: Target, reach: Reach): Promise<Hit[]> {
    const { effect } = reach
    if (!isKnown(target.text)) {
      reach.isExact = false
      const start = target.text.slice(0, target.text.search(target.glob ? /[*?[\uFFFE\uFFFF]/ : HOLE))
      const cut = start.lastIndexOf('/') + 1
      if (cut === 0) reach.isAnywhere = true
      return cut === 0 ? [] : [{ ...this.#hitAt(start.slice(0, cut), 'some', true), namesStart: start.slice(cut) }]
    }
    let paths = [target.text]
    let { depth } = effect
    if (target.glob !== undefined) {
      const matches = await matchGlob(target.glob, target.ignoresCase)
      if (matches.paths.length > 0) paths = matches.paths
      // A file named -rf changes what `rm *` does.
      const hasOption = target.mayBeOption && matches.paths.some((path) => path.includes('/-'))
      if (hasOption) depth = 'tree'
      reach.isExact &&= matches.isExact && !hasOption
    }
    const hits = await this.#hitsAt(paths, depth, effect)
    reach.isExact &&= hits.every((hit) => hit.depth === depth)
    return target.glob === undefined ? hits : hits.map((hit) => ({ ...hit, isMatch: true }))
  }

  /** What `source` would replace on its way to `into`. */
  async #hitsInto(source: Target, into: Target, reach: Reach): Promise<Hit[]> {
    const destinations = await this.#hitsOf(into, reach)
    const [destination] = destinations.slice(-1)
    if (!destination?.stats?.isDirectory() || destination.namesStart !== undefined) return destinations
    const isNameKnown = isKnown(basename(source.text)) && (source.glob === undefined || isKnown(source.text))
    if (!isNameKnown) return [{ ...destination, depth: 'some' }]
    const sources = source.glob === undefined ? [source.text] : (await matchGlob(source.glob, source.ignoresCase)).paths
    const names = await mapYielding(sources, (path) => (basename(path) === '.' ? namesIfReadable(path) : [basename(path)]))
    const paths = names.flat().map((name) => join(destination.place, name))
    return this.#hitsAt(paths, reach.effect.depth, reach.effect)
  }

  /** Writing to a link may replace the link, or go through it. */
  async #hitsAt(paths: string[], depth: Depth, { kind }: Effect): Promise<Hit[]> {
    const hitsAt = (path: string): Hit[] => {
      const hit = this.#hitAt(path, depth, false)
      return kind === 'overwrite' && hit.stats?.isSymbolicLink() ? [hit, this.#hitAt(path, depth, true)] : [hit]
    }
    return (await mapYielding(paths, hitsAt)).flat()
  }

  #hitAt(path: string, depth: Depth, followsLink: boolean): Hit {
    const bare = path.replace(/(?<=[^/:])\/+$/, '')
    const name = basename(bare)
    const isWholeFolder = followsLink || depth === 'some' || depth === 'contents' || name === '' || name === '.' || name === '..'
    const place = isWholeFolder ? this.#real(bare) : join(this.#real(dirname(bare)), name)
    // Asking by the path as written, since `missing/../a` names nothing although its place is that of `a`.
    const stats = unless(['EACCES'], () => inspect(bare) && inspect(place))
    const isIndirect = place !== resolve(bare) || /\/\.\.(\/|$)/.test(bare)
    // This also gives a name the letter case that it has on the disk.
    if (stats?.isDirectory() || (stats?.isFile() && bare === path && process.platform !== 'linux')) {
      return { place: this.#real(place), stats, depth, isIndirect }
    }
    if (bare === path || !stats) return { place, stats, depth, isIndirect }
    // `rm -r link/` empties the folder behind the link. Otherwise a slash makes the command miss.
    if (stats.isSymbolicLink() && depth === 'tree') return this.#hitAt(bare, 'contents', true)
    return { place, stats: undefined, depth, isIndirect: true }
  }
}

function repositoryOf(target: Target): Target {
  const start = resolve(target.text)
  const top = isKnown(start) && repositoryTop(start)
  return top ? { text: top } : target
}

/** Nothing there is a file that could be kept. */
const VIRTUAL = /^\/(proc|sys|dev(?!\/shm))(\/|$)/

/** The paths that a command names. They are covered even where the workspace's cover does not reach. */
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
    // Such a deletion takes only some of what is in the folder, and probably nothing from its skipped folders.
    const isGuess = namesStart !== undefined || isIfEmpty || sparesIgnored
    const effort = kind === 'overwrite' ? (depth === 'some' ? 'small' : 'all') : isGuess && !only ? 'outside' : 'all'
    const paths = namesStart
      ? (await namesIfReadable(place)).filter((name) => name.startsWith(namesStart)).map((name) => join(place, name))
      : [isConfined ? workspace : place]
    for (const path of paths) named.push({ path, kind, effort, only })
  }
  return named
}
