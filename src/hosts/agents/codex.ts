/** Codex. */
import { join } from 'node:path'
import { inspect, readText } from '../../base/files.ts'
import { lastLinesWith } from '../../calls/progress.ts'
import type { OpenCall } from '../../store/hook-sessions.ts'
import type { Transcript } from '../../store/leases.ts'
import type { Agent, HookPlace, Installation, Obstacle, Tool } from './agent.ts'
import { commandTool, fileTool, type HookInput, readInput, type ToolInput, writeAnswer } from './protocol.ts'
import { QUOTE } from './quoting.ts'

const PATCHED_FILE = /(?<=^[ \t]*\*\*\* (?:(?:Add|Update|Delete) File|Move to): ).*$/gm

const filesIn = (patch: string): string[] => (patch.match(PATCHED_FILE) ?? []).map((path) => path.trim())

/** It calls every shell "Bash", and does not say which one runs the command. */
function toolOf(name: string, input: ToolInput, cwd: string): Tool | undefined {
  if (name === 'apply_patch') return fileTool(name, filesIn(String(input.command)), cwd)
  return commandTool(input, process.platform === 'win32' || /^(powershell|pwsh)$/i.test(name) ? 'pwsh' : 'bash', cwd)
}

const RESULT = '"type":"(function_call_output|custom_tool_call_output)"'

/** It answers the model while a long command goes on, and lets one go on after Esc. A rejection is "aborted" too. */
function transcriptOf({ id, transcript }: OpenCall): Transcript {
  return {
    files: transcript ? [transcript] : [],
    mark: JSON.stringify(id),
    results: [
      ['"status":"declined"', 'rejected'],
      [`${RESULT}.*Process running with session ID`, 'runs-on'],
      [`${RESULT}.*"output":"[^"]{0,80}aborted by user`, 'left-running'],
      [RESULT, 'over'],
    ],
  }
}

function startOf({ id, transcript }: OpenCall): number | undefined {
  const lines = transcript ? lastLinesWith(JSON.stringify(id), transcript) : []
  const execution = lines.findLast((line) => line.includes('"CommandExecution"'))
  const numberAt = (key: string): number => Number(new RegExp(`"${key}":(\\d+)`).exec(execution ?? '')?.[1])
  // Its `started_at_ms` may be from before the user was asked.
  const ranForMs = numberAt('secs') * 1000 + numberAt('nanos') / 1e6
  return numberAt('completed_at_ms') - ranForMs || numberAt('started_at_ms') || undefined
}

/** The parts of its `config.toml` that are about hooks. */
interface Configuration {
  features?: { hooks?: boolean }
  hooks?: { state?: Record<string, { enabled?: boolean; trusted_hash?: string }> }
}

const timeOf = (file: string): number => inspect(file)?.mtimeMs ?? 0

async function obstacleTo({ file, usersFolder, places, workspace, lastCall = 0 }: Installation): Promise<Obstacle | undefined> {
  const { parse } = await import('smol-toml')
  const read = (path: string): Configuration => parse(readText(path))
  const usersFile = join(usersFolder, 'config.toml')
  const deciding = [join(workspace, '.codex', 'config.toml'), usersFile].find((path) => read(path).features?.hooks !== undefined)
  if (deciding !== undefined && read(deciding).features?.hooks === false) {
    return { cause: `hooks = false is set in ${deciding}`, remedy: 'Take that line out' }
  }
  const keyOf = ({ event, group, index }: HookPlace): string =>
    `${file}:${event.replace(/\B[A-Z]/g, '_$&').toLowerCase()}:${group}:${index}`
  const states = places.map((place) => read(usersFile).hooks?.state?.[keyOf(place)])
  if (states.some((state) => state?.enabled === false)) {
    return { cause: 'some of the hooks are switched off', remedy: 'Start Codex, open /hooks and switch them on' }
  }
  // Trust holds for a hook's exact text, so it has to be newer than the hooks. A call since then proves it too.
  const isTrusted = states.every((state) => state?.trusted_hash) && timeOf(usersFile) >= timeOf(file)
  if (isTrusted || lastCall > timeOf(file)) return undefined
  return { cause: 'the hooks are not trusted yet', remedy: 'Start Codex, open /hooks and trust them' }
}

export const codex: Agent<HookInput & { turn_id?: string }> = {
  id: 'codex',
  name: 'Codex',
  setup: {
    variable: 'CODEX_HOME',
    folder: '.codex',
    file: 'hooks.json',
    holdsOnlyHooks: true,
    projectFiles: ['hooks.json'],
    matcher: '^(Bash|apply_patch|mcp__.*)$',
    toolEvents: ['PreToolUse', 'PermissionRequest', 'PostToolUse'],
    otherEvents: ['SessionStart', 'UserPromptSubmit', 'Stop'],
    advice: 'Start Codex, open /hooks and trust the new hooks. Until then they do not run.',
    // PowerShell runs a quoted program only after "&", and would turn the exit code 2, which denies a call, into 1.
    windowsEntry: (program, args) => ({ command: `& ${[program, ...args].map(QUOTE.pwsh).join(' ')}; exit $LASTEXITCODE` }),
    obstacleTo,
  },
  sessionVariable: 'CODEX_SESSION_ID',
  callVariable: 'CODEX_TOOL_CALL_ID',
  placeholders: ['.agents', '.aws', '.codex', '.git'],
  isSenderOf: (raw) => raw.turn_id !== undefined,
  // It runs a call that a hook wants the user asked about, so `canAsk` stays false.
  read: (raw) => ({ ...readInput(raw, toolOf), turnId: raw.turn_id }),
  write: writeAnswer,
  transcriptOf,
  startOf,
}
