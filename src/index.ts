/** The cordis plugin. It only wires the parts together. */
import type { Context } from '@deepseek-ai/cordis'
import { installCalls } from './hosts/dsh/calls.ts'
import { installCommand } from './hosts/dsh/command.ts'
import { installPrompt } from './hosts/dsh/prompt.ts'
import { Runtime } from './hosts/dsh/runtime.ts'
import { installSessions } from './hosts/dsh/sessions.ts'
import { installTools } from './hosts/dsh/tools.ts'
import { browserApi } from './service/serve.ts'
import type { Settings } from './settings/schema.ts'
import { storeHome } from './store/home.ts'

export { Config } from './settings/schema.ts'
export const name = 'safety-trash'
export const inject = ['tools']

export function apply(ctx: Context, config: Settings): void {
  const runtime = new Runtime(ctx, storeHome(), config)
  installCalls(ctx, runtime)
  installSessions(ctx, runtime)
  installTools(ctx, runtime)
  installPrompt(ctx, runtime)
  installCommand(ctx, runtime)
  runtime.adapter.serve(browserApi(runtime))
}
