/**
 * Where the way back through a file's earlier undos conflicts with someone's edit, its moves are made one by one. That can
 * bring back a line which an undone step had added: that step's undo found it deleted already, and so did not remove it.
 */
import { attempt } from '../../base/debug-log.ts'
import { unless } from '../../base/errors.ts'
import type { Move } from '../moves.ts'
import type { PlannedTree, State } from '../planned-tree.ts'
import type { Difference } from '../terms.ts'
import { LARGEST_MERGE } from './merge.ts'

interface Side {
  state: State
  origin?: string
}

/** Whether `planned` gains a line that an undone change had added, and that the moves of `way` together do not add. */
export function revivesLine(tree: PlannedTree, planned: Difference<Side>, way: Move[]): boolean {
  const differenceOf = ({ from, to }: Move): Difference<Side | undefined> => ({
    from: from && { state: from.version },
    to: to && { state: to.version },
  })
  const compare = (): boolean => {
    const ofWay = linesGained(tree, way.map(differenceOf))
    const ofUndone = way
      .filter(({ change, isBack }) => isBack && change.effect === 'out')
      .map((move) => linesGained(tree, [differenceOf(move)]))
    const isOfUndone = (line: string): boolean => ofUndone.some((gained) => (gained.get(line) ?? 0) < 0)
    return linesGained(tree, [planned])
      .entries()
      .some(([line, count]) => count > Math.max(0, ofWay.get(line) ?? 0) && isOfUndone(line))
  }
  return attempt('comparing the lines of versions', () => unless(['no-copy'], compare)) ?? false
}

/** How many more times each line is there after `differences` than before. It is negative for a line that goes. */
function linesGained(tree: PlannedTree, differences: Difference<Side | undefined>[]): Map<string, number> {
  const counts = new Map<string, number>()
  const add = (content: Side | undefined, amount: number): void => {
    if (content?.state.kind !== 'file' || content.state.size > LARGEST_MERGE) return
    for (const line of tree.read(content.state, content.origin).toString('latin1').split('\n')) {
      counts.set(line, (counts.get(line) ?? 0) + amount)
    }
  }
  for (const { from, to } of differences) {
    add(from, -1)
    add(to, 1)
  }
  return counts
}
