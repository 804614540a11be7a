/**
 * Tries out a folder that the user has typed. This runs on the host's main thread, and the folder may be on a network
 * disk that never answers, so it is asked asynchronously and with a deadline.
 */
import fs from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { ignoring, TrashError } from '../base/errors.ts'
import { newToken } from '../base/owner.ts'
import { pathKey } from '../base/paths.ts'
import { isInTrashFolder } from '../settings/location.ts'

const DEADLINE_SECONDS = 5

/** A check that hangs holds one of the four threads that Node has for all of the host's file calls. */
const MOST_OVERDUE = 2

/** The folders whose check missed its deadline and has still not ended. */
const overdue = new Set<string>()

/** Creates `folder` if need be. `workspaces` are real paths. @throws TrashError naming why it cannot hold the trash. */
export async function assertUsableFolder(folder: string, workspaces: string[]): Promise<void> {
  await tryInTime(folder, workspaces).catch((error) => Promise.reject(new TrashError('folder-unusable', { path: folder }, error)))
}

async function tryInTime(folder: string, workspaces: string[]): Promise<void> {
  if (overdue.has(folder) || overdue.size >= MOST_OVERDUE) throw new TrashError('disk-still-silent')
  const check = tryFolder(folder, workspaces)
  return new Promise((resolve, reject) => {
    const deadline = setTimeout(() => {
      overdue.add(folder)
      reject(new TrashError('disk-too-slow', { seconds: DEADLINE_SECONDS }))
    }, DEADLINE_SECONDS * 1000)
    void check.then(resolve, reject).finally(() => {
      clearTimeout(deadline)
      overdue.delete(folder)
    })
  })
}

async function tryFolder(folder: string, workspaces: string[]): Promise<void> {
  const { real, missing } = await locate(folder)
  if (isInTrashFolder(real)) throw new TrashError('in-the-trash')
  if (workspaces.some((path) => pathKey(path) === pathKey(real))) throw new TrashError('folder-is-workspace')
  // The trash makes folders in it, so the probe is one too.
  const probe = join(real, `.${newToken()}`)
  for (const path of [...missing, probe]) {
    await fs.mkdir(path, 0o700).catch((error) => {
      throw error.code === 'ENOENT' ? new TrashError('takes-no-folders', { path: dirname(path) }) : error
    })
  }
  try {
    await fs.writeFile(join(probe, 'probe'), 'probe')
  } finally {
    await fs.rm(probe, { recursive: true })
  }
}

/** The real path of `folder`, and the folders that have to be made for it, outermost first. */
async function locate(folder: string): Promise<{ real: string; missing: string[] }> {
  const isTop = dirname(folder) === folder
  const existing = await (isTop ? fs.realpath(folder) : fs.realpath(folder).catch(ignoring('ENOENT')))
  if (existing !== undefined) return { real: existing, missing: [] }
  const parent = await locate(dirname(folder))
  const real = join(parent.real, basename(folder))
  return { real, missing: [...parent.missing, real] }
}
