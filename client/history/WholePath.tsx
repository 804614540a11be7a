/** A path that wraps and is never cut, since any part of it may be what tells two rows apart. */
import { Fragment, type ReactElement, type ReactNode } from 'react'
import { printable } from '../../src/base/text.ts'

/** A line may end after each folder. */
const breakable = (path: string): ReactNode =>
  path.split(/(?<=[/\\])/).map((name, at) => (
    <Fragment key={at}>
      {printable(name)}
      <wbr />
    </Fragment>
  ))

function OnePath({ path, isFolder, after }: { path: string; isFolder: boolean; after?: string }): ReactElement {
  const cut = Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1
  return (
    <span>
      <span data-soft>{breakable(path.slice(0, cut))}</span>
      {printable(path.slice(cut))}
      {isFolder && '/'}
      {after}
    </span>
  )
}

interface WholePathProps {
  path: string
  /** The old path of what is renamed. */
  from?: string
  isFolder?: boolean
  /** They follow the path, on a line of their own if there is no room. */
  children?: ReactNode
}

export function WholePath({ path, from, isFolder = false, children }: WholePathProps): ReactElement {
  return (
    <span className="dst-whole-path">
      {from !== undefined && <OnePath path={from} isFolder={isFolder} after={'\u00a0→'} />}
      <OnePath path={path} isFolder={isFolder} />
      {children}
    </span>
  )
}
