/** The trash as it is shown. Nothing here needs Node, so the browser can import it. */
import type { Failure } from '../../base/errors.ts'
import type { Gap } from '../../base/sentences.ts'
import type { Scope } from '../../calls/sources.ts'

export const SCOPES = ['session', 'workspace', 'everything'] as const satisfies Scope[]

export const REASONS = ['deleted', 'overwritten', 'hand-placed'] as const
export const TYPES = ['folder', 'file', 'image', 'link'] as const
export type Type = (typeof TYPES)[number]

export interface Filter {
  scope: Scope
  query: string
  reason?: (typeof REASONS)[number]
  type?: Type
  /** The prefixes of the large groups that the user has opened. */
  opened?: string[]
}

export interface Range {
  offset: number
  limit: number
}

/**
 * An entry's id (`w1-12-3`), a node of the folder view (`w1-12`, `w1-12/3`, `w1-12/3/in/it`), or the absolute path of
 * something that was placed by hand.
 */
export type Ref = string

export interface Selection {
  refs: Ref[]
  /** Nodes under those of `refs` that are left out. */
  except?: Ref[]
}

export const ACTIONS = ['restore', 'keep-both', 'replace', 'system-trash', 'delete'] as const
export type Action = (typeof ACTIONS)[number]

export interface ActionResult {
  name: string
  /** Set if it came back under another name. */
  as?: string
  /** What had its name is in the trash now. */
  hasReplaced?: boolean
  /** The step that restored it, if that is in the session's workspace. */
  step?: number
  failure?: Failure
}

/** Sizes are in bytes on the disk. */
export interface WorkspaceSpace {
  id: string
  path: string
  isCurrent: boolean
  state: 'active' | 'idle' | 'gone'
  lastUse: number
  /** All that the store has of it, which is what forgetting it frees. */
  bytes: number
  /** Of that, its plain copies and the earlier versions in its history. Purging frees these. */
  plain: number
  old: number
  /** Why its history cannot be used. */
  failure?: Failure
}

export interface StoreSpace {
  store: string
  bytes: number
  /** Of that, the histories without the plain copies, and the most that they may take. */
  histories: number
  total?: number
  workspaces: WorkspaceSpace[]
}

/** What a purge of all workspaces frees of one. */
export const purgeableIn = ({ state, bytes, plain, old, failure }: WorkspaceSpace): number =>
  failure ? 0 : state === 'gone' ? bytes : plain + old

export interface Disk {
  /** Its mount point, or its drive. */
  name: string
  free: number
  size: number
}

export interface Page {
  offset: number
  total: number
  entries: number
  /** How many of those are left to restore. The others are back, were not kept, or were only set aside. */
  lost: number
  rows: (GroupRow | EntryRow)[]
}

export interface GroupRow {
  row: 'group'
  /** The refs of its entries start with this. */
  prefix: string
  /** `job` is an outside step while a command ran in the background. */
  cause: 'call' | 'undo' | 'replace' | 'outside' | 'job' | 'hand-placed'
  label: string
  time: number
  count: number
  /** Set if it is large enough to fold. */
  isOpen?: boolean
  /** Set outside the session's own workspace. */
  workspace?: string
}

/** What rows of the list and of the folder view have in common. */
export interface Item {
  ref: Ref
  name: string
  type: Type
  size?: number
  /** There is a copy to look at. */
  hasCopy: boolean
  /** The path of its plain copy, if it has one. */
  stored?: string
  canRestore: boolean
  /** Something else has its original name now. */
  isTaken: boolean
  isOverwritten?: boolean
}

export interface EntryRow extends Item {
  row: 'entry'
  /** Where it was. */
  path?: string
  reason: (typeof REASONS)[number]
  time: number
  state: 'kept' | 'restored' | 'not-kept'
  /** The other name under which it was restored. */
  restoredAs?: string
  /** Why it was not kept. */
  gap?: Gap
  /** How many older entries of its path are beneath it. */
  older: number
}

export interface TreeNode extends Item {
  /** The command, for a step. */
  note?: string
  isHandPlaced?: true
  state?: EntryRow['state']
}

/** What is kept does not change, so it is final. A folder's is not, since its parts can go back. */
export type Preview = { isFinal?: true } & (
  | { type: 'text'; text: string; isCut: boolean }
  /** Text that is not UTF-8 and has no mark of its encoding, as base64. The reader chooses how to decode it. */
  | { type: 'encoded'; bytes: string; isCut: boolean }
  | { type: 'image'; url: string }
  | { type: 'folder'; members: { name: string; isBack: boolean }[]; total: number }
  | { type: 'link'; target: string }
  | { type: 'binary'; start: number[]; size: number }
)

export interface Coverage {
  /** Set if only some projects in the workspace are covered. */
  projects?: string[]
  files: number
  budget: number
  gaps: { cause: Gap; count: number; examples: string[] }[]
}

const IMAGES = {
  png: 'png',
  jpg: 'jpeg',
  jpeg: 'jpeg',
  gif: 'gif',
  webp: 'webp',
  avif: 'avif',
  bmp: 'bmp',
  ico: 'x-icon',
  svg: 'svg+xml',
}

export const LARGEST_IMAGE = 64 << 20

export const IMAGE_TYPES = new Map(Object.entries(IMAGES).map(([extension, subtype]) => [extension, `image/${subtype}`]))

export const imageTypeOf = (name: string): string | undefined => IMAGE_TYPES.get(/\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '')

export function typeOf(name: string, kind: string): Type {
  if (kind === 'folder' || kind === 'link') return kind
  return imageTypeOf(name) ? 'image' : 'file'
}
