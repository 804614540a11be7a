/** Output, progress and questions. Every line is escaped, since a file name may hold what would steer a terminal. */
import { writeSync } from 'node:fs'
import { createInterface } from 'node:readline/promises'
import { styleText } from 'node:util'
import { TrashError } from '../../base/errors.ts'
import type { Activity, Monitor } from '../../base/progress.ts'
import { printable } from '../../base/text.ts'
import type { Line } from '../../views/history-text.ts'

const STYLES = { heading: 'bold', added: 'green', removed: 'red', faint: 'dim', warning: 'yellow' } as const

/** Colours are left out where the output is no terminal, or NO_COLOR is set. */
export function print(lines: (string | Line)[]): void {
  clearProgress()
  for (const line of lines) {
    const { text, style } = typeof line === 'string' ? { text: line, style: undefined } : line
    console.log(style ? styleText(STYLES[style], printable(text)) : printable(text))
  }
}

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
      const count = [done, total].filter(Boolean).map((each) => each.toLocaleString('en'))
      writeSync(2, `\r\x1b[K${nameOf(activity)}${done > 0 ? `: ${count.join(' of ')}` : '…'}`)
    },
  }
}

export function clearProgress(): void {
  if (isProgressShown) writeSync(2, '\r\x1b[K')
  isProgressShown = false
}

/** @throws TrashError unless the user says yes. */
export async function confirm(question: string): Promise<void> {
  clearProgress()
  if (!process.stdin.isTTY) throw new TrashError('no-terminal', { question })
  const terminal = createInterface({ input: process.stdin, output: process.stderr })
  const answer = await terminal
    .question(`${printable(question)} [y/N] `)
    .catch(() => '')
    .finally(() => terminal.close())
  if (!/^y(es)?$/i.test(answer.trim())) throw new TrashError('declined')
}
