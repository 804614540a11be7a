/**
 * Programs that write over files that they name. A scan finds such losses anyway in the workspace. These rows are
 * for targets elsewhere: in a skipped folder, or outside the workspace. A row that also says `only` is sure to write
 * nothing else, so that whatever else changes meanwhile is not its call's.
 */
import { type OptionSpec, parseOptions } from '../options.ts'
import { hasMatch, isKnown, type Word, type Write } from '../reading.ts'
import type { Program, Run } from './index.ts'
import { lacks } from './readers.ts'

/** Its last operand, or its option `t`, is where the others go. */
function transfers(spec: OptionSpec, { moves = false }: { moves?: boolean } = {}): Program {
  return (run) => {
    const { options, operands } = parseOptions(run.args, `t|target-directory= T|no-target-directory S|suffix= ${spec}`)
    const into = options.get('t') ?? (operands.length > 1 ? operands.pop() : undefined) ?? { text: '.' }
    if (options.has('T')) run.overwrites([into], 'tree')
    else run.overwrites(operands, 'tree', { into })
    if (moves) run.writes(operands, 'tree')
  }
}

/** `program` writes only what it names, as long as it has no other options than these. Others may make backups or links. */
function exactWith(options: OptionSpec, program: Program): Program {
  return (run) => {
    program(run)
    if (!parseOptions(run.args, options).hasUnknownOption && lacks(run.args, /^-$/)) run.only('reads')
  }
}

function adds(spec: OptionSpec, type?: Write['type']): Program {
  return (run) => run.writes(parseOptions(run.args, spec).operands, 'file', type)
}

const MODE = /^([0-7]{3,4}|[ugoa]*[-+=][-+=,rwxXstugoa]*)$/

/** The first operand is the mode or the owner, which names no file. */
const changesRights: Program = (run) =>
  run.writes(
    parseOptions(run.args, '').operands.filter(({ text }, at) => at > 0 || !MODE.test(text)),
    'some',
    'mode',
  )

/** It writes to the value of its option `o`. */
function writesToOption(spec: OptionSpec): Program {
  return (run) => {
    const output = parseOptions(run.args, spec).options.get('o')
    if (output) run.overwrites([output])
  }
}

function writesToOperands(spec: OptionSpec): Program {
  return (run) => run.overwrites(parseOptions(run.args, spec).operands)
}

/** Scripts that only print or substitute: no `w`, no `e`, and nothing else that would need reading. */
const ADDRESS = String.raw`(\d+|\$|/[^/\\\n]*/)`
const HARMLESS_STEP = new RegExp(
  String.raw`\s*(${ADDRESS}(,\+?${ADDRESS})?\s*)?([pdq=]|s/[^/\\[\n]*/[^/\\\n]*/[gipI\d]*)\s*(;|$)`,
  'gy',
)

/** One step at a time, since a pattern for the whole script would backtrack through all of them. */
const isHarmlessSed = (script: string): boolean => script.replace(HARMLESS_STEP, '').trim() === ''

function sed(run: Run): void {
  const { options, operands, hasUnknownOption } = parseOptions(
    run.args,
    'i|I|in-place e|expression= f|file= n|quiet|silent E|r|regexp-extended s z u',
  )
  const script = options.has('e') || options.has('f') ? options.get('e') : operands.shift()
  const scripts = run.args.filter(({ text }) => /^(-\w*e|--e)/.test(text)).length
  if (options.has('i')) run.overwrites(operands, 'file', { isEdit: true })
  // What follows -i is the ending of a backup. On macOS that is the next argument, and so it was taken for the script.
  const mayWriteMore = run.args.some(({ text }) => /^(-[a-zA-Z]*[iI].|--in-place=)/.test(text)) || script?.text === ''
  if (options.has('i') && mayWriteMore) return
  const isOnlyScript = scripts <= 1 && !options.has('f') && !hasUnknownOption && lacks(operands, /^-/)
  if (script && isOnlyScript && script.text.length < 200 && isHarmlessSed(script.text)) run.only('reads')
}

function tar(run: Run): void {
  const [first, ...others] = run.args
  if (!first) return
  // The first word holds options even with no dash.
  const args = first.text.startsWith('-')
    ? run.args
    : [{ text: `-${first.text.replace('f', '')}${first.text.includes('f') ? 'f' : ''}` }, ...others]
  const { options } = parseOptions(args, 'x|extract|get c|create f|file= C|directory=')
  if (options.has('x')) run.overwrites([options.get('C') ?? { text: '.' }], 'some')
  const archive = options.get('f')
  if (options.has('c') && archive) run.overwrites([archive])
}

export const RSYNC_OPTIONS = 'n|dry-run e|rsh= f|filter= exclude= include= exclude-from= include-from= files-from='
export const RSYNC_PRUNES = /^--del(ete.*)?$/

function rsync(run: Run): void {
  const { options, operands } = parseOptions(run.args, RSYNC_OPTIONS)
  const into = operands.pop()
  if (options.has('n') || !into || /^[^/]*:/.test(into.text)) return
  // A source that ends in a slash stands for what is in it, which goes straight into the destination.
  const { contents = [], wholes = [] } = Object.groupBy(operands, ({ text }) =>
    /(\/|(^|\/)\.)$/.test(text) ? 'contents' : 'wholes',
  )
  const prunes = hasMatch(run.args, RSYNC_PRUNES)
  if (prunes && contents.length > 0) run.deletes([into], 'some')
  if (prunes && wholes.length > 0) run.deletes(wholes, 'some', { into })
  run.overwrites([...wholes, ...contents.map(({ text }): Word => ({ text: `${text}/.` }))], 'tree', { into })
}

export const OVERWRITERS: Record<string, Program> = {
  chmod: changesRights,
  chown: changesRights,
  cp: exactWith('r|R|recursive a|archive p f|force n|no-clobber v|verbose', transfers('')),
  curl: writesToOption('o|output= H|header= d|data= X|request= u|user= A='),
  dd: (run) => run.overwrites(run.args.filter(({ text }) => text.startsWith('of=')).map(({ text }) => ({ text: text.slice(3) }))),
  install: transfers('m|mode= o|owner= g|group='),
  ln: (run) => (parseOptions(run.args, 'f|force').options.has('f') ? transfers('')(run) : undefined),
  mkdir: exactWith('p|parents v|verbose', adds('m|mode=', 'created')),
  mv: exactWith('f|force n|no-clobber v|verbose', transfers('', { moves: true })),
  perl(run) {
    const { options, operands } = parseOptions(run.args, 'i e|E= M= I=')
    if (options.has('i')) run.overwrites(options.has('e') ? operands : operands.slice(1), 'file', { isEdit: true })
  },
  rsync,
  sed,
  shred: writesToOperands('n|iterations= s|size='),
  sort(run) {
    writesToOption('o|output= k|key= t|field-separator= S= T=')(run)
    if (lacks(run.args, /^(-\w*o|--o|--com)/)) run.only('reads')
    return run.input
  },
  tar,
  tee: exactWith('a|append', (run) => {
    const { options, operands } = parseOptions(run.args, 'a|append')
    if (options.has('a') && operands.every(({ text }) => isKnown(text) && !text.startsWith('/dev/'))) run.writes(operands)
    else run.overwrites(operands)
  }),
  touch: exactWith('a m c', adds('d|date= r|reference= t=')),
  truncate: exactWith('s|size=', writesToOperands('s|size= r|reference=')),
  unzip: (run) => run.overwrites([parseOptions(run.args, 'd=').options.get('d') ?? { text: '.' }], 'some'),
  wget: writesToOption('o|O|output-document='),
}
