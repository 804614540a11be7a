/**
 * File names as strings that lose no byte.
 *
 * A POSIX name need not be UTF-8. In such a name each byte above 0x7F is held as the lone surrogate U+DC00 + byte,
 * which no real text contains and which survives JSON.
 */
import { isUtf8 } from 'node:buffer'

const RAW_BYTE = /([\uDC80-\uDCFF])/u

/** The string for a name or a path that the system gave as bytes. */
export function fromBytes(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString()
  return bytes
    .toString('latin1')
    .split('/')
    .map((name) => {
      const nameBytes = Buffer.from(name, 'latin1')
      if (isUtf8(nameBytes)) return nameBytes.toString()
      return name.replace(/[\x80-\xFF]/g, (byte) => String.fromCharCode(0xdc00 + byte.charCodeAt(0)))
    })
    .join('/')
}

export function toBytes(text: string): Buffer {
  const pieces = text.split(RAW_BYTE)
  return Buffer.concat(pieces.map((piece, at) => (at % 2 ? Buffer.of(piece.charCodeAt(0) - 0xdc00) : Buffer.from(piece))))
}

/** What to hand to `node:fs` for `path`. */
export function raw(path: string): string | Buffer {
  return path.isWellFormed() ? path : toBytes(path)
}
