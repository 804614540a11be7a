/** Reads a diff's lines in the encoding that the user chose. The hunks were found on the bytes, so no choice changes them. */
import type { DiffLine, DiffPage } from '../../src/service/api.ts'

/** To a `TextDecoder`, Latin-1 is Windows-1252, which gives some bytes a character with another number. */
const LATIN_1 = new TextDecoder('latin1').decode(Uint8Array.from({ length: 256 }, (_, byte) => byte))
const BYTES = new Map([...LATIN_1].map((char, byte) => [char, byte]))

const bytesOf = (text: string): Uint8Array => Uint8Array.from(text, (char) => BYTES.get(char) ?? char.charCodeAt(0))

export function decodedLines({ lines, undecoded }: Pick<DiffPage, 'lines' | 'undecoded'>, encoding: string): DiffLine[] {
  return lines.map((line) => {
    if (!undecoded?.includes(line.mark)) return line
    const decoder = new TextDecoder(encoding)
    // A colour may end between the bytes of one character.
    const spans = (line.spans ?? [{ text: line.text }]).map((span, at, all) => ({
      ...span,
      text: decoder.decode(bytesOf(span.text), { stream: at < all.length - 1 || line.cut !== undefined }),
    }))
    return { ...line, spans, text: spans.map(({ text }) => text).join('') }
  })
}
