/** One page of a diff. Content goes to the browser as data, never as a document that could run. */
import { attempt } from '../../base/debug-log.ts'
import { readStart } from '../../base/descriptors.ts'
import { TrashError } from '../../base/errors.ts'
import { inspect, realPlace } from '../../base/files.ts'
import type { Caller } from '../../calls/caller.ts'
import type { Engines } from '../../calls/engine.ts'
import { requireHistory } from '../../calls/sources.ts'
import { versionFrom } from '../../snapshot/node.ts'
import { versionOf } from '../../store/versions.ts'
import { changeAt } from '../../undo/select-entries.ts'
import { type Diff, diffOf, type Side, sideOf } from '../../units/file/diff.ts'
import { imageUrlOf, referentOf } from '../trash/refs.ts'
import type { DiffLine, DiffPage, DiffSource } from './types.ts'

const PAGE = { lines: 400, characters: 200_000 }
const LONGEST_LINE = 20_000

/** Turning a page needs no new comparison. */
let last: { key: string; diff: Diff } | undefined

export function diffPage(
  { store }: Engines,
  { caller, source, page }: { caller: Caller; source: Exclude<DiffSource, { of: 'plan' }>; page: number },
): DiffPage {
  if (source.of === 'versions') {
    const history = requireHistory(store, caller)
    const side = (id?: number): Side | undefined => sideOf(history, id ? versionOf(history, id) : undefined)
    const shown = pageOf(history.file, source.path, [side(source.before), side(source.after)], page)
    // A version may be waiting for its copy.
    return { ...shown, isFinal: shown.notes.every(({ kind }) => kind !== 'unreadable') }
  }
  const target = referentOf(store, source.ref)
  if (target.what !== 'entry') throw new TrashError('not-in-trash')
  const { history, path } = target
  const shown = pageOf(history.file, path, [sideOf(history, changeAt(target).before), onDisk(path)], page)
  return { ...shown, isFinal: shown.images !== undefined }
}

/** The one thing outside the store that is read: the file now at an entry's own path, reached by no link. */
function onDisk(path: string): Side | undefined {
  const stats = realPlace(path) === path ? inspect(path) : undefined
  return stats?.isFile() ? { version: versionFrom(stats), read: () => readStart(path, stats.size) } : undefined
}

export function pageOf(
  history: string,
  path: string,
  [before, after]: [Side?, Side?],
  wanted: number,
): Omit<DiffPage, 'isFinal'> {
  const isStored = [before, after].every((side) => !side || side.version.content !== undefined)
  const key = JSON.stringify([history, before?.version, after?.version])
  const diff = isStored && last?.key === key ? last.diff : diffOf(before, after)
  last = { key, diff }
  const pages = pagesOf(diff.lines)
  const page = Math.min(wanted, pages.length - 1)
  // If it cannot be read, the diff's notes say why.
  const urlOf = (side: Side | undefined): string | undefined =>
    side?.version.kind === 'file' ? attempt('reading an image', () => imageUrlOf(path, side.version.size, side.read)) : undefined
  const images = page === 0 ? { before: urlOf(before), after: urlOf(after) } : {}
  return {
    notes: diff.notes,
    lines: pages[page] ?? [],
    page,
    pages: pages.length,
    images: (images.before ?? images.after) ? images : undefined,
  }
}

function pagesOf(lines: string[]): DiffLine[][] {
  let page: DiffLine[] = []
  const pages = [page]
  let old = 0
  let now = 0
  let characters = 0
  for (const line of lines) {
    const mark = line[0] as DiffLine['mark']
    if (mark === '@') {
      old = parseInt(line.slice(line.indexOf('-') + 1))
      now = parseInt(line.slice(line.indexOf('+') + 1))
    }
    if (mark !== '\\' && (page.length >= PAGE.lines || characters > PAGE.characters)) {
      page = []
      pages.push(page)
      characters = 0
    }
    const text = mark === '@' || mark === '\\' ? '' : line.slice(1, LONGEST_LINE + 1)
    characters += text.length
    page.push({
      mark,
      text,
      // A link's two lines come before any hunk, and have no numbers.
      old: old > 0 && (mark === ' ' || mark === '-') ? old++ : undefined,
      now: now > 0 && (mark === ' ' || mark === '+') ? now++ : undefined,
      cut: line.length - 1 > LONGEST_LINE ? line.length - 1 - LONGEST_LINE : undefined,
    })
  }
  return pages
}
