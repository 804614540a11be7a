/** Words for a command that we write, such that the shell takes each as text. */
import { toBytes } from '../base/names.ts'
import { printable } from '../base/text.ts'
import type { ShellName } from './reading.ts'

function bashQuoted(text: string): string {
  if (/^[\w@%+=:,./-]+$/.test(text)) return text
  if (printable(text) === text) return `'${text.replaceAll("'", String.raw`'\''`)}'`
  const escaped = [...toBytes(text)].map((byte) =>
    /[\w ./-]/.test(String.fromCharCode(byte)) ? String.fromCharCode(byte) : `\\x${byte.toString(16).padStart(2, '0')}`,
  )
  return `$'${escaped.join('')}'`
}

/** PowerShell takes typographic quotes for quotes too. */
const pwshQuoted = (text: string): string => `'${text.replace(/['‘’‚‛]/g, '$&$&')}'`

export const QUOTE: Record<ShellName, (text: string) => string> = { bash: bashQuoted, pwsh: pwshQuoted }
