// The real Codex and Claude Code, with our plugins installed as their users would.
import assert from 'node:assert/strict'
import { existsSync, globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { copiedPluginProject, pluginProcesses, pluginProject } from '../../harness/agent-plugin.ts'
import { PROTOCOLS } from '../../harness/agent-protocols.ts'
import { startTurn } from '../../harness/agent-turn.ts'
import { cliProject } from '../../harness/cli.ts'
import { eventually } from '../../harness/eventually.ts'
import { fullOnly, testOrFull } from '../../harness/runs.ts'
import { contents, scratch, writeFiles } from '../../harness/scratch.ts'
import { stateOf } from '../../harness/state.ts'

const FILES = { 'notes/a.md': 'one\n', 'b.txt': 'two\n', '.env': 'three\n' }
const python = (code) => `python3 -c "import os, shutil; ${code}"`

const install = (agent, home) => pluginProject(agent, FILES, home)
const setUp = (agent) => copiedPluginProject(agent, FILES)

const transcriptOf = ({ account }) =>
  globSync(join(account.home, '{.claude/projects,.codex/sessions}/**/*.jsonl')).map((file) => readFileSync(file, 'utf8'))

function withHooks(agent) {
  const project = { agent, ...cliProject(FILES) }
  assert.equal(project.cli(['setup', agent, '--hooks']).status, 0)
  return project
}

const WAYS = [
  ['the plugin', install, /call safety_list/, 'safety_restore'],
  ['hooks', withHooks, /safety-trash undo <step>/, 'safety-trash undo 1'],
]

for (const [agent, way, connect, introduction, remedy] of ['codex', 'claude'].flatMap((each) =>
  WAYS.map((way) => [each, ...way]),
)) {
  testOrFull(connect === install)(
    `${agent}, with ${way}: commands and file tools become steps, which the user rewinds and the model hears of`,
    async (t) => {
      const project = connect(agent)
      const { workspace, cli, steps } = project
      const before = stateOf(workspace, { times: true })
      const turn = await startTurn(t, project)
      assert.match(turn.told, introduction)
      assert.doesNotMatch(await turn.bash('ls'), /safety-trash]/)
      const script = python("shutil.rmtree('notes')")
      assert.match(await turn.bash(script), new RegExp(`trash\\] Kept in the trash \\(${remedy} .*deleted "notes"`))
      assert.match(await turn.bash('echo new > .env; exit 3'), /overwritten "\.env"/)
      const file = join(workspace, 'b.txt')
      if (agent === 'codex') {
        await turn.call(['apply_patch', '*** Begin Patch\n*** Delete File: b.txt\n*** Add File: new/c\n+c\n*** End Patch'])
      } else await turn.call(['Read', { file_path: file }]).then(() => turn.call(['Write', { file_path: file, content: 'x' }]))
      await turn.end()
      assert.deepEqual(steps(), [
        `agent ${script}: deleted notes, deleted notes/a.md`,
        'agent echo new > .env; exit 3: modified .env',
        agent === 'codex'
          ? 'agent apply_patch b.txt new/c: created new, created new/c, deleted b.txt'
          : `agent Write ${file}: modified b.txt`,
      ])
      assert.match(cli(['status']).stdout, /: set up, last called 20/)
      assert.equal(cli(['rewind', '1', '--yes']).status, 0)
      assert.deepEqual(stateOf(workspace, { times: true }), before)

      const second = await startTurn(t, project, { prompt: 'Go on.', isResumed: true })
      assert.match(second.told, /\[safety-trash\] The user rewound to before step 1/)
      await second.end()
    },
  )
}

