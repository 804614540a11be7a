/** Carries a plan out on the model's state, from nothing but the rows and diffs that a person is shown. */
import assert from 'node:assert/strict'
import { applyPatch } from 'diff'
import type { Plan, PlanAction } from '../../../../src/undo/plan.ts'
import type { Model, State } from './model.ts'

const isIn = (folder: string, path: string): boolean => `${path}/`.startsWith(`${folder}/`)
const contentOf = (node: string | undefined): string => node?.slice(node.indexOf(' ') + 1) ?? ''

/** What was there before, where the rows that rename and remove leave it. */
function rearranged(before: State, actions: PlanAction[]): State {
  const leaving = actions.flatMap(({ action, path, from }) =>
    from !== undefined ? { from, to: path } : action === 'remove' ? { from: path, to: undefined } : [],
  )
  const entries = Object.entries(before).flatMap(([path, node]) => {
    const [row] = leaving.filter(({ from }) => isIn(from, path)).toSorted((a, b) => b.from.length - a.from.length)
    const to = row ? row.to && row.to + path.slice(row.from.length) : path
    return to === undefined ? [] : { to, node, hasMoved: row !== undefined }
  })
  // What moves to a name takes the place of what had it.
  return Object.fromEntries(entries.toSorted((a, b) => Number(a.hasMoved) - Number(b.hasMoved)).map(({ to, node }) => [to, node]))
}

export function assertDiskIsAsShown(model: Model, plan: Plan, before: State): void {
  const actions = plan.actions.map((each) => ({
    ...each,
    path: model.nameOf(each.path),
    from: each.from && model.nameOf(each.from),
  }))
  const { now } = model
  const expected = rearranged(before, actions)
  for (const { action, path, from = path, kind, files, diff } of actions) {
    if (action === 'rename' || action === 'remove' || path === '.git') continue
    const old = action === 'restore' ? undefined : (expected[path] ?? before[from])
    const written = now[path]
    assert.ok(written !== undefined, `the plan shows ${path}, which is not there`)
    if (kind === 'file' && diff) {
      const text = diff.lines.length === 0 ? contentOf(old) : applyPatch(contentOf(old), `${diff.lines.join('\n')}\n`)
      assert.deepEqual([path, contentOf(written)], [path, text], 'what was written is not what the diff shows')
    }
    expected[path] = written
    if (action !== 'restore' || kind !== 'folder') continue
    const inside = Object.keys(now).filter((each) => isIn(path, each))
    // What is renamed into the folder has a row of its own.
    const isRenamed = (file: string): boolean =>
      actions.some(
        (other) => other.from !== undefined && isIn(path, other.path) && (other.path === file || isIn(other.path, file)),
      )
    assert.equal(
      inside.filter((each) => model.kindAt(each) !== 'folder' && !isRenamed(each)).length,
      files,
      `the files that come back in ${path}`,
    )
    for (const each of inside) expected[each] ??= now[each] ?? ''
  }
  // What git answers also depends on the files.
  const withoutGit = (state: State): State => ({ ...state, '.git': '' })
  assert.deepEqual(withoutGit(now), withoutGit(expected), 'the disk is not as the plan showed')
}
