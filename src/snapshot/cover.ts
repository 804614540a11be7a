/** Which paths a scan looks at: the workspace without its skipped folders, and whatever open calls name. */
import type { Stats } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { Minimatch } from 'minimatch'
import { inspect } from '../base/files.ts'
import { ancestors, isWithin, Trees } from '../base/paths.ts'
import type { Named } from '../command/reading.ts'
import type { Limits } from '../settings/configuration.ts'
import { WORKSPACE_TRASH } from '../settings/location.ts'
import type { UserSettings } from '../store/outer-roots.ts'
import { DEPENDENCY_FOLDERS } from '../store/rebuildable.ts'
import { isGitsName } from '../store/unit-paths.ts'
import { type SettingsGap, SettingsRules } from './user-settings.ts'

/** How a path is covered. What is in a folder inherits it. */
export interface Covering {
  /** It is covered as a part of the workspace, whether or not a call names it. */
  always: boolean
  /** An open call names it, or a folder above it. */
  named: boolean
  /** A call names only some of what is in it, as `find -name` does. A name that matches one of these counts as named. */
  filters: Minimatch[]
  /** It is covered as a part of the user's settings, whose rules leave much out. */
  isSettings?: boolean
}

export const UNCOVERED: Covering = { always: false, named: false, filters: [] }
export const NAMED: Covering = { ...UNCOVERED, named: true }

export const isWhole = ({ always, named }: Covering): boolean => always || named

const VIRTUALENV = /^(pyvenv\.cfg|\.gitignore|\.lock|CACHEDIR\.TAG|bin|Scripts|etc|[Ii]nclude|[Ll]ib|lib64|man|share)$/

/** Whether its names say that a tool can make a folder again. A virtualenv that was made in among real files does not count. */
export function isMarkedRebuildable(names: Pick<ReadonlySet<string>, 'has' | 'keys'>): boolean {
  return names.has('pyvenv.cfg') ? [...names.keys()].every((name) => VIRTUALENV.test(name)) : names.has('CACHEDIR.TAG')
}

/** For each folder above one of `paths`, the names in it that lead to one. The tops of filesystems are under "". */
export function namesLeadingTo(paths: Iterable<string>): Map<string, Set<string>> {
  const names = new Map<string, Set<string>>()
  for (const path of paths) {
    for (let inner = path; inner !== '';) {
      const outer = dirname(inner)
      const folder = outer === inner ? '' : outer
      const known = names.get(folder)
      names.set(folder, (known ?? new Set<string>()).add(folder ? basename(inner) : inner))
      inner = known ? '' : folder
    }
  }
  return names
}

interface CoverOptions {
  /** The workspace or the projects in it, and the outer roots that are in use. */
  roots: string[]
  /** The other outer roots. The snapshot keeps what it has of them, and a full scan does not look into them. */
  paused: string[]
  /** Those of the outer roots that are the folders of bare repositories. */
  bare: string[]
  named: Named[]
  settings?: UserSettings
  /** Those of each open call. A path is left out only if all agree, so that no call loses cover by another's settings. */
  limits: Limits[]
  /** The store and its session folders. */
  excluded: string[]
}

const GLOB_OPTIONS = { dot: true, nocase: true, nonegate: true, nocomment: true, nobrace: true, noext: true }

/**
 * Says which paths one scan looks at. Copying everything would cost too much, so the workspace is covered without the
 * folders that tools can rebuild or that the settings leave out. Those, and paths outside the workspace, are covered only
 * while an open call names them. A scan asks `at` for each name on its way down, and `skipOf` for each folder.
 */
export class Cover {
  /** For each folder above a root or a named path, the names in it that lead there. */
  readonly leadingNames: Map<string, Set<string>>
  readonly #roots: Set<string>
  readonly #paused: Set<string>
  /** The worktrees that people keep in a bare repository's folder are no part of it. */
  readonly #bare: Set<string>
  readonly #named: Map<string, Named[]>
  readonly #skipped: Set<string>
  readonly #unprotected: Set<string>
  readonly #aboveUnprotected: Set<string>
  readonly #excluded: Set<string>
  readonly #settingsTops: Set<string>
  readonly #settingsFolders: Set<string>
  readonly #settingsRules: SettingsRules | undefined

  constructor({ roots, paused: remembered, bare, named, settings, limits, excluded }: CoverOptions) {
    this.#settingsTops = new Set(settings?.tops)
    this.#settingsFolders = new Set(settings?.folders)
    this.#settingsRules = settings && new SettingsRules(settings)
    // A project among the settings must not lose its cover by being paused.
    const inSettings = new Trees(this.#settingsTops)
    const paused = remembered.filter((root) => !inSettings.holds(root))
    this.#skipped = limits.map(({ skip }) => new Set(skip)).reduce((common, each) => common.intersection(each))
    const unprotected = limits.map((each) => new Trees(each.unprotected))
    this.#unprotected = new Set(
      limits.flatMap((each) => each.unprotected).filter((path) => unprotected.every((trees) => trees.holds(path))),
    )
    this.#aboveUnprotected = new Set(this.#unprotected.values().map((path) => dirname(path)))
    this.#roots = new Set(
      [...roots, ...paused].filter((root) => !this.#unprotected.values().some((path) => isWithin(path, root))),
    )
    const inUse = new Trees(roots)
    this.#paused = new Set(paused.filter((root) => !inUse.holds(root)))
    this.#bare = new Set(bare)
    this.#named = Map.groupBy(named, ({ path }) => path)
    this.#excluded = new Set(excluded)
    this.leadingNames = namesLeadingTo(this.tops)
  }

