/** Workspace numbers. `workspaces/w3/path` holds the real path of w3, and is written once. */
import * as fs from 'node:fs/promises'
import { join } from 'node:path'
import { hasCode } from '../errors.ts'
import { ignoreAbsent, makePrivateFolder, namesIn } from '../files/disk.ts'
import { pathKey } from '../files/paths.ts'
import { newToken } from './owner.ts'

export interface Workspace {
  id: string
  path: string
}

export class Workspaces {
  readonly #folder: string
  readonly #byId = new Map<string, Workspace>()
  readonly #byPath = new Map<string, Workspace>()
  #highest = 0

  constructor(home: string) {
    this.#folder = join(home, 'workspaces')
  }

  async all(): Promise<Workspace[]> {
    for (const id of await namesIn(this.#folder)) {
      if (!/^w\d+$/.test(id) || this.#byId.has(id)) continue
      const path = await fs.readFile(join(this.#folder, id, 'path'), 'utf8').catch(ignoreAbsent)
      this.#highest = Math.max(this.#highest, Number(id.slice(1)))
      if (!path || this.#byId.has(id)) continue
      const workspace = { id, path }
      this.#byId.set(id, workspace)
      this.#byPath.set(pathKey(path), workspace)
    }
    return [...this.#byId.values()]
  }

  async find(path: string): Promise<Workspace | undefined> {
    if (!this.#byPath.has(pathKey(path))) await this.all()
    return this.#byPath.get(pathKey(path))
  }

  /** The workspace at the real path `path`, numbered now if it is new. */
  async claim(path: string): Promise<Workspace> {
    for (;;) {
      const known = await this.find(path)
      if (known) return known
      // Renaming a folder fails if a filled one has the name, so one of several racing processes gets each number.
      const id = `w${this.#highest + 1}`
      const draft = join(this.#folder, `.${newToken()}`)
      await makePrivateFolder(draft)
      try {
        await fs.writeFile(join(draft, 'path'), path, { flush: true })
        if (!this.#byPath.has(pathKey(path))) await fs.rename(draft, join(this.#folder, id))
      } catch (error) {
        if (!hasCode(error, 'ENOTEMPTY', 'EEXIST') && !(await this.all()).some((workspace) => workspace.id === id)) throw error
      } finally {
        await fs.rm(draft, { recursive: true, force: true })
      }
    }
  }
}
