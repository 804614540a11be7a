/** Reads a command of either shell, and whatever it hands to the other. */
import { accessSync, constants } from 'node:fs'
import { sep } from 'node:path'
import { failureIn, TrashError } from '../base/errors.ts'
import { raw } from '../base/names.ts'
import { readBash } from './bash/reader.ts'
import type { ReadScript } from './programs/index.ts'
import type { PwshParser } from './pwsh/parser.ts'
import { PwshReader } from './pwsh/reader.ts'
import { isKnown, type Reading, type ShellName, type ShellStart } from './reading.ts'
import { Recorder } from './recorder.ts'
import { type ReadShell, scriptsOf } from './scripts/follow.ts'

export interface PowerShell {
  parser: Pick<PwshParser, 'parse'>
  executable: string
}

/** Every Windows has Windows PowerShell. */
export const DEFAULT_PWSH = process.platform === 'win32' ? 'powershell.exe' : 'pwsh'

/** Longer commands are refused unread. */
const LONGEST_COMMAND = 1 << 20
/** Each PowerShell script costs a trip to the parser's process. */
const MOST_SCRIPTS = 50

/** With the scripts that it runs. @throws TrashError if the command is past a limit. */
export async function readCommand(
  command: string,
  shell: ShellName,
  shellStart: ShellStart,
  powerShell: PowerShell,
): Promise<Reading> {
  const size = Buffer.byteLength(command)
  if (size > LONGEST_COMMAND) throw new TrashError('command-too-long', { size })
  const readShell: ReadShell = (text, language, start) => readText(text, language, start, powerShell)
  const reading = await readShell(command, shell, shellStart)
  return reading.writesUnnamed ? { ...reading, scripts: await scriptsOf(reading, shellStart, readShell) } : reading
}

async function readText(
  command: string,
  shell: ShellName,
  shellStart: ShellStart,
  { parser, executable }: PowerShell,
): Promise<Reading> {
  const recorder = new Recorder()
  const within = (cwd: string | undefined): ShellStart => ({
    ...shellStart,
    cwd: cwd !== undefined && isKnown(cwd) ? cwd : undefined,
  })
  const readScript: ReadScript = (script, _args, folder) => void readBash(script, within(folder), recorder)
  if (shell === 'bash') readBash(command, shellStart, recorder)
  else recorder.deferred.push({ text: command, cwd: shellStart.cwd })

  // Reading one script can add another.
  for (const [at, { text, cwd }] of recorder.deferred.entries()) {
    if (at >= MOST_SCRIPTS) throw new TrashError('too-many-scripts', { most: MOST_SCRIPTS })
    // A cmdlet's row says what it destroys, and not all that it writes.
    recorder.reading.writesUnnamed = true
    const parsed = await parser.parse(text, executable)
    if (parsed) new PwshReader(within(cwd), recorder, readScript).read(parsed)
    else recorder.does('anything')
  }
  return recorder.reading
}

/** A shell on this machine that starts in `cwd`. */
export function shellStartIn(cwd: string | undefined, env: ShellStart['env']): ShellStart {
  // Missing, not a folder or forbidden: `cd` fails all the same.
  const canEnter = (folder: string): boolean => !failureIn(() => accessSync(raw(`${folder}/.`), constants.X_OK))
  // The readers write every path with "/", since a backslash quotes in a glob.
  return { cwd: cwd?.replaceAll(sep, '/'), env, platform: process.platform, canEnter }
}
