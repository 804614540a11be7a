/**
 * The tree on disk, so that the next session reuses the copies and a crash cannot hide a loss. The first line names
 * the pack. Each later one sets a node or, if it holds only a path, removes one with all under it.
 */
import * as fs from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { type Kind, readText, withDescriptor, writeAll } from '../base/files.ts'
import { type Copy, type Forest, Node, walkForest } from './node.ts'
import type { GapCause } from './protocol.ts'

/** The copy is only a cache, so a log in another format is dropped. */
const VERSION = 1
const BATCH = 2000

type Line = [
  path: string,
  kind?: Kind,
  mode?: number,
  size?: number,
  mtime?: number,
  ctime?: number,
  ino?: number,
  birth?: number,
  isRacy?: boolean,
  copy?: Copy | null,
  target?: string | null,
  gap?: GapCause | null,
]

function lineOf(node: Node): string {
  const { path, kind, mode, size, mtime, ctime, ino, birth, isRacy, copy, target, gap } = node
  return JSON.stringify([path, kind, mode, size, mtime, ctime, ino, birth, isRacy, copy, target, gap] satisfies Line)
}

export class IndexLog {
  readonly forest: Forest = new Map()
  /** The name of the pack that the offsets refer to. */
  generation: string = newGeneration()
  /** How many lines it has. */
  length = 0
  readonly #file: string
  /** Nodes to set and paths to remove, in order. */
  #waiting: (Node | string)[] = []
  #needsRewrite = true

  constructor(folder: string) {
    this.#file = join(folder, 'index.jsonl')
    try {
      this.#load(readText(this.#file).split('\n'))
    } catch {
      // There is none, or it ends in a torn line. What came before that holds.
    }
  }

  set(node: Node): void {
    this.#waiting.push(node)
  }

  remove(node: Node): void {
    this.#waiting.push(node.path)
  }

  /** The copies that the waiting lines refer to must be synced. */
  flush(): void {
    if (this.#needsRewrite) return this.rewrite(this.generation)
    if (this.#waiting.length === 0) return
    this.#needsRewrite = true
    this.length += withDescriptor(this.#file, 'a', (file) => writeLines(file, this.#waiting))
    this.#waiting = []
    this.#needsRewrite = false
  }

  rewrite(generation: string): void {
    const draft = `${this.#file}.tmp`
    const length = withDescriptor(draft, 'w', (file) => {
      writeAll(file, Buffer.from(`${JSON.stringify([VERSION, generation])}\n`))
      const written = writeLines(file, walkForest(this.forest))
      fs.fdatasyncSync(file)
      return written
    })
    fs.renameSync(draft, this.#file)
    Object.assign(this, { generation, length })
    this.#waiting = []
    this.#needsRewrite = false
  }

  #load([header = '', ...lines]: string[]): void {
    const [version, generation] = JSON.parse(header)
    if (version !== VERSION) return
    this.generation = generation
    for (const line of lines.slice(0, -1)) this.#apply(JSON.parse(line))
    this.length = lines.length
    this.#needsRewrite = lines.at(-1) !== ''
  }

  #apply([path, kind, mode, size, mtime, ctime, ino, birth, isRacy, copy, target, gap]: Line): void {
    const isTop = dirname(path) === path
    const siblings = isTop ? this.forest : findNode(this.forest, dirname(path))?.children
    const name = isTop ? path : basename(path)
    if (!kind) return void siblings?.delete(name)
    const old = siblings?.get(name)
    const node = old?.kind === kind ? old : new Node(path, kind)
    Object.assign(node, {
      mode,
      size,
      mtime,
      ctime,
      ino,
      birth,
      isRacy,
      copy: copy ?? undefined,
      target: target ?? undefined,
      gap: gap ?? undefined,
    })
    siblings?.set(name, node)
  }
}

export const newGeneration = (): string => `${crypto.randomUUID()}.pack`

export function findNode(forest: Forest, path: string): Node | undefined {
  const folder = dirname(path)
  return folder === path ? forest.get(path) : findNode(forest, folder)?.children?.get(basename(path))
}

function writeLines(file: number, items: Iterable<Node | string>): number {
  let count = 0
  let text = ''
  for (const item of items) {
    text += `${typeof item === 'string' ? JSON.stringify([item]) : lineOf(item)}\n`
    if (++count % BATCH > 0) continue
    writeAll(file, Buffer.from(text))
    text = ''
  }
  writeAll(file, Buffer.from(text))
  return count
}
