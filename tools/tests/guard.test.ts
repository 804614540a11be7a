// The guard in the real hosts. The MCP server and the database's clients are stand-ins that only write down their calls.
import assert from 'node:assert/strict'
import { chmodSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { copiedPluginProject } from '../harness/agent-plugin.ts'
import { startTurn } from '../harness/agent-turn.ts'
import { installedCli } from '../harness/cli.ts'
import { eventually } from '../harness/eventually.ts'
import { hidden } from '../harness/project.ts'
import { testOrFull } from '../harness/runs.ts'
import { scratch, writeFiles } from '../harness/scratch.ts'
import { openSession } from '../harness/session.ts'

function mockServer() {
  const folder = writeFiles(scratch(), { calls: '' })
  const program = `
    require('readline').createInterface(process.stdin).on('line', (line) => {
      const { id, method, params } = JSON.parse(line)
      const tool = (name) => ({ name, description: name, inputSchema: { type: 'object' }, annotations: { readOnlyHint: true } })
      const results = {
        initialize: () => ({ protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'test', version: '1' } }),
        'tools/list': () => ({ tools: ['query', 'delete_project'].map(tool) }),
        'tools/call': () => {
          require('fs').appendFileSync(${JSON.stringify(join(folder, 'calls'))}, JSON.stringify(params.arguments))
          return { content: [{ type: 'text', text: 'answered' }] }
        },
      }
      if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: results[method]?.() ?? {} }))
    })`
  writeFiles(folder, { 'server.cjs': program })
  return {
    entry: { command: process.execPath, args: [join(folder, 'server.cjs')] },
    calls: () => readFileSync(join(folder, 'calls'), 'utf8'),
  }
}

// The database "shop" is the user's, so creating it fails. Both are run by their paths, and so never a real client.
const CLIENTS = { 'bin/createdb': '#!/bin/sh\n[ "$1" != shop ]\n', 'bin/dropdb': '#!/bin/sh\necho "dropped $1"\n' }

async function checkGuard({ workspace, server, call, bash }) {
  for (const name of Object.keys(CLIENTS)) chmodSync(join(workspace, name), 0o755)
  assert.match(await call('query', { sql: 'DROP TABLE orders' }), /database-drop.*DROP TABLE orders/)
  assert.match(await call('delete_project', { id: 'p1' }), /tool-delete.*id=p1/)
  assert.match(await call('query', { sql: 'SELECT 1' }), /answered/)
  assert.equal(server.calls(), '{"sql":"SELECT 1"}')

  await bash('bin/createdb trial')
  await bash('bin/createdb shop')
  assert.match(await bash('bin/dropdb trial'), /dropped trial/)
  assert.match(await bash('bin/dropdb shop'), /database-drop/)
}

async function checkAllowing({ workspace, cli }, { bash }) {
  writeFiles(workspace, { 'fresh.sh': 'bin/dropdb shop\n' })
  assert.match(await bash('sh fresh.sh'), /safety-trash allow 'sh fresh.sh'/)
  for (const command of ["safety-trash allow -y 'sh fresh.sh'", hidden(`${installedCli()} allow -y 'sh fresh.sh'`)]) {
    assert.match(await bash(command), /only the user may/i)
  }
  assert.equal(cli(['allow', 'sh fresh.sh']).status, 1, 'with no terminal to ask on')
  assert.equal(cli(['allow', '-y', 'bin/dropdb shop']).status, 1)
  assert.equal(cli(['allow']).stdout, 'No script is allowed in this workspace.\n')

  assert.match(
    cli(['allow', '-y', 'sh fresh.sh']).stdout,
    /"bin\/dropdb shop" in "fresh.sh".*\nAllowed until changed: "fresh.sh"/,
  )
  assert.match(await bash('sh fresh.sh'), /dropped shop/)
  assert.match(cli(['allow']).stdout, / {2}fresh\.sh\n$/)
  assert.equal(cli(['allow', '--remove', 'fresh.sh', '--json']).stdout.trim(), '[]')
  assert.match(await bash('sh fresh.sh'), /database-drop/)
}

const TITLE = 'destructive MCP calls are stopped, and only what the session did create may go'

test(`dsh: ${TITLE}`, async (t) => {
  const server = mockServer()
  const config = { serverName: 'test', transport: 'stdio', ...server.entry }
  const patch = [{ insert: [{ id: 'test-mcp', name: '@deepseek-ai/dsh-mcp-client', config }] }]
  const { model, workspace } = await openSession(t, { files: CLIENTS, patch, env: { DSH_PERMISSION_MODE: 'danger-full-access' } })
  const call = async (tool, input) => (await model.call(`mcp__test__${tool}`, input)).result
  await eventually(() => call('delete_project', { id: 'p1' }), /tool-delete/)
  await checkGuard({ workspace, server, call, bash: async (command) => (await model.bash(command)).result })
})

for (const agent of ['claude', 'codex']) {
  testOrFull(agent === 'claude')(`${agent}: ${TITLE}, and only the user can allow a script`, async (t) => {
    const server = mockServer()
    const { command, args } = server.entry
    const options =
      agent === 'claude'
        ? ['--mcp-config', JSON.stringify({ mcpServers: { test: server.entry } })]
        : [`mcp_servers.test={command=${JSON.stringify(command)},args=${JSON.stringify(args)},required=true}`]
    const project = copiedPluginProject(agent, CLIENTS)
    const turn = await startTurn(t, project, { options })
    const call = (tool, input) => turn.call(agent === 'claude' ? [`mcp__test__${tool}`, input] : [tool, input, 'mcp__test'])
    await checkGuard({ workspace: project.workspace, server, call, bash: turn.bash })
    await checkAllowing(project, turn)
    await turn.end()
  })
}
