/** Output, progress and questions. Every line is escaped, since a file name may hold what would steer a terminal. */
import { createInterface } from 'node:readline/promises'
import { TrashError } from '../../base/errors.ts'
import { printable } from '../../base/text.ts'

export function print(lines: string[]): void {
  for (const line of lines) console.log(printable(line))
}

export function warn(lines: string[]): void {
  for (const line of lines) console.error(printable(line))
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2).split('\n'))
}

const QUIET_MS = 500

/** Shows a counter on a terminal once `work` has taken a moment. */
export async function withProgress<Result>(
  what: string,
  total: number,
  work: (onProgress: (done: number) => void) => Promise<Result>,
): Promise<Result> {
  let done = 0
  let isShown = false
  const show = (): void => {
    isShown = true
    process.stderr.write(`\r${what}: ${done} of ${total}`)
  }
  const timer = process.stderr.isTTY ? setInterval(show, QUIET_MS) : undefined
  try {
    return await work((count) => (done = count))
  } finally {
    clearInterval(timer)
    if (isShown) process.stderr.write('\r\x1b[K')
  }
}

export async function confirm(question: string): Promise<boolean> {
  if (!process.stdin.isTTY) throw new TrashError(`${question} There is no terminal to ask on; pass --yes to go ahead.`)
  const terminal = createInterface({ input: process.stdin, output: process.stderr })
  const answer = await terminal
    .question(`${printable(question)} [y/N] `)
    .catch(() => '')
    .finally(() => terminal.close())
  return /^y(es)?$/i.test(answer.trim())
}
