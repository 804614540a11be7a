/** Pairs removed lines with the added ones that follow them, and finds the words that differ in each pair. */
import { diffWordsWithSpace } from 'diff'
import type { DiffLine } from '../../src/service/api.ts'

export interface MarkedLine extends DiffLine {
  parts: { text: string; isChanged: boolean }[]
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
    const marked = { ...line, parts: [{ text: line.text, isChanged: false }], lacksNewline: lines[at + 1]?.mark === '\\' }
    if (line.mark === ' ' || (line.mark === '@' && at > 0)) blocks.push({ same: marked })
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
  const shared = changes.reduce((sum, { added, removed, value }) => sum + (added || removed ? 0 : value.length), 0)
  if (shared === 0 || shared < LEAST_SHARED * Math.min(old.text.length, now.text.length)) return
  old.parts = changes.filter(({ added }) => !added).map(({ value, removed }) => ({ text: value, isChanged: removed }))
  now.parts = changes.filter(({ removed }) => !removed).map(({ value, added }) => ({ text: value, isChanged: added }))
}
