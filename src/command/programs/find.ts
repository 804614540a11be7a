/** `find`: what it deletes, what it runs and what it prints. */
import { isKnown, SOME, somethingBeside, targetOf, textsOf, type Word } from '../reading.ts'
import type { Invocation, Run } from './index.ts'
import { substituted } from './wrappers.ts'

const RUNS = new Set(['-exec', '-execdir', '-ok', '-okdir'])
const WRITES = new Set(['-fprint', '-fprint0', '-fprintf', '-fls'])
const TAKES_VALUE =
  /^-(i?(name|path|wholename|regex|lname)|[acmB](time|min|newer)|newer\w*|x?type|size|perm|user|group|uid|gid|links|inum|samefile|m(in|ax)depth|printf|regextype|fstype|used)$/

/** Primaries after which all files, or all but the folders, still qualify. */
const SELECTS_ALL = new Set(['-mindepth', '-maxdepth', '-depth', '-xdev', '-mount', '-print', '-type f', '-type d', '-name *'])

export function find(run: Run): string {
  const afterOptions = run.args.findIndex(({ text }) => !/^-([HLPEXx]|O\d)$/.test(text))
  const args = run.args.slice(Math.max(0, afterOptions))
  const texts = textsOf(args)
  const firstPrimary = args.findIndex(({ text }) => /^[-(!]/.test(text))
  const written = firstPrimary < 0 ? args : args.slice(0, firstPrimary)
  const roots = written.length > 0 ? written : [{ text: '.' }]
  run.only('reads')

  /** The whole expression, with the `length` words of the action at `start` written as -delete. */
  const searchWith = (start: number, length: number): Invocation['search'] => {
    const expression = texts.toSpliced(start, length, '-delete').slice(written.length)
    const hasPlainRoots = args.length === run.args.length && roots.every(({ glob }) => glob === undefined)
    if (!hasPlainRoots || !isKnown(run.cwd) || !texts.every(isKnown)) return undefined
    return { tool: 'find', cwd: run.cwd, roots: textsOf(roots), expression, removesTrees: false }
  }

  let selectsAll = true
  let at = written.length
  for (let primary = texts[at]; primary !== undefined; primary = texts[++at]) {
    if (primary === '-delete' || RUNS.has(primary)) run.spend(args.length)
    if (primary === '-delete') {
      run.deletes(roots, selectsAll ? 'contents' : 'some', {
        only: namesRequiredBy(texts.slice(0, at)),
        search: searchWith(at, 1),
      })
    } else if (RUNS.has(primary)) {
      const length = texts.slice(at + 1).findIndex((text, index) => text === ';' || (text === '+' && texts[at + index] === '{}'))
      const command = args.slice(at + 1, length < 0 ? undefined : at + 1 + length)
      const only = namesRequiredBy(texts.slice(0, at))
      const isHandedOnlyThose = command.slice(1).every(({ text }) => text === '{}' || text.startsWith('-'))
      const search = isHandedOnlyThose ? searchWith(at, command.length + 2) : undefined
      at += command.length + 1
      for (const root of roots) {
        const name = nameUnder(root)
        const everything = selectsAll ? [{ text: `${root.text}/*`, glob: `${root.text}/*` }] : []
        const words = substituted(command, '{}', name).flatMap((word) => (word.text === name ? [...everything, word] : [word]))
        const { text: cwd } = targetOf(run.cwd, { text: name })
        if (primary.endsWith('dir')) run.repeats(substituted(command, '{}', `./${SOME}`), { cwd })
        else run.repeats(words, { names: only, search })
      }
      selectsAll = false
    } else if (WRITES.has(primary)) {
      run.overwrites(args.slice(at + 1, at + 2))
      at++
    } else {
      const value = TAKES_VALUE.test(primary) ? texts[++at] : undefined
      selectsAll &&= SELECTS_ALL.has(primary) || SELECTS_ALL.has(`${primary} ${value}`)
      // A variable here could be any primary.
      if (!/^[-()!,]/.test(primary)) run.only('anything')
    }
  }
  return roots.map(nameUnder).join('\n')
}

function nameUnder(root: Word): string {
  return root.glob === undefined ? `${root.text.replace(/\/$/, '')}/${SOME}` : somethingBeside(root)
}

/** The `-name` globs in `expression`, if it is plain that every file which passes it matches one of them. */
function namesRequiredBy(expression: string[]): string[] | undefined {
  const tests = expression.join('\0').split(/\0-or?\0/)
  const names = tests
    .filter((test) => !/\0-prune(\0|$)/.test(test) || test === tests.at(-1))
    .map((test) => /(?:^|\0)-i?name\0([^\0]*)/.exec(test)?.[1])
  const negates = (text: string, at: number): boolean =>
    /^(!|-not)$/.test(text) && /^(-i?name|\()$/.test(expression[at + 1] ?? '')
  if (expression.includes(',') || expression.some(negates)) return undefined
  // Each further star multiplies the work of matching a long name.
  const isUsable = (name: string | undefined): name is string =>
    name !== undefined && isKnown(name) && name.split('*').length <= 5
  return names.every(isUsable) ? names : undefined
}
