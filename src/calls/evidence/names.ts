/** Names: a change belongs to the call that names its path, directly or through a script. */
import { readFileSync } from 'node:fs'
import { basename, posix, sep } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { withLocalFile } from '../../base/descriptors.ts'
import { ancestors, isWithin, pathKey, Trees } from '../../base/paths.ts'
import type { FolderClaim } from '../../command/reading.ts'
import { readScript } from '../../command/scripts/files.ts'
import { Node } from '../../snapshot/node.ts'
import type { History } from '../../store/history.ts'
import type { Call, Lease } from '../../store/leases.ts'
import { type NewChange, pathBefore } from '../../store/model.ts'
import { isInGit } from '../../store/unit-paths.ts'
import { readVersion } from '../../store/versions.ts'
import { firstOf, type Found, type Judge, mayWriteAnything, type Owner } from './found.ts'

/** A file tool and an undo have no claims: they change just what they have covered. */
const pathsOf = ({ claims, named }: Call): string[] => claims?.paths ?? named.flatMap(({ path, only }) => (only ? [] : path))

/** Whether a change is at or under a path that the call names, or makes a folder on the way to one. */
export function namedByCall(call: Call): (change: NewChange) => boolean {
  const paths = pathsOf(call)
  const trees = new Trees(paths)
  const onTheWay = new Set(paths.flatMap((path) => [...ancestors(path)]))
  return (change) =>
    trees.holds(change.path) ||
    (change.from !== undefined && trees.holds(change.from)) ||
    (change.type === 'created' && onTheWay.has(change.path))
}

/** Of calls that name the same path, one that does nothing else has surely written it. Jobs come last. */
function ownerAmong(naming: Lease[]): Owner | undefined {
  const open = naming.filter(({ state }) => state !== 'job')
  const lease = open[0] ?? naming[0]
  return lease && mayWriteAnything(lease) ? firstOf(open) : lease && { lease }
}

/** The call names this very path. */
export function byOwnName(leases: Lease[]): Judge {
  const keys = new Map(leases.map((lease) => [lease, new Set(pathsOf(lease.call).map((path) => pathKey(path)))]))
  const names = (lease: Lease, { changes }: Found): boolean =>
    changes.some((change) => keys.get(lease)?.has(pathKey(change.path)) || keys.get(lease)?.has(pathKey(pathBefore(change))))
  return (found) => ownerAmong(found.leases.filter((lease) => names(lease, found)))
}

/** The call names a folder that it is in, or another hard link to the same file. */
export function byNameAround(leases: Lease[], all: Found[]): Judge {
  const inodeOf = ({ isInPlace, after }: NewChange): number | undefined =>
    isInPlace && after instanceof Node ? after.inode : undefined
  const inPlace = all.flatMap(({ changes }) => changes.filter(({ isInPlace }) => isInPlace))
  const testFor = ({ call }: Lease): ((change: NewChange) => boolean) => {
    const isNamed = namedByCall(call)
    const inodes = new Set(inPlace.filter(isNamed).map(inodeOf))
    return (change) => isNamed(change) || (change.isInPlace === true && inodes.has(inodeOf(change)))
  }
  const tests = new Map(leases.map((lease) => [lease, testFor(lease)]))
  return ({ leases: possible, changes }) =>
    ownerAmong(possible.filter((lease) => changes.some((change) => tests.get(lease)?.(change))))
}

function covers({ path, type, names }: FolderClaim, change: NewChange): boolean {
  if ((type ?? change.type) !== change.type || !(isWithin(path, change.path) || isWithin(path, pathBefore(change)))) return false
  if (isInGit(change.path) && !isInGit(path) && type !== 'deleted' && type !== 'mode') return false
  const inner = change.path.slice(path.length).split(sep)
  return !names || inner.some((name) => names.includes(name))
}

/** What one scan may read to tell a formatter's work from a person's. Past that, it is taken for the formatter's. */
const MOST_COMPARED = { files: 500, bytes: 256 << 10 }

/** A formatter changes spaces, quotes and brackets, may sort lines, and writes 0.50 as 0.5. */
const lettersOf = (bytes: Buffer): Uint8Array =>
  Buffer.from(
    String(bytes)
      .toLowerCase()
      .replace(/[^\p{L}1-9]+/gu, ''),
  ).toSorted()

