/** How the terminal agents are started, and how a scripted model talks to each. */
import { globSync } from 'node:fs'
import { join } from 'node:path'
import { formattedLike, readConfiguration, replaceFile } from '../../src/hosts/agents/configuration-file.ts'
import { ROOT } from './account.ts'
import { sharedFolder } from './scratch.ts'

const MODULES = join(ROOT, 'tools', 'agents', 'node_modules')

export type Tool = [name: string, input: object | string, namespace?: string]
export type Move = string | { id: string; tool: Tool }[]
export type StreamEvent = { type?: string } & Record<string, unknown>

export interface Protocol {
  path: RegExp
  program(): string
  args(url: string, prompt: string, isResumed: boolean, options: string[]): string[]
  env(url: string): Record<string, string>
  /** Writes what it needs in the user's home. */
  prepare?(home: string): void
  shell(command: string, more: object): Tool
  /** One of our plugin's tools. */
  own(name: string, input: object): Tool
  /** Ends the turn with a text, or calls tools. */
  events(move: Move): StreamEvent[]
  /** The answer to a request that wants no stream. */
  whole?(text: string): object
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
    // When the proxy refuses that clone, it tries SSH, which no proxy stops.
    CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: '1',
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

function noTools(): never {
  throw new Error('This agent gets hooks, and no tools.')
}

/** Adds these to the user's settings, with those that keep the agent from reporting its use. */
function addSettings(file: string, settings: object): void {
  const quiet = {
    privacy: { usageStatisticsEnabled: false },
    telemetry: { enabled: false },
    general: { enableAutoUpdate: false },
  }
  const { text, configuration } = readConfiguration(file, true)
  replaceFile(file, formattedLike(text, { ...configuration, ...quiet, ...settings }))
}

const completion = (object: string, choice: object): StreamEvent => ({
  id: crypto.randomUUID(),
  object,
  created: 1,
  model: 'scripted',
  choices: [{ index: 0, ...choice }],
  usage: { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 },
})

const chatCompletions: Pick<Protocol, 'path' | 'own' | 'events' | 'whole'> = {
  path: /^\/v1\/chat\/completions$/,
  own: noTools,
  events(move) {
    const calls = (typeof move === 'string' ? [] : move).map(({ id, tool: [name, input] }, index) => ({
      index,
      id,
      type: 'function',
      function: { name, arguments: JSON.stringify(input) },
    }))
    const delta = { role: 'assistant', ...(calls.length > 0 ? { tool_calls: calls } : { content: move }) }
    const end = { delta: {}, finish_reason: calls.length > 0 ? 'tool_calls' : 'stop' }
    return [{ delta }, end].map((choice) => completion('chat.completion.chunk', choice))
  },
  whole: (content) => completion('chat.completion', { message: { role: 'assistant', content }, finish_reason: 'stop' }),
}

const qwen: Protocol = {
  ...chatCompletions,
  program: () => join(MODULES, '.bin', 'qwen'),
  args: (_url, prompt, _isResumed, options) => ['--auth-type', 'openai', '--yolo', ...options, '--prompt', prompt],
  env: (url) => ({
    OPENAI_API_KEY: 'test',
    OPENAI_BASE_URL: `${url}/v1`,
    OPENAI_MODEL: 'scripted',
    QWEN_CODE_NO_RELAUNCH: 'true',
  }),
  prepare: (home) => addSettings(join(home, '.qwen', 'settings.json'), { memory: { enableManagedAutoMemory: false } }),
  shell: (command, more) => ['run_shell_command', { command, is_background: false, ...more }],
}

const copilot: Protocol = {
  ...chatCompletions,
  program: () => globSync(join(MODULES, '.pnpm', '@github+copilot-*', 'node_modules', '@github', 'copilot-*', 'copilot')).join(),
  args: (_url, prompt, _isResumed, options) => ['--allow-all-tools', '--disable-builtin-mcps', ...options, '--prompt', prompt],
  env: (url) => ({
    COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
    COPILOT_MODEL: 'scripted',
    COPILOT_OFFLINE: 'true',
    COPILOT_AUTO_UPDATE: 'false',
    // It unpacks itself at its first start.
    COPILOT_CACHE_HOME: sharedFolder('copilot', () => {}),
  }),
  shell: (command, more) => ['bash', { command, description: 'Run it', ...more }],
}

function candidates(move: Move): StreamEvent {
  const parts =
    typeof move === 'string' ? [{ text: move }] : move.map(({ id, tool: [name, args] }) => ({ functionCall: { id, name, args } }))
  const usageMetadata = { promptTokenCount: 1, candidatesTokenCount: 1, totalTokenCount: 2 }
  return { candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }], usageMetadata }
}

const gemini: Protocol = {
  path: /^\/v1beta\/models\/[^/]+:(streamG|g)enerateContent/,
  program: () => join(MODULES, '.bin', 'gemini'),
  args: (_url, prompt, _isResumed, options) => ['--model', 'gemini-2.5-pro', '--yolo', ...options, '--prompt', prompt],
  env: (url) => ({
    GEMINI_API_KEY: 'test',
    GOOGLE_GEMINI_BASE_URL: url,
    GEMINI_CLI_TRUST_WORKSPACE: 'true',
    GEMINI_CLI_NO_RELAUNCH: 'true',
  }),
  prepare: (home) =>
    addSettings(join(home, '.gemini', 'settings.json'), { security: { auth: { selectedType: 'gemini-api-key' } } }),
  shell: (command, more) => ['run_shell_command', { command, ...more }],
  own: noTools,
  events: (move) => [candidates(move)],
  whole: candidates,
}

const opencode: Protocol = {
  ...chatCompletions,
  // Its install script, which would link this file, is not run.
  program: () => globSync(join(MODULES, '.pnpm', `opencode-*-${process.arch}@*`, 'node_modules', '*', 'bin', 'opencode')).join(),
  args: (_url, prompt, isResumed, options) => ['run', ...(isResumed ? ['--continue'] : []), ...options, prompt],
  env: (url) => ({
    OPENCODE_DISABLE_AUTOUPDATE: '1',
    OPENCODE_DISABLE_MODELS_FETCH: '1',
    OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
    OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
    npm_config_offline: 'true',
    OPENCODE_CONFIG_CONTENT: JSON.stringify({
      model: 'scripted/scripted',
      enabled_providers: ['scripted'],
      share: 'disabled',
      provider: {
        // A model with "gpt" in its name gets apply_patch in place of write and edit.
        scripted: {
          npm: '@ai-sdk/openai-compatible',
          options: { baseURL: `${url}/v1`, apiKey: 'test' },
          models: { scripted: {}, 'gpt-5': {} },
        },
      },
    }),
  }),
  shell: (command, more) => ['bash', { command, ...more }],
}

export const PROTOCOLS = { codex, claude, qwen, gemini, copilot, opencode }
export type Agent = keyof typeof PROTOCOLS
