/**
 * Remembers the names that a scan saw in a folder but did not put into the snapshot, because its cover left them out.
 * A later scan may cover them. It would not find them, since it lists only folders that have changed. And if it did find
 * them, it would take them for newly created.
 */
import type { Stats } from 'node:fs'
import { basename, dirname } from 'node:path'
import { birthOf } from '../base/files.ts'
import type { History } from '../store/history.ts'
import type { Snapshot } from './snapshot.ts'

const KEY = 'left-out'

interface Stored {
  isComplete: boolean
  identities: [path: string, identity: string][]
}

/** Recognises a file after a rename. Inode numbers are reused at once, so the birth time, or else the mtime, is added. */
export const identityOf = (stats: Stats): string => `${stats.ino}:${birthOf(stats) || stats.mtimeMs}`

/** Serves one scan. It answers with what was stored when the scan began, and collects what to store when it ends. */
export class LeftOut {
  /** False until a full scan has listed every folder and noted what it left out. */
  readonly isComplete: boolean
  readonly #history: History
  readonly #stored: Stored
  readonly #before: Map<string, string>
  readonly #byFolder: Map<string, string[]>
  readonly #byIdentity: Map<string, string>
  readonly #after: Map<string, string>
  #isCompleted = false

  constructor(history: History) {
    this.#history = history
    this.#stored = history.getMeta<Stored>(KEY) ?? { isComplete: false, identities: [] }
    this.isComplete = this.#stored.isComplete
    this.#before = new Map(this.#stored.identities.map(([path, identity]) => [history.pathOf(path), identity]))
    this.#byFolder = Map.groupBy(this.#before.keys(), (path) => dirname(path))
    this.#byIdentity = new Map(this.#before.entries().map(([path, identity]) => [identity, path]))
    this.#after = new Map(this.#before)
  }

  has(path: string): boolean {
    return this.#before.size > 0 && this.#before.has(path)
  }

  namesIn(folder: string): string[] {
    return this.#byFolder.get(folder)?.map((path) => basename(path)) ?? []
  }

  /** Where this file or folder was when it was left out, if it was. */
  placeOf(stats: Stats): string | undefined {
    return this.#byIdentity.size > 0 ? this.#byIdentity.get(identityOf(stats)) : undefined
  }

  /** `stats` is undefined for what cannot be looked at. */
  add(path: string, stats: Stats | undefined): void {
    this.#after.set(path, stats ? identityOf(stats) : '')
  }

  delete(path: string): void {
    this.#after.delete(path)
  }

  complete(): void {
    this.#isCompleted = true
  }

  /** Call it after the scan, in the transaction that stores the scan's differences if it has any. */
  save(snapshot: Snapshot): void {
    const identities = [...this.#after]
      .filter(([path]) => snapshot.find(dirname(path))?.children)
      .map(([path, identity]): [string, string] => [this.#history.stored(path), identity])
    const stored: Stored = { isComplete: this.isComplete || this.#isCompleted, identities }
    if (JSON.stringify(stored) !== JSON.stringify(this.#stored)) this.#history.setMeta(KEY, stored)
  }
}