function hasSameWords(history: History, { path, before, after }: NewChange): boolean {
  if (before?.kind !== 'file' || after?.kind !== 'file' || Math.max(before.size, after.size) > MOST_COMPARED.bytes) return true
  const now = withLocalFile(path, (file) => readFileSync(file))
  return Buffer.compare(lettersOf(readVersion(history, before)), lettersOf(now)) === 0
}

/** The call changes some of what is in a folder, as a formatter or a package manager does. */
export function byFolder(history: History): Judge {
  let compared = 0
  const isLaidOut = (change: NewChange): boolean =>
    ++compared > MOST_COMPARED.files || (attempt('comparing a formatted file', () => hasSameWords(history, change)) ?? false)
  return ({ leases, changes: [change] }) => {
    const fits = (claim: FolderClaim): boolean => covers(claim, change) && (!claim.isLayout || isLaidOut(change))
    return ownerAmong(leases.filter(({ state, call }) => state === 'open' && call.claims?.folders.some(fits)))
  }
}

const WRITES =
  /write|append|dump|save|output|\bout|\bdest|\bto_\w+\(|unlink|remove|\brm|truncate|rename|['"][wa]b?\+?['"]|set-content/i
const READS = /read|load|require|import|open/i
const CHANGES_ROWS = /\b(insert|update|delete|drop|create|alter|replace|vacuum|import|restore)\b|\.sql\b/i
const MIGRATES = /migrat|\bseed|\bdb[: ]/i

/** A file that is called output.txt must not make its own statement look like a write. */
const looksLikeWrite = (statement: string): boolean =>
  WRITES.test(statement.replace(/[\w./-]+\(?/g, (word) => (/\.\w+$/.test(word) ? '' : word)))

/** What the text of a command and of its scripts says about files. */
interface Mentions {
  /** By a file's name: each way in which its path is written, and whether that statement looks like a write. */
  paths: Map<string, { written: string; writes: boolean }[]>
  changesRows: boolean
  /** It works on the project's database, which it need not name. */
  migrates: boolean
}

function mentionsIn({ origin, claims }: Call): Mentions {
  const scripts = (claims?.scripts ?? []).map((path) => attempt('reading a script', () => readScript(path)) ?? '')
  const text = [origin.label, ...scripts].join('\n')
  const paths: Mentions['paths'] = new Map()
  // The shell's reader knows exactly which file such a word means, and it means no other of that name.
  const resolved = (claims?.paths ?? []).map((path) => path.replaceAll(sep, '/'))
  const byName = Map.groupBy(resolved, (path) => posix.basename(path))
  const statements = text.split(/[\n;|]|&&/)
  const inWrites = new Set(statements.filter(looksLikeWrite).flatMap((statement) => statement.match(/\w+/g) ?? []))
  for (const statement of statements) {
    // A path is often given a name first, and written to further on.
    const variable = READS.test(statement) ? undefined : /^\s*(?:\w+ )?(\w+) *=[^=>]/.exec(statement)?.[1]
    const writes = looksLikeWrite(statement) || (variable !== undefined && inWrites.has(variable))
    for (const word of statement.match(/[\p{L}\d_./@+-]+/gu) ?? []) {
      const written = `/${word.replace(/^(\.*\/)+/, '')}`
      if (byName.get(posix.basename(written))?.some((path) => path.endsWith(written))) continue
      const known = paths.get(posix.basename(written)) ?? []
      if (!known.some((each) => each.written === written && each.writes === writes)) known.push({ written, writes })
      paths.set(posix.basename(written), known)
    }
  }
  return { paths, changesRows: CHANGES_ROWS.test(text), migrates: MIGRATES.test(origin.label) }
}

/** A program's text cannot be read as a shell's can. But a file that changed, and that the text speaks of writing, is its doing. */
export function byScript(leases: Lease[]): Judge {
  const mentions = new Map(leases.filter(mayWriteAnything).map((lease) => [lease, mentionsIn(lease.call)]))
  const speaksOf = (lease: Lease, { path, isDatabase, changes: [{ type }] }: Found): boolean => {
    const said = mentions.get(lease)
    if (!said || isInGit(path)) return false
    const ways = (said.paths.get(basename(path)) ?? []).filter(({ written }) => path.replaceAll(sep, '/').endsWith(written))
    if (isDatabase) return said.migrates || (ways.length > 0 && said.changesRows)
    return ways.some(({ writes }) => writes || type === 'created')
  }
  return (found) => firstOf(found.leases.filter((lease) => speaksOf(lease, found)))
}
