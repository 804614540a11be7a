/** The commands of a just recipe. It fills in parameters and plain variables, and leaves a hole for any other expression. */
import { dirname } from 'node:path'
import { ancestors } from '../../base/paths.ts'
import { parseOptions } from '../options.ts'
import { isKnown, textsOf } from '../reading.ts'
import { asScript, linesOf, type Recipe, recipesFor } from './recipes.ts'
import type { Start, Starter } from './starts.ts'

const HOLE = '${UNKNOWN_TO_JUST}'

interface JustRecipe extends Recipe {
  /** Each with its default. */
  parameters: [name: string, value?: string][]
}

function parse(text: string): { recipes: Map<string, JustRecipe>; variables: Map<string, string>; first?: string } {
  const recipes = new Map<string, JustRecipe>()
  const variables = new Map<string, string>()
  let current: JustRecipe | undefined
  let first: string | undefined
  for (const line of linesOf(text).filter((each) => each.trim() !== '')) {
    if (/^\s/.test(line)) {
      current?.lines.push(line.trim())
      continue
    }
    const [, variable, , value] = /^(?:export\s+)?([\w-]+)\s*:=\s*(["'])([^"']*)\2\s*$/.exec(line) ?? []
    if (variable && value !== undefined) variables.set(variable, value)
    const [, alias, original] = /^alias\s+([\w-]+)\s*:=\s*([\w-]+)/.exec(line) ?? []
    const [, name = alias, parameters = '', dependencies = original ?? ''] =
      /^@?([\w-]+)((?:[^:"']|"[^"]*"|'[^']*')*):(?!=)([^#]*)/.exec(line) ?? []
    current =
      name === undefined
        ? undefined
        : {
            dependencies: dependencies.match(/[\w-]+/g) ?? [],
            parameters: Array.from(parameters.matchAll(/([\w-]+)(?:=(["']?)([^\s"']*)\2)?/g), ([, each = '', , given]) => [
              each,
              given,
            ]),
            lines: [],
          }
    if (name && current) recipes.set(name, current)
    if (!alias) first ??= name
  }
  return { recipes, variables, first }
}

export const just: Starter = ({ args, cwd, files }) => {
  const { options, operands } = parseOptions(
    args,
    'f|justfile= d|working-directory= only|n|dry-run|l|list|s|show|summary|dump|evaluate|fmt',
    true,
  )
  if (!isKnown(cwd) || options.has('only')) return []
  const named = options.get('f')?.text
  const paths = named
    ? [named]
    : [cwd, ...ancestors(cwd)].flatMap((folder) => ['justfile', 'Justfile', '.justfile'].map((name) => `${folder}/${name}`))
  const found = paths
    .values()
    .map((path) => files.find(cwd, path))
    .find(Boolean)
  if (!found) return []
  const { recipes, variables, first } = parse(found.text)
  const [goal = first ?? '', ...rest] = textsOf(operands).filter((text) => !/^[\w-]+=/.test(text))
  const taken = recipes.get(goal)?.parameters.length ?? 0
  return recipesFor(recipes, [goal, ...rest.slice(taken)]).map(([name, { parameters, lines }]): Start => {
    const values = new Map([
      ...variables,
      ...parameters.map(([each, value], at) => [each, (name === goal ? rest[at] : undefined) ?? value] as const),
    ])
    const filled = lines.map((line) =>
      line.replace(/\{\{(.*?)\}\}/g, (_, expression: string) => values.get(expression.trim()) ?? HOLE),
    )
    // A recipe that starts with "#!" is one script, in that language.
    const opening = filled[0]?.startsWith('#!') ? filled[0] : undefined
    const language = opening && !/\b(ba|z)?sh\b/.test(opening) ? 'program' : 'bash'
    return {
      file: found.file,
      restsOn: [found.text],
      language,
      text: opening ? filled.join('\n') : asScript(filled),
      cwd: dirname(found.file),
    }
  })
}
