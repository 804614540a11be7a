/** The `safety-trash` command. An agent waits for the hook and for the session's process, so each has a small bundle of its own. */
import { existsSync, fstatSync, readFileSync } from 'node:fs'
import { enableCompileCache, flushCompileCache } from 'node:module'
import { join } from 'node:path'
import { mentionsDeletion } from '../../policy/deletion-words.ts'
import { storeHome } from '../../store/home.ts'
import type * as Hook from '../agents/hook.ts'
import type * as Commands from './commands.ts'
import { loadWarm } from './warm-start.ts'

/** Node's own place for this is the temp folder, where a sandboxed agent could plant code. */
function compiledFolder(): string | undefined {
  const folder = join(storeHome(), 'hooks')
  return process.env.NODE_COMPILE_CACHE || (existsSync(folder) ? join(folder, 'compiled') : undefined)
}

function keepCompiledCode(): void {
  const folder = compiledFolder()
  if (folder) enableCompileCache(folder)
}

/**
 * People type these all day. They run much the same code, so they share one cache. A command that loads a package or another
 * bundle cannot be among them, since `loadWarm` offers only Node's own modules.
 */
const HISTORY_COMMANDS = ['log', 'diff', 'list', 'undo', 'redo', 'rewind', 'restore']

async function runCommand(): Promise<void> {
  const folder = HISTORY_COMMANDS.includes(process.argv[2] ?? '') && compiledFolder()
  if (folder) return (loadWarm(join(__dirname, 'commands.cjs'), join(folder, 'history')) as typeof Commands).main()
  keepCompiledCode()
  return (await import('./commands.ts')).main()
}

async function runMcp(words: string[]): Promise<void> {
  keepCompiledCode()
  const { agentNamed, mcp } = await import('../agents/mcp.ts')
  // Node saves compiled code as it exits, and agents end their servers with a signal.
  flushCompileCache()
  const agent = agentNamed(words.join(' '))
  return agent || words.length === 0 ? mcp(agent) : runCommand()
}

/** Each kind of event runs other code, so each has a cache of its own. */
async function loadHook(input: string): Promise<typeof Hook> {
  const folder = compiledFolder()
  if (!folder) return import('../agents/hook.ts')
  const event = /"hook_event_name": ?"(\w{1,40})"/.exec(input)?.[1] ?? 'event'
  const cache = join(folder, input.includes('"command":') ? `${event}-command` : event)
  return loadWarm(join(__dirname, 'hook.cjs'), cache) as typeof Hook
}

async function runHook(words: string[]): Promise<void> {
  // Someone who asks for help, or mistypes a name in a terminal, gives no input.
  if (words.some((word) => word.startsWith('-')) || fstatSync(0).isCharacterDevice()) return runCommand()
  const input = readFileSync(0, 'utf8')
  const { agentNamed, hook } = await loadHook(input)
  const agent = agentNamed(words.join(' '))
  if (!agent && words.length > 0) return runCommand()
  // Closing the history would first copy its whole log, and the agent is waiting.
  process.exit(await hook(agent, input))
}

/** The same range as `engines` in package.json. Older ones lack parts of SQLite and zstd. */
function isNodeSupported(): boolean {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
  return major >= 24 || (major === 22 && minor >= 19)
}

/** The exit code 2 denies a call. A hook that cannot keep anything must not let a deletion through, nor block all else. */
function refuseOldNode(isHook: boolean): void {
  console.error(
    `safety-trash needs Node 22.19 or a later 22, or 24 and up, but ${process.execPath} is Node ${process.versions.node}. ` +
      `Install a newer one${isHook ? ', and run safety-trash setup again with it' : ''}.`,
  )
  const { hook_event_name: name = 'PreToolUse', tool_input: input } = JSON.parse(
    (isHook && readFileSync(0, 'utf8').trim()) || '{}',
  )
  process.exitCode = /^(Pre|Before)Tool/.test(name) && mentionsDeletion(String(input?.command)) ? 2 : 1
}

const [command, ...others] = process.argv.slice(2)
const isHook = command === 'hook'
if (!isNodeSupported()) refuseOldNode(isHook)
else void (isHook ? runHook(others) : command === 'mcp' ? runMcp(others) : runCommand())
