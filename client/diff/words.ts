/** Pairs removed lines with the added ones that follow them, and finds the words that differ in each pair. */
import { diffWordsWithSpace } from 'diff'
import { sumOf } from '../../src/base/lists.ts'
import type { DiffLine, Span } from '../../src/service/api.ts'

export interface MarkedLine extends DiffLine {
  parts: { spans: Span[]; isChanged: boolean }[]
  lacksNewline: boolean
}

/** A line that both versions have, the start of a hunk, or removed lines with what took their place. */
export type Block = { same: MarkedLine; removed?: undefined } | { removed: MarkedLine[]; added: MarkedLine[] }

const MOST_WORD_EDITS = 60
/** Of two lines that share less, marking the rest would only be noise. */
const LEAST_SHARED = 0.3

export function blocksOf(lines: DiffLine[]): Block[] {
  const blocks: Block[] = []
  for (const [at, line] of lines.entries()) {
    const spans = line.spans ?? [{ text: line.text }]
    const marked = { ...line, parts: [{ spans, isChanged: false }], lacksNewline: lines[at + 1]?.mark === '\\' }
    if (line.mark === ' ' || line.mark === '@') blocks.push({ same: marked })
    if (line.mark !== '+' && line.mark !== '-') continue
    const last = blocks.at(-1)
    const block = last?.removed ? last : { removed: [], added: [] }
    if (block !== last) blocks.push(block)
    block[line.mark === '-' ? 'removed' : 'added'].push(marked)
  }
  for (const block of blocks) block.removed?.forEach((line, at) => block.added[at] && markWords(line, block.added[at]))
  return blocks
}

function markWords(old: MarkedLine, now: MarkedLine): void {
  const changes = diffWordsWithSpace(old.text, now.text, { maxEditLength: MOST_WORD_EDITS }) ?? []
  const shared = sumOf(changes, ({ added, removed, value }) => (added || removed ? 0 : value.length))
  if (shared === 0 || shared < LEAST_SHARED * Math.min(old.text.length, now.text.length)) return
  old.parts = cutAt(
    old,
    changes.filter(({ added }) => !added),
  )
  now.parts = cutAt(
    now,
    changes.filter(({ removed }) => !removed),
  )
}

/** Shares out a line's spans among `words`, which add up to the same text. */
function cutAt({ parts }: MarkedLine, words: { value: string; added: boolean; removed: boolean }[]): MarkedLine['parts'] {
  const left = parts.flatMap(({ spans }) => spans)
  return words.map(({ value, added, removed }) => {
    const spans: Span[] = []
    for (let wanted = value.length; wanted > 0 && left[0];) {
      const { text, colour } = left[0]
      spans.push({ text: text.slice(0, wanted), colour })
      if (text.length > wanted) left[0] = { text: text.slice(wanted), colour }
      else left.shift()
      wanted -= text.length
    }
    return { spans, isChanged: added || removed }
  })
}
