/** The commands of a make target. It follows plain variables and conditions, and leaves a hole for each function. */
import { resolve } from 'node:path'
import { inspectIfAllowed } from '../../base/files.ts'
import { parseOptions } from '../options.ts'
import { isKnown, textsOf } from '../reading.ts'
import type { Files } from './files.ts'
import { asScript, linesOf, type Recipe, recipesFor } from './recipes.ts'
import type { Starter } from './starts.ts'

/** The bash reader knows nothing of this variable, which is what makes it a hole. */
const HOLE = '${UNKNOWN_TO_MAKE}'
const DEEPEST = 10
const LONGEST = 10_000
const BUILT_IN = { MAKE: 'make', RM: 'rm -f' }

class Makefile {
  readonly recipes = new Map<string, Recipe & { file: string }>()
  /** Of each file that was read. */
  readonly texts: string[] = []
  readonly #variables: Map<string, string>
  /** Those from the command line, which no assignment changes. */
  readonly #fixed: Set<string>
  readonly #files: Files
  readonly #cwd: string
  readonly #read = new Set<string>()
  #firstGoal: string | undefined

  constructor(files: Files, cwd: string, given: [string, string][]) {
    this.#files = files
    this.#cwd = cwd
    this.#variables = new Map([...Object.entries(BUILT_IN), ['CURDIR', cwd], ...given])
    this.#fixed = new Set(given.map(([name]) => name))
  }

