/**
 * The copied bytes. Small files are appended to one pack, which is three times quicker than a file for each. A large
 * one is a file of its own, cloned where the filesystem can, and can be handed to the trash by a rename.
 */
import * as fs from 'node:fs'
import { join } from 'node:path'
import { crc32 } from 'node:zlib'
import { unless } from '../base/errors.ts'
import { ABSENT, CAREFULLY, withDescriptor, writeAll } from '../base/files.ts'
import { raw } from '../base/names.ts'
import type { Node } from './node.ts'

export const LARGE = 1 << 20
const CHUNK = 4 * LARGE
const SAMPLE = 64 << 10

export type Likeness = 'same' | 'grown' | 'different'

/** A checksum of the two ends of the first `size` bytes, which tells a touch or an append from most rewrites. */
export function sampleOf(path: string, size: number): number {
  const bytes = Buffer.alloc(Math.min(size, SAMPLE))
  return withDescriptor(path, CAREFULLY, (file) =>
    [0, size - bytes.length].reduce((sum, at) => crc32(bytes.subarray(0, fs.readSync(file, bytes, 0, bytes.length, at)), sum), 0),
  )
}

export class Copies {
  /** The bytes that some node refers to. Hard links take no room. */
  live = 0
  /** The bytes in the pack that none does. */
  garbage = 0
  readonly #folder: string
  readonly #onStep: () => void
  #pack: number
  #packSize: number
  /** Bound for the pack's end. */
  readonly #waiting = Buffer.allocUnsafe(CHUNK)
  #waitingSize = 0
  readonly #scratch = [Buffer.allocUnsafe(LARGE), Buffer.allocUnsafe(LARGE)] as const
  #isDirty = false