  get namedPaths(): string[] {
    return [...this.#named.keys()]
  }

  /** The roots, the named paths and the tops of the user's settings. */
  get tops(): string[] {
    return [...this.#roots, ...this.#named.keys(), ...this.#settingsTops]
  }

  /** The paths at and under which `other` may cover something differently. Undefined if that could be anywhere. */
  differencesFrom(other: Cover): string[] | undefined {
    if (this.#skipped.symmetricDifference(other.#skipped).size > 0) return undefined
    return [
      ...this.#roots.symmetricDifference(other.#roots),
      ...this.#paused.symmetricDifference(other.#paused),
      ...this.#bare.symmetricDifference(other.#bare),
      ...this.#unprotected.symmetricDifference(other.#unprotected),
      ...this.#excluded.symmetricDifference(other.#excluded),
      ...this.#settingsTops.symmetricDifference(other.#settingsTops),
      ...this.#settingsFolders.symmetricDifference(other.#settingsFolders),
      ...this.#named.keys(),
      ...other.#named.keys(),
    ]
  }

  isExcluded(path: string, name: string): boolean {
    return name === WORKSPACE_TRASH || this.#excluded.has(path)
  }

  /** Whether some names in a covered folder may be left out. */
  isPartly(folder: string): boolean {
    return this.#aboveUnprotected.has(folder) || this.#bare.has(folder)
  }

  isPaused(path: string): boolean {
    return this.#paused.size > 0 && this.#paused.has(path)
  }

  /** What a full scan has to look at even where it lies in a paused root. */
  get inPaused(): string[] {
    const paused = new Trees(this.#paused)
    return this.#paused.size === 0 ? [] : this.tops.filter((path) => !this.#paused.has(path) && paused.holds(path))
  }

  isRoot(path: string): boolean {
    return this.#roots.has(path)
  }

  isNamed(path: string): boolean {
    return this.#named.has(path)
  }

  /** Why a folder is left out by its name or path, if it is. */
  skipOf(path: string, name: string): 'skipped' | 'rebuildable' | undefined {
    return this.#skipped.has(name) || this.#skipped.has(path)
      ? 'skipped'
      : DEPENDENCY_FOLDERS.has(name)
        ? 'rebuildable'
        : undefined
  }

  /** Whether a scan goes into a folder among the user's settings. */
  entersSettings(path: string, name: string): boolean {
    return this.#settingsTops.has(path) || (!this.skipOf(path, name) && this.#settingsRules?.enters(path) === true)
  }

  /** Why a file among the user's settings gets no copy, if it gets none. */
  gapInSettings({ isSettings, named }: Covering, path: string, name: string, stats: Stats): SettingsGap | undefined {
    return isSettings && !named && !stats.isDirectory() ? this.#settingsRules?.gapOf(path, name, stats) : undefined
  }

  /** Whether `path` is covered only as a part of the user's settings. */
  isOnlySettings(path: string): boolean {
    const line = this.#settingsTops.size > 0 ? [path, ...ancestors(path)] : []
    return line.some((each) => this.#settingsTops.has(each)) && !line.some((each) => this.isRoot(each) || this.isNamed(each))
  }

  /** The covering of `path`, given that of its folder. It is the same object wherever nothing changes. */
  at(path: string, name: string, given: Covering): Covering {
    const isBesideBare = this.#bare.size > 0 && this.#bare.has(dirname(path)) && !isGitsName(name)
    const inherited = isBesideBare ? { ...given, always: false } : given
    const outer = this.#unprotected.size > 0 && this.#unprotected.has(path) ? UNCOVERED : inherited
    const named = this.#named.get(path)
    const isRoot = this.#roots.has(path)
    const isSettings = !isRoot && (outer.always ? outer.isSettings === true : this.#settingsTops.has(path))
    const always = outer.always || isRoot || isSettings
    const isSame = always === outer.always && isSettings === (outer.isSettings === true)
    if (!named && outer.filters.length === 0 && isSame) return outer
    const filters = [
      ...outer.filters,
      ...(named ?? []).flatMap(({ only = [] }) => only.map((glob) => new Minimatch(glob, GLOB_OPTIONS))),
    ]
    const isNamed = outer.named || (named ?? []).some(({ only }) => !only) || filters.some((filter) => filter.match(name))
    return { always, named: isNamed, filters: isNamed ? [] : filters, isSettings }
  }
}

/** The home folder, a folder above it, or the top of a drive. Only the projects in such a workspace are covered. */
export function isTooWide(workspace: string, home: string): boolean {
  return isWithin(workspace, home) || dirname(workspace) === workspace || /^\/(mnt\/[a-z]|Volumes\/[^/]+)$/.test(workspace)
}

export const PROJECT_MARKS = ['.git', 'package.json', 'pyproject.toml', 'Cargo.toml', 'go.mod', 'pom.xml', 'Makefile']

/** The project that `folder` belongs to, in a workspace that is too wide. */
export function projectOf(folder: string, workspace: string, home: string): string | undefined {
  const top = isWithin(home, folder) && isWithin(workspace, home) ? home : workspace
  const inside = [folder, ...ancestors(folder)].filter((path) => path !== top && isWithin(top, path) && !isWithin(path, home))
  return inside.findLast((path) => PROJECT_MARKS.some((mark) => inspect(join(path, mark)))) ?? inside[0]
}
