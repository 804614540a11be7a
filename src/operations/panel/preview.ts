/** Bounded previews. Content goes to the browser as data, never as a document that could run. */
import { isUtf8 } from 'node:buffer'
import { basename } from 'node:path'
import { readStart } from '../../base/descriptors.ts'
import { TrashError } from '../../base/errors.ts'
import { inspect, type Kind, kindOf, linkText, realPlace } from '../../base/files.ts'
import type { Engines } from '../../engine/engines.ts'
import { readVersion } from '../../store/versions.ts'
import { imageTypeOf, type Preview, type Ref } from '../view.ts'
import { childrenOf, type Target, targetOf, versionAt } from './refs.ts'

const MOST_TEXT = 256 << 10
const LARGEST_IMAGE = 8 << 20
const MOST_NAMES = 200
const MOST_BINARY = 128

interface Previewed {
  name: string
  kind: Kind
  size: number
  target?: string
  read(length: number): Buffer
}

function describe(target: Exclude<Target, { what: 'step' }>): Previewed {
  if (target.what === 'entry') {
    const version = versionAt(target).before!
    return { ...version, name: basename(target.path), read: (length) => readVersion(target.history, version, length) }
  }
  const { stored } = target
  const stats = inspect(stored)
  if (!stats) throw new TrashError('not-in-trash')
  const link = stats.isSymbolicLink() ? linkText(stored) : undefined
  return {
    name: basename(stored),
    kind: kindOf(stats),
    size: stats.size,
    target: link,
    read: (length) => readStart(stored, length),
  }
}

export function preview({ store }: Engines, { ref }: { ref: Ref }): Preview {
  const target = targetOf(store, ref)
  if (target.what === 'step') throw new TrashError('not-in-trash')
  const { name, kind, size, target: link, read } = describe(target)
  if (kind === 'link') return { type: 'link', target: link ?? '' }
  if (kind === 'special') return { type: 'binary', start: [], size: 0 }
  if (kind === 'folder') {
    const inside = childrenOf(target)
    const names = inside
      .slice(0, MOST_NAMES)
      .map(describe)
      .map((each) => each.name + (each.kind === 'folder' ? '/' : ''))
    return { type: 'folder', total: inside.length, names: names.toSorted() }
  }
  const mime = imageTypeOf(name)
  if (mime && size <= LARGEST_IMAGE) return { type: 'image', url: `data:${mime};base64,${read(size).toString('base64')}` }
  const bytes = read(Math.min(size, MOST_TEXT))
  if (bytes.includes(0)) return { type: 'binary', start: [...bytes.subarray(0, MOST_BINARY)], size }
  const isCut = size > MOST_TEXT
  const isOverwritten = target.what === 'entry' && target.entry.reason === 'overwritten'
  return {
    type: 'text',
    text: new TextDecoder().decode(bytes),
    isCut,
    current: isOverwritten && !isCut ? currentText(target.path) : undefined,
  }
}

/** The one thing outside the store that a preview reads: the file now at an entry's own path, reached by no link. */
function currentText(path: string): string | undefined {
  const stats = realPlace(path) === path ? inspect(path) : undefined
  if (!stats?.isFile() || stats.size > MOST_TEXT) return undefined
  const bytes = readStart(path, stats.size)
  return isUtf8(bytes) ? new TextDecoder().decode(bytes) : undefined
}
