/** Refs in the reftable format, in which they all share a few binary tables. Git reads and writes a copy of those for us. */
import { hash } from 'node:crypto'
import { asLines } from '../../base/git.ts'
import { fromBytes } from '../../base/names.ts'
import { type LogEntry, parseLog, STASH } from './reflog.ts'
import { inScratch, type Scratch, type Source } from './scratch.ts'

export const TABLES = 'reftable/tables.list'

/** The bytes of a file in a git folder at one moment, by its name there. @throws if they were not kept. */
export type ReadFile = (name: string) => Buffer | undefined

/** The names in the git folder. The list may have been damaged, so it is trusted for nothing but plain names. */
export const tablesIn = (list: Buffer | undefined): string[] =>
  Array.from(String(list ?? '').matchAll(/^\w[\w.-]*$/gm), ([name]) => `reftable/${name}`)

function withTables<Result>(source: Source, read: ReadFile, work: (scratch: Scratch) => Result): Result {
  return inScratch(source, 'reftable', (scratch) => {
    for (const name of [TABLES, ...tablesIn(read(TABLES))]) scratch.write(name, [read(name) ?? Buffer.alloc(0)])
    return work(scratch)
  })
}

/** Tables never change, and what one step left is what the next one found. So the last few answers are kept. */
const recent = new Map<string, Map<string, string>>()
const MOST_RECENT = 4

/** All refs with their values, as a file of its own would have them. HEAD and its like are among them. */
export function readRefs(source: Source, read: ReadFile): Map<string, string> {
  const key = `${source.gitDir}\0${read(TABLES)}`
  const refs = recent.get(key) ?? withTables(source, read, listRefs)
  if (recent.size >= MOST_RECENT) recent.clear()
  recent.set(key, refs)
  return refs
}

function listRefs(scratch: Scratch): Map<string, string> {
  const listed = scratch.git(['for-each-ref', '--include-root-refs', '--format=%(refname) %(objectname) %(symref)'])
  const lines = fromBytes(listed).matchAll(/^([^ \n]+) (\w+) (.*)$/gm)
  const refs = new Map(lines.map(([, name = '', id = '', target]) => [name, target ? `ref: ${target}` : id]))
  // Git lists no HEAD whose branch is not in the same tables: one with no commit yet, or a linked worktree's.
  if (!refs.has('HEAD')) refs.set('HEAD', `ref: ${fromBytes(scratch.git(['symbolic-ref', 'HEAD'])).trim()}`)
  return refs
}

/** Only the end of a branch's log is read: git opens a commit for each entry, and has to be started to write each. */
const MOST_ENTRIES = 100

/** Oldest first. Git leaves out an entry whose commit it does not have. */
export function readLog(source: Source, read: ReadFile, name: string): LogEntry[] {
  const most = name === STASH ? [] : [`--max-count=${MOST_ENTRIES}`]
  const args = ['log', '--walk-reflogs', ...most, '--date=raw', '--format=0 %H %gn <%ge> %gd%x09%gs', name, '--']
  const text = withTables(source, read, (scratch) => scratch.git(args)).toString()
  // The time comes as in `stash@{1700000000 +0100}`.
  return parseLog(text.replace(/> [^ ]*@\{([^}]*)\}\t/g, '> $1\t')).toReversed()
}

/** What is to change. A ref with no value is deleted. */
export interface RefEdits {
  values: Map<string, string | undefined>
  stashes?: LogEntry[]
  /** The logs of the branches that come back. Outside reftable a log is a file, and comes back as one. */
  logs?: Map<string, LogEntry[]>
}

const MESSAGE = ['-m', 'safety-trash: taken back']

/** The files that take the place of all the tables, by their names in the git folder. */
export function writeRefs(source: Source, read: ReadFile, { values, stashes, logs = new Map() }: RefEdits): Map<string, Buffer> {
  return withTables(source, read, (scratch) => {
    const update = (lines: string[]): unknown =>
      lines.length > 0 && scratch.git(['update-ref', '--no-deref', ...MESSAGE, '--stdin'], asLines(lines))
    const edits = [...values]
    // One transaction cannot delete a branch `a` and also create `a/b`.
    update([...edits.flatMap(([name, value]) => (value ? [] : `delete ${name}`)), ...(stashes ? [`delete ${STASH}`] : [])])
    for (const [name, value] of edits) {
      if (value?.startsWith('ref: ')) scratch.git(['symbolic-ref', ...MESSAGE, '--', name, value.slice('ref: '.length)])
    }
    for (const [name, log] of logs) for (const entry of log) addToLog(scratch, name, entry)
    update(edits.flatMap(([name, value]) => (value && !value.startsWith('ref: ') ? `update ${name} ${value}` : [])))
    for (const entry of stashes ?? []) addToLog(scratch, STASH, entry)
    scratch.git(['pack-refs'])

    // Git gives a table a random name, and then a plan would never be the same as the one that the user agreed to.
    const suffix = hash('sha256', JSON.stringify([String(read(TABLES)), edits, stashes, [...logs]])).slice(0, 8)
    const tables = tablesIn(scratch.read(TABLES)).map((name): [string, Buffer] => [
      name.replace(/[^-]*$/, `${suffix}.ref`),
      scratch.read(name),
    ])
    return new Map([...tables, [TABLES, asLines(tables.map(([name]) => name.slice('reftable/'.length)))]])
  })
}

/** Sets `ref` as the entry says, in the name of whoever did so and at that time. */
function addToLog(scratch: Scratch, ref: string, { id, signature, message }: LogEntry): void {
  const [, name, address, time] = /^(.*) <(.*)> (.*)$/.exec(signature) ?? []
  const env = { GIT_COMMITTER_NAME: name, GIT_COMMITTER_EMAIL: address, GIT_COMMITTER_DATE: time && `@${time}` }
  scratch.git(['update-ref', '--create-reflog', ...(message ? ['-m', message] : []), ref, id], undefined, env)
}
