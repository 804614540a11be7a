/** Reads one start of a program by its row in the table. To teach the plugin a program, add a row. */
import { type Effect, isKnown, type Target, targetOf, type Word } from '../reading.ts'
import type { Recorder } from '../recorder.ts'
import { DELETERS } from './deleters.ts'
import { find } from './find.ts'
import { git } from './git.ts'
import { OVERWRITERS } from './overwriters.ts'
import type { Invocation, Program, Run } from './program.ts'
import { READERS } from './readers.ts'
import { WRAPPERS } from './wrappers.ts'

const PROGRAMS = new Map<string, Program>(Object.entries({ ...DELETERS, ...OVERWRITERS, ...READERS, ...WRAPPERS, find, git }))

export interface ProgramReader {
  recorder: Recorder
  platform: NodeJS.Platform
  readScript(text: string, args: Word[], cwd: string): void
}

/** Records what `invocation` does, and returns what it prints if that is known. */
export function readProgram(invocation: Invocation, reader: ProgramReader): string | undefined {
  const { recorder } = reader
  const { words, cwd, source } = invocation
  const path = words[0]?.text ?? ''
  const name = path.slice(path.lastIndexOf('/') + 1)
  const program = PROGRAMS.get(name)
  if (isKnown(cwd)) recorder.reading.folders.add(cwd)
  if (!program) return void recorder.does('anything')

  // Elsewhere than in the system's folders, a familiar name is likely to be that program but not sure to be.
  const isTheRealOne = /^((\/usr)?\/bin\/)?[^/]+$/.test(path)
  const unsure = invocation.unsure || !isTheRealOne
  let isAccountedFor = false
  const record = (effect: Omit<Effect, 'source'>): void => {
    isAccountedFor = true
    recorder.add({ ...effect, source })
  }
  const run: Run = {
    ...invocation,
    unsure,
    args: words.slice(1),
    platform: reader.platform,
    only(rest) {
      isAccountedFor = true
      recorder.does(isTheRealOne || rest === 'nothing' ? rest : 'anything')
    },
    deletes(operands, depth, { plain, into, exposed = 0, ...details } = {}) {
      const toTarget = (word: Word, at: number): Target => {
        const mayBeOption = at < exposed && word.glob !== undefined && /^[*?[]/.test(word.glob)
        return mayBeOption ? { ...targetOf(cwd, word), mayBeOption } : targetOf(cwd, word)
      }
      const targets = operands.map(toTarget)
      const isExact = targets.every(({ text }) => isKnown(text))
      record({ kind: 'delete', targets, depth, only: invocation.names, ...details, into: into && targetOf(cwd, into), plain: isExact ? plain : undefined })
    },
    overwrites(operands, depth = 'file', { into, ...details } = {}) {
      record({ kind: 'overwrite', targets: operands.map((word) => targetOf(cwd, word)), depth, only: invocation.names, ...details, into: into && targetOf(cwd, into) })
    },
    becomes(inner, changes) {
      isAccountedFor = true
      return recorder.nested(() => readProgram({ ...invocation, unsure, words: inner, ...changes }, reader))
    },
    repeats(inner, changes) {
      recorder.branch(() => run.becomes(inner, { input: undefined, ...changes }))
    },
    runsScript(text, args) {
      // A new shell reads start-up files and inherits functions, so its commands are not surely what they seem.
      run.only('anything')
      reader.readScript(text, args, cwd)
    },
  }
  const output = program(run)
  if (!isAccountedFor) recorder.does('anything')
  return output ?? undefined
}
