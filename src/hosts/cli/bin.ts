/** The `safety-trash` command. An agent waits for the hook and for the session's process, so each has a small bundle of its own. */
import { readFileSync } from 'node:fs'
import { enableCompileCache, flushCompileCache } from 'node:module'
import { join } from 'node:path'
import { inspect } from '../../base/files.ts'
import { mentionsDeletion } from '../../policy/deletion-words.ts'
import { storeHome } from '../../store/home.ts'

const runCommand = async (): Promise<void> => (await import('./commands.ts')).main()

function keepCompiledCode(): void {
  // Node's own place for this is the temp folder, where a sandboxed agent could plant code.
  const folder = join(storeHome(), 'hooks')
  if (inspect(folder)) enableCompileCache(join(folder, 'compiled'))
}

async function runMcp(words: string[]): Promise<void> {
  keepCompiledCode()
  const { agentNamed, mcp } = await import('../agents/mcp.ts')
  // Node saves compiled code as it exits, and agents end their servers with a signal.
  flushCompileCache()
  const agent = agentNamed(words.join(' '))
  return agent || words.length === 0 ? mcp(agent) : runCommand()
}

async function runHook(words: string[]): Promise<void> {
  keepCompiledCode()
  const { agentNamed, hook } = await import('../agents/hook.ts')
  const agent = agentNamed(words.join(' '))
  // That is --help or a mistake.
  if (!agent && words.length > 0) return runCommand()
  // Closing the history would first copy its whole log, and the agent is waiting.
  process.exit(await hook(agent))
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
