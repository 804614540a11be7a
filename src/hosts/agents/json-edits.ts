/**
 * Changes JSON text only where its value changes. jsonc-parser's own `modify` lays out the neighbouring lines anew, and
 * deletes the comments beside what it removes.
 */
import { applyEdits, type Edit, type Node, parseTree } from 'jsonc-parser'

export const isFields = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** JavaScript would round a long number, and drop the zero of 1.0. */
const keepingNumbers = (_key: string, value: unknown, context?: { source: string }): unknown =>
  typeof value === 'number' && context ? (JSON as JSON & { rawJSON(text: string): unknown }).rawJSON(context.source) : value

/** Its numbers can be written back, and not computed with. */
export const parseExactly = (text: string): unknown => JSON.parse(text, keepingNumbers)

/** Spaces take the place of the comments, so that all else keeps its offset. */
export const withoutComments = (text: string): string =>
  text.replace(/"(?:[^"\\]|\\.)*"|\/\/[^\r\n]*|\/\*[^]*?\*\//g, (found) =>
    found.startsWith('"') ? found : found.replace(/[^\r\n]/g, ' '),
  )

const endOf = ({ offset, length }: Node): number => offset + length

/** One state of the text. */
class Source {
  readonly #text: string
  readonly #bare: string
  readonly #newline: string
  readonly #indent: string

  constructor(text: string) {
    this.#text = text
    this.#bare = withoutComments(text)
    this.#newline = text.includes('\r\n') ? '\r\n' : '\n'
    this.#indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  '
  }

  /** The edits of the next step from `node` towards `value`. Undefined if there is none left. */
  nextEdits(node: Node, value: unknown): Edit[] | undefined {
    if (this.#textOf(node) === JSON.stringify(value)) return undefined
    if (node.type === 'object' && isFields(value)) return this.#inObject(node, value)
    if (node.type === 'array' && Array.isArray(value)) return this.#inArray(node, value)
    return [{ offset: node.offset, length: node.length, content: this.#laidOut(value, this.#indentAt(node)) }]
  }

  #inObject(node: Node, value: Record<string, unknown>): Edit[] | undefined {
    const wanted = new Map(Object.entries(value).filter(([, each]) => each !== undefined))
    // Of two properties with one name, the last counts.
    const properties = new Map(node.children?.map((property) => [property.children?.[0]?.value, property]))
    for (const [key, property] of properties) {
      const old = property.children?.[1] ?? property
      if (!wanted.has(key) && !this.#hasComments(old)) return this.#removing(node, property)
      // What is no longer wanted is only emptied if the user has comments in it.
      const edits = this.nextEdits(old, wanted.has(key) ? wanted.get(key) : old.type === 'array' ? [] : {})
      if (edits) return edits
    }
    const key = wanted.keys().find((each) => !properties.has(each))
    return key === undefined ? undefined : this.#appending(node, wanted.get(key), `${JSON.stringify(key)}: `)
  }

  #inArray(node: Node, value: unknown[]): Edit[] | undefined {
    const { children = [] } = node
    if (children.length < value.length) return this.#appending(node, value[children.length])
    const wanted = value.map((each) => JSON.stringify(each))
    const extra = children.findLast((child) => !wanted.includes(this.#textOf(child))) ?? children.at(-1)
    if (extra && children.length > value.length) return this.#removing(node, extra)
    return children
      .values()
      .map((child, at) => this.nextEdits(child, value[at]))
      .find(Boolean)
  }

  #appending(parent: Node, value: unknown, name = ''): Edit[] {
    const last = parent.children?.at(-1)
    const inside = this.#text.slice(parent.offset + 1, endOf(parent) - 1)
    const isOnOneLine = !inside.includes('\n')
    if (last && isOnOneLine) return [{ offset: endOf(last), length: 0, content: `, ${name}${JSON.stringify(value)}` }]
    const indent = last ? this.#indentAt(last) : this.#indentAt(parent) + this.#indent
    const closing = isOnOneLine ? this.#newline + this.#indentAt(parent) : ''
    const content = this.#newline + indent + name + this.#laidOut(value, indent) + closing
    // A comment at the end of the last line stays on that line.
    const item = { offset: parent.offset + 1 + inside.trimEnd().length, length: 0, content }
    return last ? [{ offset: endOf(last), length: 0, content: ',' }, item] : [item]
  }

  #removing(parent: Node, child: Node): Edit[] {
    const cut = (from: number, to: number): Edit => ({ offset: from, length: to - from, content: '' })
    const start = this.#text.slice(0, child.offset).trimEnd().length
    const isAlone = parent.children?.length === 1
    if (isAlone && start === parent.offset + 1 && !this.#text.slice(endOf(child), endOf(parent) - 1).trim()) {
      return [cut(start, endOf(parent) - 1)]
    }
    // What follows on its line must not end up in a comment on the line before.
    const keepsLine = this.#bare[start - 1] === ' ' && !/^,?[ \t]*\r?\n/.test(this.#text.slice(endOf(child)))
    const item = cut(keepsLine ? child.offset : start, endOf(child))
    const comma =
      child === parent.children?.at(-1) ? this.#bare.lastIndexOf(',', child.offset) : this.#bare.indexOf(',', endOf(child))
    return isAlone ? [item] : [item, cut(comma, comma + 1)]
  }

  #textOf(node: Node): string {
    return JSON.stringify(parseExactly(this.#bare.slice(node.offset, endOf(node))))
  }

  #hasComments(node: Node): boolean {
    return this.#text.slice(node.offset, endOf(node)) !== this.#bare.slice(node.offset, endOf(node))
  }

  #indentAt({ offset }: Node): string {
    return /^[ \t]*/.exec(this.#text.slice(this.#text.lastIndexOf('\n', offset) + 1))?.[0] ?? ''
  }

  #laidOut(value: unknown, indent: string): string {
    return JSON.stringify(value, null, this.#indent).replaceAll('\n', this.#newline + indent)
  }
}

/** `old` with `value` as its value. Its layout, comments, line ends and byte order mark stay. */
export function formattedLike(old: string, value: object): string {
  const mark = old.startsWith('\uFEFF') ? '\uFEFF' : ''
  let text = old.slice(mark.length)
  if (!withoutComments(text).trim()) text += /[^\n]$/.test(text) ? '\n{}\n' : '{}\n'
  for (;;) {
    const root = parseTree(text)
    const edits = root && new Source(text).nextEdits(root, value)
    if (!edits) return mark + text
    text = applyEdits(text, edits)
  }
}
