/** What a step did to a repository, and that in English. Nothing here needs Node, so the browser can import it. */
import { clipped, counted, quoted } from '../../base/text.ts'

export interface Commit {
  id: string
  subject: string
  /** Set for one that the step made. They are relative to the top of its worktree. */
  files?: string[]
}

export interface GitEvent {
  /** The `.git`, or the folder of a bare repository. */
  repository: string
  /** That, or the folder in it of a submodule or a linked worktree. */
  gitDir: string
  kind: keyof typeof GIT_WORDS
  /** A ref's full name, or whatever else the event is about. */
  name?: string
  commit?: Commit
  /** A commit that was referred to before, and may not be any more. */
  left?: string
  /** The commit whose files git wrote into the worktree. */
  checkedOut?: string
}

/** The commits that taking the old version of a ref would take off it. */
export interface DroppedCommits {
  name: string
  count: number
  /** The newest few. */
  commits: Commit[]
}

export type RefKind = 'heads' | 'tags' | 'remotes'

export const refText = (name: string, kinds: Record<RefKind, string>): string =>
  name.replace(/^refs\/(heads|tags|remotes)\//, (_, kind: RefKind) => `${kinds[kind]} `)

const ref = (name: string): string => refText(name, { heads: 'branch', tags: 'tag', remotes: 'remote branch' })

const commitText = ({ id, subject }: Commit): string => `${id.slice(0, 7)} ${subject && quoted(clipped(subject, 72))}`.trim()

export const GIT_WORDS = {
  'repository-created': () => 'created the repository',
  'repository-deleted': () => 'deleted the repository',
  'ref-created': (name: string) => `created ${ref(name)}`,
  'ref-deleted': (name: string) => `deleted ${ref(name)}`,
  'ref-moved': (name: string, commit: string) => `moved ${ref(name)}${commit && ` to ${commit}`}`,
  committed: (name: string, commit: string) => `committed ${commit} on ${ref(name)}`,
  amended: (name: string, commit: string) => `amended the last commit on ${ref(name)} to ${commit}`,
  rebased: (name: string, commit: string) => `rebased ${ref(name)}, now at ${commit}`,
  merged: (name: string, commit: string) => `merged into ${ref(name)}, now at ${commit}`,
  reset: (name: string, commit: string) => `reset ${ref(name)} to ${commit}`,
  switched: (name: string) => `switched to ${ref(name)}`,
  detached: (_name: string, commit: string) => `detached HEAD at ${commit}`,
  stashed: (name: string) => `stashed ${quoted(name)}`,
  'stash-dropped': (name: string) => `dropped the stash ${quoted(name)}`,
  staged: () => 'changed what is staged',
  configured: () => 'changed the config',
  'hook-changed': (name: string) => `changed the hook ${name}`,
  started: (name: string) => `left a ${name} in progress`,
  finished: (name: string) => `ended a ${name}`,
  'worktree-added': (name: string) => `added worktree ${name}`,
  'worktree-removed': (name: string) => `removed worktree ${name}`,
  pruned: () => 'packed or pruned objects',
  damaged: () => 'rewrote objects',
}

export const eventText = ({ kind, name = '', commit }: Pick<GitEvent, 'kind' | 'name' | 'commit'>): string =>
  GIT_WORDS[kind](name, commit ? commitText(commit) : '')

export function droppedText({ name, count, commits }: DroppedCommits): string {
  const more = count > commits.length ? ` and ${count - commits.length} more` : ''
  return `${counted(count, 'commit')} off ${ref(name)}: ${commits.map(commitText).join(', ')}${more}`
}
