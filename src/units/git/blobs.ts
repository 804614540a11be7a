/** Which versions of files git has too, so that it could give them back or must have written them. */
import { createHash } from 'node:crypto'
import { relative, sep } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { unless } from '../../base/errors.ts'
import { askGit, asLines, byRepository } from '../../base/git.ts'
import { groupsBy } from '../../base/lists.ts'
import { toBytes } from '../../base/names.ts'
import type { History } from '../../store/history.ts'
import type { NewChange, Version } from '../../store/model.ts'
import { readVersion } from '../../store/versions.ts'

/** Each version has to be read, and someone is waiting. */
const MOST = { files: 4000, bytes: 64 << 20, commits: 4 }

const formatOf = (top: string): string =>
  askGit(top, ['rev-parse', '--show-object-format']).toString().includes('sha256') ? 'sha256' : 'sha1'

/** Gives the ids that git would give a version's bytes: none if they cannot be read, and undefined past the limit of files. */
function hasherFor(history: History, format: string): (version: Version) => string[] | undefined {
  let files = 0
  let bytes = 0
  return (version) => {
    if (++files > MOST.files) return undefined
    if (bytes + version.size > MOST.bytes) return []
    bytes += version.size
    return attempt('hashing a version', () => unless(['no-copy'], () => blobsOf(history, version, format))) ?? []
  }
}

/** Git may have stored it with other line ends. */
function blobsOf(history: History, version: Version, format: string): string[] {
  const bytes = version.target === undefined ? readVersion(history, version) : toBytes(version.target)
  const forms = bytes.includes('\r\n')
    ? [bytes, Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1')]
    : [bytes]
  return forms.map((form) => createHash(format).update(`blob ${form.length}\0`).update(form).digest('hex'))
}

/** For each of `names`, the id of the blob that git knows by it. */
function lookUp(top: string, names: string[]): Map<string, string | undefined> {
  const answers = askGit(top, ['cat-file', '--batch-check'], asLines(names)).toString().split('\n')
  return new Map(names.map((name, at) => [name, /^(\w+) blob /.exec(answers[at] ?? '')?.[1]]))
}

/** A version, and the path whose repository may have it. */
export interface Sought {
  path: string
  version: Version
}

/**
 * Those in `lists` whose bytes git has. It is started once for all lists, and the limit holds for each list. What is past
 * the limit is taken to be there.
 */
export function versionsInGit<Item extends Sought>(history: History, lists: Item[][]): Set<Item> {
  const all = lists.flatMap((list) => list.map((item) => ({ item, list })))
  const inRepository = (top: string, own: typeof all): Item[] => {
    const format = formatOf(top)
    const hashed = groupsBy(own, ({ list }) => list).flatMap((some) => {
      const hashOf = hasherFor(history, format)
      return some.map(({ item }) => ({ item, blobs: hashOf(item.version) }))
    })
    const known = lookUp(
      top,
      hashed.flatMap(({ blobs }) => blobs ?? []),
    )
    return hashed.flatMap(({ item, blobs }) => (blobs?.some((blob) => known.get(blob)) === false ? [] : item))
  }
  // Without an answer, git cannot be relied on for any of them.
  return new Set(
    byRepository(all, ({ item }) => item.path).flatMap(
      ([top, own]) => attempt('asking git for its objects', () => inRepository(top, own)) ?? [],
    ),
  )
}

/** Those of `changes` that left a file just as one of `commits` has it, or lacks it. Those named in `except` are left out. */
export function asInCommits<Changed extends NewChange>(
  history: History,
  changes: Changed[],
  commits: string[],
  except: Set<string>,
): Changed[] {
  const inRepository = (top: string, all: Changed[]): Changed[] => {
    const nameOf = ({ path }: Changed): string => relative(top, path).replaceAll(sep, '/')
    const placesOf = (change: Changed): string[] => commits.slice(-MOST.commits).map((commit) => `${commit}:${nameOf(change)}`)
    const own = all.filter((change) => !except.has(nameOf(change)) && !change.path.includes('\n'))
    const known = lookUp(top, own.slice(0, MOST.files).flatMap(placesOf))
    const hashOf = hasherFor(history, formatOf(top))
    return own.filter((change, at) => {
      const { after } = change
      if (at >= MOST.files) return true
      const blobs = after ? hashOf(after) : [undefined]
      return placesOf(change).some((place) => blobs?.some((blob) => blob === known.get(place)))
    })
  }
  return byRepository(changes, ({ path }) => path).flatMap(
    ([top, own]) => attempt('asking git what it checked out', () => inRepository(top, own)) ?? [],
  )
}
