/** Where a repository keeps its own files, and which versions it could give back. */
import { createHash } from 'node:crypto'
import { dirname, join, resolve, sep } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { unless } from '../../base/errors.ts'
import { inspect, readText, realPlace, repositoryTop } from '../../base/files.ts'
import { askGit, byRepository } from '../../base/git.ts'
import { fromBytes, toBytes } from '../../base/names.ts'
import { ancestors, isWithin } from '../../base/paths.ts'
import type { History } from '../../store/history.ts'
import type { Version } from '../../store/model.ts'
import { gitFolderOf } from '../../store/unit-paths.ts'
import { readVersion } from '../../store/versions.ts'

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

/** Each version has to be read, and someone is waiting. */
const MOST = { files: 4000, bytes: 64 << 20 }

/** The ids of those of `versions` whose bytes the repository at their path has. What is past the limit is taken to be there. */
export function versionsInGit(history: History, versions: { path: string; version: Version }[]): Set<number> {
  const found = new Set<number>()
  let files = 0
  let bytes = 0
  for (const [top, own] of byRepository(versions, ({ path }) => path)) {
    // Without an answer, git cannot be relied on for any of them.
    attempt('asking git for its objects', () => {
      const format = askGit(top, ['rev-parse', '--show-object-format']).toString().includes('sha256') ? 'sha256' : 'sha1'
      const asked: { id: number; blob: string }[] = []
      for (const { version } of own) {
        if (++files > MOST.files) found.add(version.id)
        else if (bytes + version.size <= MOST.bytes) {
          bytes += version.size
          const blobs = attempt('hashing a version', () => unless(['no-copy'], () => blobsOf(history, version, format)))
          for (const blob of blobs ?? []) asked.push({ id: version.id, blob })
        }
      }
      const input = Buffer.from(asked.map(({ blob }) => `${blob}\n`).join(''))
      const answers = askGit(top, ['cat-file', '--batch-check'], input).toString().split('\n')
      for (const [at, { id }] of asked.entries()) if (answers[at]?.includes(' blob ')) found.add(id)
    })
  }
  return found
}

/** Git may have stored it with other line ends. */
function blobsOf(history: History, version: Version, format: string): string[] {
  const bytes = version.target === undefined ? readVersion(history, version) : toBytes(version.target)
  const forms = bytes.includes('\r\n')
    ? [bytes, Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1')]
    : [bytes]
  return forms.map((form) => createHash(format).update(`blob ${form.length}\0`).update(form).digest('hex'))
}
