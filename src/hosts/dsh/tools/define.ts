/** What the tools share: checked arguments, and a result that is both data and a few lines of text. */
import type z from '@deepseek-ai/schemastery'
import { quoted } from '../../../base/text.ts'
import type { AgentCaller } from '../../../calls/caller.ts'
import type { Line } from '../../../views/history-text.ts'
import type { Execution, ToolDefinition } from '../dsh.ts'
import { REMOTE } from '../prompt.ts'
import type { Runtime } from '../runtime.ts'

export const MOST_ITEMS = 10_000

interface ToolSpec<Args, Value> {
  name: string
  description: string
  /** Each field's description is shown to the model. */
  args: z<never, Args>
  isReadOnly?: boolean
  /** `base` is the folder where the session works, which relative paths start from. */
  run(args: Args, caller: AgentCaller, base: string, exec: Execution): Promise<Value>
  render(value: Value): string[]
}

function jsonSchemaOf({ type, meta, inner }: z): object {
  return {
    type,
    ...(meta.description ? { description: meta.description } : {}),
    ...(inner ? { items: jsonSchemaOf(inner) } : {}),
  }
}

export function defineTool<Args, Value>(runtime: Runtime, spec: ToolSpec<Args, Value>): ToolDefinition {
  const fields = Object.entries(spec.args.dict!)
  const names = fields.map(([name]) => name)
  return {
    name: spec.name,
    description: spec.description,
    parameters: {
      type: 'object',
      properties: Object.fromEntries(fields.map(([name, schema]) => [name, jsonSchemaOf(schema)])),
      required: fields.filter(([, schema]) => schema.meta.required).map(([name]) => name),
    },
    output: { schema: { type: 'object' }, render: (_args, value) => [{ type: 'text', text: spec.render(value).join('\n') }] },
    isConcurrencySafe: () => Boolean(spec.isReadOnly),
    async execute(input, exec) {
      const unknown = Object.keys(input ?? {}).find((name) => !names.includes(name))
      if (unknown !== undefined) throw new Error(`${spec.name} has no argument ${quoted(unknown)}; it takes ${names.join(', ')}`)
      if (runtime.adapter.isRemote(exec.agent)) throw new Error(REMOTE)
      const args = spec.args(structuredClone(input) as never)
      const value = await runtime.track(
        spec.run(args, await runtime.agentOf(exec), runtime.adapter.startFolder(exec.agent), exec),
      )
      // DSH takes only lossless JSON, and the model's API only well-formed text.
      return JSON.parse(JSON.stringify(value, (_key, each) => (typeof each === 'string' ? each.toWellFormed() : each)))
    },
  }
}

const MOST_CHARACTERS = 24_000

/** However many files a step has, its text must not fill the model's context. */
export function linesForModel(lines: Line[]): string[] {
  let length = 0
  const shown = lines.map(({ text }) => text).filter((text) => (length += text.length) < MOST_CHARACTERS)
  return shown.length < lines.length ? [...shown, '… The rest is left out. Ask for one path.'] : shown
}
