/** Which versions git could give back. */
import { createHash } from 'node:crypto'
import { attempt } from '../../base/debug-log.ts'
import { unless } from '../../base/errors.ts'
import { askGit, byRepository } from '../../base/git.ts'
import { toBytes } from '../../base/names.ts'
import type { History } from '../../store/history.ts'
import type { Version } from '../../store/model.ts'
import { readVersion } from '../../store/versions.ts'

/** Each version has to be read, and someone is waiting. */
const MOST = { files: 4000, bytes: 64 << 20 }

/** The ids of those of `versions` whose bytes the repository at their path has. What is past the limit is taken to be there. */
export function versionsInGit(history: History, versions: { path: string; version: Version }[]): Set<number> {
  const found = new Set<number>()
  let files = 0
  let bytes = 0
  for (const [top, own] of byRepository(versions, ({ path }) => path)) {
    // Without an answer, git cannot be relied on for any of them.
    attempt('asking git for its objects', () => {
      const format = askGit(top, ['rev-parse', '--show-object-format']).toString().includes('sha256') ? 'sha256' : 'sha1'
      const asked: { id: number; blob: string }[] = []
      for (const { version } of own) {
        if (++files > MOST.files) found.add(version.id)
        else if (bytes + version.size <= MOST.bytes) {
          bytes += version.size
          const blobs = attempt('hashing a version', () => unless(['no-copy'], () => blobsOf(history, version, format)))
          for (const blob of blobs ?? []) asked.push({ id: version.id, blob })
        }
      }
      const input = Buffer.from(asked.map(({ blob }) => `${blob}\n`).join(''))
      const answers = askGit(top, ['cat-file', '--batch-check'], input).toString().split('\n')
      for (const [at, { id }] of asked.entries()) if (answers[at]?.includes(' blob ')) found.add(id)
    })
  }
  return found
}

/** Git may have stored it with other line ends. */
function blobsOf(history: History, version: Version, format: string): string[] {
  const bytes = version.target === undefined ? readVersion(history, version) : toBytes(version.target)
  const forms = bytes.includes('\r\n')
    ? [bytes, Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1')]
    : [bytes]
  return forms.map((form) => createHash(format).update(`blob ${form.length}\0`).update(form).digest('hex'))
}
