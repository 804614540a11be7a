/** What make and just have in common: named recipes, each of which runs after those that it depends on. */

export interface Recipe {
  dependencies: string[]
  lines: string[]
}

/** The recipes that running `goals` takes, in their order. Each runs once. */
export function recipesFor<Own extends Recipe>(
  recipes: Map<string, Own>,
  goals: string[],
  skips: (name: string) => boolean = () => false,
): [string, Own][] {
  const order: [string, Own][] = []
  const seen = new Set<string>()
  const visit = (name: string): void => {
    const recipe = recipes.get(name)
    if (!recipe || seen.has(name)) return
    seen.add(name)
    for (const dependency of recipe.dependencies) if (!skips(dependency)) visit(dependency)
    order.push([name, recipe])
  }
  goals.forEach(visit)
  return order
}

/** Each line gets a shell of its own, so a `cd` ends with it. A leading "@", "-" or "+" is the runner's. */
export const asScript = (lines: string[]): string => lines.map((line) => `(\n${line.replace(/^[\s@+-]+/, '')}\n:)`).join('\n')

/** The lines of a file, with each that ends in a backslash joined to the next. */
export const linesOf = (text: string): string[] => text.replace(/\\\n[ \t]*/g, ' ').split('\n')
