/** Which steps have been taken back, and by which undos. */
import type { History } from './history.ts'
import type { Reversal } from './leases.ts'

export class Reversals {
  /** For each step, the undos of it that are in effect. */
  readonly #undos = new Map<number, { step: number; isWhole: boolean }[]>()
  /** For each undo, what it reversed, oldest first. */
  readonly #reversed = new Map<number, number[]>()

  /** It knows the steps from `first` on. */
  constructor({ db }: History, first: number = 0) {
    const sql = 'SELECT reversed, step, is_whole FROM reversals WHERE reversed >= ? ORDER BY reversed DESC'
    // Whether an undo is in effect depends only on later steps.
    for (const [reversed, step, isWhole] of db.all<[number, number, number]>(sql, first)) {
      if (!this.#reversed.has(step)) this.#reversed.set(step, [])
      this.#reversed.get(step)!.push(reversed)
      if (this.isInEffect(step)) this.#undos.set(reversed, [...this.undosOf(reversed), { step, isWhole: isWhole === 1 }])
    }
    for (const steps of this.#reversed.values()) steps.reverse()
  }

  undosOf(step: number): { step: number; isWhole: boolean }[] {
    return this.#undos.get(step) ?? []
  }

  /** False if an undo that is itself in effect has reversed all of it. */
  isInEffect(step: number): boolean {
    return !this.undosOf(step).some(({ isWhole }) => isWhole)
  }

  reversedBy(undo: number): number[] {
    return this.#reversed.get(undo) ?? []
  }

  /** The steps after `step` that have been undone, and their undos. Together they change nothing. */
  cancelledAfter(step: number): number[] {
    return [...this.#reversed]
      .filter(([undo, reversed]) => this.isInEffect(undo) && reversed.every((each) => each > step && !this.isInEffect(each)))
      .flat(2)
  }

  /** `steps` and the undos that reversed nothing else, newest first. Reversed together, a step and its undo cancel out. */
  withUndos(steps: number[]): number[] {
    const all = new Set(steps)
    for (const [undo, reversed] of [...this.#reversed].toSorted(([a], [b]) => a - b)) {
      if (reversed.every((step) => all.has(step))) all.add(undo)
    }
    return [...all].toSorted((a, b) => b - a)
  }
}

/** Notes that the undo `step` has taken back `steps` and brought back `entries`. */
export function addReversal(history: History, step: number, { steps, entries }: Reversal): void {
  const { db } = history
  for (const { id, isWhole } of steps) {
    db.run('INSERT OR REPLACE INTO reversals VALUES (?, ?, ?)', id, step, isWhole)
    // What a call that is still open changes from now on must not join a step that has been undone.
    db.run('UPDATE leases SET step = NULL WHERE step = ?', id)
    if (isWhole) db.run('UPDATE entries SET restored_to = NULL, restored_by = NULL WHERE restored_by = ?', id)
  }
  for (const [entry, path] of entries) {
    db.run('UPDATE entries SET restored_to = ?, restored_by = ? WHERE first_change = ?', history.stored(path), step, entry)
  }
}
