/** Loads the open folders of a tree, each through its own live query. */
import { type ReactElement, useCallback, useEffect, useState } from 'react'
import type { Input } from '../../src/web/api.ts'
import { useQuery } from '../state/live.ts'
import { BATCH, flattenTree, type Level, TOP, type TreeRow } from '../state/tree.ts'
import { useText } from '../text/index.ts'
import { Button } from './controls.tsx'

interface Tree<Node> {
  /** Undefined until the top level has loaded. */
  rows: TreeRow<Node>[] | undefined
  error?: string
  /** Renders nothing, but must be on the page. */
  loaders: ReactElement[]
}

type Loaded<Node> = { level?: Level<Node>; error?: string }

export function useTree<Node extends { ref: string }>(input: object, expanded: ReadonlyMap<string, number>): Tree<Node> {
  const [levels, setLevels] = useState<ReadonlyMap<string, Loaded<Node>>>(new Map())
  const onLoad = useCallback(
    (folder: string, loaded: Loaded<Node>) => setLevels((before) => new Map(before).set(folder, loaded)),
    [],
  )
  const rows = flattenTree((folder) => (folder === TOP || expanded.has(folder) ? levels.get(folder)?.level : undefined))
  const open = [TOP, ...rows.flatMap(({ node }) => (node && expanded.has(node.ref) ? node.ref : []))]
  const loaders = open.map((folder) => {
    const query = { ...input, folder: folder || undefined, offset: 0, limit: expanded.get(folder) ?? BATCH }
    return <Loader key={folder} query={query as Input<'children'>} folder={folder} onLoad={onLoad} />
  })
  return { rows: levels.get(TOP)?.level && rows, error: levels.get(TOP)?.error, loaders }
}

function Loader<Node>({
  query,
  folder,
  onLoad,
}: {
  query: Input<'children'>
  folder: string
  onLoad(folder: string, loaded: Loaded<Node>): void
}): null {
  const { data, error } = useQuery('children', query)
  useEffect(() => {
    if (data || error) onLoad(folder, { level: data as Level<Node> | undefined, error })
  }, [data, error, folder, onLoad])
  return null
}

export function ShowMore({
  depth,
  remaining,
  tabIndex,
  onClick,
}: {
  depth: number
  remaining: number
  tabIndex: number
  onClick(): void
}): ReactElement {
  return (
    <div className="dst-row" data-in-tree style={{ paddingLeft: 48 + depth * 12 }}>
      <Button look="quiet" data-row-focus tabIndex={tabIndex} onClick={onClick}>
        {useText().showMore(remaining)}
      </Button>
    </div>
  )
}
