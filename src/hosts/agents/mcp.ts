/**
 * `safety-trash mcp`: the process that an agent starts for a session. It speaks MCP on standard input and output, and ends
 * when that input closes. It is only a front, so that it outlives a crash: all work on the history is in the service's threads.
 */
import { homedir } from 'node:os'
import { fileURLToPath } from 'node:url'
import { setFlagsFromString } from 'node:v8'
import { type CallToolResult, Server, type Tool } from '@modelcontextprotocol/server'
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio'
import manifest from '../../../package.json' with { type: 'json' }
import { attempt, logFailure } from '../../base/debug-log.ts'
import { causeOf } from '../../base/errors.ts'
import { printable } from '../../base/text.ts'
import { type AgentTool, INSTRUCTIONS, TOOLS } from '../../service/tools.ts'
import { storeHome } from '../../store/home.ts'
import type { Agent } from './agent.ts'
import { AGENTS } from './agents.ts'
import { DueAnswers } from './due-answers.ts'
import { MOD_TOOL } from './mod/messages.ts'
import { ModServer, modToolsFor } from './mod/server.ts'
import { servesTools } from './own-tools.ts'
import { HOOK_TOOL, PLUGIN_NAME } from './protocol.ts'
import { ServedAgent } from './served-agent.ts'
import { ServiceRunner } from './service-runner.ts'

export { agentNamed } from './agents.ts'

/** An event holds all that a file tool is about to write. */
const LONGEST_MESSAGE = 256 << 20

/** None of the tools destroys anything, since what they displace goes to the trash. */
const describe = ({ name, description, parameters, isReadOnly }: AgentTool): Tool => ({
  name,
  description,
  inputSchema: parameters,
  annotations: { readOnlyHint: isReadOnly, destructiveHint: false, openWorldHint: false },
})

const resultOf = (text: string): CallToolResult => ({ content: [{ type: 'text', text }] })
const errorOf = (text: string): CallToolResult => ({ ...resultOf(text), isError: true })

const INTERRUPTED = 'safety-trash was stopped during this call, and runs again now. safety_history shows what was done.'

/** Without `named`, the agent is known by the name that it gives itself. */
export async function mcp(named?: Agent): Promise<never> {
  const home = storeHome()
  // The agent may delete the folder that it started us in. No thread starts in one that is gone, and Windows would refuse.
  process.chdir(homedir())
  // Several sessions may be open all day, and most of the time they wait.
  setFlagsFromString('--optimize-for-size')
  const runner = new ServiceRunner(home, named && !servesTools(named.serving) ? 'terminal' : 'tools')
  const asked = AGENTS.flatMap(({ serving }) => (servesTools(serving) ? serving.capabilities : []))
  const capabilities = { tools: {}, experimental: Object.fromEntries(asked.map((name) => [name, {}])) }
  const server = new Server({ name: PLUGIN_NAME, version: manifest.version }, { capabilities, instructions: INSTRUCTIONS })
  const folders = async (): Promise<string[]> => (await server.listRoots()).roots.map(({ uri }) => fileURLToPath(uri))
  // The client says who it is only once it has connected.
  let served: ServedAgent | undefined
  const client = (): ServedAgent => {
    const agent = named ?? AGENTS.find(({ serving }) => serving?.client === server.getClientVersion()?.name)
    if (!agent?.serving) throw new Error('This program is not one of the agents that safety-trash has a plugin for.')
    return (served ??= new ServedAgent(agent, agent.serving, runner, folders))
  }

  const due = new DueAnswers(home)
  const mod = new ModServer(runner)
  const modTools = (): Tool[] => modToolsFor(server.getClientVersion())
  server.setRequestHandler('tools/list', () => ({ tools: [...TOOLS.map(describe), ...modTools()] }))
  server.setRequestHandler(
    'tools/call',
    async ({ params: { name, arguments: input = {}, _meta: meta = {} } }, { mcpReq: { id } }) => {
      try {
        if (name === HOOK_TOOL) return resultOf(await client().answer(input, meta, (text) => due.add(id, resultOf(text))))
        due.add(id, errorOf(INTERRUPTED))
        if (name === MOD_TOOL && modTools().length > 0) return resultOf(await mod.answer(input))
        return resultOf(await client().callTool(name, input, meta))
      } catch (error) {
        logFailure('answering a request', error)
        return errorOf(printable(causeOf(error)))
      } finally {
        due.delete(id)
      }
    },
  )
  const closed = Promise.withResolvers<void>()
  Object.assign(server, { oninitialized: () => attempt('starting a session', () => client().start()), onclose: closed.resolve })

  const transport = new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize: LONGEST_MESSAGE })
  await server.connect(transport)
  await Promise.all(due.takeLost().map(([id, result]) => transport.send({ jsonrpc: '2.0', id, result })))
  await closed.promise
  await served?.leave().catch((error) => logFailure('closing the open calls', error))
  await runner.close()
  process.exit(0)
}