for (const agent of ['codex', 'claude']) {
  testOrFull(agent === 'claude')(`${agent}: the agent takes back its own steps, and no more than that`, async (t) => {
    const project = setUp(agent)
    const { workspace, cli } = project
    cli(['remove', '.env'])
    const before = stateOf(workspace)
    const turn = await startTurn(t, project, { options: agent === 'codex' ? ['sandbox_mode="danger-full-access"'] : [] })
    await turn.bash('rm -r notes; echo x > b.txt')
    assert.match(await turn.bash('safety-trash log | head -20'), /^t1 .*\n[^]*2 {2}rm -r notes/m)
    assert.match(await turn.bash('safety-trash undo 1'), /Step 1 is not this session's/)
    assert.match(await turn.bash('safety-trash purge --yes'), /Refused.*only the user/)
    assert.match(await turn.bash('cd . && safety-trash undo 2>&1'), /Done, as step 3/)
    assert.match(await turn.bash('safety-trash undo 3'), /Done, as step 4/)
    await turn.bash('safety-trash undo 4')
    await turn.end()
    assert.deepEqual(stateOf(workspace), before)
  })

  testOrFull(agent === 'claude')(
    `${agent}: a call that never runs leaves no trace, and the next one keeps its own changes`,
    async (t) => {
      const project = setUp(agent)
      const { workspace, steps } = project
      writeFiles(workspace, { '.safety-trash.yml': agent === 'claude' ? 'guard:\n  rules: [{ pattern: ^rm, reason: Ask }]' : '' })
      const before = stateOf(workspace, { times: true })
      const turn = await startTurn(t, project)
      // Codex rejects this itself, and in Claude Code nobody is there to say yes.
      assert.match(await turn.bash('rm -rf notes'), agent === 'codex' ? /rejected/i : /is restricted: Ask/)
      assert.deepEqual(stateOf(workspace, { times: true }), before)
      // The rejection reaches the transcript a moment later, which is sooner than any real model answers.
      await eventually(() => transcriptOf(project), /"type":"(tool_result|function_call_output)"/)
      const script = python("shutil.rmtree('notes')")
      assert.match(await turn.bash(script), /deleted "notes"/)
      await turn.end()
      assert.deepEqual(steps(), [`agent ${script}: deleted notes, deleted notes/a.md`])
    },
  )

  testOrFull(agent === 'codex')(`${agent}: an edit that the user makes before approving a command has a copy`, async (t) => {
    // This hook is the user, who edits a file, takes a while, and says yes.
    const yes = { hookSpecificOutput: { hookEventName: 'PermissionRequest', decision: { behavior: 'allow' } } }
    const user = { type: 'command', command: `echo mine > b.txt; sleep 5; echo '${JSON.stringify(yes)}'` }
    const file = agent === 'codex' ? '.codex/hooks.json' : '.claude/settings.json'
    const permissions = agent === 'claude' ? { ask: ['Bash'] } : undefined
    const project = install(agent, { [file]: JSON.stringify({ permissions, hooks: { PermissionRequest: [{ hooks: [user] }] } }) })
    const { workspace, cli } = project
    const turn = await startTurn(t, project, { options: agent === 'codex' ? ['approval_policy="on-request"'] : [] })
    const escalation = agent === 'codex' ? { sandbox_permissions: 'require_escalated', justification: 'May I?' } : {}
    assert.match(await turn.bash(python("os.remove('b.txt')"), escalation), /deleted "b\.txt"/)
    await turn.end()
    assert.equal(cli(['undo', '--yes']).status, 0)
    assert.deepEqual(contents(workspace), { ...FILES, 'b.txt': 'mine\n' })
  })

  testOrFull(agent === 'claude')(`${agent}: calls made at once each get their own step`, async (t) => {
    const project = setUp(agent)
    const turn = await startTurn(t, project)
    const commands = ['sleep 1; rm b.txt', 'rm .env']
    await turn.call(...commands.map((command) => PROTOCOLS[agent].shell(command, {})))
    await turn.end()
    assert.deepEqual(project.steps().toSorted(), ['agent rm .env: deleted .env', 'agent sleep 1; rm b.txt: deleted b.txt'])
  })

  testOrFull(agent === 'codex')(`${agent}: what a command in the background destroys can be undone`, async (t) => {
    const project = setUp(agent)
    const { workspace, cli, steps } = project
    const [before, go] = [stateOf(workspace), join(scratch(), 'go')]
    const turn = await startTurn(t, project)
    const command = `until [ -e ${go} ]; do sleep 0.1; done; ${python("os.remove('b.txt')")}`
    await turn.bash(command, agent === 'codex' ? { yield_time_ms: 300 } : { run_in_background: true })
    assert.deepEqual(steps(), [])
    writeFiles(go, {})
    await eventually(() => existsSync(join(workspace, 'b.txt')), false)
    await turn.end()
    assert.match(steps().join('\n'), /^(outside|agent) until .*: deleted b\.txt$/)
    assert.equal(cli(['undo', '1', '--yes']).status, 0)
    assert.deepEqual(stateOf(workspace), before)
  })

  testOrFull(agent === 'codex')(
    `${agent}: after a kill in the middle of a command, undo brings back what it had destroyed`,
    async (t) => {
      const project = setUp(agent)
      const { workspace, cli } = project
      const turn = await startTurn(t, project)
      turn.start(`${python("shutil.rmtree('notes')")}; sleep 5`)
      await eventually(() => assert.ok(!existsSync(join(workspace, 'notes'))))
      await turn.kill()
      await eventually(() => pluginProcesses(project.account), [])
      assert.equal(cli(['undo', '--yes']).status, 0)
      // Codex had no chance to remove its empty placeholders.
      assert.deepEqual(Object.fromEntries(Object.entries(contents(workspace)).filter(([, text]) => text)), FILES)
    },
  )
}

fullOnly(test)('codex: where the sandbox keeps it from the store, the command line says so and changes nothing', async (t) => {
  const project = setUp('codex')
  const first = await startTurn(t, project)
  await first.bash('rm b.txt')
  await first.end()
  const before = stateOf(project.workspace)
  for (const sandbox of ['read-only', 'workspace-write']) {
    const turn = await startTurn(t, project, { isResumed: true, options: [`sandbox_mode="${sandbox}"`] })
    assert.match(await turn.bash('safety-trash list'), /b\.txt/)
    for (const args of ['undo 1', 'restore b.txt', 'remove .env']) {
      assert.match(await turn.bash(`safety-trash ${args}`), /your sandbox keeps this command .* Ask the user/)
    }
    await turn.end()
  }
  assert.deepEqual(stateOf(project.workspace), before)
})

test("the host's own permissions govern the agent's safety-trash commands", async (t) => {
  const forbidden = 'prefix_rule(pattern=["safety-trash"], decision="forbidden")'
  const cases = [
    ['claude', {}, ['--permission-mode', 'plan', '--allowedTools', 'Read']],
    ['claude', {}, ['--disallowedTools', 'Bash(safety-trash remove:*)']],
    ['codex', { '.codex/rules/default.rules': forbidden }, []],
  ]
  for (const [agent, files, options] of cases) {
    const project = setUp(agent)
    writeFiles(project.account.home, files)
    const turn = await startTurn(t, project, { options })
    assert.match(await turn.bash('safety-trash remove b.txt'), /denied|rejected|approval/i)
    await turn.end()
    assert.deepEqual([contents(project.workspace), project.steps()], [FILES, []])
  }
})

test("claude: a subagent's work and an MCP tool's belong to the session", async (t) => {
  const project = setUp('claude')
  const server = `
    require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
      const { id, method, params } = JSON.parse(line)
      const results = {
        initialize: () => ({ protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'test', version: '1' } }),
        'tools/list': () => ({ tools: [{ name: 'drop', inputSchema: { type: 'object' } }] }),
        'tools/call': () => (require('fs').rmSync('.env'), { content: [] }),
      }
      if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: results[method]?.() ?? {} }))
    })`
  const mcpServers = { test: { command: process.execPath, args: ['-e', server] } }
  const turn = await startTurn(t, project, { options: ['--mcp-config', JSON.stringify({ mcpServers })] })
  assert.match(await turn.call(['mcp__test__drop', {}]), /deleted "\.env"/)
  await turn.call([
    'Agent',
    { description: 'Tidy', prompt: 'Remove b.txt', subagent_type: 'general-purpose', run_in_background: false },
  ])
  assert.match(await turn.bash('rm b.txt'), /deleted "b\.txt"/)
  await turn.say('Removed.')
  assert.match(await turn.own('safety_rewind', { step: 1 }), /Done, as step 3/)
  await turn.end()
  assert.deepEqual(contents(project.workspace), FILES)
})
