/** Loads the open branches of a tree, each through its own live query, and lays them out as flat rows. */
import type { ReactElement } from 'react'
import type { Failure, Input, Output } from '../../src/service/api.ts'
import { type Loaded, useQueries } from '../state/live.ts'
import { Button } from './controls.tsx'

type Method = 'children' | 'history'
type Node<Name extends Method> = Output<Name>['nodes'][number]
type Levels<Name extends Method> = ReadonlyMap<string, Loaded<Output<Name>>>

/** `inputFor` is given no node for the top level, and gives nothing for a node that has no children. */
export function useTree<Name extends Method>(
  method: Name,
  inputFor: (node: Node<Name> | undefined) => Input<Name> | undefined,
  expanded: ReadonlyMap<string, number>,
): { rows: TreeRow<Node<Name>>[]; isLoaded: boolean; failure?: Failure } {
  function rowsOf(levels: Levels<Name>, parent: string = TOP, depth: number = 0): TreeRow<Node<Name>>[] {
    const level = parent === TOP || expanded.has(parent) ? levels.get(parent)?.data : undefined
    if (!level) return []
    const rows = level.nodes.flatMap((node) => [{ depth, parent, node }, ...rowsOf(levels, node.ref, depth + 1)])
    return level.total > level.nodes.length ? [...rows, { depth, parent, remaining: level.total - level.nodes.length }] : rows
  }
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

type TreeRow<Node> = { depth: number; parent: string } & ({ node: Node } | { node?: undefined; remaining: number })

/** The key of the top level. */
export const TOP = ''

/** How many nodes of a folder are loaded at a time. */
export const BATCH = 200

export const keyOf = (row?: TreeRow<{ ref: string }>): string | undefined => row && (row.node?.ref ?? `more ${row.parent}`)

/** For `withTick`: a row's folder and all that is in it, if all of it is loaded. */
export function siblingsIn<Node extends { ref: string }>(rows: TreeRow<Node>[]): (ref: string) => [string, string[]] | undefined {
  return (ref) => {
    const parent = rows.find(({ node }) => node?.ref === ref)?.parent
    const level = rows.filter((row) => row.parent === parent)
    const refs = level.flatMap(({ node }) => node?.ref ?? [])
    return parent && refs.length === level.length ? [parent, refs] : undefined
  }
}

export function withOpen(expanded: ReadonlyMap<string, number>, folder: string, shown: number): ReadonlyMap<string, number> {
  const changed = new Map(expanded)
  if (shown > 0) changed.set(folder, shown)
  else changed.delete(folder)
  return changed
}
