/** A ref's log, as git writes it in `logs/`. That of `refs/stash` is the list of stashes. */

export const STASH = 'refs/stash'

export interface LogEntry {
  /** The object that the ref was set to. */
  id: string
  /** By whom and when, as in `Name <address> 1700000000 +0100`. */
  signature: string
  message: string
}

/** Oldest first. */
export function parseLog(text: string): LogEntry[] {
  const lines = text.matchAll(/^\w+ (\w+) ([^\t\n]*)\t?(.*)$/gm)
  return Array.from(lines, ([, id = '', signature = '', message = '']) => ({ id, signature, message }))
}

export function formatLog(entries: LogEntry[]): string {
  const lineOf = ({ id, signature, message }: LogEntry, at: number): string =>
    `${entries[at - 1]?.id ?? '0'.repeat(id.length)} ${id} ${signature}\t${message}\n`
  return entries.map(lineOf).join('')
}

/** `present`, changed as `from` has to be changed to become `to`. An entry that returns goes after the one that it followed. */
export function mergeLog(present: LogEntry[], from: LogEntry[], to: LogEntry[]): LogEntry[] {
  const placeIn = (entries: LogEntry[], { id }: LogEntry): number => entries.findIndex((each) => each.id === id)
  const merged = present.filter((entry) => placeIn(from, entry) < 0 || placeIn(to, entry) >= 0)
  let place = 0
  for (const entry of to) {
    if (placeIn(from, entry) < 0 && placeIn(merged, entry) < 0) merged.splice(place, 0, entry)
    place = placeIn(merged, entry) + 1 || place
  }
  return merged
}
