/** The review's worker thread. It lists what would be deleted, nearest first, follows no link and crosses no mount. */
import type { Stats } from 'node:fs'
import { dirname, join } from 'node:path'
import { parentPort, workerData } from 'node:worker_threads'
import { attempt, logFailure } from '../../base/debug-log.ts'
import { inspect, linkText, namesIn, realPath, realPlace } from '../../base/files.ts'
import { Trees } from '../../base/paths.ts'
import type { Depth, Search } from '../../command/reading.ts'
import { FindExpression } from './find.ts'
import { cleanDryRun, savedByGit } from './git.ts'
import { type Scanned, scannedOf } from './tree.ts'

export interface ReviewScan {
  targets: { path: string; depth: Depth }[]
  /** Deletions that choose their own targets. */
  searches: { search: Search; source: string }[]
}

/** `unknown` is a deletion, as written, whose targets could not all be worked out. */
export type ScanReport = { found: Scanned[] } | { unknown: string } | { done: true }

const PAGE = 500
const PAGE_MS = 25

const send = (report: ScanReport): void => parentPort?.postMessage(report)

const { targets, searches } = workerData as ReviewScan
const doomed = new Trees(targets.filter(({ depth }) => depth === 'tree' || depth === 'contents').map(({ path }) => path))
const isSaved = savedByGit(doomed)
let page: Scanned[] = []
let pageStarted = performance.now()

function flush(): void {
  if (page.length > 0) send({ found: page })
  page = []
  pageStarted = performance.now()
}

/** A path may be unreadable, or gone by now. */
const ifReadable = <T>(call: () => T): T | undefined => attempt('reading a path for a review', call)

const listed = (folder: string): string[] | undefined => ifReadable(() => namesIn(folder))

function report(path: string, stats: Stats | undefined, isClosed?: boolean): void {
  const isUnsaved = stats && !stats.isDirectory() && !isSaved(path, stats)
  const target = stats?.isSymbolicLink() ? ifReadable(() => linkText(path)) : undefined
  page.push({ ...scannedOf(path, stats), target, isUnsaved, isClosed })
  if (page.length >= PAGE || performance.now() - pageStarted > PAGE_MS) flush()
}

/** Breadth first, so that the rows at the top are complete first. */
function reportTrees(roots: string[]): void {
  const queue = roots.map((path) => ({ path, device: ifReadable(() => inspect(dirname(path)))?.dev }))
  for (const { path, device } of queue) {
    const stats = ifReadable(() => inspect(path))
    const names = stats?.isDirectory() && stats.dev === device ? listed(path) : undefined
    report(path, stats, stats?.isDirectory() && !names)
    for (const name of names ?? []) queue.push({ path: join(path, name), device })
  }
}

function reportFound({ cwd, roots, expression: words, removesTrees }: Extract<Search, { tool: 'find' }>): void {
  const expression = new FindExpression(words)
  const visit = (spelled: string, path: string, depth: number, device?: number): void => {
    const stats = ifReadable(() => inspect(path))
    if (!stats || (device !== undefined && stats.isDirectory() && stats.dev !== device)) return
    const names = stats.isDirectory() ? (listed(path) ?? []) : []
    const isEmpty = (): boolean => (stats.isDirectory() ? names.length === 0 : stats.isFile() && stats.size === 0)
    const { deletes, prunes } = expression.effectsOn({ path: spelled, stats, isEmpty }, depth)
    if (deletes && removesTrees && spelled !== '.') return reportTrees([path])
    if (deletes && names.length === 0) report(path, stats)
    if (prunes) return
    for (const name of names) visit(`${spelled.replace(/\/$/, '')}/${name}`, join(path, name), depth + 1, stats.dev)
  }
  for (const root of roots) {
    visit(root, (/(^|\/)\.{0,2}$/.test(root) ? realPath : realPlace)(root.startsWith('/') ? root : `${cwd}/${root}`), 0)
  }
}

reportTrees(
  targets.flatMap(({ path, depth }) => {
    const names = ifReadable(() => inspect(path))?.isDirectory() ? (listed(path) ?? []) : undefined
    if (depth === 'contents' && names) return names.map((name) => join(path, name))
    return names && (depth === 'file' || (depth === 'empty' && names.length > 0)) ? [] : path
  }),
)
for (const { search, source } of searches) {
  try {
    if (search.tool === 'find') reportFound(search)
    else reportTrees(cleanDryRun(realPath(search.cwd), search.args))
  } catch (error) {
    logFailure('working out what a search deletes', error)
    send({ unknown: source })
  }
}
flush()
send({ done: true })
