/** Loads the open branches of a tree, each through its own live query. */
import type { ReactElement } from 'react'
import type { Failure, Input, Output } from '../../src/service/api.ts'
import { type Loaded, useQueries } from '../state/live.ts'
import { flattenTree, TOP, type TreeRow } from '../state/tree.ts'
import { Button } from './controls.tsx'

type Method = 'children' | 'history'
type Node<Name extends Method> = Output<Name>['nodes'][number]

/** `inputFor` is given no node for the top level, and gives nothing for a node that has no children. */
export function useTree<Name extends Method>(
  method: Name,
  inputFor: (node: Node<Name> | undefined) => Input<Name> | undefined,
  expanded: ReadonlyMap<string, number>,
): { rows: TreeRow<Node<Name>>[]; isLoaded: boolean; failure?: Failure } {
  const rowsOf = (levels: ReadonlyMap<string, Loaded<Output<Name>>>): TreeRow<Node<Name>>[] =>
    flattenTree<Node<Name>>((ref) => (ref === TOP || expanded.has(ref) ? levels.get(ref)?.data : undefined))
  const levels = useQueries(method, (loaded) => {
    const open = rowsOf(loaded).flatMap(({ node }) => (node && expanded.has(node.ref) ? [node] : []))
    return [undefined, ...open].flatMap((node) => {
      const input = inputFor(node)
      return input ? [[node?.ref ?? TOP, input]] : []
    })
  })
  const { data, failure } = levels.get(TOP) ?? {}
  return { rows: rowsOf(levels), isLoaded: data !== undefined, failure }
}

type ShowMoreProps = { depth: number; label: string; tabIndex: number; onClick(): void }

export function ShowMore({ depth, label, ...props }: ShowMoreProps): ReactElement {
  return (
    <div className="dst-row" data-in-tree style={{ paddingLeft: 24 + depth * 12 }}>
      <Button look="quiet" data-row-focus {...props}>
        {label}
      </Button>
    </div>
  )
}
