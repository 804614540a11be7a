/** Failures carry a code and values. They become a sentence only where they are shown. */
import { type Code, SENTENCES, SYSTEM_CAUSES, type ValuesOf } from './sentences.ts'

/**
 * Why something went wrong, as plain data. Unlike an `Error`, it can cross a thread, be stored or go to a browser, which
 * says it in the user's language. `code` is a key of `SENTENCES`, a system's code such as ENOSPC, or "unexpected".
 * `values` fill in its sentence, and `cause` is the failure behind it. `failureOf` makes one from anything that was
 * thrown, and `sentenceOf` says it in English.
 */
export interface Failure {
  code: string
  values: object
  cause?: Failure
}

type Given<Name extends Code> = object extends ValuesOf<Name> ? [values?: object, cause?: unknown] : [ValuesOf<Name>, unknown?]

/** An expected failure. Its sentence names the cause and the way forward. */
export class TrashError<Name extends Code = Code> extends Error {
  override readonly name = 'TrashError'
  readonly code: Name
  readonly failure: Failure

  constructor(code: Name, ...given: Given<Name>) {
    const own = failure(code, ...given)
    super(sentenceOf(own), { cause: given[1] })
    this.code = code
    this.failure = own
  }
}

export function failure<Name extends Code>(code: Name, ...[values, cause]: Given<Name>): Failure {
  return { code, values: values ?? {}, ...(cause !== undefined && { cause: failureOf(cause) }) }
}

export function failureOf(error: unknown): Failure {
  if (error instanceof Error && 'failure' in error) return error.failure as Failure
  return { code: codeOf(error) ?? 'unexpected', values: { message: error instanceof Error ? error.message : String(error) } }
}

/** The error that `failureOf` had turned into data. */
export function errorOf(described: Failure): Error {
  const error = Object.assign(new Error(sentenceOf(described)), { code: described.code, failure: described })
  return Object.hasOwn(SENTENCES, described.code) ? Object.setPrototypeOf(error, TrashError.prototype) : error
}

/** The sentences of another language. What it lacks is said in English. */
export interface Language {
  sentences: { [Name in Code]?: (values: ValuesOf<Name>, cause: string) => string }
  systemCauses: Record<string, string>
  unexpected(message: string): string
}

const ENGLISH: Language = { sentences: SENTENCES, systemCauses: SYSTEM_CAUSES, unexpected: (message) => message }

export function sentenceIn(language: Language, { code, values, cause }: Failure): string {
  if (Object.hasOwn(language.systemCauses, code)) return `${language.systemCauses[code]} (${code})`
  if (!Object.hasOwn(SENTENCES, code)) return language.unexpected((values as { message: string }).message)
  const sentence = (language.sentences[code as Code] ?? SENTENCES[code as Code]) as (values: object, cause: string) => string
  return sentence(values, cause ? sentenceIn(language, cause) : '')
}

/** In English, as a clause that can follow a colon. */
export const sentenceOf = (described: Failure): string => sentenceIn(ENGLISH, described)

export const causeOf = (error: unknown): string => sentenceOf(failureOf(error))

/** SQLite's codes that mean the same as one of the system's: SQLITE_READONLY, SQLITE_FULL and SQLITE_IOERR_SHMSIZE. */
const SQLITE_CODES: Record<number, string> = { 8: 'EROFS', 13: 'ENOSPC', 4874: 'ENOSPC' }

function codeOf(error: unknown): string | undefined {
  const { code, errcode = 0 } = (error ?? {}) as { code?: string; errcode?: number }
  return SQLITE_CODES[errcode] ?? code
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return codes.includes(codeOf(error) ?? '')
}

/** A `catch` handler that turns the given errors into `undefined`. */
export function ignoring(...codes: string[]): (error: unknown) => undefined {
  return (error) => {
    if (!hasCode(error, ...codes)) throw error
    return undefined
  }
}

/** The result of `call`, or `undefined` if it fails with one of `codes`. */
export function unless<T>(codes: string[], call: () => T): T | undefined {
  try {
    return call()
  } catch (error) {
    return ignoring(...codes)(error)
  }
}

/** Why `call` failed, if it did. It is for a caller that acts on the failure. One that passes over it uses `attempt`. */
export function failureIn(call: () => unknown): Failure | undefined {
  try {
    call()
    return undefined
  } catch (error) {
    return failureOf(error)
  }
}

export const DISK_FULL = ['ENOSPC', 'EDQUOT']
