/** A prompt that is exactly one of our command lines. It runs as the user, and the model gets no turn. */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { text as textOf } from 'node:stream/consumers'
import { clipped, counted } from '../../base/text.ts'
import { readCommand, shellStartIn } from '../../command/read.ts'
import { isKnown } from '../../command/reading.ts'
import { AGENTS } from './agents.ts'
import type { Context } from './session.ts'
import { powerShell } from './tool-call.ts'

/** These keep running. `bisect` would also run any program that a prompt names, outside the agent's sandbox. */
const NEEDS_TERMINAL = /^(bisect|ui|mcp|hook|upkeep|wait)$/
const BAD_USAGE = 2
/** Claude Code cuts a hook's text at 10,000 characters. */
const MOST_SHOWN = { lines: 80, characters: 9000 }
/** An agent waits 600 seconds for a hook, and then hands the prompt to the model. */
const LONGEST_MS = 540_000
/** An agent draws a frame around the text. */
const COLUMNS = '74'

/** Undefined unless `prompt` is one command of ours, with nothing in it that only a shell could work out. */
async function argumentsIn(prompt: string, cwd: string): Promise<string[] | undefined> {
  const line = prompt.trim()
  if (/[?？]$/.test(line)) return undefined
  // On Windows a backslash parts the names in a path.
  const text = process.platform === 'win32' ? line.replaceAll('\\', '/') : line
  const { commands } = await readCommand(text, 'bash', shellStartIn(cwd, process.env), powerShell)
  const [command] = commands
  // A quote with no partner is an apostrophe.
  const unquoted = text.replace(/\\.|'[^']*'|"(\\.|[^"])*"/g, '')
  const isAlone = command?.source === text && commands.length === 1 && !/[<>'"]/.test(unquoted)
  return isAlone && command.words.every((word) => isKnown(word.text))
    ? command.words.slice(1).map((word) => word.text)
    : undefined
}

function shortened(output: string): string {
  const lines = output.trimEnd().split('\n')
  // The last line says what came of it, or what to type next.
  const start = clipped(lines.slice(0, -1).slice(0, MOST_SHOWN.lines).join('\n'), MOST_SHOWN.characters)
  const hidden = lines.length - 1 - start.split('\n').length
  const rest = hidden > 0 ? [`… and ${counted(hidden, 'more line')}. A terminal shows them all.`] : []
  return [start, ...rest, clipped(lines.at(-1) ?? '', 500)].filter(Boolean).join('\n')
}

/** Returns what it printed. Undefined if the prompt is a sentence for the model that only starts with our name. */
export async function runTyped({ cwd }: Context, prompt: string): Promise<string | undefined> {
  const args = await argumentsIn(prompt, cwd).catch(() => undefined)
  if (!args) return undefined
  const name = args.find((word) => !word.startsWith('-')) ?? ''
  if (NEEDS_TERMINAL.test(name)) return `Run safety-trash ${name} in a terminal of its own.`
  // Without these variables, the command line cannot take itself for the agent's.
  const agents = AGENTS.flatMap(({ sessionVariable, callVariable }) => [sessionVariable, callVariable ?? []].flat())
  const env = { ...process.env, ...Object.fromEntries(agents.map((variable) => [variable, undefined])), COLUMNS, NO_COLOR: '1' }
  const child = spawn(process.execPath, [...process.argv.slice(1, 2), ...(args.length > 0 ? args : ['--help'])], {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: LONGEST_MS,
    windowsHide: true,
  })
  const [output, errors, [status]] = await Promise.all([textOf(child.stdout), textOf(child.stderr), once(child, 'exit')])
  const isSentence = status === BAD_USAGE && args.length > 1 && !args.some((word) => word.startsWith('-'))
  if (isSentence) return undefined
  return shortened((output + errors).replace(/^safety-trash: /gm, '')) || 'Done.'
}
