/** Where repositories and their worktrees lie. This reads git's own small files, and starts no git. */
import { basename, dirname, join, resolve } from 'node:path'
import { unless } from './errors.ts'
import { inspectIfAllowed, isEmpty, namesIn, readText, realPath } from './files.ts'
import { ancestors } from './paths.ts'

/** One checkout of a repository: the main one, or one that `git worktree add` has linked to it. */
export interface Worktree {
  /** Where its files are. A bare repository has none. */
  top?: string
  /** The folder with its HEAD and its index. */
  gitDir: string
  /** The folder with the objects and the refs, which all worktrees of the repository share. */
  common: string
}

/** The test by which git itself knows a repository, whatever its folder is called. */
export function isRepository(folder: string): boolean {
  const has = (name: string): boolean => inspectIfAllowed(join(folder, name)) !== undefined
  return has('HEAD') && has('objects') && has('refs')
}

/** A linked worktree has its git folder in `worktrees` of the common one. */
export const commonOf = (gitDir: string): string =>
  basename(dirname(gitDir)) === 'worktrees' ? dirname(dirname(gitDir)) : gitDir

/** The real place that one of git's files names, which may be relative to that file. */
function placeIn(file: string, prefix: string = ''): string | undefined {
  const text = unless(['EACCES', 'EISDIR'], () => readText(file))?.trimEnd()
  return text && text.startsWith(prefix) ? realPath(resolve(dirname(file), text.slice(prefix.length))) : undefined
}

const mainOf = (common: string): Worktree => ({
  top: basename(common) === '.git' ? dirname(common) : undefined,
  gitDir: common,
  common,
})

/** The worktree that the real path `folder` is or lies in. An empty `.git` is a placeholder of an agent's sandbox. */
export function worktreeAt(folder: string): Worktree | undefined {
  for (const top of [folder, ...ancestors(folder)]) {
    const own = join(top, '.git')
    if (!isEmpty(own)) {
      const gitDir = placeIn(own, 'gitdir: ') ?? realPath(own)
      return { top, gitDir, common: commonOf(gitDir) }
    }
    if (isRepository(top)) return mainOf(top)
  }
  return undefined
}

/** The main one comes first. */
export function worktreesOf(common: string): [main: Worktree, ...linked: Worktree[]] {
  const names = unless(['EACCES'], () => namesIn(join(common, 'worktrees'))) ?? []
  const linked = names.map((name): Worktree => {
    const gitDir = join(common, 'worktrees', name)
    const link = placeIn(join(gitDir, 'gitdir'))
    return { top: link && dirname(link), gitDir, common }
  })
  return [mainOf(common), ...linked]
}
