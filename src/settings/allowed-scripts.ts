/**
 * The scripts that the user has allowed, for each workspace. They are kept in the store, where no agent may write and no
 * repository can bring any along. Only names and hashes are kept, since a script's line may hold a password.
 */
import { join } from 'node:path'
import { attempt } from '../base/debug-log.ts'
import { TrashError } from '../base/errors.ts'
import { readText } from '../base/files.ts'
import { writeWhole } from '../base/writing.ts'
import type { AllowedScript, ScriptLine, ScriptName } from './guard.ts'
import { isObject } from './typed.ts'

interface Stored extends AllowedScript {
  workspace: string
  /** The oldest first. */
  hashes: string[]
}

/** For one script. Those of its older versions go first. */
const MOST_HASHES = 500

const isStored = (value: unknown): value is Stored =>
  isObject(value) &&
  typeof value.workspace === 'string' &&
  typeof value.file === 'string' &&
  typeof (value.name ?? '') === 'string' &&
  typeof value.time === 'number' &&
  Array.isArray(value.hashes)

export class AllowedScripts {
  readonly #file: string
  readonly #workspace: string

  /** `workspace` is a real path. */
  constructor(storeHome: string, workspace: string) {
    this.#file = join(storeHome, 'settings', 'allowed-scripts.json')
    this.#workspace = workspace
  }

  list(): AllowedScript[] {
    return this.#own().map(({ file, name, time }) => ({ file, name, time }))
  }

  hashes(): Set<string> {
    return new Set(this.#own().flatMap(({ hashes }) => hashes))
  }

  allow(lines: ScriptLine[]): void {
    let all = this.#read()
    for (const { file, name, hash } of lines) {
      const old = all.find((each) => this.#isSame(each, { file, name }))
      const hashes = [...new Set(old?.hashes).add(hash)].slice(-MOST_HASHES)
      all = [...all.filter((each) => each !== old), { workspace: this.#workspace, file, name, time: Date.now(), hashes }]
    }
    this.#write(all)
  }

  remove(scripts: ScriptName[]): void {
    this.#write(this.#read().filter((each) => !scripts.some((script) => this.#isSame(each, script))))
  }

  #isSame(stored: Stored, { file, name }: ScriptName): boolean {
    return stored.workspace === this.#workspace && stored.file === file && stored.name === name
  }

  #own(): Stored[] {
    return this.#read().filter(({ workspace }) => workspace === this.#workspace)
  }

  /** What cannot be read allows nothing, so the guard asks again. */
  #read(): Stored[] {
    const written: unknown = attempt('reading the allowed scripts', () => JSON.parse(readText(this.#file) || '[]'))
    return Array.isArray(written) ? written.filter(isStored) : []
  }

  #write(all: Stored[]): void {
    try {
      writeWhole(this.#file, `${JSON.stringify(all, null, 2)}\n`)
    } catch (error) {
      throw new TrashError('not-written', { path: this.#file }, error)
    }
  }
}
