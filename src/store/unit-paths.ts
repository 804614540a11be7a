/**
 * Which paths belong to one unit: a repository, or an SQLite database with the files beside it. All else about units is
 * in `units`, but thinning and the scan have to know this much.
 */
import { join } from 'node:path'
import { isRepository } from '../base/worktrees.ts'

const DOT_GIT = /[/\\]\.git(?=[/\\]|$)/

/** What git keeps in a repository's folder. A bare one often holds worktrees too, and those are no part of it. */
const GITS_NAMES =
  '(?:[A-Z_]*HEAD|(?:MERGE|COMMIT|SQUASH|BISECT|AUTO)_[A-Z_]+|objects|refs|packed-refs|reftable|logs|index|config|description|' +
  'hooks|info|branches|worktrees|modules|shallow|lfs|rr-cache|sequencer|rebase-(?:merge|apply)|(?:sharedindex|gc|config)\\.\\w+)(?:\\.lock)?'
const GITS_NAME = new RegExp(`^${GITS_NAMES}$`)
const BEFORE_GITS_NAME = new RegExp(`[/\\\\](?=${GITS_NAMES}(?:[/\\\\]|$))`, 'g')

export const isGitsName = (name: string): boolean => GITS_NAME.test(name)

/** Whether each folder that was asked about is a repository. A large plan asks about the same few very often. */
const repositories = new Map<string, boolean>()

/** Each scan calls this, since a repository may have come or gone. */
export const forgetRepositories = (): void => repositories.clear()

/**
 * The `.git` that `path` is or lies in, or the bare repository that it lies in. Only the disk tells a bare one from any
 * other folder, so once it is gone or wrecked, its files are plain files.
 */
export function gitFolderOf(path: string): string | undefined {
  const match = path.includes('.git') ? DOT_GIT.exec(path) : null
  if (match) return path.slice(0, match.index + match[0].length)
  // `search` is much quicker than `matchAll`, and nearly no path has such a name.
  if (path.search(BEFORE_GITS_NAME) < 0) return undefined
  for (const { index } of path.matchAll(BEFORE_GITS_NAME)) {
    const folder = path.slice(0, index)
    if (!repositories.has(folder)) repositories.set(folder, folder !== '' && isRepository(folder))
    if (repositories.get(folder)) return folder
  }
  return undefined
}

/** Whether `path` is all of a repository, as a conflict or a row of a plan names it. */
export const isGitFolder = (path: string): boolean => gitFolderOf(join(path, 'HEAD')) === path

export const isInGit = (path: string): boolean => (gitFolderOf(path) ?? path) !== path

/** Together with the main file these hold a database's rows. */
export const JOURNAL_SUFFIXES = ['-wal', '-journal']
/** SQLite rebuilds this one. */
export const SHARED_MEMORY_SUFFIX = '-shm'
export const DATABASE_SUFFIXES = ['', ...JOURNAL_SUFFIXES, SHARED_MEMORY_SUFFIX]

/** The database that `path` would belong to, by its name. */
export const databaseOf = (path: string): string | undefined => /^(.*[^/\\])-(?:wal|shm|journal)$/s.exec(path)?.[1]

export const SQLITE_HEADER = Buffer.from('SQLite format 3\0')

/** The path that stands for all that must be kept or dropped together with `path`. */
export const unitOf = (path: string): string => gitFolderOf(path) ?? databaseOf(path) ?? path
