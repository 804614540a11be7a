/** The user's desktop: its trash and its file manager. */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { TrashError } from '../base/errors.ts'
import { inspect } from '../base/files.ts'

/** Never falls back to deleting. */
export async function moveToSystemTrash(path: string): Promise<void> {
  if (!path.isWellFormed()) throw new TrashError('it takes no name that is not UTF-8')
  const { default: trash } = await import('trash')
  // With globbing, a file named [ab].txt would take a.txt and b.txt along.
  await trash(path, { glob: false })
  if (inspect(path)) throw new TrashError('it gave no reason')
}

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer.exe' }

/** Some openers stay until the window is closed. One that fails does so sooner than this. */
const PATIENCE_MS = 1500

/** Opens an absolute path or a URL in the program that the desktop has for it. */
export async function openOnDesktop(target: string): Promise<void> {
  const opener = OPENERS[process.platform] ?? 'xdg-open'
  const child = spawn(opener, [target], { stdio: 'ignore', detached: true })
  child.unref()
  const [status] = await Promise.race([once(child, 'exit'), sleep(PATIENCE_MS, [0])]).catch(() => [`${opener} is not installed`])
  // Explorer exits with 1 when all is well.
  if (status !== 0 && process.platform !== 'win32') {
    throw new TrashError(typeof status === 'string' ? status : `${opener} exited with ${status}`)
  }
}