  get defaultGoal(): string {
    return this.expand(this.#variables.get('.DEFAULT_GOAL') ?? this.#firstGoal ?? '')
  }

  /** A variable that the file does not set is the environment's, and so is left to the shell's reader. */
  expand(text: string, automatic: Record<string, string> = {}, depth: number = 0): string {
    if (depth > DEEPEST || text.length > LONGEST) return HOLE
    const reference = /\$(?:\(((?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)|\{([^{}]*)\}|(.))/g
    return text.replace(reference, (_, round?: string, curly?: string, single?: string) => {
      const name = round ?? curly ?? single ?? ''
      if (name === '$') return '$'
      const value = automatic[name] ?? this.#variables.get(name)
      if (value !== undefined) return this.expand(value, automatic, depth + 1)
      return /^[A-Za-z_]\w*$/.test(name) ? `\${${name}}` : HOLE
    })
  }

  /** Returns whether there is such a file. */
  include(path: string): boolean {
    const found = this.#files.find(this.#cwd, path)
    if (!found || this.#read.has(found.file) || this.#read.size > DEEPEST) return found !== undefined
    this.#read.add(found.file)
    this.texts.push(found.text)
    // For each open condition, whether its present branch counts. Both do where that cannot be told.
    const conditions: (boolean | undefined)[] = []
    let current: Recipe[] = []
    for (const line of linesOf(found.text.replace(/^define .*?^endef/gms, ''))) {
      const isRecipe = line.startsWith('\t')
      const statement = isRecipe ? '' : line.replace(/#.*/, '').trim()
      if (this.#followCondition(statement, conditions) || conditions.includes(false)) continue
      if (isRecipe) for (const recipe of current) recipe.lines.push(line)
      else if (statement !== '') current = this.#readStatement(statement, found.file)
    }
    return true
  }

  #followCondition(statement: string, conditions: (boolean | undefined)[]): boolean {
    const [, isElse, keyword, rest = ''] = /^(else\s*)?(ifn?eq|ifn?def|endif)?\b\s*(.*)$/.exec(statement) ?? []
    if (!isElse && !keyword) return false
    const outer = isElse || keyword === 'endif' ? conditions.pop() : false
    if (keyword === 'endif') return true
    const own = keyword ? this.#truthOf(keyword, rest) : true
    conditions.push(outer === true ? false : outer === false || own === false ? own : undefined)
    return true
  }

  #truthOf(keyword: string, text: string): boolean | undefined {
    const isNegated = keyword.startsWith('ifn')
    if (keyword.endsWith('def')) return this.#variables.has(text) ? !isNegated : undefined
    const [left, right] = (/^\((.*),(.*)\)$/.exec(text) ?? []).slice(1).map((side) => this.expand(side).trim())
    return left === undefined || `${left}${right}`.includes('$') ? undefined : (left === right) !== isNegated
  }

  /** Returns the recipes that the following lines belong to. */
  #readStatement(statement: string, file: string): Recipe[] {
    const [, name, operator, value = ''] = /^(?:(?:export|override)\s+)*([\w.-]+)\s*(:{0,2}|[?+!])=\s*(.*)$/.exec(statement) ?? []
    if (name !== undefined) {
      const old = this.#variables.get(name)
      const isKept = this.#fixed.has(name) || (operator === '?' && old !== undefined)
      if (!isKept) {
        this.#variables.set(
          name,
          operator === '!' ? '$(shell)' : operator === '+' ? `${old ?? ''} ${value}` : value.replaceAll(`$(${name})`, old ?? ''),
        )
      }
      return []
    }
    const wordsOf = (text: string): string[] =>
      this.expand(text)
        .split(/[\s|]+/)
        .filter(Boolean)
    const included = /^[-s]?include\s+(.*)/.exec(statement)?.[1]
    for (const path of wordsOf(included ?? '')) this.include(path)
    const [, targets, dependencies = '', line] =
      (included === undefined && /^([^:=]+)::?([^;=]*)(?:;(.*))?$/.exec(statement)) || []
    return wordsOf(targets ?? '').map((target) => {
      const recipe = this.recipes.get(target) ?? { dependencies: [], lines: [], file }
      recipe.dependencies.push(...wordsOf(dependencies))
      if (line) recipe.lines.push(line)
      this.recipes.set(target, recipe)
      if (!/^\.|%/.test(target)) this.#firstGoal ??= target
      return recipe
    })
  }
}

export const make: Starter = ({ args, cwd: start, files }) => {
  const { options, operands } = parseOptions(
    args,
    'C|directory= f|file|makefile= n|dry-run|just-print|recon q|question t|touch I= o= W=',
  )
  const cwd = resolve(start, options.get('C')?.text ?? '.')
  if (!isKnown(start + cwd) || ['n', 'q', 't'].some((name) => options.has(name))) return []
  // A number is the value of -j.
  const words = textsOf(operands).filter((text) => !/^\d+$/.test(text))
  const given = words.flatMap((text): [string, string][] =>
    Array.from(text.matchAll(/^(\w+)=(.*)$/gs), ([, name = '', value = '']) => [name, value]),
  )
  const makefile = new Makefile(files, cwd, given)
  const named = options.get('f')?.text
  if (!(named ? [named] : ['GNUmakefile', 'makefile', 'Makefile']).some((path) => makefile.include(path))) return []
  const { recipes } = makefile
  const goals = words.filter((text) => !text.includes('='))
  const phony = new Set(recipes.get('.PHONY')?.dependencies)
  // A file that is there is taken to be up to date.
  const isMade = (name: string): boolean => !phony.has(name) && inspectIfAllowed(resolve(cwd, name)) !== undefined
  return recipesFor(recipes, goals.length > 0 ? goals : [makefile.defaultGoal], isMade).flatMap(
    ([target, { dependencies, lines, file }]) => {
      const automatic = { '@': target, '<': dependencies[0] ?? '', '^': dependencies.join(' ') }
      const commands = lines.map((line) => makefile.expand(line, automatic))
      const text = recipes.has('.ONESHELL')
        ? commands.map((line) => line.replace(/^[\s@+-]+/, '')).join('\n')
        : asScript(commands)
      return lines.length > 0 ? { file, restsOn: makefile.texts, language: 'bash' as const, text, cwd } : []
    },
  )
}
