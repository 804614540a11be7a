/**
 * Undoing single hunks. `listHunks` gives those of a step or a turn, and the `hunks` of a `TakeBack` names the ones that
 * are to go back. Like any operation, that only says which effect each change should have: see `Extent`.
 */
import type { StructuredPatchHunk } from 'diff'
import { TrashError, unless } from '../base/errors.ts'
import { lastOf, type Some } from '../base/lists.ts'
import { ancestors } from '../base/paths.ts'
import type { Caller } from '../calls/caller.ts'
import { scannedHistory } from '../calls/catch-up.ts'
import type { Engines } from '../calls/engine.ts'
import { findChanges } from '../store/changes.ts'
import { effectWith, isSameEffect, stepsFlippedBy } from '../store/flips.ts'
import type { History } from '../store/history.ts'
import type { Change, ChangeEffect, ChangeType, Step } from '../store/model.ts'
import { gitFolderOf } from '../store/unit-paths.ts'
import { hunksBetween, linesOfHunk } from '../units/file/diff.ts'
import { effectFor, isMoreThanEdit, type LineSides, linesUnder, movesTo } from '../units/file/extent.ts'
import {
  type Edit,
  editOf,
  editsBetween,
  isSameLines,
  joined,
  type Line,
  piecesOf,
  reversed,
  Texts,
  withEdits,
} from '../units/file/lines.ts'
import { inOrder } from '../units/moves.ts'
import { type NetChange, netChanges } from '../units/net-changes.ts'
import { isMirror, select, type Selection, type TakeBackTarget } from './select.ts'

export interface Hunk {
  /** It stays the same whatever is undone or edited later. Only a further call of the same turn to the same file ends it. */
  id: string
  /** As in the file's `Diff`, from its "@@" line on. */
  lines: string[]
  /** Nothing that the steps did there is in effect. */
  isOut: boolean
}

export interface FileHunks {
  /** Among the `hunks` of a request, it stands for all that the steps did to the file, a rename and a mode included. */
  id: string
  /** As the steps left it, which is how their diff names it. */
  path: string
  from?: string
  type: ChangeType
  /** The nth is the nth "@@" of the diff from before the first step to after the last. A new or deleted file has one. */
  hunks: Hunk[]
  /** A rename or a new mode is in effect. It is in no hunk, and stays unless the file's own id is asked for. */
  hasRest: boolean
}

export interface ListedHunks {
  /** Oldest first. Give these as the target of the request, since the newest step may be another by then. */
  steps: number[]
  /** By path. Only text files that have hunks, and whose versions are kept. An undo's own step has none. */
  files: FileHunks[]
}

export interface HunksRequest {
  caller: Caller
  target: TakeBackTarget & { kind: 'undo' }
  /** Real paths. Only what is or was at and under them is listed. */
  paths?: string[]
}

/** The hunks of the steps that undoing `target` would take back, after a scan. It is for the user, and hides no content. */
export function listHunks(engines: Engines, { caller, target, paths }: HunksRequest): ListedHunks {
  if (caller.origin) throw new TrashError('users-only')
  const history = scannedHistory(engines, caller)
  if (!history) throw new TrashError('nothing-to-undo')
  const { steps } = history.read(() => select(history, caller, target, new Set()))
  return { steps: steps.map(({ id }) => id).toReversed(), files: hunksOf(history, steps, paths) }
}

/** Like `listHunks`, for a caller that has the steps and needs no scan. */
export function hunksOf(history: History, steps: Step[], paths?: string[]): FileHunks[] {
  const isAsked = ({ path, from = path }: NetChange): boolean =>
    !paths || [path, from].some((own) => [own, ...ancestors(own)].some((each) => paths.includes(each)))
  const { net, mirrors } = history.read(() => workOfSteps(history, steps))
  return net.filter(isAsked).flatMap((change) => {
    const file = fileOf(history, change, mirrors)
    if (!file) return []
    const { path, from, type } = change
    const inEffect = hunksInEffect(file)
    const hunks = file.shown.map((hunk, at) => ({ id: hunkId(change, at), lines: linesOfHunk(hunk), isOut: !inEffect.has(at) }))
    const hasRest = hasRestOf(change) && file.parts.some(({ change: part }) => isMoreThanEdit(part))
    return { id: fileId(change), path, from, type, hunks, hasRest }
  })
}

const fileId = ({ parts }: NetChange): string => `${parts[0].id}-${lastOf(parts).id}`
const hunkId = (change: NetChange, at: number): string => `${fileId(change)}:${at + 1}`
const hasRestOf = (change: NetChange): boolean => Boolean(change.before && change.after) && isMoreThanEdit(change)

