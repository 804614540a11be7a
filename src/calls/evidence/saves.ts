/** Which of the changes during a long call look like a person's work. */
import { basename } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { readInto, withLocalFile } from '../../base/descriptors.ts'
import { ignoredByGit } from '../../base/git.ts'
import { ancestors } from '../../base/paths.ts'
import { lastWritesTo } from '../../store/activity.ts'
import type { History } from '../../store/history.ts'
import { gitFolderOf } from '../../store/unit-paths.ts'
import { isInUncoveredFolder } from '../../units/compare.ts'
import { type Found, mayWriteAnything } from './found.ts'
import { isGitsOwn, writtenByGit } from './git.ts'

/** So many files within so short a time were written by a program. */
const MANY = { files: 5, withinMs: 250 }
/** Git is not asked about more files than this, and no more are opened. */
const MOST_LOOKED_AT = 500

const isFolder = ({ changes: [{ before, after }] }: Found): boolean => (after ?? before)?.kind === 'folder'
const isNewFolder = (found: Found): boolean => isFolder(found) && found.changes[0].type === 'created'

/** `candidates` are changes that no evidence has decided, and `all` is what the same scan found. */
export function savesAmong(history: History, candidates: Found[], all: Found[]): Set<Found> {
  const {
    inGit = [],
    folders = [],
    files = [],
  } = Object.groupBy(candidates, (found) => (isGitsOwn(found) ? 'inGit' : isNewFolder(found) ? 'folders' : 'files'))
  const byHand = (some: Found[]): Found[] => {
    const unusual = some.filter((found) => !isToolsOwn(found, history.workspace.path))
    // A save can fall among a build's many files. So the ignored ones are left out first, where there is time for that.
    const few = unusual.length > MOST_LOOKED_AT ? writtenAlone(unusual) : unusual
    if (few.length > MOST_LOOKED_AT) return few
    const alone = writtenAlone(notIgnored(few))
    const gits = writtenByGit(alone, all)
    return alone.filter((found) => !gits.has(found) && !isCommandsOwn(history, found) && !saysItIsGenerated(found))
  }
  const saves = new Set(byHand(files))
  for (const folder of byHand(withNothingCertain(folders, all, saves))) saves.add(folder)
  for (const found of commitsAmong(inGit)) saves.add(found)
  return saves
}

const TOOLS_FILE =
  /\.(snap|snapshot|ambr|log|map|tsbuildinfo|pyc|lcov|lock)$|[.-](min|gen|generated|lock)\.\w+$|[/\\](go\.sum|\.coverage|\.eslintcache|junit\.xml)$/
const TOOLS_FOLDER =
  /[/\\](__snapshots__|[\w.-]+-snapshots|__generated__|generated|dist|coverage|test-results|\.\w*_?cache|\.next)([/\\]|$)/

/** What tools write and people do not, whether or not git ignores it. */
const isToolsOwn = ({ path, changes: [change] }: Found, workspace: string): boolean =>
  isInUncoveredFolder(change) ||
  change.after?.gap === 'rebuildable' ||
  TOOLS_FILE.test(path) ||
  TOOLS_FOLDER.test(path.startsWith(workspace) ? path.slice(workspace.length) : '')

function writtenAlone(some: Found[]): Found[] {
  const sorted = some.toSorted((a, b) => a.time - b.time)
  let together = 0
  return sorted.filter(({ time }, at) => {
    if ((sorted[at + MANY.files - 1]?.time ?? Infinity) - time <= MANY.withinMs) together = at + MANY.files
    return at >= together
  })
}

/** People edit their `.env` by hand, although git ignores it. */
function notIgnored(some: Found[]): Found[] {
  const nameOf = (found: Found): string => (isFolder(found) ? `${found.path}/` : found.path)
  const ignored = ignoredByGit(some.map(nameOf), { ifUnknown: false })
  return some.filter((found) => !ignored.has(nameOf(found)) || /^\.env\b/.test(basename(found.path)))
}

/** The same command made the file, or has written it several times, and nobody else has of late. */
function isCommandsOwn(history: History, { path, leases }: Found): boolean {
  const earlier = lastWritesTo(history, path)
  const label = leases.find(mayWriteAnything)?.call.origin.label
  return (earlier.length > 2 || earlier.some(({ isNew }) => isNew)) && earlier.every(({ surelyBy }) => surelyBy === label)
}

function saysItIsGenerated({ path, changes: [{ after }] }: Found): boolean {
  if (after?.kind !== 'file') return false
  const start = attempt('reading the start of a file', () => withLocalFile(path, (file) => readInto(file, Buffer.alloc(300), 0)))
  return /@generated|do not (edit|modify)|auto-?generated|(automatically|code) generated/i.test(String(start))
}

/** A new folder goes with what is in it. */
function withNothingCertain(folders: Found[], all: Found[], saves: Set<Found>): Found[] {
  const filled = new Set<string>()
  for (const found of folders.length > 0 ? all : []) {
    if (saves.has(found) || isNewFolder(found)) continue
    for (const folder of ancestors(found.path)) {
      if (filled.has(folder)) break
      filled.add(folder)
    }
  }
  return folders.filter(({ path }) => !filled.has(path))
}

const WORK_IN_GIT = /[/\\](HEAD|index|refs[/\\](stash|(heads|tags)[/\\].*))$/

/** The call runs no git that we know of, so a commit or a checkout may be the user's. An editor's fetch is not worth a question. */
function commitsAmong(inGit: Found[]): Found[] {
  const isWork = ({ path }: Found): boolean => WORK_IN_GIT.test(path) && !/[/\\]remotes[/\\]/.test(path)
  const worked = new Set(inGit.filter(isWork).map(({ path }) => gitFolderOf(path)))
  return inGit.filter(({ path }) => worked.has(gitFolderOf(path)))
}
