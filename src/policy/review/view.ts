/** A review as it is shown. Nothing here needs Node, so the browser can import it. */
import type { Scanned } from './tree.ts'

/** The sums of what would be deleted, and how many files the user keeps. */
export interface ReviewTotals {
  files: number
  bytes: number
  /** Files that git could not bring back. */
  unsaved: number
  kept: number
}

export interface ReviewState {
  id: string
  command: string
  scan: 'running' | 'complete' | 'incomplete'
  /** The parts of the command whose targets cannot be known. */
  unknown: string[]
  totals: ReviewTotals
}

export const REVIEW_FILTERS = ['file', 'folder', 'link', 'large', 'recent'] as const

export interface ReviewFilter {
  query: string
  only?: (typeof REVIEW_FILTERS)[number]
}

export interface ReviewRow extends Partial<Pick<Scanned, 'mtime' | 'links' | 'target' | 'isClosed'>> {
  path: string
  name: string
  depth: number
  kind: 'file' | 'folder' | 'link' | 'special' | 'missing'
  /** Absent if there is nothing in it. */
  isOpen?: boolean
  goes: boolean | 'mixed'
  /** For a folder, this and `files` count what would go from it. */
  size: number
  files: number
  isLarge: boolean
  isRecent: boolean
  isUnsaved: boolean
}