  /** Opens the pack `generation`, takes over the copies of `nodes`, and clears away all others. */
  constructor(folder: string, generation: string, nodes: Iterable<Node>, onStep: () => void) {
    this.#folder = join(folder, 'copies')
    this.#onStep = onStep
    fs.mkdirSync(this.#folder, { recursive: true, mode: 0o700 })
    this.#pack = this.#openPack(generation)
    this.#packSize = fs.fstatSync(this.#pack).size
    this.garbage = this.#packSize
    const unused = new Set(fs.readdirSync(this.#folder).filter((name) => name !== generation))
    for (const node of nodes) {
      const { copy, size } = node
      const isThere = typeof copy === 'number' ? copy + size <= this.#packSize : copy !== undefined && unused.delete(copy)
      if (!isThere) node.copy = undefined
      else if (!isLinked(node)) this.live += size
      if (isThere && typeof copy === 'number') this.garbage -= size
    }
    for (const name of unused) fs.rmSync(join(this.#folder, name))
  }

  /**
   * Copies a file as it is now, and restamps its node if it has changed since the sweep.
   * @returns false if it changed meanwhile. The copy is then of some moment in between.
   */
  add(node: Node): boolean {
    this.#onStep()
    return withDescriptor(node.path, CAREFULLY, (file) => {
      const isPacked = node.size < LARGE
      const name = crypto.randomUUID()
      let size = 0
      if (isPacked) {
        if (this.#waitingSize + LARGE > CHUNK) this.flush()
        size = fs.readSync(file, this.#waiting, this.#waitingSize, LARGE, 0)
      } else {
        size = this.#copyFile(node.path, join(this.#folder, name))
      }
      const stats = fs.fstatSync(file)
      const isSteady = node.matches(stats) && size === stats.size
      if (!isSteady) {
        node.restamp(stats)
        Object.assign(node, { size, isRacy: true, writer: undefined })
      }
      node.copy = isPacked ? this.#packSize + this.#waitingSize : name
      if (isPacked) this.#waitingSize += size
      this.live += size
      return isSteady
    })
  }

  /** Gives the file a second name. That saves it from deletion, though not from being rewritten. */
  link(node: Node): void {
    this.#onStep()
    const name = `${crypto.randomUUID()}.link`
    fs.linkSync(raw(node.path), join(this.#folder, name))
    node.copy = name
    node.ctime = fs.lstatSync(join(this.#folder, name)).ctimeMs
  }

  release(node: Node): void {
    const { copy, size } = node
    if (copy === undefined) return
    if (!isLinked(node)) this.live -= size
    if (typeof copy === 'number') this.garbage += size
    else unless(ABSENT, () => fs.unlinkSync(join(this.#folder, copy)))
    node.copy = undefined
  }

  /** How the file `now` compares with the copy of `old`. */
  compare(old: Node, now: Node): Likeness {
    if (now.size < old.size) return 'different'
    const [expected, actual] = this.#scratch
    const isStart = this.#withCopy(old, (source, offset) =>
      withDescriptor(now.path, CAREFULLY, (file) => {
        for (let at = 0; at < old.size; at += LARGE) {
          this.#onStep()
          const length = Math.min(LARGE, old.size - at)
          const isRead =
            fs.readSync(source, expected, 0, length, offset + at) === length &&
            fs.readSync(file, actual, 0, length, at) === length
          if (!isRead || expected.compare(actual, 0, length, 0, length) !== 0) return false
        }
        return true
      }),
    )
    return !isStart ? 'different' : now.size === old.size ? 'same' : 'grown'
  }

  /** Whether `node` has a copy that still holds what it held. */
  isSound(node: Node): boolean {
    if (!isLinked(node)) return node.copy !== undefined
    const stats = fs.lstatSync(join(this.#folder, node.copy as string), { throwIfNoEntry: false })
    return stats?.size === node.size && stats.mtimeMs === node.mtime
  }

  /** Writes the copy of `node` to the new path `to`. The copy stays, in case the host dies before the journal knows. */
  extract(node: Node, to: string): void {
    if (typeof node.copy === 'string') {
      const from = join(this.#folder, node.copy)
      // A linked file that still has its name in the workspace could yet be rewritten through it.
      const isShared = isLinked(node) && fs.lstatSync(raw(node.path), { throwIfNoEntry: false })?.ino === node.ino
      if (!isShared && unless(['EXDEV', 'EPERM', 'ENOTSUP', 'EMLINK'], () => fs.linkSync(from, raw(to)) ?? true)) return
    }
    this.#withCopy(node, (source, offset) => this.pour(source, offset, node.size, to))
  }

  /** Writes `size` bytes of an open file to the new path `to`. */
  pour(source: number, offset: number, size: number, to: string): void {
    const [buffer] = this.#scratch
    withDescriptor(to, 'wx', (file) => {
      for (let at = 0; at < size; at += LARGE) {
        this.#onStep()
        const length = Math.min(LARGE, size - at)
        if (fs.readSync(source, buffer, 0, length, offset + at) < length) throw new Error('its copy is cut short')
        writeAll(file, buffer.subarray(0, length))
      }
    })
  }

  /** If this throws, the nodes added since the last flush have no copy after all: see `isWritten`. */
  flush(): void {
    const bytes = this.#waiting.subarray(0, this.#waitingSize)
    if (bytes.length === 0) return
    this.#waitingSize = 0
    try {
      writeAll(this.#pack, bytes, this.#packSize)
    } catch (error) {
      fs.ftruncateSync(this.#pack, this.#packSize)
      this.garbage -= bytes.length
      throw error
    }
    this.#packSize += bytes.length
    this.#isDirty = true
  }

  isWritten({ copy, size }: Node): boolean {
    return typeof copy !== 'number' || copy + size <= this.#packSize
  }

  sync(): void {
    if (this.#isDirty) fs.fdatasyncSync(this.#pack)
    this.#isDirty = false
  }

  /** Moves the packed copies of `nodes` to a new pack. `publish` must record the new offsets; then the old pack goes. */
  compact(nodes: Node[], from: string, to: string, publish: () => void): void {
    const packed = nodes.filter(({ copy }) => typeof copy === 'number')
    const before = {
      pack: this.#pack,
      size: this.#packSize,
      garbage: this.garbage,
      offsets: packed.map(({ copy }) => copy as number),
    }
    this.#pack = this.#openPack(to)
    this.#packSize = 0
    let obsolete = { pack: before.pack, name: from }
    try {
      for (const node of packed) {
        this.#onStep()
        if (this.#waitingSize + node.size > CHUNK) this.flush()
        fs.readSync(before.pack, this.#waiting, this.#waitingSize, node.size, node.copy as number)
        node.copy = this.#packSize + this.#waitingSize
        this.#waitingSize += node.size
      }
      this.flush()
      this.sync()
      publish()
      this.garbage = 0
    } catch (error) {
      obsolete = { pack: this.#pack, name: to }
      for (const [at, node] of packed.entries()) node.copy = before.offsets[at]
      ;[this.#pack, this.#packSize, this.garbage, this.#waitingSize] = [before.pack, before.size, before.garbage, 0]
      throw error
    } finally {
      fs.closeSync(obsolete.pack)
      fs.rmSync(join(this.#folder, obsolete.name))
    }
  }

  #openPack(generation: string): number {
    return fs.openSync(join(this.#folder, generation), fs.constants.O_RDWR | fs.constants.O_CREAT, 0o600)
  }

  #copyFile(from: string, to: string): number {
    try {
      fs.copyFileSync(raw(from), to, fs.constants.COPYFILE_FICLONE)
      fs.chmodSync(to, 0o600)
      return withDescriptor(to, 'r+', (file) => {
        fs.fdatasyncSync(file)
        return fs.fstatSync(file).size
      })
    } catch (error) {
      fs.rmSync(to, { force: true })
      throw error
    }
  }

  #withCopy<T>({ copy }: Node, use: (file: number, offset: number) => T): T {
    return typeof copy === 'number'
      ? use(this.#pack, copy)
      : withDescriptor(join(this.#folder, copy!), 'r', (file) => use(file, 0))
  }
}

export const isLinked = ({ copy }: Node): boolean => typeof copy === 'string' && copy.endsWith('.link')
