/** The command bisect: runs the user's command in the scratch copy, shows how far it is, and always cleans up. */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setImmediate, setTimeout } from 'node:timers/promises'
import { stripVTControlCharacters } from 'node:util'
import { TrashError, unless } from '../../base/errors.ts'
import { inspect, realPath } from '../../base/files.ts'
import { ancestors, isWithin } from '../../base/paths.ts'
import { UNMONITORED } from '../../base/progress.ts'
import { counted, oneLine } from '../../base/text.ts'
import { removeTree } from '../../base/tree.ts'
import { bisect, type Bisected, type Outcome, type Trial, withPathMoved } from '../../undo/bisect.ts'
import { commandText, type Line, workLines } from '../../views/history-text.ts'
import { type ShownStep, showStep } from '../../views/log.ts'
import { CAUSES } from '../../views/timeline-text.ts'
import { pointText } from './history-commands.ts'
import { lackingLines } from './point-commands.ts'
import { type Opened, withStore } from './project.ts'
import { clearProgress, print, printJson } from './terminal.ts'

const SIGNALS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const
/** As in `git bisect run`: the command cannot tell at this point. */
const UNCLEAR = 125
/** A shell's codes for a program that it cannot start. */
const NOT_STARTED = [126, 127]
const KEPT_OUTPUT = { characters: 8000, lines: 8 }

interface Run {
  outcome: Outcome
  /** The end of what it printed. */
  output: string
}

/** The command gets a process group of its own, so that the servers and watchers that it starts end with it. */
async function runIn(
  { copy }: Trial,
  [program = '', ...args]: string[],
  { cwd, configuration }: Opened,
  signal: AbortSignal,
): Promise<Run> {
  const { workspace } = configuration
  const here = copy.placeOf(isWithin(workspace, cwd) ? cwd : workspace)
  const start = [here, ...ancestors(here)].find((folder) => inspect(folder)?.isDirectory())
  // An activated virtualenv and the like have put the workspace's path into the environment.
  const moved = Object.entries(process.env).map(([name, value = '']) => [name, withPathMoved(value, workspace, copy.folder)])
  const isWindows = process.platform === 'win32'
  const options = { cwd: start, env: { ...Object.fromEntries(moved), PWD: start }, detached: !isWindows }
  // One argument is a whole command line. On Windows only a shell starts `npm`.
  const child =
    args.length === 0 || isWindows
      ? spawn([program, ...args.map((arg) => (/[\s&|<>^]/.test(arg) ? `"${arg}"` : arg))].join(' '), { ...options, shell: true })
      : spawn(program, args, options)
  child.stdin.end()
  let output = ''
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => (output = (output + text).slice(-KEPT_OUTPUT.characters)))
  }
  const stop = (): void => {
    const { pid } = child
    if (pid !== undefined) unless(['ESRCH', 'EPERM'], () => process.kill(isWindows ? pid : -pid, 'SIGKILL'))
  }
  signal.addEventListener('abort', stop)
  const closed = new Promise((resolve) => child.on('close', resolve))
  const [status] = await once(child, 'exit').catch(() => NOT_STARTED)
  signal.removeEventListener('abort', stop)
  stop()
  // A program that has left the group may hold the pipes open for ever.
  await Promise.race([closed, setTimeout(500, undefined, { ref: false })])
  for (const stream of [child.stdout, child.stderr]) stream.destroy()
  signal.throwIfAborted()
  if (NOT_STARTED.includes(status)) throw new TrashError('cannot-run', { program })
  return { outcome: status === 0 ? 'passes' : status === UNCLEAR ? 'unclear' : 'fails', output }
}

export function bisectCommand(good: string, command: string[], { json }: { json?: boolean }): Promise<void> {
  return withStore(async (opened) => {
    const { engines, caller } = opened
    const stopping = new AbortController()
    for (const [name, code] of Object.entries(SIGNALS)) {
      process.on(name, () => {
        process.exitCode = code
        stopping.abort()
      })
    }
    let failure = ''
    const run = async (trial: Trial): Promise<Outcome> => {
      // A signal that came while the copy was written is handled only now.
      await setImmediate()
      stopping.signal.throwIfAborted()
      clearProgress()
      const place = trial.isNow ? 'as it is now' : trial.step === undefined ? 'at the good point' : `after step ${trial.step}`
      process.stderr.write(`Trying ${place}${trial.left > 0 ? ` (then up to ${counted(trial.left, 'more run')})` : ''}: `)
      const { outcome, output } = await runIn(trial, command, opened, stopping.signal).catch((error) => {
        process.stderr.write('stopped\n')
        throw error
      })
      process.stderr.write(`${outcome}\n`)
      if (outcome === 'fails') failure = output
      return outcome
    }
    const scratch = realPath(mkdtempSync(join(tmpdir(), 'safety-trash-bisect-')))
    try {
      const result = await bisect(engines, { caller, good, scratch, run })
      const steps = result.steps.map((step) => showStep(engines, { caller, step }))
      if (result.status !== 'found') process.exitCode = 1
      if (json) {
        printJson({
          status: result.status,
          steps: steps.map(({ id, label, prompt }) => ({ step: id, label, turn: prompt?.number })),
        })
      } else print(resultLines(result, steps, failure, opened))
    } catch (error) {
      if (!stopping.signal.aborted) throw error
    } finally {
      removeTree(scratch, UNMONITORED)
    }
  })
}

function resultLines(
  { status, good, lacking }: Bisected,
  steps: ShownStep[],
  failure: string,
  opened: Opened,
): (string | Line)[] {
  const { workspace } = opened.configuration
  const leftOut = lackingLines(
    lacking.filter(({ cause }) => cause !== 'rebuildable'),
    workspace,
  )
  if (status === 'passes-now') {
    return [...leftOut, 'The command passes in a copy of the project as it is now, so no step broke it.']
  }
  if (status === 'unclear-at-ends') return [`The command exits with ${UNCLEAR} now or at the good point, so nothing can be told.`]
  const printed = stripVTControlCharacters(failure)
    .split(/\r?\n/)
    .filter((line) => line.trim())
  const output: Line[] = printed
    .slice(-KEPT_OUTPUT.lines)
    .map((line) => ({ text: `  ${line.replaceAll('\t', '  ')}`, tail: '', style: 'faint' }))
  const start = [...leftOut, ...(output.length > 0 ? ['', 'The end of its output where it fails:', ...output] : []), '']
  if (status === 'fails-at-start') return [...start, `The command already fails at ${pointText(good)}. Try an earlier point.`]
  const stepLine = ({ id, actor, label }: ShownStep): Line => ({
    text: `  ${id}  ${actor === 'outside' ? CAUSES.outside : commandText(label, workspace)}`,
    tail: '',
    style: 'heading',
  })
  const [only] = steps
  if (!only || steps.length > 1) {
    return [...start, 'The command cannot tell which of these steps makes it fail:', ...steps.map(stepLine)]
  }
  const { id, prompt } = only
  return [
    ...start,
    `Step ${id} changed:`,
    ...workLines(only, { base: opened.cwd, mostFiles: 6, mostLines: 0 }),
    { text: `It fails after this step${prompt ? ` of t${prompt.number}: ${oneLine(prompt.message)}` : ':'}`, tail: '' },
    stepLine(only),
    `See it with safety-trash diff ${id}, or take it back with safety-trash undo ${id}.`,
  ]
}
