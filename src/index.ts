/** The cordis plugin. It only wires the parts together. */
import type { Context } from '@deepseek-ai/cordis'
import { installBrowserApi } from './host/browser/index.ts'
import { installCommand } from './host/command.ts'
import { installGate } from './host/gate.ts'
import { installPrompt } from './host/prompt.ts'
import { Runtime } from './host/runtime.ts'
import { listTool } from './host/tools/list.ts'
import { removeTool } from './host/tools/remove.ts'
import { restoreTool } from './host/tools/restore.ts'
import { installUpkeep } from './host/upkeep.ts'
import type { Settings } from './settings/schema.ts'
import { storeHome } from './store/home.ts'

export { Config } from './settings/schema.ts'
export const name = 'safety-trash'
export const inject = ['tools']

export function apply(ctx: Context, config: Settings): void {
  const runtime = new Runtime(ctx, storeHome(), config)
  installGate(ctx, runtime)
  for (const tool of [removeTool, listTool, restoreTool]) ctx.tools.register(tool(runtime))
  installPrompt(ctx, runtime)
  installCommand(ctx, runtime)
  installBrowserApi(runtime)
  installUpkeep(runtime)
}
