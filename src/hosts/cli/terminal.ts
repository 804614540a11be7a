/** Output, progress and questions. Every line is escaped, since a file name may hold what would steer a terminal. */
import { spawnSync } from 'node:child_process'
import { writeSync } from 'node:fs'
import { createInterface } from 'node:readline/promises'
import { styleText } from 'node:util'
import truncatedWidth from 'fast-string-truncated-width'
import { wrapAnsi as wrap } from 'fast-wrap-ansi'
import { TrashError } from '../../base/errors.ts'
import type { Activity, Monitor } from '../../base/progress.ts'
import { formatCount, printable } from '../../base/text.ts'
import { QUOTE } from '../../command/quoting.ts'
import type { Line } from '../../views/history-text.ts'

const STYLES = { heading: 'bold', added: 'green', removed: 'red', faint: 'dim', warning: 'yellow', mark: 'cyan' } as const

/** Where the output is no terminal, a long command is still cut, and a name hardly ever is. */
const WIDTH_OF_PIPE = 120

/** `text` cut to `width` columns, in which Chinese characters take two. */
export function fitted(text: string, width: number): string {
  if (truncatedWidth(text).width <= width) return text
  return `${text.slice(0, truncatedWidth(text, { limit: Math.max(width - 1, 8) }).index).trimEnd()}…`
}

export const screenWidth = (): number => process.stdout.columns || Number(process.env.COLUMNS) || WIDTH_OF_PIPE

/** A terminal would break a long sentence in the middle of a word. */
function wrapped(text: string): string {
  const [indent = ''] = /^ */.exec(text) ?? []
  return process.stdout.isTTY ? indent + wrap(text, screenWidth() - indent.length - 2).replaceAll('\n', `\n${indent}  `) : text
}

/** Colours are left out where the output is no terminal, or NO_COLOR is set. */
function rendered(line: string | Line): string {
  const { text, tail, style }: Line = typeof line === 'string' ? { text: line } : line
  const end = printable(tail ?? '')
  const start = style === 'warning' && tail === undefined ? wrapped(printable(text)) : printable(text)
  const whole = tail === undefined ? start : fitted(start, screenWidth() - truncatedWidth(end).width) + end
  return style ? styleText(STYLES[style], whole) : whole
}

export function print(lines: (string | Line)[]): void {
  clearProgress()
  for (const line of lines) console.log(rendered(line))
}

/** Like `print`, but what does not fit the screen goes through the user's pager. An empty PAGER turns that off. */
export function page(lines: (string | Line)[]): void {
  const { PAGER: pager = 'less', LESS = 'FRX' } = process.env
  const { isTTY, rows } = process.stdout
  if (!isTTY || !process.stdin.isTTY || lines.length < rows || !pager.trim()) return print(lines)
  clearProgress()
  // Ctrl+C is the pager's to handle. If we ended first, it would go on reading from the shell's terminal.
  const ignore = (): void => {}
  process.on('SIGINT', ignore)
  const input = `${lines.map(rendered).join('\n')}\n`
  const { status } = spawnSync(pager, { shell: true, input, stdio: ['pipe', 'inherit', 'ignore'], env: { ...process.env, LESS } })
  process.off('SIGINT', ignore)
  if (status === NOT_FOUND) print(lines)
}

/** A shell's exit code for a program that is not installed. */
const NOT_FOUND = process.platform === 'win32' ? 1 : 127

export function warn(lines: string[]): void {
  clearProgress()
  for (const line of lines) console.error(printable(line))
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2).split('\n'))
}

const QUIET_MS = 500
const REDRAW_MS = 150

const nameOf = (activity: Activity): string =>
  activity === 'waiting' ? 'Waiting for another process' : activity.charAt(0).toUpperCase() + activity.slice(1)

let isProgressShown = false

/** Shows a counter on a terminal for work that takes more than a moment. */
export function terminalMonitor(): Monitor {
  let next = process.stderr.isTTY ? performance.now() + QUIET_MS : Infinity
  return {
    tick() {},
    report(activity, done, total) {
      if (performance.now() < next) return
      next = performance.now() + REDRAW_MS
      isProgressShown = true
      const count = [done, total].filter(Boolean).map(formatCount)
      writeSync(2, `\r\x1b[K${nameOf(activity)}${done > 0 ? `: ${count.join(' of ')}` : '…'}`)
    },
  }
}

export function clearProgress(): void {
  if (isProgressShown) writeSync(2, '\r\x1b[K')
  isProgressShown = false
}

/** Whether the user can be shown something and asked about it. */
export const canAsk = (): boolean => process.stdin.isTTY === true && process.stdout.isTTY === true

/** Asks for a word, and gives it in lower case. With no terminal it throws, and says to type `args` again with `--yes`. */
export async function ask(question: string, answers: string, args: string[] = process.argv.slice(2)): Promise<string> {
  clearProgress()
  // After "--" it would be taken for a path.
  const words = args.toSpliced(args.includes('--') ? args.indexOf('--') : args.length, 0, '--yes')
  if (!process.stdin.isTTY) {
    throw new TrashError('no-terminal', { question, command: `safety-trash ${words.map(QUOTE.bash).join(' ')}` })
  }
  const terminal = createInterface({ input: process.stdin, output: process.stderr })
  const answer = await terminal
    .question(`${printable(question)} [${answers}] `)
    .catch(() => '')
    .finally(() => terminal.close())
  return answer.trim().toLowerCase()
}

export const isYes = (answer: string): boolean => /^y(es)?$/.test(answer)

/** @throws TrashError unless the user says yes. */
export async function confirm(question: string): Promise<void> {
  if (!isYes(await ask(question, 'y/N'))) throw new TrashError('declined')
}
