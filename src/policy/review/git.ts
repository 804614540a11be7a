/** What git says about a deletion under review. */
import type { Stats } from 'node:fs'
import { dirname, join } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { inspect } from '../../base/files.ts'
import { askGit } from '../../base/git.ts'
import { fromBytes } from '../../base/names.ts'
import { onePer } from '../../base/one-per.ts'
import { Trees } from '../../base/paths.ts'

const ESCAPES: Record<string, string> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' }

function unquote(name: string): string {
  if (!name.startsWith('"')) return name
  const bytes = name
    .slice(1, -1)
    .replace(/\\(?:([0-7]{3})|(.))/g, (_, octal, char) =>
      octal ? String.fromCharCode(parseInt(octal, 8)) : (ESCAPES[char] ?? char),
    )
  return fromBytes(Buffer.from(bytes, 'latin1'))
}

/** What `git clean` would remove, by its own dry run. */
export function cleanDryRun(folder: string, args: string[]): string[] {
  const listing = askGit(folder, ['clean', '--dry-run', ...args]).toString('latin1')
  const names = listing.match(/(?<=^Would remove ).*/gm) ?? []
  return names.map((name) => join(folder, unquote(name)).replace(/[/\\]$/, ''))
}

/** The mtime and the size of each file in a repository's index. With no git, or no answer, nothing counts as saved. */
function indexOf(top: string): Map<string, string> {
  const listing = attempt("listing git's index", () => askGit(top, ['ls-files', '--debug']).toString('latin1')) ?? ''
  const files = listing.matchAll(/^(\S.*)\n.*\n {2}mtime: (\d+).*\n.*\n.*\n {2}size: (\d+)/gm)
  return new Map(files.map(([, name = '', seconds, size]) => [join(top, unquote(name)), `${seconds} ${size}`]))
}

/**
 * Gives a test of whether git could bring a file back. It compares with the index, since `git status` may run filters.
 * A repository that is itself `doomed` saves nothing.
 */
export function savedByGit(doomed: Trees): (path: string, stats: Stats) => boolean {
  const indexFor = onePer((folder: string): Map<string, string> | undefined => {
    if (inspect(join(folder, '.git'))) return doomed.holds(join(folder, '.git')) ? undefined : indexOf(folder)
    return dirname(folder) === folder ? undefined : indexFor(dirname(folder))
  })
  return (path, { size, mtimeMs }) => indexFor(dirname(path))?.get(path) === `${Math.floor(mtimeMs / 1000)} ${size}`
}
