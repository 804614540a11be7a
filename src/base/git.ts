/** Asks git, with nothing that could make it run a program that the repository names. */
import { execFileSync } from 'node:child_process'
import { homedir } from 'node:os'
import { dirname, relative } from 'node:path'
import { logFailure } from './debug-log.ts'
import { inspect, inspectIfAllowed, repositoryTop } from './files.ts'
import { fromBytes, toBytes } from './names.ts'
import { onePer } from './one-per.ts'
import { ancestors } from './paths.ts'

/** Set while git runs a hook. They would send our git to that repository, whichever folder it starts in. */
const PLACES = ['GIT_DIR', 'GIT_COMMON_DIR', 'GIT_WORK_TREE', 'GIT_INDEX_FILE', 'GIT_OBJECT_DIRECTORY']
const NO_PLACES = Object.fromEntries(PLACES.map((name) => [name, undefined]))

/** @throws if git is missing, slow or unhappy. */
export function askGit(folder: string, args: string[], input?: Buffer, env?: NodeJS.ProcessEnv): Buffer {
  return execFileSync('git', ['-C', folder, '-c', 'core.fsmonitor=false', '-c', 'core.quotePath=true', ...args], {
    cwd: homedir(),
    // With no protocol allowed, a partial clone cannot fetch.
    env: { ...process.env, ...NO_PLACES, LC_ALL: 'C', GIT_OPTIONAL_LOCKS: '0', GIT_ALLOW_PROTOCOL: '', ...env },
    input,
    maxBuffer: 1 << 28,
    timeout: 5000,
    windowsHide: true,
    stdio: ['pipe', 'pipe', 'ignore'],
  })
}

/** For questions about a repository's refs and objects, which need no working tree. */
export const askRepository = (gitDir: string, args: string[], input?: Buffer, env?: NodeJS.ProcessEnv): Buffer =>
  askGit(gitDir, ['--git-dir=.', ...args], input, env)

/** The input for a git that reads one thing from each line. */
export const asLines = (lines: string[]): Buffer => toBytes(lines.map((line) => `${line}\n`).join(''))

/** `items` by the repository that their paths are in, or would be. Those in none are left out. */
export function byRepository<Item>(items: Item[], pathOf: (item: Item) => string): [top: string, items: Item[]][] {
  const topOf = onePer((folder: string) =>
    repositoryTop([folder, ...ancestors(folder)].find((each) => inspect(each)?.isDirectory()) ?? folder),
  )
  const byTop = Map.groupBy(items, (item) => topOf(dirname(pathOf(item))))
  return [...byTop].flatMap(([top, own]) => (top === undefined ? [] : [[top, own]]))
}

/** Those of `paths` that git ignores. They need not exist, and a folder's ends in "/". */
export function ignoredByGit(
  paths: string[],
  { ifUnknown = true, onFailure }: { ifUnknown?: boolean; onFailure?: () => void } = {},
): Set<string> {
  const ignoredIn = ([top, some]: [string, string[]]): string[] => {
    const nameOf = (path: string): string => `./${relative(top, path)}${path.endsWith('/') ? '/' : ''}`
    try {
      const answer = askGit(top, ['check-ignore', '-z', '--stdin'], toBytes(some.map(nameOf).join('\0')))
      // Each name starts with "./", so `fromBytes`, which decodes from slash to slash, keeps them apart.
      const ignored = new Set(fromBytes(answer).split('\0'))
      return some.filter((path) => ignored.has(nameOf(path)))
    } catch (error) {
      // Git exits with 1 if it ignores none of them.
      if ((error as { status?: number }).status === 1) return []
      logFailure('asking git what it ignores', error)
      onFailure?.()
      return ifUnknown ? some : []
    }
  }
  // Git gives up on all paths if one lies behind a link, as it does once a link has replaced its folder.
  const isBehindLink = onePer((folder: string): boolean => {
    const outer = dirname(folder)
    return outer !== folder && (isBehindLink(outer) || inspectIfAllowed(folder)?.isSymbolicLink() === true)
  })
  const { unknown = [], asked = [] } = Object.groupBy(paths, (path) =>
    isBehindLink(path.endsWith('/') ? path.slice(0, -1) : dirname(path)) ? 'unknown' : 'asked',
  )
  return new Set([...byRepository(asked, String).flatMap(ignoredIn), ...(ifUnknown ? unknown : [])])
}
