/** Gives DSH the agent's tools. */
import type { Context } from '@deepseek-ai/cordis'
import { type AgentTool, type ToolContext, TOOLS } from '../../service/tools.ts'
import type { ToolDefinition } from './dsh.ts'
import { REMOTE } from './prompt.ts'
import type { Runtime } from './runtime.ts'

function definitionOf(tool: AgentTool, runtime: Runtime): ToolDefinition {
  const { name, description, parameters, isReadOnly } = tool
  return {
    name,
    description,
    parameters,
    output: { schema: { type: 'object' }, render: (_args, value) => [{ type: 'text', text: tool.render(value).join('\n') }] },
    isConcurrencySafe: () => isReadOnly,
    async execute(input, exec) {
      const { adapter, service } = runtime
      if (adapter.isRemote(exec.agent)) throw new Error(REMOTE)
      const caller = await runtime.agentOf(exec)
      const review: ToolContext['review'] = (subject) => runtime.review(exec, subject, caller)
      return runtime.track(tool.run(input, { service, caller, base: adapter.startFolder(exec.agent), review }))
    },
  }
}

export function installTools(ctx: Context, runtime: Runtime): void {
  for (const tool of TOOLS) ctx.tools.register(definitionOf(tool, runtime))
}
