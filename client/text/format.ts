/** How times, messages and lists of names are written in the interface. */
import { oneLine, printable } from '../../src/base/text.ts'
import type { Text } from './index.ts'

/** The time of day for today, and with the date for any other day. */
export function formatTime(time: number, { locale }: Text): string {
  const date = new Date(time)
  const isToday = date.toDateString() === new Date().toDateString()
  return date.toLocaleString(locale, isToday ? { timeStyle: 'short' } : { dateStyle: 'short', timeStyle: 'short' })
}

const AGES = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const

/** How long ago, in its largest unit. */
export function formatAge(time: number, { locale }: Text): string {
  const seconds = Math.max(0, Date.now() - time) / 1000
  const [unit, length] = AGES.find(([, each]) => seconds >= each) ?? ['second', Infinity]
  return new Intl.RelativeTimeFormat(locale, { style: 'narrow', numeric: unit === 'second' ? 'auto' : 'always' }).format(
    -Math.floor(seconds / length),
    unit,
  )
}

/** A message as a title. Its line breaks become spaces, where `printable` alone would spell them out. */
export const messageTitle = (message: string): string => printable(oneLine(message))

/** `names` are the first of `total`. It says how many are left out. */
export function listOf(names: string[], total: number, { preview }: Text): string {
  const listed = names.map(printable).join(', ')
  return total > names.length ? `${listed} ${preview.more(total - names.length)}` : listed
}

/** The last name in a path, which may be a Windows path. A root stays as it is. */
export const baseName = (path: string): string => path.replace(/^.*[/\\](?=.)/s, '')
