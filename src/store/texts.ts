/** Commands and messages can hold the bytes that are being purged. This takes them out of the tables. */
import { LIST } from './database.ts'
import type { History } from './history.ts'

/**
 * A command, and the message that began its turn, can hold the bytes that it wrote. So the steps that wrote one of
 * `versions` lose both. The steps behind `changes` keep their commands only while those explain another entry.
 */
export function forgetCommands({ db }: History, changes: number[], versions: number[]): void {
  const steps = db.column<number>(`SELECT DISTINCT step FROM changes WHERE id IN ${LIST}`, changes)
  const writing = db.column<number>(`SELECT DISTINCT step FROM changes WHERE new_version IN ${LIST}`, versions)
  const emptied = db.column<number>('SELECT value FROM json_each(?) WHERE value NOT IN (SELECT step FROM entries)', steps)
  const ids = [...writing, ...emptied]
  // A long command is cut short in the guard's event, which then ends in an ellipsis.
  db.run(
    `DELETE FROM guard_events WHERE EXISTS (SELECT 1 FROM steps WHERE id IN ${LIST} AND instr(label, rtrim(source, '…')))`,
    ids,
  )
  // A job's later steps are labelled with the same command.
  const ofJobs = `actor = 'outside' AND label IN (SELECT label FROM steps WHERE id IN ${LIST})`
  db.run(`UPDATE steps SET label = '', facts = json_remove(facts, '$.remote') WHERE id IN ${LIST} OR (${ofJobs})`, ids, ids)
  db.run(
    `UPDATE turns SET message = '' WHERE (session, turn) IN (SELECT session, turn FROM steps WHERE id IN ${LIST})
      OR NOT EXISTS (SELECT 1 FROM steps s WHERE s.session = turns.session AND s.turn = turns.turn AND s.label != '')`,
    writing,
  )
}

/** Whether a command or a message from up to the time `until` is recorded. */
export const hasCommands = ({ db }: History, until: number): boolean =>
  db.has(`SELECT 1 FROM steps WHERE time <= ?1 AND label != '' UNION ALL SELECT 1 FROM guard_events WHERE time <= ?1`, until)

/** The commands that belong to no step: those that the guard stepped in for, and those of calls that are still open. */
export function forgetOtherCommands({ db }: History, until: number): void {
  db.run('DELETE FROM guard_events WHERE time <= ?', until)
  const blanked = `json_remove(json_set(call, '$.origin.label', ''), '$.origin.message', '$.origin.facts.remote')`
  db.run(`UPDATE leases SET call = ${blanked} WHERE coalesce(call ->> 'time', 0) <= ?`, until)
}

const WORD = /[\w+-]{8,}/g

/** The words of a file that may be keys or passwords: those with a digit, and those that are a whole line or a whole value. */
export function secretsIn(text: string): string[] {
  const values = Array.from(text.matchAll(/(?:^|=)[ \t"']*([\w+-]{8,})[ \t"']*$/gm), ([, word = '']) => word)
  return [...values, ...(text.match(WORD) ?? []).filter((word) => /\d/.test(word))]
}

/** Where commands and messages are: a table, an expression that gives them as JSON, and the assignment that takes them so. */
const TEXTS = [
  ['steps', 'json_quote(label)', `label = ? ->> '$'`],
  ['steps', `facts -> 'remote'`, `facts = json_set(facts, '$.remote', json(?))`],
  ['turns', 'json_quote(message)', `message = ? ->> '$'`],
  ['guard_events', 'json_quote(source)', `source = ? ->> '$'`],
  ...['label', 'message', 'facts.remote'].map((field) => [
    'leases',
    `call -> '$.origin.${field}'`,
    `call = json_set(call, '$.origin.${field}', json(?))`,
  ]),
]

/** Puts an ellipsis in the place of `secrets` in every command and message, such as one that used a key from a purged file. */
export function redact({ db }: History, secrets: Set<string>): void {
  if (secrets.size === 0) return
  const redacted = (text: string): string => text.replace(WORD, (word) => (secrets.has(word) ? '…' : word))
  for (const [table, json, assignment] of TEXTS) {
    for (const [row, stored] of db.all<[number, string]>(`SELECT rowid, ${json} FROM ${table} WHERE ${json} IS NOT NULL`)) {
      const before: string | string[] = JSON.parse(stored)
      const after = JSON.stringify(Array.isArray(before) ? before.map(redacted) : redacted(before))
      if (after !== JSON.stringify(before)) db.run(`UPDATE ${table} SET ${assignment} WHERE rowid = ?`, after, row)
    }
  }
}
