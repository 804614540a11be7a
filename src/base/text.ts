/** Wording shared by messages to the model and to people. */

const INVISIBLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu

/** `text` on one line, with everything that could steer a terminal or fake a line of ours escaped. */
export function printable(text: string): string {
  return text.replace(INVISIBLE, (char) => {
    const short = JSON.stringify(char).slice(1, -1)
    return short === char ? `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}` : short
  })
}

/** A name or a command as a JSON string, so that it reads as data wherever it is put. */
export function quoted(text: string): string {
  return printable(JSON.stringify(text))
}

/** Each run of white space, line breaks included, becomes one space. */
export const oneLine = (text: string): string => text.trim().replace(/\s+/g, ' ')

export function clipped(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).toWellFormed()}…` : text
}

/** A command or a statement, as a message shows it. */
export const quotedSource = (source: string): string => quoted(clipped(source, 120))

/** With commas between the thousands. A process's first use of `Intl` takes about 15 ms, so a small count goes without it. */
export const formatCount = (count: number): string => (count < 1000 ? String(count) : count.toLocaleString('en'))

export function counted(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : plural}`
}

export function formatSize(bytes: number): string {
  const units = ['B', 'KB', 'MB', 'GB', 'TB']
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), units.length - 1)
  const amount = bytes / 1024 ** power
  return `${amount.toFixed(power > 0 && amount < 10 ? 1 : 0)} ${units[power]}`
}

const MOST_NAMES = 4

/** A few of `names`, quoted, and how many others there are. */
export function nameSome(names: string[]): string {
  const shown = names
    .slice(0, MOST_NAMES)
    .map((name) => quoted(clipped(name, 200)))
    .join(', ')
  return names.length > MOST_NAMES ? `${shown} and ${formatCount(names.length - MOST_NAMES)} more` : shown
}

let collator: Intl.Collator | undefined

/** Orders names as a file manager does, "2" before "10". The collator is made on first use, to keep it out of start-up. */
export const byName = (a: string, b: string): number => (collator ??= new Intl.Collator('en', { numeric: true })).compare(a, b)

/** In the local time zone, to the second. */
export function localTime(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 19).replace('T', ' ')
}
