/** How much of a history's file its content takes, which is what comes free when that goes. */
import { PAGE } from '../database.ts'
import type { History } from '../history.ts'

/** From SQLite's file format: the room for rows in a page, and the most and the least of one row that stays in its page. */
const ROOM = PAGE - 8
const MOST_IN_PAGE = PAGE - 35
const LEAST_IN_PAGE = Math.floor(((PAGE - 12) * 32) / 255) - 23
const OVERFLOW_ROOM = PAGE - 4
/** A row's other columns. */
const ROW = 50
/** About half of its entry in the index of hashes, whose pages come free only in part. */
const INDEX_ENTRY = 25

/**
 * Gives the bytes that rows of content take, when it is told their lengths in the order of their ids. A row that does not
 * fit wastes the rest of the page before it, which for some lengths doubles the figure.
 */
export function footprintCounter(): (length: number) => number {
  let left = ROOM
  return (length) => {
    const whole = length + ROW
    const remainder = LEAST_IN_PAGE + ((whole - LEAST_IN_PAGE) % OVERFLOW_ROOM)
    const inPage = whole <= MOST_IN_PAGE ? whole : remainder <= MOST_IN_PAGE ? remainder : LEAST_IN_PAGE
    const wasted = inPage > left ? left : 0
    left = (inPage > left ? ROOM : left) - inPage
    return wasted + inPage + Math.ceil((whole - inPage) / OVERFLOW_ROOM) * PAGE + INDEX_ENTRY
  }
}

/** The bytes that come free with each group of contents, if they go in this order. A shared chunk goes with its last holder. */
export function spaceFreedBy({ db, monitor }: History, groups: number[][]): number[] {
  const sizes = groups.map(() => 0)
  if (groups.length === 0) return sizes
  const given = new Map(groups.values().flatMap((contents, group) => contents.map((content) => [content, group] as const)))
  const groupOf = new Map(given)
  const inUse = 'SELECT content FROM versions WHERE content IS NOT NULL'
  // A chunk can also be a whole file of its own.
  const sql = `SELECT content, chunk, chunk IN (${inUse}) FROM chunks WHERE content IN (${inUse})`
  db.each(sql, [], ([content, chunk, isFile]: [number, number, number]) => {
    groupOf.set(chunk, Math.max(given.get(content) ?? Infinity, groupOf.get(chunk) ?? (isFile ? Infinity : 0)))
  })
  const footprintOf = footprintCounter()
  for (const id of Float64Array.from(groupOf.keys()).toSorted()) {
    monitor.tick()
    const group = groupOf.get(id) ?? Infinity
    if (group === Infinity) continue
    sizes[group] = (sizes[group] ?? 0) + footprintOf(db.number('SELECT length(data) FROM contents WHERE id = ?', id))
  }
  return sizes
}
