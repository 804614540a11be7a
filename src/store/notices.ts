/** What a session's model has yet to be told. It is on disk, since the session may be closed or in another process. */
import { appendFileSync, renameSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { inspect, readText } from '../base/files.ts'
import { makePrivateFolder } from '../base/writing.ts'
import { printable } from '../base/text.ts'
import { newToken } from '../base/owner.ts'

const fileOf = (home: string, session: string): string => join(home, 'notices', `${encodeURIComponent(session)}.txt`)

export function leaveNotice(home: string, session: string, line: string): void {
  const file = fileOf(home, session)
  makePrivateFolder(dirname(file))
  appendFileSync(file, `${printable(line)}\n`, { mode: 0o600 })
}

const BLANKED =
  'The user has purged some of the history, and with it the notes that were waiting for you. They may have taken changes back, so look before you rely on one.'

/** Waiting lines can quote a command, and so hold what is being purged. */
export function blankNotices(home: string, sessions: string[]): void {
  for (const session of sessions) if (takeNotices(home, session).length > 0) leaveNotice(home, session, BLANKED)
}

/** Returns the waiting lines, oldest first, and forgets them. */
export function takeNotices(home: string, session: string): string[] {
  const file = fileOf(home, session)
  if (!inspect(file)) return []
  // Renamed first, so that a line added meanwhile starts a new file.
  const taken = `${file}.${newToken()}`
  renameSync(file, taken)
  const lines = readText(taken).split('\n').filter(Boolean)
  rmSync(taken)
  return lines
}