/**
 * `mirrors` are the agent's own undos among the steps, which only mirror changes that are out of effect. What a step did
 * by flipping the changes of other steps is not its own to split, so such a file is left out.
 */
function workOfSteps(history: History, steps: Step[]): { net: NetChange[]; mirrors: Set<number> } {
  const ids = steps.map(({ id }) => id)
  const foreign = new Set(ids.filter((id) => stepsFlippedBy(history, id).some((flipped) => !ids.includes(flipped))))
  const net = netChanges(findChanges(history, { steps: ids, order: 'oldest' })).filter(
    ({ path, parts }) => gitFolderOf(path) === undefined && !parts.some(({ step }) => foreign.has(step)),
  )
  return { net, mirrors: new Set(steps.filter(isMirror).map(({ id }) => id)) }
}

/** A change that is in effect, with the texts that it counts as leading from and to. */
interface Part extends LineSides {
  change: Change
}

/** Parts of which each starts from what the one before it left. Someone else's edit, or an undo, ends a run. */
interface Run {
  parts: Some<Part>
  first: Line[]
  last: Line[]
  /** Where each hunk lies in `first`. */
  places: Place[]
}

type Place = Pick<Edit, 'start' | 'end'>

interface TextFile {
  texts: Texts
  /** Before and after all the steps. */
  old: Line[]
  now: Line[]
  shown: StructuredPatchHunk[]
  /** The same hunks, each with the lines around it. */
  hunks: Edit[]
  parts: Part[]
  runs: Run[]
}

function fileOf(history: History, net: NetChange, mirrors: Set<number>): TextFile | undefined {
  return unless(['no-copy'], () => {
    const texts = new Texts(history)
    const ends = linesUnder(texts, { ...net.parts[0], before: net.before, after: net.after }, 'in')
    const { before: old = [], after: now = [] } = ends ?? {}
    const shown = hunksBetween(joined(old), joined(now))
    if (shown.length === 0) return undefined
    const parts: Part[] = []
    for (const change of net.parts.filter(({ step, effect }) => effect !== 'out' && !mirrors.has(step))) {
      const sides = linesUnder(texts, change, change.effect)
      if (!sides) return undefined
      parts.push({ change, ...sides })
    }
    const hunks = shown.map((hunk) => editOf(hunk, now))
    return { texts, old, now, shown, hunks, parts, runs: runsOf(parts, old, hunks) }
  })
}

function runsOf(parts: Part[], old: Line[], hunks: Edit[]): Run[] {
  const runs: Run[] = []
  for (const part of parts) {
    const { before: first = [], after: last = [] } = part
    const open = runs.at(-1)
    if (open && joined(open.last) === joined(first)) Object.assign(open, { parts: [...open.parts, part], last })
    else runs.push({ parts: [part], first, last, places: placesAfter(editsBetween(old, first), hunks) })
  }
  return runs
}

/** Where `places` are once `edits` are made. One that an edit touches grows to take in all of that edit. */
function placesAfter(edits: Edit[], places: Place[]): Place[] {
  const shiftBy = (earlier: Edit[]): number =>
    earlier.reduce((sum, { start, end, lines }) => sum + lines.length - (end - start), 0)
  return places.map((place) => {
    const touching = edits.filter((edit) => distance(edit, place) === 0)
    const start = Math.min(place.start, touching[0]?.start ?? Infinity)
    const end = Math.max(place.end, touching.at(-1)?.end ?? 0)
    const shift = shiftBy(edits.filter((edit) => edit.end < place.start))
    return { start: start + shift, end: end + shift + shiftBy(touching) }
  })
}

const distance = (a: Place, b: Place): number => Math.max(0, a.start - b.end, b.start - a.end)

/** The edits from the start of `run` to one of its texts, each with the hunks that it is part of. */
function editsIn({ old, now, hunks }: TextFile, run: Run, lines: Line[]): (Edit & { of: number[] })[] {
  // A text that is made of whole hunks is not compared again, since lines that repeat could then be matched another way.
  if (joined(run.first) === joined(old)) {
    const has = new Set(lines)
    const isIn = (hunk: Edit): boolean =>
      hunk.lines.some((line) => has.has(line)) || !old.slice(hunk.start, hunk.end).some((line) => has.has(line))
    const { present = [], absent = [] } = Object.groupBy(
      reversed(old, hunks).map((back, at) => ({ back, at })),
      ({ at }) => (hunks[at] && isIn(hunks[at]) ? 'present' : 'absent'),
    )
    const made = withEdits(
      now,
      absent.map(({ back }) => back),
    )
    if (joined(made) === joined(lines)) return present.flatMap(({ at }) => (hunks[at] ? { ...hunks[at], of: [at] } : []))
  }
  const isEnd = joined(lines) === joined(run.last)
  return editsBetween(run.first, lines).map((edit) => {
    const distances = run.places.map((place) => distance(edit, place))
    // An edit that a later part takes back is in no hunk. One that lasts is in the nearest, so that none is left over.
    const nearest = isEnd ? Math.min(...distances) : 0
    return { ...edit, of: distances.flatMap((each, at) => (each === nearest ? at : [])) }
  })
}

