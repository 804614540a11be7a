/** Matches a bash glob against the disk one name at a time, so that any file name and `..` come out as in bash. */
import { Minimatch } from 'minimatch'
import { TrashError } from '../base/errors.ts'
import { inspectIfAllowed } from '../base/files.ts'
import { toBytes } from '../base/names.ts'
import { mapYielding, namesIfReadable } from '../base/yielding.ts'
import { unescapeGlob } from '../command/reading.ts'

interface GlobMatches {
  paths: string[]
  /** False if bash may match fewer, depending on its locale or version. */
  isExact: boolean
}

const MOST_MATCHES = 200_000
/** Each further star multiplies the work of matching a long name. */
const MOST_STARS = 4
const LIKE_BASH = {
  dot: true,
  nobrace: true,
  nocomment: true,
  noext: true,
  noglobstar: true,
  nonegate: true,
  platform: 'linux',
} as const

const isAscii = (text: string): boolean => /^[ -~]*$/.test(text)
const asBytes = (text: string): string => toBytes(text).toString('latin1')

/** `glob` is absolute, with "/" between names. `ignoresCase` makes it match as PowerShell does, hidden names included. */
export async function matchGlob(glob: string, ignoresCase: boolean = false): Promise<GlobMatches> {
  const [root = '', ...segments] = glob.split('/')
  const result = { paths: [root], isExact: true }
  for (const segment of segments) {
    if (!/[*?[]/.test(segment.replace(/\\./gs, ''))) {
      result.paths = result.paths.map((path) => `${path}/${unescapeGlob(segment)}`)
      continue
    }
    const matches = matcherFor(segment, ignoresCase, () => (result.isExact = false))
    const inFolder = async (path: string): Promise<string[]> =>
      (await namesIfReadable(`${path}/`)).filter(matches).map((name) => `${path}/${name}`)
    result.paths = (await mapYielding(result.paths, inFolder)).flat()
    if (result.paths.length > MOST_MATCHES) throw new TrashError('too-many-matches', { most: MOST_MATCHES })
  }
  const exists = await mapYielding(result.paths, inspectIfAllowed)
  return { ...result, paths: result.paths.filter((_, at) => exists[at]) }
}

function matcherFor(segment: string, ignoresCase: boolean, doubt: () => void): (name: string) => boolean {
  const seesHidden = ignoresCase || /^\\?\./.test(segment)
  const isTooCostly = segment.split(/\*+/).length > MOST_STARS + 1 || segment.length > 1024
  // Before bash 5.2, `.*` also matches "." and "..", which rm then rejects. The names that it deletes are the same.
  const pattern = isTooCostly ? '*' : segment.replace(/(?<!\\)\*+/g, '*')
  const byCharacter = new Minimatch(pattern, { ...LIKE_BASH, nocase: ignoresCase })
  const byByte = new Minimatch(asBytes(pattern), LIKE_BASH)
  // In the C locale `?` is one byte, and classes and ranges vary with the locale too.
  const dependsOnLocale = !ignoresCase && /[?[]/.test(pattern)
  if (isTooCostly || /\[[.=]/.test(pattern)) doubt()
  return (name) => {
    if (name.startsWith('.') && !seesHidden) return false
    const isMatch = byCharacter.match(name)
    if (!dependsOnLocale || isAscii(name) || (isMatch === byByte.match(asBytes(name)) && !/[\u{10000}-\u{10FFFF}]/u.test(name))) {
      return isMatch
    }
    doubt()
    return true
  }
}
