/** Follows a command into the scripts that it runs, and those into theirs. It reads files, and executes nothing. */
import { logFailure } from '../../base/debug-log.ts'
import { TrashError } from '../../base/errors.ts'
import type { Reading, Script, ShellName, ShellStart, SimpleCommand } from '../reading.ts'
import { Files, type FileText } from './files.ts'
import { readProgramText } from './program.ts'
import { callsInto, type Start, startsOf } from './starts.ts'

/** For one command, with all that it runs. What lies past a limit is left to the scans. */
const MOST = { depth: 6, scripts: 40, bytes: 512 << 10, commands: 2000 }

/** Reads a script of either shell, without following it. */
export type ReadShell = (text: string, shell: ShellName, shellStart: ShellStart) => Promise<Reading>

/** A reading holds for as long as its own text and the files that it sourced are the same. */
interface KnownReading {
  text: string
  sourced: FileText[]
  reading: Reading
}

const remembered = new Map<string, KnownReading>()
const MOST_REMEMBERED = 200

/** It never throws: a script that cannot be read is covered by the scans, like any program. */
export async function scriptsOf(reading: Reading, shellStart: ShellStart, readShell: ReadShell): Promise<Script[]> {
  const files = new Files(reading)
  const scripts: Script[] = []
  const seen = new Map<string, Script['startedBy']>()
  const left = { ...MOST }

  async function read(start: Start, key: string, env: ShellStart['env']): Promise<KnownReading> {
    const { text, cwd, language, words = [{ text: 'sh' }] } = start
    const known = remembered.get(key)
    if (known?.text === text && known.sourced.every((each) => files.find(cwd, each.file)?.text === each.text)) {
      return known
    }
    const sourced: FileText[] = []
    const textOf = (path: string): string | undefined => {
      const found = files.find(cwd, path)
      if (!found || sourced.some(({ file }) => file === found.file) || (left.bytes -= found.text.length) < 0) return undefined
      sourced.push(found)
      return found.text
    }
    const inner = { ...shellStart, cwd, env, script: { words, textOf } }
    const own = language === 'program' ? readProgramText(start, inner) : await readShell(text, language, inner)
    for (const each of [own, own.launched].flatMap(({ commands, effects, writes }) => [...commands, ...effects, ...writes])) {
      each.file =
        (text.includes(each.source) ? undefined : sourced.find((other) => other.text.includes(each.source))?.file) ?? start.file
    }
    if (remembered.size >= MOST_REMEMBERED) remembered.clear()
    const result = { text, sourced, reading: own }
    remembered.set(key, result)
    return result
  }

  async function follow({ commands, launched }: Reading, outer: Record<string, string>, depth: number): Promise<void> {
    // Within a script, the reader follows `source` itself.
    const typedSources: Start[] = []
    for (const command of depth < MOST.depth ? [...commands, ...launched.commands] : []) {
      if (--left.commands < 0) return
      const starts = [...startsOf(command, files), ...callsInto(typedSources, command)]
      if (depth === 0 && /^(source|\.)$/.test(command.words[0]?.text ?? '')) typedSources.push(...starts)
      for (const start of starts) {
        const assigned = { ...outer, ...assignmentsIn(command) }
        const { file, name, language, text, cwd, words } = start
        // A file's key leaves out its text, so that a new version takes the place of the old.
        const key = JSON.stringify([file, name, language, cwd, words ?? text, assigned, shellStart.env.HOME])
        const starter = { source: command.source, cwd: command.cwd }
        seen.get(key)?.push(starter)
        if (seen.has(key) || --left.scripts < 0 || (left.bytes -= text.length) < 0) continue
        const startedBy = [starter]
        seen.set(key, startedBy)
        const found = await read(start, key, { ...shellStart.env, ...assigned }).catch(unreadable)
        if (!found) continue
        const own = found.reading
        const restsOn = [...(start.restsOn ?? []), ...found.sourced.map((each) => each.text)]
        scripts.push({ file, name, language, text, restsOn, cwd, variables: assigned, startedBy, reading: own })
        files.noteWrites(own)
        await follow(own, assigned, depth + 1)
      }
    }
  }

  await follow(reading, {}, 0).catch(unreadable)
  return scripts
}

export const isStartedBy = ({ startedBy }: Script, { source, cwd }: SimpleCommand): boolean =>
  startedBy.some((each) => each.source === source && each.cwd === cwd)

/** Those of `scripts` that `commands` run, and what those run in turn. */
export function scriptsRunBy(commands: SimpleCommand[], scripts: Script[]): Script[] {
  const startedBy = (some: SimpleCommand[]): Script[] =>
    scripts.filter((script) => some.some((each) => isStartedBy(script, each)))
  const found = new Set(startedBy(commands))
  for (const { reading } of found) for (const script of startedBy(reading.commands)) found.add(script)
  return [...found]
}

function unreadable(error: unknown): undefined {
  // A script past the reader's limits is nothing unusual.
  if (!(error instanceof TrashError)) logFailure('following a command into its scripts', error)
}

/** The plain variables that stand before a command, as in `MODE=reset ./run.sh`. */
function assignmentsIn({ source }: SimpleCommand): Record<string, string> {
  const assignments = source.matchAll(/(\w+)=(["']?)([\w./:@-]*)\2\s+/gy)
  return Object.fromEntries(assignments.map(([, name, , value]) => [name, value]))
}
