/** Programs that change nothing, and so need no scan. The list is short on purpose: a wrong row loses files. */
import { posix } from 'node:path'
import { parseOptions } from '../options.ts'
import { hasMatch, isKnown, SOME, somethingBeside, targetOf, type Word } from '../reading.ts'
import type { Program, Run } from './index.ts'

/** Whether `option` is surely absent. A hole could hide it, and a glob could match a file that is named like it. */
export function lacks(args: Word[], option: RegExp): boolean {
  return args.every(
    ({ text, glob }) =>
      !option.test(text) && isKnown(text[0] ?? '') && !(text.startsWith('-') && !isKnown(text)) && !/^[-*?[]/.test(glob ?? ''),
  )
}

const reads: Program = (run) => run.only('reads')

function readsUnless(option: RegExp): Program {
  return (run) => (lacks(run.args, option) ? run.only('reads') : undefined)
}

/** A second operand would be its output. */
function readsOneFile(options: string): Program {
  return (run) => {
    const { operands, hasUnknownOption } = parseOptions(run.args, options)
    if (!hasUnknownOption && operands.length <= 1 && operands.every(({ text, glob }) => isKnown(text) && glob === undefined)) {
      run.only('reads')
    }
  }
}

/** It prints some of the lines that it is given or, with -l, some of the files. */
function filter(program: Program): Program {
  return (run) => {
    program(run)
    return hasMatch(run.args, /^(-(?=\w*[lL])\w*|--files(-with.*)?)$/) ? filesAmong(run) : run.input
  }
}

function filesAmong({ args }: Run): string {
  const elsewhere = args.filter(({ text }) => /^(\/|\.\.)/.test(text)).map(({ text }) => `${text}/${SOME}`)
  return [`./${SOME}`, ...elsewhere].join('\n')
}

/** Scripts find their own folder this way. A link may lead elsewhere, so the path is only as good as its text. */
function printsPath(printed: (path: string, cwd: string) => string): Program {
  return (run) => {
    run.only('reads')
    const [path, ...others] = parseOptions(run.args, 'f e m').operands
    return run.isInScript && path && others.length === 0 && isKnown(path.text) && !path.glob
      ? printed(path.text, run.cwd)
      : undefined
  }
}

const ALWAYS =
  'basename cmp column comm cut df diff du expr fold hexdump id jq md5sum nl nproc od paste printenv ps rev seq sha1sum sha256sum sha512sum shasum sleep stat strings tr uname wc which whoami'

export const READERS: Record<string, Program> = {
  ...Object.fromEntries(ALWAYS.split(' ').map((name) => [name, reads])),
  ...Object.fromEntries(['grep', 'egrep', 'fgrep', 'head', 'tail', 'tac'].map((name) => [name, filter(reads)])),
  dirname: printsPath((path) => posix.dirname(path)),
  realpath: printsPath((path, cwd) => targetOf(cwd, { text: path }).text),
  readlink: (run) => (hasMatch(run.args, /^-[fem]$/) ? READERS.realpath?.(run) : reads(run)),
  cat: (run) => (run.args.length === 0 ? filter(reads)(run) : reads(run)),
  date: readsUnless(/^(-\w*s|--s)/),
  file: readsUnless(/^(-\w*C|--co)/),
  rg: filter(readsUnless(/^--(pre|hostname-bin)/)),
  tree: readsUnless(/^-\w*[oR]/),
  uniq: filter(readsOneFile('c|count d|repeated u|unique i|ignore-case z')),
  xxd: readsOneFile('l= s= c= g= p u b'),
  ls(run) {
    run.only('reads')
    const { operands } = parseOptions(run.args, '')
    return operands.length > 0 ? operands.map(somethingBeside).join('\n') : `./${SOME}`
  },
}
