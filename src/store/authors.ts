/** Whose work the kept bytes are. Thinning must tell the user's from what the agent's calls made. */
import { within } from './conditions.ts'
import { LIST } from './database.ts'
import type { History } from './history.ts'

/** Who did something. A larger number is more surely the user. */
export const WHO = { agent: 0, either: 1, user: 2 } as const
export type Who = (typeof WHO)[keyof typeof WHO]

export const moreSurelyUser = (a: Who, b: Who): Who => (a > b ? a : b)

/** In SQL, the `Who` that made the change `c` of the step `s`. It is NULL for an undo. */
export const doerOf = (c: string, s: string): string => `CASE
  WHEN ${s}.actor = 'undo' THEN NULL
  WHEN ${s}.actor = 'agent' AND coalesce(${c}.doubt, 'call') = 'call' THEN ${WHO.agent}
  WHEN ${s}.kind = 'outside' AND ${s}.facts ->> 'besideDetached' IS NULL THEN ${WHO.user}
  ELSE ${WHO.either} END`

/** In SQL, an id for the bytes of the version `v`: that of its content or, if it has only a plain copy, minus its own. */
export const bytesIdOf = (v: string): string => `coalesce(${v}.content, -${v}.id)`

export const hasBytes = (v: string): string => `(${v}.kind = 'file' AND (${v}.content IS NOT NULL OR ${v}.slot IS NOT NULL))`

const NOTED = 'users-work'

/** A step that took something off the stash may have written work of the user's that no scan had seen. */
const UNSTASHING = `SELECT step FROM changes WHERE path GLOB '*.git/refs/stash' AND type != 'created'`

/** Each version that a change left, with who wrote its bytes. That is NULL if it only got them from an earlier version. */
const MADE = `SELECT c.new_version AS version,
    CASE WHEN c.type = 'mode' OR (c.type = 'renamed' AND NOT c.is_in_place) THEN NULL
      ELSE max(${doerOf('c', 's')}, iif(s.id IN (${UNSTASHING}), ${WHO.either}, ${WHO.agent})) END AS who
  FROM changes c JOIN steps s ON s.id = c.step WHERE c.new_version IN (SELECT id FROM versions v WHERE ${hasBytes('v')})
    AND c.new_version IS NOT c.old_version`

/**
 * Says who wrote some bytes, as `bytesIdOf` names them. They are the user's if they ever were, so a call that copies or
 * stashes them changes nothing. What no change made was there before the history, and is the user's too.
 */
export function authorsIn(history: History): (bytes: number) => Who {
  const authors = new Map<number, Who>((history.getMeta<number[]>(NOTED) ?? []).map((content) => [content, WHO.user]))
  const usersSizes = new Set<number>()
  const sizeOfPlain = new Map<number, number>()
  const sql = `SELECT ${bytesIdOf('v')}, v.size, iif(made.version IS NULL, ${WHO.user}, made.who)
    FROM versions v LEFT JOIN (${MADE}) made ON made.version = v.id WHERE ${hasBytes('v')} OR v.gap = 'no-room'`
  history.db.each(sql, [], ([bytes, size, who]: [number, number, Who | null]) => {
    history.monitor.tick()
    if (who !== null) authors.set(bytes, moreSurelyUser(who, authors.get(bytes) ?? WHO.agent))
    if (who === WHO.user) usersSizes.add(size)
    if (bytes < 0) sizeOfPlain.set(bytes, size)
  })
  // A plain copy has no hash, so only its size can show that it is no copy of the user's work.
  return (bytes) => (usersSizes.has(sizeOfPlain.get(bytes) ?? -1) ? WHO.user : (authors.get(bytes) ?? WHO.user))
}

/** Call it before `versions` expire. They may be all that shows whose work the same bytes in another version are. */
export function rememberUsersWork(history: History, versions: number[]): void {
  const { db } = history
  const sql = `SELECT DISTINCT content FROM versions
    WHERE id NOT IN ${LIST} AND content IN (SELECT content FROM versions WHERE id IN ${LIST})`
  const staying = db.column<number>(sql, versions, versions)
  if (staying.length === 0) return
  const authorOf = authorsIn(history)
  const noted = [...(history.getMeta<number[]>(NOTED) ?? []), ...staying.filter((content) => authorOf(content) === WHO.user)]
  history.setMeta(NOTED, db.column(`SELECT id FROM contents WHERE id IN ${LIST}`, noted))
}

/** In SQL, whose file the change `c` is to: the agent's only if a call created it and nobody else has changed it. */
export const AUTHOR_OF_FILE = `iif((SELECT type FROM changes WHERE id = coalesce(c.unit, c.id)) != 'created', ${WHO.user}, (
  SELECT coalesce(max(${doerOf('u', 'us')}), ${WHO.user}) FROM changes u JOIN steps us ON us.id = u.step
  WHERE (u.id = c.unit OR u.unit = c.unit) AND u.id < c.id))`

/** The same for the repository whose git folder is `folder`. Git packs everyone's commits together, so who wrote a pack says nothing. */
export function authorOfRepository(history: History, folder: string): Who {
  const sql = `SELECT iif(max(c.type = 'created' AND c.path = ?1 AND c.id = (SELECT min(id) FROM changes WHERE path = ?1)),
      max(${doerOf('c', 's')}), NULL)
    FROM changes c JOIN steps s ON s.id = c.step WHERE ${within(history, 'c.path', folder)} AND c.new_version IS NOT NULL`
  return history.db.value<Who>(sql, history.stored(folder)) ?? WHO.user
}
