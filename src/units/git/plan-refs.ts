/** A ref goes back by its value, wherever git keeps that now: in a file of its own, or in `packed-refs`. */
import { join } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { toBytes } from '../../base/names.ts'
import { groupsBy } from '../../base/lists.ts'
import { gitFolderOf } from '../../store/unit-paths.ts'
import { addConflict, type Draft } from '../draft.ts'
import type { Move, Term } from '../moves.ts'
import { newState, type Planned } from '../planned-tree.ts'
import { type Difference, sumOfTerms } from '../terms.ts'
import { nameIn } from './folders.ts'
import { isRefName, looseValue, PACKED_REFS, parsePackedRefs, refChanges, spanOf } from './refs.ts'

type RefDifference = Difference<string | undefined> & { name: string }

/** `moves` are all in the git folder that is now `gitDir`. */
export function planRefs(draft: Draft, gitDir: string, moves: Move[]): void {
  const { tree } = draft
  const repository = gitFolderOf(gitDir) ?? gitDir
  const differences = attempt("reading a repository's old refs", () => differencesIn(draft, gitDir, moves))
  if (!differences) return addConflict(draft, { path: repository, cause: 'missing', gap: 'unrecorded' })
  if (differences.length === 0) return
  const packed = parsePackedRefs(tree.bytesAt(join(gitDir, PACKED_REFS)))
  const moved = (name: string): void => addConflict(draft, { path: repository, cause: 'moved', detail: name })
  const wanted = [...Map.groupBy(differences, ({ name }) => name)].flatMap(([name, own]) => {
    const now = looseValue(tree.bytesAt(join(gitDir, name))) ?? packed.get(name)
    const settle = ({ to }: Difference<string | undefined>): string | undefined => (moved(name), to)
    const value = draft.discardsLaterWork ? own.at(-1)?.to : sumOfTerms(now, own, { isSame: Object.is, settle })
    return value === now ? [] : { name, value }
  })
  const like = tree.find(join(gitDir, 'HEAD'))?.state
  const write = (name: string, text: string): unknown =>
    tree.put(newState('file', like, Buffer.from(text, 'latin1')), join(gitDir, name))
  const deleted = wanted.flatMap(({ name, value }) => (value === undefined ? name : []))
  for (const node of deleted.map((name) => tree.find(join(gitDir, name)))) if (node?.state.kind === 'file') tree.detach(node)
  const lines = new Set(
    deleted.flatMap((name) => (packed.has(name) ? `${packed.get(name)} ${toBytes(name).toString('latin1')}` : [])),
  )
  if (lines.size > 0) {
    // A tag's line is followed by one for the commit that it points to.
    const refs = (tree.bytesAt(join(gitDir, PACKED_REFS))?.toString('latin1') ?? '').split(/(?<=\n)(?!\^)/)
    write(PACKED_REFS, refs.filter((ref) => !lines.has(ref.slice(0, ref.indexOf('\n')))).join(''))
  }
  for (const { name, value } of wanted) {
    if (value === undefined) continue
    const node = tree.find(join(gitDir, name))
    // A branch `a` cannot stand beside a branch `a/b`.
    if (node?.state.kind === 'folder' && tree.walk(node).some(({ state }) => state.kind === 'file')) moved(name)
    write(name, `${value}\n`)
  }
}

function differencesIn({ history, places, whereabouts }: Draft, gitDir: string, moves: Move[]): RefDifference[] {
  return groupsBy(moves, ({ change }) => change.scan).flatMap((scanned) => {
    const [{ unit, isBack, change }] = scanned
    // The history knows the repository by the path that it had then.
    const depth = nameIn(gitDir, places.pathOf(whereabouts.unit(unit))).split('/').length
    const gitDirThen = join(change.path, '../'.repeat(depth), '.')
    const changes = scanned.map((move) => move.change).toSorted((a, b) => a.id - b.id)
    return refChanges(history, gitDirThen, changes, spanOf(changes)).map(({ name, before, after }) =>
      isBack ? { name, from: after, to: before } : { name, from: before, to: after },
    )
  })
}

/** Notes a conflict if the git folder `top` has a ref that is not as it was when it was `created`, at `gitDirThen`. */
export function checkRefsUnmoved(draft: Draft, top: Planned, gitDirThen: string, created: Term[]): void {
  const { tree } = draft
  const gitDir = top.path ?? gitDirThen
  const path = gitFolderOf(gitDir) ?? gitDir
  const refs = tree.find(join(gitDir, 'refs'))
  const present = [...(refs ? tree.walk(refs) : []), ...tree.childrenOf(top)].filter(({ state }) => state.kind === 'file')
  const made = created.filter(({ version }) => version.kind === 'file')
  const moved = attempt("reading a repository's refs", () => {
    const then = refsAmong(made.map((term) => [nameIn(gitDirThen, term.path), () => tree.read(term.version)]))
    const now = refsAmong(present.map((node) => [nameIn(gitDir, node.path ?? ''), () => tree.read(node.state, node.origin)]))
    return [...now.keys()].filter((name) => !name.startsWith('refs/remotes/') && now.get(name) !== then.get(name))
  })
  if (!moved) addConflict(draft, { path, cause: 'changed' })
  else if (moved.length > 0) addConflict(draft, { path, cause: 'moved', detail: moved[0] })
}

function refsAmong(files: [name: string, read: () => Buffer][]): Map<string, string | undefined> {
  const loose = files.filter(([name]) => name === 'HEAD' || isRefName(name))
  return new Map([
    ...parsePackedRefs(new Map(files).get(PACKED_REFS)?.()),
    ...loose.map(([name, read]) => [name, looseValue(read())] as const),
  ])
}
