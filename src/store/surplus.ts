/**
 * What a history may give up, and in which order. All thinning follows this one list, whether it is for a budget, for
 * the total, or for a workspace that is gone. Equal bytes are stored once, so they go only when every version with them may.
 */
import { dirname } from 'node:path'
import { sumOf } from '../base/lists.ts'
import { onePer } from '../base/one-per.ts'
import {
  AUTHOR_OF_FILE,
  authorOfRepository,
  authorsIn,
  bytesIdOf,
  doerOf,
  hasBytes,
  moreSurelyUser,
  WHO,
  type Who,
} from './authors.ts'
import { within } from './conditions.ts'
import { spaceFreedBy } from './content/footprints.ts'
import type { History } from './history.ts'
import { leasesOf } from './leases.ts'
import { bytesForMarks } from './marks.ts'
import { objectsLeftToOthers } from './outer-roots.ts'
import { type Presence, presenceOf } from './presence.ts'
import { objectsFolderOf, rebuildableIn } from './rebuildable.ts'
import { databaseOf } from './unit-paths.ts'
import { DAY_MS } from './use.ts'

/** The lowest goes first. */
export const RANK = {
  /** Copies that no step refers to, in a workspace that is gone or idle, and those of git objects that another one keeps. */
  unused: 0,
  /** Older versions, superseded git packs, dependency folders, and copies of what is no longer covered. */
  older: 1,
  /** The latest loss of a path. */
  last: 2,
  /** Older versions that undos are likely to need: those of recent edits, and each path's latest from the last day. */
  recent: 3,
  /** The copies of the present files. */
  cover: 4,
  never: 5,
} as const
export type Rank = (typeof RANK)[keyof typeof RANK]

/** How long what the user deleted is kept. */
export const USERS_DELETIONS_MS = 30 * DAY_MS

/** A place in the order. Within a rank the oldest goes first, except that among present files the largest does. */
interface Standing {
  rank: Rank
  /** A time or, for the cover, minus a file's size. */
  order: number
}

const NEVER: Standing = { rank: RANK.never, order: 0 }

export const inOrder = (a: Standing, b: Standing): number => a.rank - b.rank || a.order - b.order

/** Copies that are given up together: all of one rank from one step, or those of some present files. */
export interface Lot extends Standing {
  /** The bytes that come free in the history, if all lots before it have gone. */
  stored: number
  /** The same in session folders. */
  plain: number
}

export interface Surplus extends Lot {
  /** As `bytesIdOf` names them. */
  bytes: number[]
}

/** A version that a change displaced. */
interface Displaced {
  type: string
  time: number
  /** Null for an undo. */
  doer: Who | null
  author: Who
  isRebuildable: boolean
  isLatestLoss: boolean
}

function rankOf({ type, time, doer, author, isRebuildable, isLatestLoss }: Displaced): Rank {
  if (doer === null) return RANK.never
  if (isRebuildable) return RANK.older
  // It may be the user's work that the agent displaced.
  if (author > doer) return RANK.never
  if (!isLatestLoss) return RANK.older
  const age = Date.now() - time
  if (type !== 'deleted') return age > DAY_MS ? RANK.last : RANK.recent
  return age > (doer === WHO.agent ? DAY_MS : USERS_DELETIONS_MS) ? RANK.last : RANK.never
}

const laterAtPath = (condition: string): string =>
  `EXISTS (SELECT 1 FROM changes l WHERE l.path = c.path AND l.id > c.id AND ${condition})`

/** A rename or a change of mode passes the bytes on, and displaces nothing. */
const DISPLACED = `SELECT ${bytesIdOf('v')}, v.size, coalesce(c.old_path, c.path), c.type, s.id, s.time, ${doerOf('c', 's')},
    NOT ${laterAtPath(`l.type IN ('deleted', 'modified')`)},
    iif(c.type = 'deleted' AND NOT ${laterAtPath('l.new_version IS NOT NULL')}, ${AUTHOR_OF_FILE}, ${WHO.agent})
  FROM changes c CROSS JOIN versions v ON v.id = c.old_version CROSS JOIN steps s ON s.id = c.step
  WHERE ${hasBytes('v')} AND (c.type IN ('deleted', 'modified') OR c.is_in_place OR v.slot IS NOT NULL)`

