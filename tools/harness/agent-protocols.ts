/** How Codex and Claude Code are started, and how a scripted model talks to each. */
import { globSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './account.ts'

const MODULES = join(ROOT, 'tools', 'agents', 'node_modules')

export type Tool = [name: string, input: object | string, namespace?: string]
export type Move = string | { id: string; tool: Tool }[]
export type StreamEvent = { type: string } & Record<string, unknown>

export interface Protocol {
  path: RegExp
  program(): string
  args(url: string, prompt: string, isResumed: boolean, options: string[]): string[]
  env(url: string): Record<string, string>
  shell(command: string, more: object): Tool
  /** One of our plugin's tools. */
  own(name: string, input: object): Tool
  /** Ends the turn with a text, or calls tools. */
  events(move: Move): StreamEvent[]
}

const usage = { input_tokens: 1, output_tokens: 1, total_tokens: 2 }

const codex: Protocol = {
  path: /^\/v1\/responses$/,
  program: () => join(MODULES, '.bin', 'codex'),
  args(url, prompt, isResumed, options) {
    const settings = [
      'model="gpt-5.5"',
      'model_provider="test"',
      `model_providers.test={name="Test",base_url="${url}/v1",wire_api="responses"}`,
      'sandbox_mode="workspace-write"',
      'analytics.enabled=false',
      'check_for_update_on_startup=false',
      'features.apps=false',
      ...options,
    ]
    const flags = ['--skip-git-repo-check', '--dangerously-bypass-hook-trust', ...settings.flatMap((each) => ['-c', each])]
    return ['exec', ...(isResumed ? ['resume', '--last'] : []), ...flags, prompt]
  },
  env: () => ({}),
  shell: (cmd, more) => ['exec_command', { cmd, yield_time_ms: 20_000, ...more }],
  own: (name, input) => [name, input, 'mcp__safety_trash'],
  events(move) {
    const items =
      typeof move === 'string'
        ? [{ type: 'message', role: 'assistant', content: [{ type: 'output_text', text: move }] }]
        : move.map(({ id, tool: [name, input, namespace] }) =>
            typeof input === 'string'
              ? { type: 'custom_tool_call', call_id: id, name, input }
              : { type: 'function_call', call_id: id, name, namespace, arguments: JSON.stringify(input) },
          )
    return [
      { type: 'response.created', response: { id: 'test' } },
      ...items.map((item) => ({ type: 'response.output_item.done', item })),
      { type: 'response.completed', response: { id: 'test', usage } },
    ]
  },
}

export const CLAUDE_SERVER = 'mcp__plugin_safety-trash_safety-trash'

const claude: Protocol = {
  path: /^\/v1\/messages(\?|$)/,
  // Its install script, which would link this file, is not run.
  program: () => globSync(join(MODULES, '.pnpm', '*', 'node_modules', '@anthropic-ai', 'claude-code-*', 'claude')).join(),
  args(_url, prompt, isResumed, options) {
    return [
      '-p',
      prompt,
      ...(isResumed ? ['--continue'] : []),
      ...options,
      ...(options.includes('--allowedTools') ? [] : ['--allowedTools', `Bash,Read,Write,Edit,Agent,mcp__test,${CLAUDE_SERVER}`]),
    ]
  },
  env: (url) => ({
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: 'test',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    DISABLE_TELEMETRY: '1',
  }),
  shell: (command, more) => ['Bash', { command, ...more }],
  own: (name, input) => [`${CLAUDE_SERVER}__${name}`, input],
  events(move) {
    const blocks =
      typeof move === 'string'
        ? [
            [
              { type: 'text', text: '' },
              { type: 'text_delta', text: move },
            ],
          ]
        : move.map(({ id, tool: [name, input] }) => [
            { type: 'tool_use', id, name, input: {} },
            { type: 'input_json_delta', partial_json: JSON.stringify(input) },
          ])
    const message = { id: crypto.randomUUID(), type: 'message', role: 'assistant', model: 'test', content: [], usage }
    return [
      { type: 'message_start', message },
      ...blocks.flatMap(([block, delta], index) => [
        { type: 'content_block_start', index, content_block: block },
        { type: 'content_block_delta', index, delta },
        { type: 'content_block_stop', index },
      ]),
      { type: 'message_delta', delta: { stop_reason: typeof move === 'string' ? 'end_turn' : 'tool_use' }, usage },
      { type: 'message_stop' },
    ]
  },
}

export const PROTOCOLS = { codex, claude }
export type Agent = keyof typeof PROTOCOLS
