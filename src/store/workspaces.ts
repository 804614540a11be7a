/** Workspace numbers. `workspaces/w3/path` holds the real path of w3, and is written once. */
import * as fs from 'node:fs'
import { join } from 'node:path'
import { hasCode, TrashError, unless } from '../base/errors.ts'
import { ABSENT, inspect, makePrivateFolder, readText } from '../base/files.ts'
import { pathKey } from '../base/paths.ts'
import { quoted } from '../base/text.ts'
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
    if (!path.isWellFormed()) throw new TrashError(`The workspace's path ${quoted(path)} is not valid UTF-8. Rename that folder.`)
    for (;;) {
      const known = this.find(path)
      const recorded = known && readText(join(this.#folder, known.id, 'path'))
      if (known && recorded === known.path) return known
      // The store was deleted under this process. The workspace takes its number again, unless another now has it.
      if (known && (recorded || !this.#register(known.id, known.path))) this.#byPath.delete(pathKey(path))
      if (!known) this.#register(`w${this.#highest + 1}`, path)
    }
  }

  /** Renaming a folder fails if a filled one has the name, so one of several racing processes gets each number. */
  #register(id: string, path: string): boolean {
    const draft = join(this.#folder, `.${newToken()}`)
    makePrivateFolder(draft)
    try {
      fs.writeFileSync(join(draft, 'path'), path, { flush: true })
      fs.renameSync(draft, join(this.#folder, id))
      return true
    } catch (error) {
      if (!hasCode(error, 'ENOTEMPTY', 'EEXIST') && !inspect(join(this.#folder, id))) throw error
      return false
    } finally {
      fs.rmSync(draft, { recursive: true, force: true })
    }
  }
}
