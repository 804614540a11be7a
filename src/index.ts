/** The cordis plugin. It only wires the parts together. */
import type { Context } from '@deepseek-ai/cordis'
import { installBrowserApi } from './web/index.ts'
import { installCommand } from './hosts/dsh/command.ts'
import { installGate } from './hosts/dsh/gate.ts'
import { installPrompt } from './hosts/dsh/prompt.ts'
import { Runtime } from './hosts/dsh/runtime.ts'
import { listTool } from './hosts/dsh/tools/list.ts'
import { removeTool } from './hosts/dsh/tools/remove.ts'
import { restoreTool } from './hosts/dsh/tools/restore.ts'
import { installUpkeep } from './hosts/dsh/upkeep.ts'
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
