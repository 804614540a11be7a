/** Bounded previews. Content goes to the browser as data, never as a document that could run. */
import { basename } from 'node:path'
import { readStart } from '../../base/descriptors.ts'
import { TrashError } from '../../base/errors.ts'
import { inspect, type Kind, kindOf, linkText } from '../../base/files.ts'
import type { Engines } from '../../calls/engine.ts'
import { readVersion } from '../../store/versions.ts'
import { changeAt } from '../../undo/select-entries.ts'
import { decode } from '../../units/file/diff.ts'
import { childrenOf, type Referent, referentOf } from './refs.ts'
import { imageTypeOf, LARGEST_IMAGE, type Preview, type Ref } from './types.ts'

const MOST_TEXT = 256 << 10
const MOST_NAMES = 200
const MOST_BINARY = 128

interface Previewed {
  name: string
  kind: Kind
  size: number
  target?: string
  read(length: number): Buffer
}

function describe(target: Exclude<Referent, { what: 'step' }>): Previewed {
  if (target.what === 'entry') {
    const version = changeAt(target).before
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
  const target = referentOf(store, ref)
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
  const url = imageUrlOf(name, size, () => read(size))
  if (url) return { type: 'image', url }
  const bytes = read(Math.min(size, MOST_TEXT))
  // The cut may be in the middle of a character.
  const text = decode(bytes, size > MOST_TEXT ? 'UTF-8' : undefined)?.text
  return text === undefined
    ? { type: 'binary', start: [...bytes.subarray(0, MOST_BINARY)], size }
    : { type: 'text', text, isCut: size > MOST_TEXT }
}

/** Undefined unless it is an image that is small enough to send. */
export function imageUrlOf(name: string, size: number, read: () => Buffer): string | undefined {
  const mime = imageTypeOf(name)
  return mime && size <= LARGEST_IMAGE ? `data:${mime};base64,${read().toString('base64')}` : undefined
}
