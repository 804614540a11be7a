/** What a step did to a repository, and that in English. Nothing here needs Node, so the browser can import it. */

export interface GitEvent {
  /** The folder that holds the `.git`. */
  repository: string
  kind: keyof typeof GIT_WORDS
  /** A ref's full name, or whatever else the event is about. */
  name?: string
  /** A commit that was referred to before, and may not be any more. */
  left?: string
  gitDir?: string
}

export type RefKind = 'heads' | 'tags' | 'remotes'

export const refText = (name: string, kinds: Record<RefKind, string>): string =>
  name.replace(/^refs\/(heads|tags|remotes)\//, (_, kind: RefKind) => `${kinds[kind]} `)

const ref = (name: string): string => refText(name, { heads: 'branch', tags: 'tag', remotes: 'remote branch' })

export const GIT_WORDS = {
  'repository-created': () => 'created the repository',
  'repository-deleted': () => 'deleted the repository',
  'ref-created': (name: string) => `created ${ref(name)}`,
  'ref-deleted': (name: string) => `deleted ${ref(name)}`,
  'ref-moved': (name: string) => `moved ${ref(name)}`,
  committed: (name: string) => `committed on ${ref(name)}`,
  switched: (name: string) => `switched to ${ref(name)}`,
  detached: (name: string) => `detached HEAD at ${name}`,
  stashed: (name: string) => `stashed ${JSON.stringify(name)}`,
  'stash-dropped': (name: string) => `dropped the stash ${JSON.stringify(name)}`,
  staged: () => 'changed what is staged',
  configured: () => 'changed the config',
  'hook-changed': (name: string) => `changed the hook ${name}`,
  started: (name: string) => `left a ${name} in progress`,
  finished: (name: string) => `ended a ${name}`,
  'worktree-added': (name: string) => `added worktree ${name}`,
  'worktree-removed': (name: string) => `removed worktree ${name}`,
  pruned: () => 'packed or pruned objects',
}

export const eventText = ({ kind, name = '' }: Pick<GitEvent, 'kind' | 'name'>): string => GIT_WORDS[kind](name)
