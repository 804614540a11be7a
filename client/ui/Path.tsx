/** A path whose folder gives way first when there is no room. */
import type { ReactElement } from 'react'
import { printable } from '../../src/base/text.ts'

export function Path({ path, from, isFolder }: { path: string; from?: string; isFolder?: boolean }): ReactElement {
  const cut = Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1
  const before = (from === undefined ? '' : `${from} → `) + path.slice(0, cut)
  const name = path.slice(cut) + (isFolder ? '/' : '')
  return (
    <span className="dst-path" title={printable(before + name)}>
      {before && <span>{printable(before)}</span>}
      <span>{printable(name)}</span>
    </span>
  )
}
