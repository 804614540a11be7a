/**
 * File content, stored once for each hash and compressed. A file longer than one block is a list of chunks, each of
 * which is content itself, so a small change to a large file costs one chunk.
 */
import { hash } from 'node:crypto'
import { attempt } from '../../base/debug-log.ts'
import { BLOCK, blocksOf, readInto, withLocalFile } from '../../base/descriptors.ts'
import { failureIn, TrashError } from '../../base/errors.ts'
import type { Monitor } from '../../base/progress.ts'
import type { Database } from '../database.ts'
import { compress, decompress, hashOf, type Packed } from './packing.ts'

interface Chunk {
  id: number
  hash: Uint8Array
  size: number
}

interface Source {
  /** Where in the file the bytes begin. */
  start?: number
  /** A chunk that another thread has read already. */
  packedAt?(position: number): Packed | undefined
}

/** How a file compares with some content. */
export type Likeness = 'same' | 'grown' | 'different'

export class Contents {
  readonly #db: Database
  readonly #monitor: Monitor
  readonly #block = Buffer.allocUnsafeSlow(BLOCK)
  #uncommitted = 0
  /** The bytes that this process has stored, compressed. */
  written = 0

  constructor(db: Database, monitor: Monitor) {
    this.#monitor = monitor
    this.#db = db
  }

  /**
   * Stores `size` bytes of an open file, inside a `write` that may commit half way.
   * @returns its id, or why not. The chunks that were stored until then go with the next collection.
   */
  add(file: number, size: number, room: number, { start = 0, packedAt }: Source = {}): number | 'changed' | 'no-room' {
    const chunks: Chunk[] = []
    const most = this.written + room
    do {
      const position = chunks.length * BLOCK
      const length = Math.min(BLOCK, size - position)
      const packed = packedAt?.(position)
      if (packed) chunks.push(this.#addChunk(Buffer.from(packed.hash), length, () => packed.data))
      else {
        const bytes = readInto(file, this.#block.subarray(0, length), start + position)
        if (bytes.length < length) return 'changed'
        chunks.push(this.#addChunk(hashOf(bytes), length, () => compress(bytes)))
      }
      if (this.written > most) return 'no-room'
    } while (chunks.length * BLOCK < size)
    return onlyOne(chunks)?.id ?? this.#addList(chunks, size)
  }

  /** Stores a file of one chunk that another thread has read. */
  addPacked({ hash: digest, data }: Packed, size: number): number {
    return this.#addChunk(digest, size, () => data).id
  }

  /** The bytes, a chunk at a time. @throws TrashError at a chunk that does not match its hash. */
  *read(id: number): Generator<Buffer> {
    let last: { id: number; bytes: Buffer } | undefined
    for (const chunk of this.#chunksOf(id)) {
      if (chunk.id !== last?.id) last = { id: chunk.id, bytes: this.#readChunk(chunk) }
      yield last.bytes
    }
  }

  /** Whether it reads back as it was stored. Damage is noted, so that the next file with these bytes mends it. */
  check(id: number): boolean {
    const isSound = !failureIn(() => this.read(id).forEach(() => {}))
    if (isSound === this.isDamaged(id)) this.#db.run('UPDATE contents SET is_damaged = ? WHERE id = ?', !isSound, id)
    return isSound
  }

  isDamaged(id: number): boolean {
    return this.#db.value('SELECT is_damaged FROM contents WHERE id = ?', id) !== 0
  }

  /** Compares by hash, so none of the stored bytes are read. */
  compare(id: number, path: string): Likeness {
    return withLocalFile(path, (file) => {
      let position = 0
      for (const { hash: expected, size } of this.#chunksOf(id)) {
        this.#monitor.tick()
        if (!hashOf(readInto(file, this.#block.subarray(0, size), position)).equals(expected)) return 'different'
        position += size
      }
      return readInto(file, this.#block.subarray(0, 1), position).length > 0 ? 'grown' : 'same'
    })
  }

  #find(digest: Uint8Array, size: number): [id: number, isDamaged: number] | undefined {
    return this.#db.one('SELECT id, is_damaged FROM contents WHERE hash = ? AND size = ?', digest, size)
  }

  #addChunk(digest: Uint8Array, size: number, compressed: () => Uint8Array): Chunk {
    this.#monitor.tick()
    const [known, isDamaged] = this.#find(digest, size) ?? []
    if (known && !isDamaged) return { id: known, hash: digest, size }
    const data = compressed()
    if (known) this.#db.run('UPDATE contents SET data = ?, is_damaged = 0 WHERE id = ?', data, known)
    const id = known ?? this.#db.run('INSERT INTO contents (hash, size, data) VALUES (?, ?, ?)', digest, size, data)
    this.written += data.length
    if ((this.#uncommitted += data.length) > this.#db.longestLog) {
      this.#uncommitted = 0
      this.#db.commitSoFar()
    }
    return { id, hash: digest, size }
  }

  #addList(chunks: Chunk[], size: number): number {
    const digest = hashOfList(chunks)
    const [known, isDamaged] = this.#find(digest, size) ?? []
    if (known && !isDamaged) return known
    if (known) this.#db.run('UPDATE contents SET is_damaged = 0 WHERE id = ?', known)
    const id = known ?? this.#db.run('INSERT INTO contents (hash, size) VALUES (?, ?)', digest, size)
    chunks.forEach((chunk, at) => this.#db.run('INSERT OR REPLACE INTO chunks VALUES (?, ?, ?)', id, at, chunk.id))
    return id
  }

  #chunksOf(id: number): Chunk[] {
    const [digest, size = 0] = this.#db.one<[Uint8Array, number]>('SELECT hash, size FROM contents WHERE id = ?', id) ?? []
    if (digest && size <= BLOCK) return [{ id, hash: digest, size }]
    const chunks = this.#db
      .all<[number, Uint8Array, number]>(
        'SELECT c.id, c.hash, c.size FROM chunks JOIN contents c ON c.id = chunk WHERE content = ? ORDER BY position',
        id,
      )
      .map(([chunk, chunkHash, chunkSize]) => ({ id: chunk, hash: chunkHash, size: chunkSize }))
    if (!digest || !hashOfList(chunks).equals(digest)) throw new TrashError('no-copy', { gap: 'damaged' })
    return chunks
  }

  #readChunk({ id, hash: expected, size }: Chunk): Buffer {
    this.#monitor.tick()
    const bytes = attempt('reading stored content', () => {
      const data = this.#db.value<Uint8Array>('SELECT data FROM contents WHERE id = ?', id)
      return data && decompress(data, size)
    })
    if (bytes && hashOf(bytes).equals(expected)) return bytes
    // A reader without the lock may fail to note it, and the next one will.
    attempt('noting damage', () => this.#db.run('UPDATE contents SET is_damaged = 1 WHERE id = ?', id))
    throw new TrashError('no-copy', { gap: 'damaged' })
  }
}

const onlyOne = <Item>(items: Item[]): Item | undefined => (items.length === 1 ? items[0] : undefined)

const hashOfList = (chunks: Pick<Chunk, 'hash'>[]): Buffer =>
  hash('sha256', Buffer.concat(chunks.map((chunk) => chunk.hash)), 'buffer')

/** The hash that a file which is not empty would have as content. */
export function hashOfFile(path: string): Buffer {
  const chunks = Array.from(blocksOf(path), (block) => ({ hash: hashOf(block) }))
  return onlyOne(chunks)?.hash ?? hashOfList(chunks)
}
