/** The session's process, spoken to as an agent would: over MCP, on its standard input and output. */
import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import type { TestContext } from 'node:test'
import { ROOT } from './account.ts'

export interface McpOptions {
  /** What follows `safety-trash mcp`. */
  args?: string[]
  env: NodeJS.ProcessEnv
  /** How the agent introduces itself. */
  clientInfo: { name: string; version: string }
}

export interface McpServer {
  child: ChildProcess
  /** Returns the result. Only one request may be open at a time. */
  request(method: string, params?: object): Promise<unknown>
  /** Calls a tool, and returns the text of its answer. */
  call(name: string, input: object, meta?: object): Promise<string>
}

/** It is killed when the test ends. */
export async function startMcp(test: TestContext, { args = [], env, clientInfo }: McpOptions): Promise<McpServer> {
  const child = spawn(process.execPath, [join(ROOT, 'lib', 'bin.cjs'), 'mcp', ...args], {
    env,
    stdio: ['pipe', 'pipe', 'inherit'],
  })
  test.after(() => child.kill('SIGKILL'))
  const lines = createInterface({ input: child.stdout })
  let id = 0
  async function request(method: string, params?: object): Promise<unknown> {
    child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: id++, method, params })}\n`)
    const [line] = await once(lines, 'line')
    return JSON.parse(line).result
  }
  async function call(name: string, input: object, meta?: object): Promise<string> {
    const result = (await request('tools/call', { name, arguments: input, _meta: meta })) as { content: [{ text: string }] }
    return result.content[0].text
  }
  await request('initialize', { protocolVersion: '2025-06-18', capabilities: {}, clientInfo })
  return { child, request, call }
}
