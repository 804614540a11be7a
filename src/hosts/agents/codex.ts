/** Codex. */
import { join } from 'node:path'
import { inspect, readText } from '../../base/files.ts'
import type { AgentFacts, HookPlace, Installation, Obstacle } from './agent.ts'
import { QUOTE } from './quoting.ts'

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

export const codex: AgentFacts = {
  name: 'Codex',
  variable: 'CODEX_HOME',
  folder: '.codex',
  file: 'hooks.json',
  projectFiles: ['hooks.json'],
  afterSetup: 'Start Codex, open /hooks and trust the new hooks. Until then they do not run.',
  sessionVariable: 'CODEX_SESSION_ID',
  callVariable: 'CODEX_TOOL_CALL_ID',
  matcher: '^(Bash|apply_patch|mcp__.*)$',
  toolEvents: ['PreToolUse', 'PermissionRequest', 'PostToolUse'],
  otherEvents: ['SessionStart', 'UserPromptSubmit', 'Stop'],
  placeholders: ['.agents', '.aws', '.codex', '.git'],
  // PowerShell runs a quoted program only after "&", and would turn the exit code 2, which denies a call, into 1.
  windowsEntry: (program, args) => ({ command: `& ${[program, ...args].map(QUOTE.pwsh).join(' ')}; exit $LASTEXITCODE` }),
  obstacleTo,
}
