/** Folders in which git and SQLite work on copies of the user's data. */
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { attempt } from '../base/debug-log.ts'
import { inspect, namesIn } from '../base/files.ts'
import { isAlive, newToken } from '../base/owner.ts'

/** Gives `work` a new folder, and removes it afterwards. No purge reaches one that a killed process left, so those go too. */
export function inTemporaryFolder<Result>(purpose: 'db' | 'git', work: (folder: string) => Result): Result {
  const prefix = `safety-trash-${purpose}-`
  attempt('removing abandoned temporary folders', () => removeAbandoned(prefix))
  const folder = mkdtempSync(join(tmpdir(), `${prefix}${newToken()}-`))
  try {
    return work(folder)
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}

function removeAbandoned(prefix: string): void {
  for (const name of namesIn(tmpdir()).filter((each) => each.startsWith(prefix))) {
    const token = name.slice(prefix.length)
    const path = join(tmpdir(), name)
    const isOwn = /^\d+-\d+-/.test(token) && inspect(path)?.uid === (process.getuid?.() ?? 0)
    if (isOwn && !isAlive(token)) rmSync(path, { recursive: true, force: true })
  }
}
