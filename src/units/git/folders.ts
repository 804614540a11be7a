/** Where a repository keeps its own files, and what they are called. */
import { join, resolve, sep } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { inspect, realPlace } from '../../base/files.ts'
import { askGit, byRepository } from '../../base/git.ts'
import { fromBytes } from '../../base/names.ts'
import { ancestors } from '../../base/paths.ts'
import { gitFolderOf } from '../../store/unit-paths.ts'

/** The unit that a git folder is or belongs to. */
export const repositoryOf = (gitDir: string): string => gitFolderOf(join(gitDir, 'HEAD')) ?? gitDir

/** The folder that git calls GIT_DIR for `path`: a `.git`, or that of a submodule or a linked worktree in it. */
export function gitDirOf(path: string): string | undefined {
  const top = gitFolderOf(path)
  if (top === undefined || top === path) return undefined
  if (!/^(modules|worktrees)[/\\]/.test(path.slice(top.length + 1))) return top
  const isGitDir = (folder: string): boolean =>
    inspect(join(folder, 'HEAD')) !== undefined && ['config', 'commondir'].some((name) => inspect(join(folder, name)))
  return ancestors(path).find((folder) => folder === top || isGitDir(folder))
}

/** As git names it, such as `refs/heads/main`. */
export const nameIn = (gitDir: string, path: string): string => path.slice(gitDir.length + 1).replaceAll(sep, '/')

const NOTES = /^(logs\/(?!refs\/stash$)|rr-cache\/|info\/refs$|gc\.|[A-Z]+_EDITMSG$|(ORIG|FETCH)_HEAD$|AUTO_MERGE$)|\.lock$/

/**
 * Whether `name` is one of git's notes to itself, which are never worth a conflict or a question. Reflogs are, except the
 * stash's: git keeps the list of stashes there.
 */
export const isNote = (name: string): boolean => NOTES.test(name)

export interface Index {
  file: string
  /** The top of its working tree. */
  top: string
  paths: string[]
}

/** The indexes in which `paths` would be. Git is asked, since those of worktrees and submodules lie elsewhere. */
export function indexesOf(paths: string[]): Index[] {
  return byRepository(paths, String).flatMap(([top, own]) => {
    // Where git does not work, the command cannot have used it either.
    const file = attempt("finding git's index", () =>
      realPlace(resolve(top, fromBytes(askGit(top, ['rev-parse', '--git-path', 'index'])).replace(/\n$/, ''))),
    )
    return file === undefined ? [] : { file, top, paths: own }
  })
}
