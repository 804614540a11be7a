/**
 * The agent's own `safety-trash` commands. Its sandbox may not let them write the store, so the post-tool hook runs them.
 * The call itself becomes a probe. That it ran shows that the user did not say no, and it tells whether the agent may write.
 */
import { spawnSync } from 'node:child_process'
import { programName } from '../../command/programs/index.ts'
import { isKnown, type Reading, type ShellName } from '../../command/reading.ts'
import { clipped } from '../../base/text.ts'
import { noteText, PREFIX } from '../../engine/notes.ts'
import type { OpenCall } from '../../store/hook-sessions.ts'
import { REQUEST_VARIABLE } from './agents.ts'
import type { Answer } from './event.ts'
import { QUOTE } from './quoting.ts'
import type { Context } from './session.ts'

const READING = ['log', 'diff', 'list', 'status']
const WRITING = ['undo', 'rewind', 'restore', 'remove']
/** Models put these around a command. Leaving them out changes only how much is shown. */
const INCIDENTAL = new Set(['cd', 'head', 'tail'])
const LONGEST_OUTPUT = 9000
const RAN = `${PREFIX} The result follows.`

export function takeOverRequest(
  { event, session, files }: Context,
  { commands, effects }: Reading,
  shell: ShellName,
): Answer | undefined {
  const [own, ...others] = commands.filter(({ words }) => !INCIDENTAL.has(programName(words[0]?.text ?? '')))
  if (!own || others.length > 0 || effects.length > 0 || !session.hasAllEvents || !event.tool_use_id) return undefined
  const [program = '', ...args] = own.words.map(({ text }) => text)
  if (programName(program) !== 'safety-trash' || ![...READING, ...WRITING].includes(args[0] ?? '')) return undefined
  // Only the shell can expand these, and a NUL cannot be passed on.
  if (!isKnown(own.cwd) || own.words.some(({ text, glob }) => glob !== undefined || !isKnown(text) || text.includes('\0'))) {
    return undefined
  }

  files.open({ id: event.tool_use_id, request: { args, cwd: own.cwd } })
  const [quote, mayWrite] = [QUOTE[shell], WRITING.includes(args[0]!)]
  // It shows the request, since the user may be asked to approve it.
  const echo = `echo ${quote(`${RAN} ${clipped(own.source, 200)}`)}`
  const probe = shell === 'bash' ? `test -w ${quote(session.start)} && ${echo}` : `${pwshProbe(quote(session.start))}; ${echo}`
  const updatedInput = { ...event.tool_input, command: mayWrite ? probe : echo, run_in_background: undefined }
  // Codex takes a new input only together with "allow". Its own sandbox and approvals still apply.
  return { permissionDecision: session.agent === 'codex' ? 'allow' : undefined, updatedInput }
}

const pwshProbe = (folder: string): string =>
  `$ErrorActionPreference = 'Stop'; [IO.File]::Create([IO.Path]::Combine(${folder}, [IO.Path]::GetRandomFileName()), 1, 'DeleteOnClose').Dispose()`

export function carryOut({ event, session }: Context, { args, cwd }: NonNullable<OpenCall['request']>): Answer {
  const { tool_response: response } = event
  const shown = typeof response === 'string' ? response : (response?.stdout ?? '')
  if (!shown.split('\n').some((line) => line.startsWith(RAN))) {
    return { additionalContext: noteText(['Nothing was changed: this session may not write to the workspace. Ask the user.']) }
  }
  const { stdout, stderr, error } = spawnSync(process.execPath, [process.argv[1]!, ...args], {
    cwd,
    env: { ...process.env, [REQUEST_VARIABLE]: session.id, NO_COLOR: '1' },
    encoding: 'utf8',
    maxBuffer: Infinity,
  })
  if (error) throw error
  return {
    additionalContext: noteText(
      clipped(stdout + stderr, LONGEST_OUTPUT)
        .trimEnd()
        .split('\n'),
    ),
  }
}
