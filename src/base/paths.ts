/** Rules about path text. Nothing here touches the disk. */
import nodePath, { type PlatformPath } from 'node:path'

/** The form in which two spellings of one absolute path compare equal. */
export function pathKey(path: string, flavor: PlatformPath = nodePath): string {
  return flavor.sep === '\\' ? path.toUpperCase() : path
}

/** Whether `path` is `folder` or lies under it. Both must be absolute and normalised. */
export function isWithin(folder: string, path: string, flavor: PlatformPath = nodePath): boolean {
  const outer = pathKey(folder, flavor)
  const inner = pathKey(path, flavor)
  return inner === outer || inner.startsWith(outer.endsWith(flavor.sep) ? outer : outer + flavor.sep)
}

/** Like `join` for a normalised folder and one name, at a fraction of its cost. */
export const childPath = (folder: string, name: string): string =>
  folder.endsWith(nodePath.sep) ? folder + name : folder + nodePath.sep + name

/** The folders above `path`, nearest first. For a relative path the last one is ".". */
export function* ancestors(path: string, flavor: PlatformPath = nodePath): Generator<string> {
  for (let inner = path, outer = flavor.dirname(path); outer !== inner; inner = outer, outer = flavor.dirname(outer)) {
    yield outer
  }
}

/** A set of absolute paths that also answers for everything under them. */
export class Trees {
  readonly #roots = new Set<string>()

  constructor(roots: Iterable<string> = []) {
    for (const root of roots) this.add(root)
  }

  add(root: string): void {
    this.#roots.add(pathKey(root))
  }

  holds(path: string): boolean {
    if (this.#roots.size === 0) return false
    const key = pathKey(path)
    return this.#roots.has(key) || ancestors(key).some((folder) => this.#roots.has(folder))
  }
}

/** `paths` without repeats and without those under another, shortest first. */
export function outermost(paths: Iterable<string>): string[] {
  const seen = new Trees()
  return [...paths]
    .toSorted((a, b) => a.length - b.length)
    .filter((path) => {
      if (seen.holds(path)) return false
      seen.add(path)
      return true
    })
}

/** Replaces a leading `~`, which people type although no file call understands it. */
export function expandHome(path: string, home: string): string {
  return /^~([/\\]|$)/.test(path) ? home + path.slice(1) : path
}

/** `path` relative to `workspace` if it is inside, and absolute otherwise or if `workspace` is "". */
export function shortPath(workspace: string, path: string): string {
  return workspace && isWithin(workspace, path) ? nodePath.relative(workspace, path) || '.' : path
}
