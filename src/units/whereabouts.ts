/**
 * Where units are. A unit's place is a name in a folder, and that folder is a unit too. So a file that comes back finds
 * its folder whatever that is called now, and a file that only went along with its folder has not moved at all.
 */
import { basename, dirname } from 'node:path'
import { childPath } from '../base/paths.ts'
import type { History } from '../store/history.ts'
import { type LastSeen, lastSeenOf, unitAt } from '../store/units.ts'
import type { Term } from './moves.ts'

export interface Place {
  folder: Unit
  name: string
}

/** A file or folder through all its names. There is one object for each, so they can be compared. */
export interface Unit {
  /** Absent for one that has never changed. */
  id?: number
  /** Where it is, or was when it went. The top of a filesystem has only a path. */
  place: Place | string
  exists: boolean
}

/** What the history says. It is read once for a plan, however many drafts that takes. */
export class Whereabouts {
  readonly #history: History
  readonly #lastSeen: Map<number, LastSeen>
  readonly #units = new Map<number | string, Unit>()
  readonly #atTimes = new Map<string, Unit>()

  /** One query for all of `expected` is much quicker than one for each. */
  constructor(history: History, expected: number[]) {
    this.#history = history
    this.#lastSeen = lastSeenOf(history, expected)
  }

  unit(id: number): Unit {
    let unit = this.#units.get(id)
    if (!unit) {
      const seen = this.#lastSeen.get(id) ?? lastSeenOf(this.#history, [id]).get(id)
      if (!seen) throw new Error(`the history has no unit ${id}`)
      this.#lastSeen.delete(id)
      this.#units.set(id, (unit = { id, place: this.placeOf(seen), exists: seen.exists }))
    }
    return unit
  }

  placeOf({ path, time }: Pick<Term, 'path' | 'time'>): Place {
    return { folder: this.unitAt(dirname(path), time), name: basename(path) }
  }

  /** What had `path` at `time`. */
  unitAt(path: string, time: number): Unit {
    const key = `${time} ${path}`
    let unit = this.#atTimes.get(key)
    if (!unit) {
      const id = unitAt(this.#history, path, time)
      unit = id === undefined ? this.#unchanged(path, time) : this.unit(id)
      this.#atTimes.set(key, unit)
    }
    return unit
  }

  #unchanged(path: string, time: number): Unit {
    const unit = this.#units.get(path) ?? { place: dirname(path) === path ? path : this.placeOf({ path, time }), exists: true }
    this.#units.set(path, unit)
    return unit
  }
}

/** Where units are in one draft: as the history says, except those that the draft has moved, removed or brought back. */
export class Places {
  readonly #planned = new Map<Unit, Omit<Unit, 'id'>>()

  of(unit: Unit): Omit<Unit, 'id'> {
    return this.#planned.get(unit) ?? unit
  }

  set(unit: Unit, place: Unit['place'], exists: boolean): void {
    if (place === unit.place && exists === unit.exists) this.#planned.delete(unit)
    else this.#planned.set(unit, { place, exists })
  }

  pathAt(place: Unit['place']): string {
    return typeof place === 'string' ? place : childPath(this.pathOf(place.folder), place.name)
  }

  pathOf(unit: Unit): string {
    return this.pathAt(this.of(unit).place)
  }

  /** The folders around a place, the nearest first. */
  *around(start: Unit['place']): Generator<Unit> {
    for (let place = start; typeof place !== 'string'; place = this.of(place.folder).place) yield place.folder
  }
}
