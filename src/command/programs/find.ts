/** `find`: what it deletes, what it runs and what it prints. */
import { isKnown, SOME, somethingBeside, targetOf, type Word } from '../reading.ts'
import type { Invocation, Run } from './index.ts'
import { substituted } from './wrappers.ts'

const RUNS = new Set(['-exec', '-execdir', '-ok', '-okdir'])
const WRITES = new Set(['-fprint', '-fprint0', '-fprintf', '-fls'])
const TAKES_VALUE =
  /^-(i?(name|path|wholename|regex|lname)|[acmB](time|min|newer)|newer\w*|x?type|size|perm|user|group|uid|gid|links|inum|samefile|m(in|ax)depth|printf|regextype|fstype|used)$/

/** Primaries after which all files, or all but the folders, still qualify. */
const SELECTS_ALL = new Set(['-mindepth', '-maxdepth', '-depth', '-xdev', '-mount', '-print', '-type f', '-type d', '-name *'])

export function find(run: Run): string {
  const args = run.args.slice(
    Math.max(
      0,
      run.args.findIndex(({ text }) => !/^-([HLPEXx]|O\d)$/.test(text)),
    ),
  )
  const firstPrimary = args.findIndex(({ text }) => /^[-(!]/.test(text))
  const written = firstPrimary < 0 ? args : args.slice(0, firstPrimary)
  const roots = written.length > 0 ? written : [{ text: '.' }]
  const names = roots.map(nameUnder)
  run.only('reads')

  /** The whole expression, with the `length` words of the action at `start` written as -delete. */
  const searchWith = (start: number, length: number): Invocation['search'] => {
    const expression = args
      .toSpliced(start, length, { text: '-delete' })
      .slice(written.length)
      .map(({ text }) => text)
    const isPlain =
      isKnown(run.cwd) &&
      args.length === run.args.length &&
      args.every(({ text }) => isKnown(text)) &&
      roots.every(({ glob }) => glob === undefined)
    return isPlain
      ? { tool: 'find', cwd: run.cwd, roots: roots.map(({ text }) => text), expression, removesTrees: false }
      : undefined
  }

  let selectsAll = true
  for (let at = written.length; at < args.length; at++) {
    const primary = args[at]!.text
    if (primary === '-delete' || RUNS.has(primary)) run.spend(args.length)
    if (primary === '-delete') {
      run.deletes(roots, selectsAll ? 'contents' : 'some', { only: namesBefore(args, at), search: searchWith(at, 1) })
    } else if (RUNS.has(primary)) {
      const length = args
        .slice(at + 1)
        .findIndex(({ text }, index) => text === ';' || (text === '+' && args[at + index]!.text === '{}'))
      const command = args.slice(at + 1, length < 0 ? undefined : at + 1 + length)
      const only = namesBefore(args, at)
      const isHandedOnlyThose = command.slice(1).every(({ text }) => text === '{}' || text.startsWith('-'))
      const search = isHandedOnlyThose ? searchWith(at, command.length + 2) : undefined
      at += command.length + 1
      for (const [index, name] of names.entries()) {
        const found = targetOf(run.cwd, { text: name }).text
        const everything = selectsAll ? [{ text: `${roots[index]!.text}/*`, glob: `${roots[index]!.text}/*` }] : []
        if (primary.endsWith('dir')) run.repeats(substituted(command, '{}', `./${SOME}`), { cwd: found })
        else {
          run.repeats(
            substituted(command, '{}', name).flatMap((word) => (word.text === name ? [...everything, word] : [word])),
            { names: only, search },
          )
        }
      }
      selectsAll = false
    } else if (WRITES.has(primary)) {
      run.overwrites(args.slice(at + 1, at + 2))
      at++
    } else {
      const value = TAKES_VALUE.test(primary) ? args[++at]?.text : undefined
      selectsAll &&= SELECTS_ALL.has(primary) || SELECTS_ALL.has(`${primary} ${value}`)
      // A variable here could be any primary.
      if (!/^[-()!,]/.test(primary)) run.only('anything')
    }
  }
  return names.join('\n')
}

function nameUnder(root: Word): string {
  return root.glob === undefined ? `${root.text.replace(/\/$/, '')}/${SOME}` : somethingBeside(root)
}

/** The globs of which every file that gets as far as the primary at `end` must match one, if that is plain to see. */
function namesBefore(args: Word[], end: number): string[] | undefined {
  const tests = args
    .slice(0, end)
    .map(({ text }) => text)
    .join('\0')
    .split(/\0-or?\0/)
  const names = tests
    .filter((test) => !/\0-prune(\0|$)/.test(test) || test === tests.at(-1))
    .map((test) => /(?:^|\0)-i?name\0([^\0]*)/.exec(test)?.[1])
  const isNegated = args
    .slice(0, end)
    .some(({ text }, at) => text === ',' || (/^(!|-not)$/.test(text) && /^(-i?name|\()$/.test(args[at + 1]?.text ?? '')))
  // Each further star multiplies the work of matching a long name.
  return isNegated || names.some((name) => name === undefined || !isKnown(name) || name.split('*').length > 5)
    ? undefined
    : (names as string[])
}
