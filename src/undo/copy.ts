/** Writes the workspace as it was into another folder. Nothing in the workspace changes. */
import { constants, copyFileSync, mkdirSync, rmSync } from 'node:fs'
import { basename, dirname, resolve } from 'node:path'
import { hasCode, unless } from '../base/errors.ts'
import { ABSENT, inspect, namesIn, stampOf } from '../base/files.ts'
import { raw } from '../base/names.ts'
import { childPath, isWithin } from '../base/paths.ts'
import type { Gap } from '../base/sentences.ts'
import { removeTree } from '../base/tree.ts'
import { setMetadata } from '../base/writing.ts'
import { Node } from '../snapshot/node.ts'
import type { History } from '../store/history.ts'
import type { Version } from '../store/model.ts'
import { gapOnDisk, readVersion, writeVersion } from '../store/versions.ts'
import type { Files } from './past.ts'

/** A path of the workspace that the copy lacks. With `worktree`, it would have tied the copy to the user's repository. */
export interface Lacking {
  path: string
  cause: Gap | 'worktree'
}

/** What a copy that is going to be run does differently. */
export interface Adapter {
  /** Returns what to write in place of a version, if anything has to differ. */
  adapt(path: string, version: Version): { version: Version; bytes?: Buffer } | undefined
}

/** Git would change the user's own index and branches through either end of the link between a worktree and its repository. */
function leadsToRepository(history: History, path: string, version: Version): boolean {
  if (version.kind === 'folder') return /[/\\]\.git[/\\]worktrees$/.test(path)
  if (basename(path) !== '.git') return false
  // The `.git` file of a submodule points into the repository above it, which is part of the copy.
  const text = version.kind === 'file' && !gapOnDisk(history, version) ? String(readVersion(history, version)) : ''
  const target = /^gitdir: (\.\..*)/.exec(text)?.[1]
  return target === undefined || !isWithin(history.workspace.path, resolve(dirname(path), target))
}

/** One folder, which can be brought from one point to another at the cost of what differs. */
export class Copy {
  readonly folder: string
  readonly #history: History
  readonly #adapter: Adapter | undefined
  /** By their paths in the workspace. Without an adapter the copy is written only once, and this stays empty. */
  readonly #written = new Map<string, { version: Version; stamp?: string }>()

  /** `folder` exists and is empty. */
  constructor(history: History, folder: string, adapter?: Adapter) {
    this.#history = history
    this.folder = folder
    this.#adapter = adapter
  }

  /** Returns how many files it has, and what it lacks. */
  write(files: Files): { count: number; lacking: Lacking[] } {
    const { workspace, monitor } = this.#history
    const staying = new Set<string>()
    this.#clear(workspace.path, files, staying)
    const folders = new Map<string, Version>()
    const lacking: Lacking[] = []
    let count = 0
    // A folder sorts before what is in it.
    for (const [at, path] of [...files.keys()].toSorted().entries()) {
      const version = files.get(path)
      if (!version || (path !== workspace.path && !folders.has(dirname(path)))) continue
      monitor.report('copying', at, files.size)
      const cause = staying.has(path) || path === workspace.path ? undefined : this.#writeOne(path, version)
      if (cause) lacking.push({ path, cause })
      else if (version.kind === 'folder') folders.set(path, version)
      else if (!/[/\\]\.git[/\\]/.test(path)) count++
    }
    // From the inside out: filling a folder changes its mtime, and its mode may forbid entering it.
    for (const [path, version] of [...folders].toReversed()) {
      const { kind, mode, uid, gid, mtime, gap } = version
      if (gap !== 'partial') setMetadata(this.placeOf(path), { kind, uid, gid, mtime, mode: this.#adapter ? mode | 0o700 : mode })
    }
    return { count, lacking: lacking.filter(({ cause }) => cause !== 'special') }
  }

  /** Where a path of the workspace lies in the copy. */
  placeOf(path: string): string {
    return this.folder + path.slice(this.#history.workspace.path.length)
  }

  /** Removes all that is not just as `files` has it, which includes whatever a command has written. */
  #clear(folder: string, files: Files, staying: Set<string>): void {
    for (const name of namesIn(this.placeOf(folder))) {
      const path = childPath(folder, name)
      const place = this.placeOf(path)
      const wanted = files.get(path)
      const { version, stamp } = this.#written.get(path) ?? {}
      const isSame = wanted !== undefined && (wanted === version || (wanted.id !== 0 && wanted.id === version?.id))
      const isFolder = wanted?.kind === 'folder' && !isLeftOut(wanted) && inspect(place)?.isDirectory() === true
      if (isFolder || (isSame && stamp === stampOf(place))) staying.add(path)
      else removeTree(place, this.#history.monitor)
      if (isFolder) this.#clear(path, files, staying)
    }
  }

  #writeOne(path: string, given: Version): Lacking['cause'] | undefined {
    const history = this.#history
    const place = this.placeOf(path)
    if (leadsToRepository(history, path, given)) return 'worktree'
    if (given.kind === 'folder') return isLeftOut(given) ? given.gap : void mkdirSync(raw(place), 0o700)
    const { version = given, bytes } = this.#adapter?.adapt(path, given) ?? {}
    if (bytes || !copyIfPresent(version, place)) {
      const gap = bytes ? undefined : gapOnDisk(history, version)
      if (gap) return gap
      try {
        writeVersion(history, version, place, bytes)
      } catch (error) {
        if (!hasCode(error, 'no-copy')) throw error
        rmSync(raw(place), { force: true })
        return 'damaged'
      }
    }
    setMetadata(place, version)
    if (this.#adapter) this.#written.set(path, { version: given, stamp: stampOf(place) })
    return undefined
  }
}

const isLeftOut = ({ gap }: Version): boolean => gap !== undefined && gap !== 'partial'

/** Copying a file that is still there is quicker than unpacking it, and also serves for one that has no copy. */
function copyIfPresent(version: Version, place: string): boolean {
  if (!(version instanceof Node) || version.kind !== 'file' || version.gap === 'not-downloaded') return false
  const { path } = version
  const isCopied = unless([...ABSENT, 'EACCES', 'EPERM', 'EBUSY', 'EISDIR'], () => {
    copyFileSync(raw(path), raw(place), constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE)
    const stats = inspect(path)
    return stats !== undefined && version.matches(stats)
  })
  if (isCopied) return true
  rmSync(raw(place), { force: true })
  return false
}