const hunksInEffect = (file: TextFile): Set<number> =>
  new Set(file.runs.flatMap((run) => editsIn(file, run, run.last).flatMap(({ of }) => of)))

/** `whole` is an undo of some steps. Returns the undo of only these of their hunks. @throws TrashError for an unknown id. */
export function narrowToHunks(history: History, whole: Selection, ids: string[]): Selection {
  const { net, mirrors } = workOfSteps(history, whole.kind === 'undo' ? whole.steps : [])
  const byId = new Map(net.map((change) => [fileId(change), change]))
  const effects = new Map<Change, ChangeEffect>()
  for (const [id, own] of Map.groupBy(ids, (each) => each.replace(/:\d+$/, ''))) {
    const change = byId.get(id)
    const file = change && fileOf(history, change, mirrors)
    const known = change && file ? file.hunks.map((_, at) => hunkId(change, at)) : []
    if (!change || !file || own.some((each) => each !== id && !known.includes(each))) throw new TrashError('no-such-hunk')
    const chosen = new Set(own.map((each) => known.indexOf(each)))
    const isAll = own.includes(id) || hunksInEffect(file).isSubsetOf(chosen)
    const isWhole = own.includes(id) || (isAll && !hasRestOf(change))
    for (const part of isWhole ? change.parts : []) effects.set(part, 'out')
    for (const run of isWhole ? [] : file.runs) {
      for (const part of run.parts) effects.set(part.change, isAll ? withoutEdits(part, run) : without(file, run, part, chosen))
    }
  }
  for (const change of foldersFollowing(net, effects)) effects.set(change, 'out')
  for (const [change, effect] of effects) if (isSameEffect(change.effect, effect)) effects.delete(change)
  const moves = [...effects].flatMap(([change, effect]) => (mirrors.has(change.step) ? [] : movesTo(history, change, effect)))
  return { ...whole, effects, moves: moves.toSorted(inOrder) }
}

/** The effect that leaves only a part's rename or mode. The bytes are as the run found them, line ends and all. */
function withoutEdits({ change }: Part, { first }: Run): ChangeEffect {
  if (!isMoreThanEdit(change)) return 'out'
  const pieces = piecesOf(first)
  return effectWith({ isPartial: change.before?.content !== change.after?.content, before: pieces, after: pieces })
}

/**
 * The effect of a part once the `chosen` hunks are taken out of both its sides. All texts of a run lose the same hunks,
 * so each part still starts from what the one before it left, and undoing the rest later needs no merge.
 */
function without(file: TextFile, run: Run, part: Part, chosen: Set<number>): ChangeEffect {
  const reduced = (lines: Line[] | undefined): Line[] | undefined => {
    if (!lines) return undefined
    const edits = editsIn(file, run, lines)
    return withEdits(
      lines,
      reversed(run.first, edits).filter((_, at) => edits[at]?.of.some((hunk) => chosen.has(hunk))),
    )
  }
  const sides = { before: reduced(part.before), after: reduced(part.after) }
  const isUntouched = isSameLines(sides.before ?? [], part.before ?? []) && isSameLines(sides.after ?? [], part.after ?? [])
  return isUntouched ? part.change.effect : effectFor(file.texts, part.change, sides)
}

/** A new folder goes with the last thing in it. A deleted one comes back with the first, and so has its old rights. */
function foldersFollowing(net: NetChange[], effects: Map<Change, ChangeEffect>): Change[] {
  const isGoing = ({ parts }: NetChange): boolean => parts.some((part) => effects.get(part) === 'out')
  const stays = ({ parts }: NetChange): boolean => parts.some((part) => (effects.get(part) ?? part.effect) !== 'out')
  const foldersAround = (changes: NetChange[]): Set<string> => new Set(changes.flatMap(({ path }) => [...ancestors(path)]))
  const around = foldersAround(net.filter(isGoing))
  const folders = new Set(
    net.filter(({ kind, path, before, after }) => kind === 'folder' && !(before && after) && around.has(path)),
  )
  const needed = foldersAround(net.filter((change) => !folders.has(change) && stays(change)))
  return [...folders].flatMap(({ type, path, parts }) => (type === 'deleted' || !needed.has(path) ? parts : []))
}
