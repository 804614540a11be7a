/** Repositories for tests, and a git that is new enough for reftable. */
import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import type { TestContext } from 'node:test'
import { Project, type ProjectOptions } from './project.ts'

/** Where `npm test` puts one from conda-forge, if the system's is too old. */
export const FETCHED_GIT = join(import.meta.dirname, '..', '..', '.cache', 'git')

/** Reftable came with 2.45, and `git refs migrate` keeps logs from 2.48 on. */
export function isNewGit(program: string): boolean {
  const [, major, minor] = /(\d+)\.(\d+)/.exec(spawnSync(program, ['--version'], { encoding: 'utf8' }).stdout ?? '') ?? []
  return Number(major) > 2 || Number(minor) >= 48
}

const fetched = join(FETCHED_GIT, 'bin')
const hasFetched = existsSync(join(fetched, 'git'))

/** Options for a test that calls `takeNewGit`. */
export const NEW_GIT = {
  skip: (process.platform === 'win32' || !(hasFetched || isNewGit('git'))) && 'it needs git 2.48 or later',
}

const USUAL_PATH = process.env.PATH

/** Sets the PATH of the product and of the shells, until the test ends. */
export function setPath(t: TestContext, path: string): void {
  process.env.PATH = path
  t.after(() => void (process.env.PATH = USUAL_PATH))
}

export function takeNewGit(t: TestContext): void {
  if (hasFetched) setPath(t, fetched + delimiter + process.env.PATH)
}

/** A repository on `main`, with a branch `topic` that conflicts with it and has the tag `v1`. */
export const repository = (options: string = ''): string => `git init -q -b main ${options} . && echo a > a && echo b > b &&
  git add . && git commit -qm one && git switch -qc topic && echo topic > a && echo c > c && git add . && git commit -qm topic &&
  git tag -am v1 v1 && git switch -q main && echo main > a && git commit -qam two`

export const REFTABLE = '--ref-format=reftable'

/** Makes the empty workspace a worktree of `../main`, on the branch `main`. */
export const linked = (options: string = ''): string =>
  `mkdir ../main && (cd ../main && ${repository(options)} && git switch -qc other && git worktree add -q "$OLDPWD" main)`

/** @throws if `setUp` fails. */
export async function projectWith(setUp: string, options?: ProjectOptions): Promise<Project> {
  const project = new Project(options)
  const { status, stderr } = await project.bash(`set -e; ${setUp}`)
  if (status !== 0) throw new Error(stderr)
  return project
}

/** What a command prints, errors included. */
export const said = async (project: Project, command: string): Promise<string> =>
  (await project.bash(`{ ${command}; } 2>&1`)).stdout

export const FSCK = 'git fsck --no-dangling --no-progress'
