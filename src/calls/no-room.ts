/** Before a command runs, says which of the files that it names have no room in the history. */
import { basename } from 'node:path'
import { attempt } from '../base/debug-log.ts'
import { sumOf } from '../base/lists.ts'
import { Trees } from '../base/paths.ts'
import { formatSize } from '../base/text.ts'
import { readScript } from '../command/scripts/files.ts'
import type { Node } from '../snapshot/node.ts'
import type { Engine } from './engine.ts'
import type { Keeping } from './failing.ts'
import { namesOf, TELL_THE_USER } from './notes.ts'

/** The files without room that the call names: as what it writes or deletes, or just by their names in its text or its scripts. */
export function namedWithoutRoom({ snapshot }: Engine, { write = [], scan }: Keeping, command: string): Node[] {
  const leftOut = [...snapshot.uncopied].filter(({ gap }) => gap === 'no-room')
  if (leftOut.length === 0) return []
  const sure = (scan?.named ?? []).flatMap(({ path, effort, only }) => (effort === 'all' && !only ? path : []))
  const named = new Trees([...write, ...sure, ...(scan?.claims?.paths ?? [])])
  const mayWriteAnything = scan !== undefined && !scan.claims?.isComplete
  const scripts = (scan?.claims?.scripts ?? []).map((script) => attempt('reading a script', () => readScript(script)))
  const words = new Set(mayWriteAnything ? [command, ...scripts].join(' ').split(/[\s'"`=,;()<>|&/\\]+/) : [])
  const isNamed = ({ path }: Node): boolean => named.holds(path) || words.has(basename(path))
  return leftOut.filter(isNamed)
}

/** Call it once the call's paths are secured. `secured` are those that get a plain copy. */
export function noRoomLine({ history }: Engine, files: Node[], secured: string[]): string | undefined {
  const plain = new Trees(secured)
  const { kept, others } = Object.groupBy(files, ({ content, path }) =>
    content !== undefined || plain.holds(path) ? 'kept' : 'others',
  )
  const named = (some: Node[]): string => {
    const paths = some.map(({ path }) => path)
    return `${namesOf(paths, history.workspace.path)} (${formatSize(sumOf(some, ({ size }) => size))})`
  }
  const sentences = [
    others &&
      `There is no room in the history's budget for ${named(others)}, so if this command rewrites that, it can NOT be undone.`,
    kept &&
      `There is no room in the history's budget for ${named(kept)}. It is kept all the same, and takes that space until it is purged.`,
  ]
  return files.length > 0 ? sentences.filter(Boolean).join(' ') + TELL_THE_USER : undefined
}
