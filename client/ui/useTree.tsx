/** Loads the open branches of a tree, each through its own live query. */
import { type ReactElement, useCallback, useEffect, useState } from 'react'
import type { Failure, Input } from '../../src/service/api.ts'
import { useQuery } from '../state/live.ts'
import { flattenTree, type Level, TOP, type TreeRow } from '../state/tree.ts'
import { Button } from './controls.tsx'

type Method = 'children' | 'history'

interface Tree<Node> {
  /** Undefined until the top level has loaded. */
  rows: TreeRow<Node>[] | undefined
  failure?: Failure
  /** Renders nothing, but must be on the page. */
  loaders: ReactElement[]
}

type Loaded<Node> = { level?: Level<Node>; failure?: Failure }

/** `inputFor` is given no node for the top level, and gives nothing for a node that has no children. */
export function useTree<Node extends { ref: string }, Name extends Method>(
  method: Name,
  inputFor: (node: Node | undefined) => Input<Name> | undefined,
  expanded: ReadonlyMap<string, number>,
): Tree<Node> {
  const [levels, setLevels] = useState<ReadonlyMap<string, Loaded<Node>>>(new Map())
  const onLoad = useCallback((ref: string, loaded: Loaded<Node>) => setLevels((before) => new Map(before).set(ref, loaded)), [])
  const rows = flattenTree((ref) => (ref === TOP || expanded.has(ref) ? levels.get(ref)?.level : undefined))
  const open = [undefined, ...rows.flatMap(({ node }) => (node && expanded.has(node.ref) ? node : []))]
  const loaders = open.flatMap((node) => {
    const [ref, input] = [node?.ref ?? TOP, inputFor(node)]
    return input ? <Loader key={ref} method={method} input={input} branch={ref} onLoad={onLoad} /> : []
  })
  return { rows: levels.get(TOP)?.level && rows, failure: levels.get(TOP)?.failure, loaders }
}

interface LoaderProps<Node> {
  method: Method
  input: Input<Method>
  branch: string
  onLoad(branch: string, loaded: Loaded<Node>): void
}

function Loader<Node>({ method, input, branch, onLoad }: LoaderProps<Node>): null {
  const { data, failure } = useQuery(method, input)
  useEffect(() => {
    if (data || failure) onLoad(branch, { level: data as Level<Node> | undefined, failure })
  }, [data, failure, branch, onLoad])
  return null
}

export function ShowMore({
  depth,
  label,
  tabIndex,
  onClick,
}: {
  depth: number
  label: string
  tabIndex: number
  onClick(): void
}): ReactElement {
  return (
    <div className="dst-row" data-in-tree style={{ paddingLeft: 24 + depth * 12 }}>
      <Button look="quiet" data-row-focus tabIndex={tabIndex} onClick={onClick}>
        {label}
      </Button>
    </div>
  )
}
