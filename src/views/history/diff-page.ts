/** One page of a diff. Content goes to the browser as data, never as a document that could run. */
import { resolve } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { TrashError } from '../../base/errors.ts'
import { realPlace } from '../../base/files.ts'
import type { Caller } from '../../calls/caller.ts'
import type { Engines } from '../../calls/engine.ts'
import { requireHistory } from '../../calls/sources.ts'
import { pathBefore } from '../../store/model.ts'
import { findSteps } from '../../store/steps.ts'
import { versionOf } from '../../store/versions.ts'
import { hunksOf } from '../../undo/hunks.ts'
import { changeAt } from '../../undo/select-entries.ts'
import { type Diff, diffOf, type Side } from '../../units/file/diff.ts'
import { sideOnDisk, sideThen } from '../../units/sqlite/sides.ts'
import { imageUrlOf } from '../trash/preview.ts'
import { referentOf } from '../trash/refs.ts'
import type { DiffLine, DiffPage, DiffSource, ShownHunk, VersionAt } from './types.ts'

const PAGE = { lines: 400, characters: 200_000 }
const LONGEST_LINE = 20_000

/** The latest diff is kept, so that turning a page needs no new comparison. */
let last: { key: string; diff: Diff } | undefined

export function diffPage(
  { store }: Engines,
  { caller, source, page }: { caller: Caller; source: Exclude<DiffSource, { of: 'plan' }>; page: number },
): DiffPage {
  if (source.of === 'versions') {
    const history = requireHistory(store, caller)
    const side = (at?: VersionAt): Side | undefined =>
      at && sideThen(history, versionOf(history, at.version), resolve(history.workspace.path, at.path), at.moment)
    const shown = pageOf(history.file, source.path, [side(source.before), side(source.after)], page)
    // A version may be waiting for its copy.
    return { ...shown, isFinal: shown.notes.every(({ kind }) => kind !== 'unreadable') }
  }
  const target = referentOf(store, source.ref)
  if (target.what !== 'entry') throw new TrashError('not-in-trash')
  const { history, path } = target
  const change = changeAt(target)
  const shown = pageOf(
    history.file,
    path,
    [sideThen(history, change.before, pathBefore(change), change.scan), onDisk(path)],
    page,
  )
  return { ...shown, isFinal: shown.images !== undefined }
}

/** The hunks that can be undone one by one. The nth belongs to the nth hunk of the file's diff over the same steps. */
export function fileHunks(
  { store }: Engines,
  { caller, steps, path, change }: { caller: Caller; steps: number[]; path: string; change: string },
): ShownHunk[] {
  const history = requireHistory(store, caller)
  const place = resolve(history.workspace.path, path)
  const files = hunksOf(history, findSteps(history, { ids: steps }), [place]).filter((file) => file.path === place)
  // One file can have gone from a path to which another has come, and the two have a row each.
  return files.flatMap(({ type, hunks }) => (type === change ? hunks.map(({ id, isOut }) => ({ id, isOut })) : []))
}

/** The one thing outside the store that is read: the file now at an entry's own path, reached by no link. */
const onDisk = (path: string): Side | undefined => (realPlace(path) === path ? sideOnDisk(path) : undefined)

export function pageOf(
  historyFile: string,
  path: string,
  [before, after]: [Side?, Side?],
  wanted: number,
): Omit<DiffPage, 'isFinal'> {
  const isStored = [before, after].every((side) => !side || side.version.content !== undefined)
  const key = JSON.stringify([historyFile, before?.version, after?.version])
  const diff = isStored && last?.key === key ? last.diff : diffOf(before, after)
  last = { key, diff }
  const pages = pagesOf(diff.lines)
  const page = Math.min(wanted, pages.length - 1)
  // If it cannot be read, the diff's notes say why.
  const urlOf = (side: Side | undefined): string | undefined =>
    side?.version.kind === 'file' ? attempt('reading an image', () => imageUrlOf(path, side.version.size, side.read)) : undefined
  const images = page === 0 ? { before: urlOf(before), after: urlOf(after) } : {}
  return {
    path,
    notes: diff.notes,
    lines: pages[page] ?? [],
    undecoded: diff.undecoded,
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
  let hunks = 0
  for (const line of lines) {
    const mark = line[0] as DiffLine['mark']
    if (mark === '@') {
      old = parseInt(line.slice(line.indexOf('-') + 1))
      now = parseInt(line.slice(line.indexOf('+') + 1))
    }
    // A hunk's start stays with its first line.
    const isBound = mark === '\\' || page.at(-1)?.mark === '@'
    if (!isBound && (page.length >= PAGE.lines || characters > PAGE.characters)) {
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
      hunk: mark === '@' ? hunks++ : undefined,
      cut: line.length - 1 > LONGEST_LINE ? line.length - 1 - LONGEST_LINE : undefined,
    })
  }
  return pages
}
