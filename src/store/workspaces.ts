/** Workspace numbers. `workspaces/w3/path` holds the real path of w3, and is written once. */
import * as fs from 'node:fs'
import { join } from 'node:path'
import { hasCode, unless } from '../errors.ts'
import { ABSENT, makePrivateFolder, readText } from '../files/disk.ts'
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

  all(): Workspace[] {
    for (const id of unless(ABSENT, () => fs.readdirSync(this.#folder)) ?? []) {
      if (!/^w\d+$/.test(id) || this.#byId.has(id)) continue
      const path = readText(join(this.#folder, id, 'path'))
      this.#highest = Math.max(this.#highest, Number(id.slice(1)))
      if (!path) continue
      const workspace = { id, path }
      this.#byId.set(id, workspace)
      this.#byPath.set(pathKey(path), workspace)
    }
    return [...this.#byId.values()]
  }

  find(path: string): Workspace | undefined {
    if (!this.#byPath.has(pathKey(path))) this.all()
    return this.#byPath.get(pathKey(path))
  }

  /** The workspace at the real path `path`, numbered now if it is new. */
  claim(path: string): Workspace {
    for (;;) {
      const known = this.find(path)
      if (known) return known
      // Renaming a folder fails if a filled one has the name, so one of several racing processes gets each number.
      const id = `w${this.#highest + 1}`
      const draft = join(this.#folder, `.${newToken()}`)
      makePrivateFolder(draft)
      try {
        fs.writeFileSync(join(draft, 'path'), path, { flush: true })
        fs.renameSync(draft, join(this.#folder, id))
      } catch (error) {
        if (!hasCode(error, 'ENOTEMPTY', 'EEXIST') && !this.all().some((workspace) => workspace.id === id)) throw error
      } finally {
        fs.rmSync(draft, { recursive: true, force: true })
      }
    }
  }
}
