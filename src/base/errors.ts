/** Failures, and how they are put to whoever has to act on them. */

/** An expected failure. Its message names the cause and the way forward, and is shown as it is. */
export class TrashError extends Error {
  override readonly name = 'TrashError'
}

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return codes.includes(codeOf(error) ?? '')
}

/** A `catch` handler that turns the given system errors into `undefined`. */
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

export const DISK_FULL = ['ENOSPC', 'EDQUOT']

const CAUSES: Record<string, string> = {
  EACCES: 'permission denied',
  EBUSY: 'another program is using it',
  EDQUOT: 'the disk quota is used up',
  EEXIST: 'a file has that name',
  ELOOP: 'its links form a loop',
  ENAMETOOLONG: 'the path is too long',
  ENOENT: 'it does not exist',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'part of the path is not a folder',
  EPERM: process.platform === 'win32' ? 'it is protected, or another program has it open' : 'the system does not permit it',
  EROFS: 'the filesystem is read-only',
}

/** Why something failed, as a clause that can follow a colon. */
export function causeOf(error: unknown): string {
  const code = codeOf(error)
  if (code && CAUSES[code]) return `${CAUSES[code]} (${code})`
  return error instanceof Error ? error.message : String(error)
}