type DisplacedRow = [number, number, string, string, number, number, Who | null, number, Who]

const LEFT_BEHIND = `SELECT ${bytesIdOf('v')}, v.size, s.id, s.time
  FROM changes c CROSS JOIN versions v ON v.id = c.new_version CROSS JOIN steps s ON s.id = c.step WHERE ${hasBytes('v')}`

/** Thinning a small edit frees next to nothing and costs its undo. So for a month, builds go before it. */
const EDITS = { file: 128 << 10, step: 256 << 10, ms: 30 * DAY_MS }

/** The steps since a time that changed too many small files to be such an edit. Theirs are spared for a day only. */
const BULKY_STEPS = `SELECT s.id FROM steps s CROSS JOIN changes c ON c.step = s.id
  JOIN versions v ON v.id = coalesce(c.old_version, c.new_version)
  WHERE s.time >= ? AND v.size <= ${EDITS.file} GROUP BY s.id HAVING total(v.size) > ${EDITS.step}`

/** Gives all kept bytes their standing, which is that of the version that is hardest to do without. */
class Standings {
  readonly all = new Map<number, Standing>()
  readonly #history: History
  /** Many versions share one object. */
  readonly #shared = new Map<string, Standing>()
  /** Undoing the newest call always works on its day, and so does undoing one that is still open. */
  readonly #sparedSteps: Set<number | undefined>
  readonly #hasOpenCall: boolean
  readonly #bulkySteps: Set<number>

  constructor(history: History) {
    this.#history = history
    const leases = leasesOf(history).filter(({ isAbandoned }) => !isAbandoned)
    const newest = history.db.value<number>(
      `SELECT id FROM (SELECT id, time FROM steps WHERE kind = 'call' ORDER BY id DESC LIMIT 1) WHERE time > ?`,
      Date.now() - DAY_MS,
    )
    this.#sparedSteps = new Set([newest, ...leases.map(({ step }) => step)])
    this.#hasOpenCall = leases.some(({ state }) => state !== 'job')
    this.#bulkySteps = new Set(history.db.column<number>(BULKY_STEPS, Date.now() - EDITS.ms))
    this.#addDisplaced()
    const presence = presenceOf(history)
    this.#addLeftBehind(presence)
    this.#addPresent(presence)
    for (const bytes of bytesForMarks(history)) this.#raise(bytes, NEVER)
  }

