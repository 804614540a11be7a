/** What the review's scanner is asked, and what it reports. All paths are real. */
import type { Depth, Search } from '../../command/reading.ts'
import type { Kind } from '../../base/files.ts'

export interface ReviewScan {
  targets: { path: string; depth: Depth }[]
  /** Deletions that choose their own targets. */
  searches: { search: Search; source: string }[]
}

export interface Scanned {
  path: string
  /** Undefined if nothing is there. */
  kind?: Kind
  size: number
  mtime: number
  links: number
  /** A link's text. */
  target?: string
  /** Git has no copy of it as it is now. */
  isUnsaved?: boolean
  /** Another filesystem, or a folder that cannot be read. What is in it is not listed. */
  isClosed?: boolean
}

/** `unknown` is a deletion, as written, whose targets could not all be worked out. */
export type ScanReport = { found: Scanned[] } | { unknown: string } | { done: true }
