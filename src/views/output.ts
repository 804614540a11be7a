/** Logs and build output are folded into one line, so that they do not bury the changes that people care about. */
import { isSome, sumOf } from '../base/lists.ts'
import { outputAmong } from '../base/output.ts'
import { ancestors, isWithin } from '../base/paths.ts'
import { counted } from '../base/text.ts'
import { type Line, nameOf, type Layout } from './history-text.ts'

interface Listed {
  path: string
  kind: string
  /** How many files a folder has. */
  files?: number
}

export const countFiles = (items: Listed[]): number => sumOf(items, ({ files, kind }) => files ?? (kind === 'folder' ? 0 : 1))

export function withoutOutput<Item extends Listed>(items: Item[], base: string): { own: Item[]; output: Item[] } {
  const isOutput = outputAmong(items, base)
  const { own = [], output = [] } = Object.groupBy(items, (item) => (isOutput.has(item) ? 'output' : 'own'))
  // A line that folds one thing would only hide its name.
  return output.length > 1 ? { own, output } : { own: items, output: [] }
}

export function outputLines(output: Listed[], layout: Layout): Line[] {
  if (!isSome(output)) return []
  const files = countFiles(output)
  const folder = [output[0].path, ...ancestors(output[0].path)].find((each) => output.every(({ path }) => isWithin(each, path)))
  const place = folder && !isWithin(folder, layout.base) ? ` in ${nameOf(folder, 'folder', layout)}` : ''
  return [{ text: `  ignored  ${counted(files, 'file')} of logs and build output${place}`, style: 'faint' }]
}
