/** What tools write for themselves: logs, caches and builds. It is kept like all else, but is not worth a line of its own. */
import { relative } from 'node:path'
import { ignoredByGit } from './git.ts'

const OUTPUT =
  /(^|[/\\])(dist|build|out|lib|obj|bin|target|coverage|node_modules|__pycache__|\.(next|nuxt|output|turbo|cache|venv|\w+_cache))([/\\]|$)|\.(log|tsbuildinfo|pyc|o|class|map)$/

/** `path` is relative to the workspace. Such a name marks output only if git also ignores the path. */
export const hasOutputsName = (path: string): boolean => OUTPUT.test(path)

export function outputAmong<Item extends { path: string; kind: string }>(items: Item[], workspace: string): Set<Item> {
  const asked = ({ path, kind }: Item): string => path + (kind === 'folder' ? '/' : '')
  const likely = items.filter(({ path }) => hasOutputsName(relative(workspace, path)))
  const ignored = ignoredByGit(likely.map(asked), { ifUnknown: false })
  return new Set(likely.filter((item) => ignored.has(asked(item))))
}
