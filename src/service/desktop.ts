/** The user's file manager and browser. */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { TrashError } from '../base/errors.ts'

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer.exe' }

/** Some openers stay until the window is closed. One that fails does so sooner than this. */
const PATIENCE_MS = 1500

/** Opens an absolute path or a URL in the program that the desktop has for it. */
export async function openOnDesktop(target: string): Promise<void> {
  const opener = OPENERS[process.platform] ?? 'xdg-open'
  const child = spawn(opener, [target], { stdio: 'ignore', detached: true })
  child.unref()
  const [status] = await Promise.race([once(child, 'exit'), sleep(PATIENCE_MS, [0])]).catch(() => [undefined])
  // Explorer exits with 1 when all is well.
  if (status !== 0 && process.platform !== 'win32') {
    throw new TrashError('opener-failed', { program: opener, status })
  }
}
