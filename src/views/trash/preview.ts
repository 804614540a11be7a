/** What the browser shows of an entry's content. */
import { basename } from 'node:path'
import { readStart } from '../../base/descriptors.ts'
import { failureIn, TrashError } from '../../base/errors.ts'
import { inspect, type Kind, kindOf, linkText } from '../../base/files.ts'
import type { Engines } from '../../calls/engine.ts'
import { readVersion } from '../../store/versions.ts'
import { changeAt, restoredPlaceOf } from '../../undo/select-entries.ts'
import { decode } from '../../units/file/diff.ts'
import { childrenOf, inOrder, type Referent, referentOf } from './refs.ts'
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

/** Content goes to the browser as data of a bounded size, never as a document that could run. */
export function preview({ store }: Engines, { ref }: { ref: Ref }): Preview {
  const target = referentOf(store, ref)
  if (target.what === 'step') throw new TrashError('not-in-trash')
  const previewed = describe(target)
  return previewed.kind === 'folder' ? folderPreview(target) : { ...filePreview(previewed), isFinal: true }
}

function filePreview({ name, kind, size, target: link, read }: Previewed): Preview {
  if (kind === 'link') return { type: 'link', target: link ?? '' }
  if (kind === 'special') return { type: 'binary', start: [], size: 0 }
  const url = imageUrlOf(name, size, () => read(size))
  if (url) return { type: 'image', url }
  const bytes = read(Math.min(size, MOST_TEXT))
  const isCut = size > MOST_TEXT
  const decoded = decode(bytes, 'UTF-8')
  if (!decoded) return { type: 'binary', start: [...bytes.subarray(0, MOST_BINARY)], size }
  return decoded.hasMark || isUtf8Start(bytes, isCut)
    ? { type: 'text', text: decoded.text, isCut }
    : { type: 'encoded', bytes: bytes.toString('base64'), isCut }
}

/** A cut may be in the middle of a character. */
const isUtf8Start = (bytes: Buffer, isCut: boolean): boolean =>
  !failureIn(() => new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: isCut }))

/** The first names in the order of the folder view. */
function folderPreview(folder: Referent): Preview {
  const inside = inOrder(childrenOf(folder))
  const members = inside.slice(0, MOST_NAMES).map((each) => {
    const { name, kind } = describe(each)
    return { name: name + (kind === 'folder' ? '/' : ''), isBack: each.what === 'entry' && restoredPlaceOf(each) !== undefined }
  })
  return { type: 'folder', total: inside.length, members }
}

/** Undefined unless it is an image that is small enough to send. */
export function imageUrlOf(name: string, size: number, read: () => Buffer): string | undefined {
  const mime = imageTypeOf(name)
  return mime && size <= LARGEST_IMAGE ? `data:${mime};base64,${read().toString('base64')}` : undefined
}
