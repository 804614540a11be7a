/** All that a person could tell apart in a workspace: every node outside `.git`, and what each repository answers. */
import { basename, dirname, join } from 'node:path'
import { snapshot } from './scratch.ts'
import { runBashSync } from './shell.ts'

const QUESTIONS = [
  'for-each-ref',
  'ls-files --stage',
  'config --local --list',
  'reflog show refs/stash --',
  // It also gives HEAD and its branch.
  'worktree list --porcelain',
  'status',
  'fsck --connectivity-only --no-dangling 2>&1',
]

/** One process for all questions, since starting them is most of the cost. */
function answersIn(folder: string): string {
  const script = QUESTIONS.map((question) => `git --git-dir=.git --no-optional-locks ${question}; echo "[$?]"`).join('\n')
  return runBashSync(script, folder, folder).stdout
}

/** The times of folders are left out: they change with what is in them. */
export function stateOf(root: string, { times = false }: { times?: boolean } = {}): Record<string, string> {
  const entries = Object.entries(snapshot(root)).flatMap(([path, { mode, mtime, content }]): [string, string][] => {
    if (basename(path) === '.git') return [[path, answersIn(join(root, dirname(path)))]]
    if (/(^|\/)\.git\/(?!hooks\/)|-shm$/.test(path)) return []
    return [[path, [mode.toString(8), times && content !== undefined ? mtime : [], content ?? []].flat().join(' ')]]
  })
  return Object.fromEntries(entries)
}
