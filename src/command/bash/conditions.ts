/** Works out a script's conditions where they depend only on known words, as `[ "$1" = reset ]` does. Undefined is "cannot tell". */
import { minimatch } from 'minimatch'
import type * as bash from 'unbash'
import { isKnown, SOME, textsOf, type Word } from '../reading.ts'
import { expandValue, type WordScope } from './words.ts'

type Truth = boolean | undefined

const not = (truth: Truth): Truth => (truth === undefined ? truth : !truth)

const NUMBERS: Record<string, (a: number, b: number) => boolean> = {
  '-eq': (a, b) => a === b,
  '-ne': (a, b) => a !== b,
  '-lt': (a, b) => a < b,
  '-le': (a, b) => a <= b,
  '-gt': (a, b) => a > b,
  '-ge': (a, b) => a >= b,
}

const isFilled = (text: string): Truth => (isKnown(text) ? text !== '' : text.includes(SOME) || undefined)

function compare(left: string, operator: string, right: string): Truth {
  if (!isKnown(left + right)) return undefined
  if (/^==?$/.test(operator)) return left === right
  if (operator === '!=') return left !== right
  return /^\d+$/.test(left) && /^\d+$/.test(right) ? NUMBERS[operator]?.(Number(left), Number(right)) : undefined
}

/** For the arguments of `test` or `[`. */
export function truthOfTest(args: Word[]): Truth {
  const texts = textsOf(args.at(-1)?.text === ']' ? args.slice(0, -1) : args)
  const [first = '', second = '', third = ''] = texts
  if (first === '!' && texts.length > 1) return not(truthOfTest(args.slice(1)))
  if (texts.length === 1) return isFilled(first)
  if (texts.length === 2) return first === '-n' ? isFilled(second) : first === '-z' ? not(isFilled(second)) : undefined
  return texts.length === 3 ? compare(first, second, third) : undefined
}

/** A pattern matches any text, slashes included, which `minimatch` would take for folders. */
function matchesPattern(text: string, pattern: bash.Word, scope: WordScope): Truth {
  const isPlain = pattern.parts?.every(({ type }) => type === 'Literal' || type === 'Glob') ?? true
  const wanted = isPlain ? pattern.text : expandValue(pattern, scope).text
  if (wanted === '*' && isPlain) return true
  if (!isKnown(text + wanted)) return undefined
  const flat = (each: string): string => each.replaceAll('/', '\0')
  return isPlain && /[*?[]/.test(wanted)
    ? minimatch(flat(text), flat(wanted), { dot: true, nobrace: true, nonegate: true, nocomment: true })
    : text === wanted
}

/** For what stands in `[[ ]]`. */
export function truthOfExpression(node: bash.TestExpression, scope: WordScope): Truth {
  const textOf = (word: bash.Word): string => expandValue(word, scope).text
  switch (node.type) {
    case 'TestUnary':
      return truthOfTest([{ text: node.operator }, { text: textOf(node.operand) }])
    case 'TestBinary':
      if (!/^(==?|!=)$/.test(node.operator)) return compare(textOf(node.left), node.operator, textOf(node.right))
      return node.operator === '!='
        ? not(matchesPattern(textOf(node.left), node.right, scope))
        : matchesPattern(textOf(node.left), node.right, scope)
    case 'TestNot':
      return node.negations.reduce(not, truthOfExpression(node.operand, scope))
    case 'TestGroup':
      return truthOfExpression(node.expression, scope)
    case 'TestLogical': {
      const sides = node.operands.map((side) => truthOfExpression(side, scope))
      const deciding = node.operator === '||'
      return sides.includes(deciding) ? deciding : sides.includes(undefined) ? undefined : !deciding
    }
  }
}

/** The items of a `case` that can run. */
export function itemsOfCase(
  { word, items }: bash.Case,
  scope: WordScope,
): { possible: readonly bash.CaseItem[]; mayRunNone: boolean } {
  const { text } = expandValue(word, scope)
  if (items.some(({ terminator = ';;' }) => terminator !== ';;')) return { possible: items, mayRunNone: true }
  const truths = items.map(({ pattern }) => pattern.map((each) => matchesPattern(text, each, scope)))
  const sure = truths.findIndex((some) => some.includes(true))
  const possible = items.filter((_, at) => at === sure || ((sure < 0 || at < sure) && truths[at]?.includes(undefined)))
  return { possible, mayRunNone: sure < 0 }
}
