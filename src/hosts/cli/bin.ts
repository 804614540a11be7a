/** The `safety-trash` command. The hook runs around every call of an agent, so it has a bundle of its own that starts quickly. */
import { enableCompileCache } from 'node:module'
import { join } from 'node:path'
import { inspect } from '../../base/files.ts'
import { storeHome } from '../../store/home.ts'

async function runHook(agent?: string): Promise<void> {
  // Node's own place for this is the temp folder, where a sandboxed agent could plant code.
  const folder = join(storeHome(), 'hooks')
  if (inspect(folder)) enableCompileCache(join(folder, 'compiled'))
  const { hook } = await import('../hooks/hook.ts')
  // Closing the history would first copy its whole log, and the agent is waiting.
  process.exit(await hook(agent))
}

const [command, ...others] = process.argv.slice(2)
const isHook = command === 'hook' && /^(codex|claude|)$/.test(others.join(' '))
void (isHook ? runHook(others[0]) : import('./commands.ts').then(({ main }) => main()))
