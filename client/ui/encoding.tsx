/** The encoding in which the user reads text that is not UTF-8. Nothing is guessed from the bytes. */
import type { ReactElement } from 'react'
import { Cell, useCell } from '../state/cell.ts'
import { useText } from '../text/index.ts'
import { Select } from './controls.tsx'

/** Labels for `TextDecoder`, with the names that people know. */
const ENCODINGS: [label: string, name: string][] = [
  ['gb18030', 'GBK / GB18030'],
  ['big5', 'Big5'],
  ['shift_jis', 'Shift JIS'],
  ['euc-jp', 'EUC-JP'],
  ['euc-kr', 'EUC-KR'],
  ['windows-1252', 'Windows-1252 / Latin-1'],
  ['windows-1250', 'Windows-1250'],
  ['windows-1251', 'Windows-1251'],
  ['koi8-r', 'KOI8-R'],
  ['utf-8', 'UTF-8'],
]

/** One choice serves all files, since those of a project tend to agree. */
const chosenEncoding = new Cell<string | undefined>(undefined)

/** Until the user chooses, it is the usual one for the interface's language. */
export function useEncoding(): string {
  const { usualEncoding } = useText().preview
  return useCell(chosenEncoding) ?? usualEncoding
}

export function EncodingChoice(): ReactElement {
  const t = useText().preview
  return (
    <p className="dst-hint dst-encoding">
      {t.notUtf8}
      <Select aria-label={t.encoding} value={useEncoding()} options={ENCODINGS} onChange={chosenEncoding.set} />
    </p>
  )
}