  #raise(bytes: number, standing: Standing): void {
    const known = this.all.get(bytes)
    if (!known || inOrder(known, standing) < 0) this.all.set(bytes, standing)
  }

  #standing(given: Rank, size: number, step: number, time: number): Standing {
    const spared = this.#bulkySteps.has(step) ? DAY_MS : EDITS.ms
    const isRecent = given === RANK.older && size <= EDITS.file && Date.now() - time <= spared
    const rank = this.#sparedSteps.has(step) ? RANK.never : isRecent ? RANK.recent : given
    const key = `${rank} ${step}`
    const standing = this.#shared.get(key) ?? { rank, order: time }
    this.#shared.set(key, standing)
    return standing
  }

  #addDisplaced(): void {
    const history = this.#history
    const authorOf = authorsIn(history)
    const isRebuildable = rebuildableIn(history)
    const repositoryAuthor = onePer((folder: string) => authorOfRepository(history, folder))
    const sidePaths = history.db.column<string>(
      `SELECT DISTINCT path FROM changes WHERE path GLOB '*-wal' OR path GLOB '*-journal'`,
    )
    const databases = new Set(sidePaths.map((path) => databaseOf(path)))
    const together = new Map<string, number[]>()
    history.db.each(DISPLACED, [], (row: DisplacedRow) => {
      history.monitor.tick()
      const [bytes, size, stored, type, step, time, doer, isLatestLoss, fileAuthor] = row
      const path = history.pathOf(stored)
      const objects = objectsFolderOf(path)
      // The last version of a file that the agent only edited is still the user's file.
      const author = moreSurelyUser(authorOf(bytes), objects ? repositoryAuthor(dirname(objects)) : fileAuthor)
      const rank = rankOf({
        type,
        time,
        doer,
        author,
        isRebuildable: isRebuildable(path, step),
        isLatestLoss: isLatestLoss === 1,
      })
      this.#raise(bytes, this.#standing(rank, size, step, time))
      const database = databaseOf(stored) ?? stored
      if (databases.has(database)) together.set(`${step} ${database}`, [...(together.get(`${step} ${database}`) ?? []), bytes])
    })
    // A database is no use without its log.
    for (const parts of together.values()) {
      const highest =
        parts
          .flatMap((part) => this.all.get(part) ?? [])
          .toSorted(inOrder)
          .at(-1) ?? NEVER
      for (const part of parts) this.#raise(part, highest)
    }
  }

  /** What a step left and none displaced is either in the snapshot, which comes next, or no longer covered. */
  #addLeftBehind({ state, lastUse }: Presence): void {
    // Whoever deletes a workspace deletes these too.
    const deleted = { rank: Date.now() - lastUse > USERS_DELETIONS_MS ? RANK.unused : RANK.last, order: lastUse }
    this.#history.db.each(LEFT_BEHIND, [], ([bytes, size, step, time]: [number, number, number, number]) => {
      if (state !== 'gone') this.#raise(bytes, this.#standing(RANK.older, size, step, time))
      else if (!this.all.has(bytes)) this.all.set(bytes, deleted)
    })
  }

  #addPresent({ state, lastUse }: Presence): void {
    const unused = { rank: RANK.unused, order: lastUse }
    const history = this.#history
    const present = (condition: string): string =>
      `SELECT DISTINCT content, size FROM snapshot JOIN versions v ON v.id = version WHERE content IS NOT NULL AND ${condition}`
    const folders = this.#hasOpenCall ? [] : objectsLeftToOthers(history)
    const isShared = `(${['0', ...folders.map((folder) => within(history, 'path', folder))].join(' OR ')})`
    for (const content of history.db.column<number>(present(isShared))) {
      if (this.all.get(content)?.rank !== RANK.never) this.all.set(content, unused)
    }
    history.db.each(present(`NOT ${isShared}`), [], ([content, size]: [number, number]) => {
      // A running command may destroy any file at any moment.
      if (this.#hasOpenCall) this.#raise(content, NEVER)
      else if (state !== 'active' && !this.all.has(content)) this.all.set(content, unused)
      else if (state !== 'gone') this.#raise(content, { rank: RANK.cover, order: -size })
    })
  }
}

/** Small present files lose their cover in lots of about this size. */
const LEAST_COVER = 256 << 10

/** In the order in which they go. It only reads, and needs no lock. */
export function surplusOf(history: History): Surplus[] {
  return history.read(() => {
    const { all } = new Standings(history)
    const byStanding = Map.groupBy(all.keys(), (bytes) => all.get(bytes) ?? NEVER)
    const lots: Surplus[] = []
    let covered = Infinity
    for (const [{ rank, order }, bytes] of [...byStanding].toSorted(([a], [b]) => inOrder(a, b))) {
      if (rank === RANK.never) break
      const open = rank === RANK.cover && covered < LEAST_COVER ? lots.at(-1) : undefined
      if (open) Object.assign(open, { order }).bytes.push(...bytes)
      else lots.push({ rank, order, bytes, stored: 0, plain: 0 })
      if (rank === RANK.cover) covered = (open ? covered : 0) - order
    }
    return withSizes(history, lots)
  })
}

function withSizes(history: History, lots: Surplus[]): Surplus[] {
  const sql = `SELECT ${bytesIdOf('v')}, total(v.size) FROM versions v WHERE v.slot IS NOT NULL AND v.kind = 'file' GROUP BY 1`
  const plain = new Map(history.db.all<[number, number]>(sql))
  const contents = lots.map(({ bytes }) => bytes.filter((each) => each > 0))
  const stored = spaceFreedBy(history, contents)
  return lots.map((lot, at) => ({ ...lot, stored: stored[at] ?? 0, plain: sumOf(lot.bytes, (each) => plain.get(each) ?? 0) }))
}
