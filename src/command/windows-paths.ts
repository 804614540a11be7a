/** Paths as PowerShell and cmd take them, turned into targets. Both resolve `..` by the text alone. */
import { posix } from 'node:path'
import { escapeGlob, HOLE, isKnown, SOME, type Target, withIfEmpty, type Word } from './reading.ts'

export interface Place {
  /** With "/" between names. */
  cwd: string
  home: string | undefined
  temp: string | undefined
  isWindows: boolean
}

/** How wildcards in a path are read. cmd has no brackets. */
export type Wildcards = 'none' | 'pwsh' | 'cmd'

const OTHER_PROVIDER =
  /^((env|variable|alias|function|hk[a-z]{2}|cert|wsman):|([\w.]+\/)?(registry|environment|variable|alias|function|certificate|wsman)::)/i
const ROOT = /^([a-z]:|\/\/[^/]+\/[^/]+)/i

export const withSlashes = (path: string): string => path.replaceAll('\\', '/')

/** Undefined if it names no file, as `Env:PATH` does. */
export function windowsTarget(word: Word, place: Place, wildcards: Wildcards): Target | undefined {
  const text = withSlashes(word.text)
    .replace(/^([\w.]+\/)?filesystem::/i, '')
    .replace(/^\/\/\?\/(unc\/)?/i, (_, unc) => (unc ? '//' : ''))
  if (text === '' || OTHER_PROVIDER.test(text)) return undefined
  // What Get-ChildItem found is absolute already.
  if (word.glob !== undefined) return { ...word, ignoresCase: true }
  return withIfEmpty({ text }, (each) => absolute(each.text, place, wildcards))
}

function absolute(text: string, place: Place, wildcards: Wildcards): Target {
  const [base, rest] = split(text, place)
  if (!isKnown(base + rest)) return { text: base + rest }
  if (wildcards === 'none' || !(wildcards === 'pwsh' ? /[*?[`]/ : /[*?]/).test(rest)) return { text: normalize(base + rest) }
  // In PowerShell a backtick quotes, and neither ! nor ^ negates. To cmd, *.* matches names with no dot too.
  const glob =
    wildcards === 'pwsh'
      ? rest.replace(/`(.)|\[([!^])/gs, (_, quoted, first) => (first ? `[\\${first}` : escapeGlob(quoted)))
      : rest.replace(/[[\]]/g, '\\$&').replace(/\*\.\*$/, '*')
  return { text: normalize(base + rest), glob: normalize(escapeGlob(base) + glob), ignoresCase: true }
}

/** The folder that a path starts from, and the rest of it. */
function split(text: string, { cwd, home = SOME, temp = SOME, isWindows }: Place): [string, string] {
  if (HOLE.test(text.charAt(0))) return ['', text]
  if (/^~(\/|$)/.test(text)) return [withSlashes(home), text.slice(1)]
  if (/^temp:/i.test(text)) return [`${withSlashes(temp)}/`, text.slice(5)]
  if (isWindows && /^([a-z]:\/|\/\/)/i.test(text)) return ['', text]
  const drive = /^([a-z]\w*):/i.exec(text)?.[0]
  // Each drive has a current folder of its own. In a new shell that is its root, except on the drive in use.
  if (drive && isWindows && drive.length === 2) {
    if (cwd.toUpperCase().startsWith(drive.toUpperCase())) return [`${cwd}/`, text.slice(2)]
    return [`${isKnown(cwd) ? drive : SOME}/`, text.slice(2)]
  }
  if (drive) return [`${SOME}/`, text.slice(drive.length)]
  if (text.startsWith('/')) return [isWindows ? (ROOT.exec(cwd)?.[0] ?? SOME) : '', text]
  return [`${cwd}/`, text]
}

function normalize(path: string): string {
  const root = ROOT.exec(path)?.[0] ?? ''
  return root + posix.normalize(path.slice(root.length) || '/').replace(/(?<=.)\/$/, '')
}
