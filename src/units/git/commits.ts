/** Asks git about commits, for showing them. Without an answer there is only less to show. */
import { attempt } from '../../base/debug-log.ts'
import { askRepository, asLines } from '../../base/git.ts'
import { fromBytes } from '../../base/names.ts'
import type { Commit, DroppedCommits } from './event-text.ts'

export const isObjectId = (value: string | undefined): value is string => /^[0-9a-f]{40,64}$/.test(value ?? '')

/** Those of `ids` that the repository has, each with its subject and the files that it changes. */
export function commitsIn(gitDir: string, ids: string[]): Map<string, Commit> {
  const args = ['diff-tree', '--stdin', '--always', '--root', '-r', '--name-only', '-z', '--format=%x01%H %s']
  const answer = attempt('asking git about commits', () => fromBytes(askRepository(gitDir, args, asLines(ids)))) ?? ''
  const commits = answer.split('\x01').flatMap((record): Commit | [] => {
    const [, id, subject = '', files = ''] = /^(\w+) ([^\0]*)\0?\n?(.*)$/s.exec(record) ?? []
    return id === undefined ? [] : { id, subject, files: files.split('\0').filter(Boolean) }
  })
  return new Map(commits.map((commit) => [commit.id, commit]))
}

const MOST = { counted: 1000, named: 5 }

/** The commits that the ref `name` has at `now`, and that none of `without` leads to. Undefined if there are none. */
export function droppedFrom(
  gitDir: string,
  name: string,
  now: string | undefined,
  without: string[],
): DroppedCommits | undefined {
  if (!isObjectId(now)) return undefined
  const args = ['rev-list', '--ignore-missing', '--pretty=oneline', `--max-count=${MOST.counted}`, now, '--not', ...without, '--']
  const answer = attempt('asking git for later commits', () => askRepository(gitDir, args).toString()) ?? ''
  const commits = Array.from(answer.matchAll(/^(\w+) (.*)$/gm), ([, id = '', subject = '']) => ({ id, subject }))
  return commits.length > 0 ? { name, count: commits.length, commits: commits.slice(0, MOST.named) } : undefined
}
