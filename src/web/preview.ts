/** Bounded previews. Content goes to the browser as data, never as a document that could run. */
import { isUtf8 } from 'node:buffer'
import { extname, join } from 'node:path'
import type { Preview } from './api.ts'
import { TrashError } from '../base/errors.ts'
import { CAREFULLY, inspect, linkText, namesIn, realPlace, withFile } from '../base/files.ts'
import { assertUnmoved } from '../store/locations.ts'
import { COPY_MISSING } from '../store/settle.ts'
import { type Found, IMAGE_TYPES } from './things.ts'

const MOST_TEXT = 256 << 10
const LARGEST_IMAGE = 8 << 20
const MOST_NAMES = 200
const MOST_BINARY = 128

function readStart(path: string, length: number): Promise<Buffer> {
  return withFile(path, CAREFULLY, async (file) => {
    const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), 0, length, 0)
    return buffer.subarray(0, bytesRead)
  })
}

export async function previewOf(found: Found): Promise<Preview> {
  const { stored } = found
  assertUnmoved(stored)
  const stats = inspect(stored)
  if (!stats) throw new TrashError(COPY_MISSING)
  if (stats.isSymbolicLink()) return { type: 'link', target: linkText(stored) }
  if (stats.isDirectory()) {
    const names = (await namesIn(stored)).toSorted()
    return {
      type: 'folder',
      total: names.length,
      names: names.slice(0, MOST_NAMES).map((name) => (inspect(join(stored, name))?.isDirectory() ? `${name}/` : name)),
    }
  }
  if (!stats.isFile()) return { type: 'binary', start: [], size: 0 }

  const mime = IMAGE_TYPES.get(extname(stored).toLowerCase())
  if (mime && stats.size <= LARGEST_IMAGE) {
    return { type: 'image', url: `data:${mime};base64,${(await readStart(stored, stats.size)).toString('base64')}` }
  }
  const bytes = await readStart(stored, Math.min(stats.size, MOST_TEXT))
  if (bytes.includes(0)) return { type: 'binary', start: [...bytes.subarray(0, MOST_BINARY)], size: stats.size }
  const isCut = stats.size > MOST_TEXT
  const isOverwritten = found.what === 'entry' && !found.part && found.entry.reason === 'overwritten'
  return {
    type: 'text',
    text: new TextDecoder().decode(bytes),
    isCut,
    current: isOverwritten && !isCut ? await currentText(found.entry.path) : undefined,
  }
}

/** The one thing outside the store that the API reads: the file now at an entry's own path, reached by no link. */
async function currentText(path: string): Promise<string | undefined> {
  const stats = realPlace(path) === path ? inspect(path) : undefined
  if (!stats?.isFile() || stats.size > MOST_TEXT) return undefined
  const bytes = await readStart(path, stats.size)
  return isUtf8(bytes) ? new TextDecoder().decode(bytes) : undefined
}
