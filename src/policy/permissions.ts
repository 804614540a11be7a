/** A rename takes a whole tree, even where `rm -r` would be denied a part of it. */
import { accessSync, constants, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { inspect } from '../base/files.ts'
import { yieldIfDue } from '../base/yielding.ts'
import { fromBytes, raw } from '../base/names.ts'

/** Whether this user may empty `root` and every folder in it. Root always may, and Windows has no such modes. */
export async function mayEmpty(root: string): Promise<boolean> {
  if (!process.getuid?.()) return true
  const folders = [root]
  try {
    for (const folder of folders) {
      accessSync(raw(folder), constants.R_OK | constants.W_OK | constants.X_OK)
      // Each subfolder adds a link, so most folders need not be listed.
      if (inspect(folder)?.nlink === 2) continue
      for (const entry of readdirSync(raw(folder), { encoding: 'buffer', withFileTypes: true })) {
        if (entry.isDirectory()) folders.push(join(folder, fromBytes(entry.name)))
      }
      await yieldIfDue()
    }
    return true
  } catch {
    return false
  }
}
