/**
 * Which paths belong to one unit: a repository, or an SQLite database with the files beside it. All else about units is
 * in `units`, but thinning and the scan have to know this much.
 */

const GIT_FOLDER = /[/\\]\.git(?=[/\\]|$)/

/** The `.git` that `path` is or lies in. */
export function gitFolderOf(path: string): string | undefined {
  const match = path.includes('.git') ? GIT_FOLDER.exec(path) : null
  return match ? path.slice(0, match.index + match[0].length) : undefined
}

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
