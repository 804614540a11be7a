/**
 * A program that has a database open would not notice a file being put in its place, and would go on writing to the old
 * one. So the old rows are copied into the open database through SQLite itself.
 */
import { TrashError } from '../../base/errors.ts'
import { holdersOf } from '../../base/open-files.ts'
import { lacksContent } from '../../snapshot/node.ts'
import type { History } from '../../store/history.ts'
import { DATABASE_SUFFIXES, databaseOf, JOURNAL_SUFFIXES } from '../../store/unit-paths.ts'
import type { PlannedTree, State } from '../planned-tree.ts'
import { isDatabase, isDatabaseVersion, mayBeDatabase } from './compare.ts'

export interface OpenDatabase {
  path: string
  pid: number
  /** The files that it should consist of, by suffix. */
  files: [suffix: string, state: State][]
}

const FEW = 30

/** Takes the databases that a program has open out of `tree`. @throws TrashError for one that it could not be made to see. */
export function takeOutOpenDatabases(history: History, tree: PlannedTree): OpenDatabase[] {
  const paths = new Set(
    [...tree.touched].flatMap(({ origin, path, state }) => {
      const isReplaced = state.kind === 'file' && (origin === undefined) !== (path === undefined)
      const place = origin ?? path
      return isReplaced && place !== undefined ? (databaseOf(place) ?? place) : []
    }),
  )
  const candidates = [...paths].filter((path) => mayBeDatabase(tree.original(path)?.was) || mayBeDatabase(tree.find(path)?.state))
  const isOne = (path: string): boolean => isDatabase(path) || isDatabaseVersion(history, tree.find(path)?.state)
  // Linux tells of all open files at once, which is quicker than reading many candidates.
  const open = holdersOf(process.platform === 'linux' && candidates.length > FEW ? candidates : candidates.filter(isOne))
  return candidates.flatMap((path) => {
    const holders = open.get(path) ?? []
    const holder = holders.find(({ isDeleted }) => isDeleted) ?? holders.at(-1)
    if (!holder || !isOne(path)) return []
    const { pid, isDeleted } = holder
    const originals = DATABASE_SUFFIXES.map((suffix) => tree.original(path + suffix))
    const isKept = originals.slice(0, -1).every((node) => !node?.was || !lacksContent(node.was))
    if (isDeleted || !tree.find(path) || !isKept) throw new TrashError('database-in-use', { path, pid })
    const files = ['', ...JOURNAL_SUFFIXES].flatMap((suffix): OpenDatabase['files'] => {
      const node = tree.find(path + suffix)
      return node ? [[suffix, node.state]] : []
    })
    DATABASE_SUFFIXES.forEach((suffix, at) => {
      const original = originals[at]
      const planned = tree.find(path + suffix)
      if (original) tree.attach(Object.assign(original, { state: original.was }), path + suffix)
      else if (planned) tree.detach(planned)
    })
    return { path, pid, files }
  })
}
