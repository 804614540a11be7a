/** The cordis plugin. It only wires the parts together. */
import type { Context } from '@deepseek-ai/cordis'
import { installCommand } from './hosts/dsh/command.ts'
import { installListeners } from './hosts/dsh/listeners.ts'
import { installPrompt } from './hosts/dsh/prompt.ts'
import { Runtime } from './hosts/dsh/runtime.ts'
import { historyTool } from './hosts/dsh/tools/history.ts'
import { listTool } from './hosts/dsh/tools/list.ts'
import { removeTool } from './hosts/dsh/tools/remove.ts'
import { restoreTool } from './hosts/dsh/tools/restore.ts'
import { rewindTool } from './hosts/dsh/tools/rewind.ts'
import type { Settings } from './settings/schema.ts'
import { storeHome } from './store/home.ts'
import { browserApi } from './service/serve.ts'

export { Config } from './settings/schema.ts'
export const name = 'safety-trash'
export const inject = ['tools']

export function apply(ctx: Context, config: Settings): void {
  const runtime = new Runtime(ctx, storeHome(), config)
  installListeners(ctx, runtime)
  for (const tool of [removeTool, listTool, restoreTool, historyTool, rewindTool]) ctx.tools.register(tool(runtime))
  installPrompt(ctx, runtime)
  installCommand(ctx, runtime)
  runtime.adapter.serve(browserApi(runtime))
}
