/** The trash's rows, and their text. */
import { clipped, formatSize, printable, quoted } from '../base/text.ts'
import type { Step } from '../store/model.ts'
import { isOutside } from './steps.ts'

export interface Row {
  id: string
  /** The original path. A file placed by hand has none, only a `name`. */
  path?: string
  name?: string
  kind: string
  reason: string
  size: number
  time: string
  state: 'kept' | 'restored' | 'not-kept'
  /** Where it was restored to, or why it was not kept. */
  detail?: string
  step?: number
  actor?: string
  /** The command behind it. */
  command?: string
}

export interface Listing {
  rows: Row[]
  total: number
}

export const isoTime = (time: number): string => new Date(time).toISOString().replace(/\.\d+/, '')

/** A step's command, or what else made it. */
export function causeText(step: Step): string {
  const { kind, label } = step
  if (kind === 'job' && label) return `(outside, while this ran: ${label})`
  return isOutside(step) ? '(outside)' : label
}

export function listingLines({ rows, total }: Listing, timeText: (time: number) => string = isoTime): string[] {
  const more = total > rows.length ? [`… and ${total - rows.length} more. Narrow the search to see them.`] : []
  return [
    ...(total === 0 ? ['No entry matches.'] : rows.map((row) => rowText({ ...row, time: timeText(Date.parse(row.time)) }))),
    ...more,
  ]
}

function rowText({ id, path, name = '', kind, reason, size, time, state, detail, command }: Row): string {
  const where = path === undefined ? `${quoted(name)} (no original path)` : quoted(kind === 'folder' ? `${path}/` : path)
  const cause = command ? [printable(clipped(command, 60))] : []
  return [id, where, reason, formatSize(size), time, detail ? `${state} (${detail})` : state, ...cause].join('  ')
}
