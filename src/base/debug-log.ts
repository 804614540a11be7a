/**
 * A log of the failures that the product has survived, so that they can still be found. It names what was being done,
 * the error's code, its path and where in the code it came from. It never has an error's message, which can quote a file.
 */
import { appendFileSync, renameSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads'
import { failureIn } from './errors.ts'
import { printable } from './text.ts'

/** At this size it takes the place of the one before it, whose name ends in ".1". */
const LARGEST = 512 << 10
/** A failure that repeats for each of many files must not slow the work down. */
const MOST_PER_SECOND = 20

const KEY = 'dsh-safety-trash debug log'

let file: string | undefined
let recent = { second: 0, count: 0 }

export const debugLogIn = (storeHome: string): string => join(storeHome, 'debug.log')

/** Each process calls this as it starts. Nothing is written for as long as the store does not exist. */
export function openDebugLog(storeHome: string): void {
  file = debugLogIn(storeHome)
}

const logFile = (): string | undefined => file ?? (getEnvironmentData(KEY) as string | undefined)

/** Lets the threads that start from now on write to it too. A process with no thread need not load Node's module for them. */
export const shareDebugLog = (): void => setEnvironmentData(KEY, logFile())

type Described = Error &
  Partial<Record<'code' | 'errstr' | 'syscall' | 'path', string>> & { failure?: { values: { path?: string } } }

function describe(error: unknown): string {
  if (!(error instanceof Error)) return typeof error
  const { name, message, stack = '', code, errstr, syscall, path, failure, cause }: Described = error
  const frames = stack.slice(stack.indexOf(message) + message.length).match(/(?<=^ +at ).*/gm) ?? []
  const facts = [name, code, errstr, syscall, path ?? failure?.values.path].filter(Boolean).join(' ')
  return cause === undefined ? `${facts} at ${frames.slice(0, 4).join(' < ')}` : `${facts}, from ${describe(cause)}`
}

/** `what` says what was being done, as in "removing a draft". It must not hold a command or a file's content. */
export function logFailure(what: string, error: unknown): void {
  const second = Math.floor(Date.now() / 1000)
  recent = { second, count: second === recent.second ? recent.count + 1 : 1 }
  const log = logFile()
  if (log === undefined || recent.count > MOST_PER_SECOND) return
  // There is nowhere left to report that the log cannot be written.
  void failureIn(() => {
    const line = `${new Date().toISOString()} ${process.pid} ${printable(`${what}: ${describe(error)}`)}\n`
    appendFileSync(log, line, { mode: 0o600 })
    if (statSync(log).size > LARGEST) renameSync(log, `${log}.1`)
  })
}

/** The result of `call`, or `undefined` if it fails. The failure goes to the log, and the work goes on without it. */
export function attempt<Result>(what: string, call: () => Result): Result | undefined {
  try {
    return call()
  } catch (error) {
    logFailure(what, error)
    return undefined
  }
}
