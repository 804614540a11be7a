/** Workspace numbers. `workspaces/w3/path` holds the real path of w3, and `identity` finds it again after a rename. */
import * as fs from 'node:fs'
import { dirname, join } from 'node:path'
import { DISK_FULL, hasCode, TrashError, unless } from '../base/errors.ts'
import { birthOf, inspect, namesIn, readText } from '../base/files.ts'
import { newToken } from '../base/owner.ts'
import { pathKey } from '../base/paths.ts'
import { makePrivateFolder, writeWhole } from '../base/writing.ts'
import { noteVolume } from './volumes.ts'

export interface Workspace {
  id: string
  path: string
}

/** Device numbers change between boots. With no birth time, a reused inode could pass for the folder, so there is none. */
function identityOf(folder: string): string | undefined {
  const stats = unless(['EACCES'], () => inspect(folder))
  return stats?.isDirectory() && birthOf(stats) > 0 ? `${stats.ino} ${birthOf(stats)}` : undefined
}

const isAt = ({ path }: Workspace, folder: string): boolean => pathKey(path) === pathKey(folder)

export class Workspaces {
  readonly #folder: string
  /** Only a hint, since other processes change the files. */
  readonly #idByPath = new Map<string, string>()

  constructor(home: string) {
    this.#folder = join(home, 'workspaces')
  }

  folderOf(id: string): string {
    return join(this.#folder, id)
  }

  get(id: string): Workspace | undefined {
    const path = /^w\d+$/.test(id) && readText(join(this.#folder, id, 'path'))
    return path ? { id, path } : undefined
  }

  all(): Workspace[] {
    const all = this.#numbers().flatMap((number) => this.get(`w${number}`) ?? [])
    for (const { id, path } of all) this.#idByPath.set(pathKey(path), id)
    return all
  }

  /** The workspace at the first of the real paths `folders` that has one, also if it had another name before. */
  find(...folders: string[]): Workspace | undefined {
    const remembered = folders[0] && this.#remembered(folders[0])
    if (remembered) return remembered
    const all = this.all()
    const byIdentity = new Map(all.map((each) => [this.#identity(each), each]))
    for (const folder of folders) {
      const found =
        all.find((each) => isAt(each, folder)) ?? this.#renamedTo(folder, byIdentity.get(identityOf(folder) ?? 'none'))
      if (found) return found
    }
    return undefined
  }

  /** Where `workspace` is now, if it has gone and a folder beside its old path is it. */
  follow(workspace: Workspace): Workspace {
    if (inspect(workspace.path)) return workspace
    const parent = dirname(workspace.path)
    const identity = this.#identity(workspace)
    const siblings = (unless(['EACCES'], () => namesIn(parent)) ?? []).map((name) => join(parent, name))
    const renamed = siblings.find((folder) => identityOf(folder) === identity)
    return (renamed !== undefined && this.find(renamed)?.id === workspace.id && this.get(workspace.id)) || workspace
  }

  /** The workspace at the real path `path`, numbered now if it is new. */
  claim(path: string): Workspace {
    if (!path.isWellFormed()) throw new TrashError('workspace-not-text', { path })
    const remembered = this.#remembered(path)
    if (remembered) return this.#identified(remembered)
    for (;;) {
      // Read before the search, so that a workspace which another process adds meanwhile makes this number fail.
      const next = `w${Math.max(0, ...this.#numbers()) + 1}`
      const known = this.find(path)
      if (known) return this.#identified(known)
      this.#register(next, path)
    }
  }

  /** Empties its folder. With `keepsNumber` it is still known by that number. No other workspace ever gets it. */
  remove({ id }: Workspace, { keepsNumber }: { keepsNumber: boolean }): void {
    const folder = this.folderOf(id)
    const names = namesIn(folder).filter((name) => !keepsNumber || (name !== 'path' && name !== 'identity'))
    for (const name of names) fs.rmSync(join(folder, name), { recursive: true, force: true })
    // The next number follows the highest, so only that one's folder has to stay.
    for (const number of this.#numbers().slice(0, -1)) {
      if (namesIn(this.folderOf(`w${number}`)).length === 0) {
        unless(['ENOENT', 'ENOTEMPTY'], () => fs.rmdirSync(this.folderOf(`w${number}`)))
      }
    }
  }

  #remembered(path: string): Workspace | undefined {
    const workspace = this.get(this.#idByPath.get(pathKey(path)) ?? '')
    return workspace && isAt(workspace, path) ? workspace : undefined
  }

  #numbers(): number[] {
    return namesIn(this.#folder)
      .filter((name) => /^w\d+$/.test(name))
      .map((name) => Number(name.slice(1)))
      .toSorted((a, b) => a - b)
  }

  #identity({ id }: Workspace): string {
    return readText(join(this.#folder, id, 'identity'))
  }

  /** Brings up to date what finds the workspace after a rename, and what tells that its disk is not mounted. */
  #identified(workspace: Workspace): Workspace {
    noteVolume(this.folderOf(workspace.id), workspace.path)
    const identity = identityOf(workspace.path)
    if (identity && identity !== this.#identity(workspace)) {
      unless(DISK_FULL, () => writeWhole(join(this.#folder, workspace.id, 'identity'), identity))
    }
    return workspace
  }

  #renamedTo(path: string, candidate: Workspace | undefined): Workspace | undefined {
    // A bind mount shows one folder at two paths.
    if (!candidate || !path.isWellFormed() || identityOf(candidate.path) === identityOf(path)) return undefined
    writeWhole(join(this.#folder, candidate.id, 'path'), path)
    return { id: candidate.id, path }
  }

  /** Renaming a folder fails if a filled one has the name, so one of several racing processes gets each number. */
  #register(id: string, path: string): void {
    const draft = join(this.#folder, `.${newToken()}`)
    makePrivateFolder(draft)
    try {
      fs.writeFileSync(join(draft, 'path'), path, { flush: true })
      fs.renameSync(draft, join(this.#folder, id))
    } catch (error) {
      if (!hasCode(error, 'ENOTEMPTY', 'EEXIST') && !inspect(join(this.#folder, id))) throw error
    } finally {
      fs.rmSync(draft, { recursive: true, force: true })
    }
  }
}
