/** Which paths the net looks at: the standing roots without their skipped folders, and whatever running calls name. */
import { readdirSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { Minimatch } from 'minimatch'
import { inspect } from '../base/files.ts'
import { raw } from '../base/names.ts'
import { ancestors } from '../base/paths.ts'
import { isTrashName } from '../store/locations.ts'
import type { Named } from './protocol.ts'

/** How a path is covered. What is in a folder inherits it. */
export interface Covering {
  standing: boolean
  named: boolean
  /** Covered only from a matching name on. */
  filters: Minimatch[]
}

export const UNCOVERED: Covering = { standing: false, named: false, filters: [] }

export const isWhole = ({ standing, named }: Covering): boolean => standing || named

const REBUILDABLE = new Set(['node_modules', '__pycache__', 'site-packages', '.pnpm-store'])
const VIRTUALENV = new Set([
  'pyvenv.cfg',
  '.gitignore',
  '.lock',
  'bin',
  'Scripts',
  'etc',
  'include',
  'Include',
  'lib',
  'lib64',
  'Lib',
  'man',
  'share',
])

/** Whether a tool can make `folder` again. A virtualenv that was made in among real files does not count. */
export function isRebuildable(folder: string): boolean {
  if (REBUILDABLE.has(basename(folder)) || inspect(join(folder, 'CACHEDIR.TAG'))) return true
  return inspect(join(folder, 'pyvenv.cfg')) !== undefined && readdirSync(raw(folder)).every((name) => VIRTUALENV.has(name))
}

export class Cover {
  /** The filesystem roots under which anything is covered. */
  readonly tops = new Set<string>()
  readonly #roots: Set<string>
  readonly #named: Map<string, Named[]>
  readonly #skips: Set<string>[]
  readonly #excluded: Set<string>
  /** For each folder above a root or a named path, the names that lead on. */
  readonly #ways = new Map<string, Set<string>>()

  /** A folder is skipped only if each of `skips` has it, so that no call loses its cover to another's settings. */
  constructor(roots: string[], named: Named[], skips: string[][], excluded: string[]) {
    this.#roots = new Set(roots)
    this.#named = Map.groupBy(named, ({ path }) => path)
    this.#skips = skips.map((skip) => new Set(skip))
    this.#excluded = new Set(excluded)
    for (const path of [...roots, ...this.#named.keys()]) {
      let inner = path
      for (const folder of ancestors(path)) {
        this.#ways.set(folder, (this.#ways.get(folder) ?? new Set<string>()).add(basename(inner)))
        inner = folder
      }
      this.tops.add(inner)
    }
  }

  waysIn(folder: string): ReadonlySet<string> | undefined {
    return this.#ways.get(folder)
  }

  isRoot(path: string): boolean {
    return this.#roots.has(path)
  }

  isSkipped(path: string, name: string): boolean {
    return this.#skips.every((skip) => skip.has(name) || skip.has(path))
  }

  isExcluded(path: string, name: string): boolean {
    return this.#excluded.has(path) || isTrashName(name)
  }

  /** The covering of `path`, given that of its folder. It is the same object wherever nothing changes. */
  at(path: string, name: string, outer: Covering, isSkipped: boolean): Covering {
    const named = this.#named.get(path)
    const standing = this.#roots.has(path) || (outer.standing && !isSkipped)
    if (!named && outer.filters.length === 0 && standing === outer.standing) return outer
    const added = (named ?? []).flatMap(({ only = [] }) =>
      only.map(
        (glob) => new Minimatch(glob, { dot: true, nocase: true, nonegate: true, nocomment: true, nobrace: true, noext: true }),
      ),
    )
    const filters = [...outer.filters, ...added]
    const isNamed = outer.named || (named ?? []).some(({ only }) => !only) || filters.some((filter) => filter.match(name))
    return { standing, named: isNamed, filters: isNamed ? [] : filters }
  }
}

const PROJECT_MARKS = ['.git', 'package.json', 'pyproject.toml', 'Cargo.toml', 'go.mod', 'pom.xml', 'Makefile']

/** The project that `folder` belongs to, in a workspace too large to cover whole. */
export function projectOf(folder: string, workspace: string): string | undefined {
  const inside: string[] = []
  for (let path = folder; path !== workspace; path = dirname(path)) {
    if (dirname(path) === path) return undefined
    inside.push(path)
  }
  return inside.findLast((path) => PROJECT_MARKS.some((mark) => inspect(join(path, mark)))) ?? inside[0]
}
