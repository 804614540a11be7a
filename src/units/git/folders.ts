/** Where a repository keeps its own files. */
import { dirname, join, resolve, sep } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { inspect, readText, realPlace, repositoryTop } from '../../base/files.ts'
import { askGit, byRepository } from '../../base/git.ts'
import { fromBytes } from '../../base/names.ts'
import { ancestors, isWithin } from '../../base/paths.ts'
import { gitFolderOf } from '../../store/unit-paths.ts'

/** The git folder of the repository that `workspace` belongs to, if it is a subfolder or a linked worktree of one. */
export function outerRepositoryOf(workspace: string): string | undefined {
  const top = repositoryTop(workspace)
  if (top === undefined) return undefined
  const own = join(top, '.git')
  const linked = inspect(own)?.isFile() ? /^gitdir: (.*)/.exec(readText(own))?.[1] : undefined
  const folder = linked === undefined ? own : resolve(dirname(own), linked.trim())
  return isWithin(workspace, folder) ? undefined : folder
}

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

export interface Index {
  file: string
  /** The top of its working tree. */
  top: string
  paths: string[]
}

/** The indexes in which `paths` would be. Git is asked, since those of worktrees and submodules lie elsewhere. */
export function indexesOf(paths: string[]): Index[] {
  return [...byRepository(paths, String)].flatMap(([top, own]) => {
    // Where git does not work, the command cannot have used it either.
    const file = attempt("finding git's index", () =>
      realPlace(resolve(top, fromBytes(askGit(top, ['rev-parse', '--git-path', 'index'])).replace(/\n$/, ''))),
    )
    return file === undefined ? [] : { file, top, paths: own }
  })
}
