/** An SQLite database goes back with the files beside it, or not at all: a foreign `-wal` would ruin it. */
import type { Snapshot } from '../../snapshot/snapshot.ts'
import { groupsBy, type Some } from '../../base/lists.ts'
import { DATABASE_SUFFIXES, databaseOf, JOURNAL_SUFFIXES, SHARED_MEMORY_SUFFIX } from '../../store/unit-paths.ts'
import { addConflict, type Draft, type Whole } from '../draft.ts'
import { type Content, contentAfter, isSameContent } from '../file/target.ts'
import { type Move, versionOfMove } from '../moves.ts'
import { type Difference, sumOfTerms } from '../terms.ts'
import type { Unit } from '../whereabouts.ts'
import { isDatabaseVersion, mayBeDatabase } from './compare.ts'

/** A database at one moment: its files, in the order of `DATABASE_SUFFIXES`. */
type Files = (Content | undefined)[]

/** Returns the databases among `moves`, and the moves of all other files. One that was renamed counts as plain files. */
export function databasesAmong(draft: Draft, snapshot: Snapshot, moves: Move[]): { databases: Whole[]; others: Move[] } {
  const { history, tree, places, whereabouts } = draft
  const mainOf = ({ change: { path } }: Move): string => databaseOf(path) ?? path
  const named = new Set(moves.flatMap(({ change }) => databaseOf(change.path) ?? []))
  const hasJournal = (move: Move): boolean => {
    if (!mayBeDatabase(versionOfMove(move))) return false
    const path = places.pathOf(whereabouts.unit(move.unit))
    return JOURNAL_SUFFIXES.some((suffix) => tree.find(path + suffix))
  }
  const candidates = moves.filter((move) => named.has(mainOf(move)) || hasJournal(move))
  const byUnit = new Map<Unit, { own: Move[]; differences: Difference<Files>[] }>()
  for (const own of groupsBy(candidates, (move) => `${move.change.scan} ${mainOf(move)}`)) {
    const path = mainOf(own[0])
    const start = own[0].change.scan
    const filesAt = (id: number): Files => DATABASE_SUFFIXES.map((suffix) => fileThen(draft, snapshot, own, path + suffix, id))
    const before = filesAt(start)
    const after = filesAt(Math.max(...own.map(({ change }) => change.id)) + 1)
    if (![before, after].some(([main]) => isDatabaseVersion(history, main?.state))) continue
    const unit = whereabouts.unitAt(path, before[0] ? start : start + 1)
    const database = byUnit.get(unit) ?? { own: [], differences: [] }
    database.own.push(...own)
    database.differences.push(own[0].isBack ? { from: after, to: before } : { from: before, to: after })
    byUnit.set(unit, database)
  }
  const renamed = new Set<number | undefined>(moves.flatMap(({ change, unit }) => (change.from === undefined ? [] : unit)))
  const found = [...byUnit].filter(([{ id }, { own }]) => !renamed.has(id) && !own.some(({ unit }) => renamed.has(unit)))
  const taken = new Set(found.flatMap(([, { own }]) => own))
  return {
    databases: found.map(([unit, { own, differences }]) => ({
      isPresent: unit.exists,
      plan: () => planDatabase(draft, places.pathOf(unit), own, differences),
    })),
    others: taken.size === 0 ? moves : moves.filter((move) => !taken.has(move)),
  }
}

function fileThen(draft: Draft, snapshot: Snapshot, [{ change }]: Some<Move>, path: string, id: number): Content | undefined {
  const state = snapshot.versionThen(path, id)
  if (state?.gap !== 'restored') return state && { state }
  return contentAfter(draft, { change, isBack: true, to: { version: state, path, time: id } }, path)
}

function planDatabase(draft: Draft, path: string, moves: Move[], differences: Difference<Files>[]): void {
  const { tree } = draft
  draft.wholes.set(path, [...(draft.wholes.get(path) ?? []), ...moves])
  const holdsRows = (at: number): boolean => DATABASE_SUFFIXES[at] !== SHARED_MEMORY_SUFFIX
  const isSame = (a: Files, b: Files): boolean => a.every((file, at) => !holdsRows(at) || isSameContent(tree, file, b[at]))
  const present = DATABASE_SUFFIXES.map((suffix) => tree.find(path + suffix))
  const settle = ({ from, to }: Difference<Files>, now: Files): Files => {
    addConflict(draft, { path, cause: !now.some(Boolean) ? 'removed' : from[0] ? 'changed' : 'taken' }, moves)
    return to
  }
  const last = differences.at(-1)?.to ?? present
  const wanted = draft.discardsLaterWork ? last : sumOfTerms<Files>(present, differences, { isSame, settle })
  const keepsRows = isSame(present, wanted)
  for (const [at, suffix] of DATABASE_SUFFIXES.entries()) {
    const own = moves.filter(({ change }) => (databaseOf(change.path) ? change.path.endsWith(suffix) && at > 0 : at === 0))
    const node = present[at]
    const state = wanted[at]?.state
    const rights = own.findLast(({ change }) => change.type === 'mode')?.to?.version
    if (keepsRows) {
      if (node && rights) tree.setRights(node, rights)
      // The `-shm` only describes the log, so an old one is of use only to a program that still has it open.
    } else if (state && (holdsRows(at) || state.slot)) {
      const made = tree.put(state, path + suffix)
      draft.placed.set(made, { unit: own.at(-1)?.unit, moves })
    } else if (node) tree.detach(node)
  }
}
