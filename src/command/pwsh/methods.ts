/** .NET methods that destroy files, and those known to destroy nothing. */
import { type Depth, DOWNLOADED, type Effect, type Word } from '../reading.ts'

interface MethodCall {
  /** In lower case and without "System.", or undefined for a call on an object. */
  type: string | undefined
  name: string
  /** The object. */
  subject: Word[]
  args: Word[][]
}

interface MethodReading {
  destroys?: { kind: Effect['kind']; paths: Word[]; depth: Depth }
  isHarmless?: boolean
  value?: Word[]
}

const HARMLESS_TYPES = /^(math|string|int|convert|datetime|guid|regex|io\.path|text\.encoding)$/
const HARMLESS_NAMES =
  /^(exists|readall\w+|get(files|directories)|to(string|lower|upper)|trim\w*|split|substring|contains|(starts|ends)with|indexof)$/

export function readMethod({ type, name, subject, args }: MethodCall): MethodReading {
  const [first = [], second = []] = args
  const depthBy = (flag: Word[] | undefined): Depth => (flag && flag[0]?.text !== 'False' ? 'tree' : 'empty')
  if (name === 'downloadstring') return { value: [{ text: DOWNLOADED }] }
  if (type === undefined && name === 'delete') return { destroys: { kind: 'delete', paths: subject, depth: depthBy(args[0]) } }
  if (type === 'io.directory' && name === 'delete') return { destroys: { kind: 'delete', paths: first, depth: depthBy(args[1]) } }
  if (type === 'io.file') {
    if (name === 'delete') return { destroys: { kind: 'delete', paths: first, depth: 'file' } }
    if (/^(write|create|open(write)?$)/.test(name)) return { destroys: { kind: 'overwrite', paths: first, depth: 'file' } }
    if (/^(copy|move|replace)$/.test(name)) return { destroys: { kind: 'overwrite', paths: second, depth: 'file' } }
  }
  if (type === 'io.path' && name === 'combine') {
    return { isHarmless: true, value: [{ text: args.map((arg) => arg[0]?.text ?? '').join('/') }] }
  }
  return { isHarmless: HARMLESS_TYPES.test(type ?? '') || HARMLESS_NAMES.test(name) }
}
