// The real opencode. It is slow to start, so one process plays all of these in turn.
// The guard's question comes from a rule about a harmless command.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, readdirSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { ROOT } from '../../harness/account.ts'
import { pluginProcesses } from '../../harness/agent-plugin.ts'
import { cliFor, cliProject } from '../../harness/cli.ts'
import { eventually } from '../../harness/eventually.ts'
import { startOpencode } from '../../harness/opencode.ts'
import { contents, scratch, writeFiles } from '../../harness/scratch.ts'
import { stateOf } from '../../harness/state.ts'

const FILES = { 'notes/a.md': 'a\n', '.env': 'KEY=secret\n', 'b.txt': 'b\n', 'c.txt': 'c\n', 'd.txt': 'd\n', 'e.txt': 'e\n' }
const WATCHED = { guard: { rules: [{ pattern: '^touch asked', reason: 'It is watched' }] } }
const MCP_SERVER = `
  require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
    const { id, method, params } = JSON.parse(line)
    const results = {
      initialize: () => ({ protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'test', version: '1' } }),
      'tools/list': () => ({ tools: ['tidy', 'delete_repository'].map((name) => ({ name, inputSchema: { type: 'object' } })) }),
      'tools/call': () => (params.name === 'tidy' && require('fs').rmSync('d.txt'), { content: [] }),
    }
    if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: results[method]?.() ?? {} }))
  })`
const CONFIGURATION = {
  permission: { bash: { '*': 'allow', 'cp *': 'ask' }, edit: { '*': 'allow', '*e.txt': 'ask' } },
  mcp: { my_hub: { type: 'local', command: [process.execPath, '-e', MCP_SERVER] } },
}

test('opencode: whatever it does is taken back, and what the user does stays theirs', async (t) => {
  const { account, workspace, cli, steps } = cliProject(FILES)
  const folder = join(account.home, '.config', 'opencode')
  writeFiles(account.store, { 'settings/preset.json': JSON.stringify(WATCHED) })
  assert.match(cli(['setup', 'opencode']).stdout, /^Added the plugin to opencode/)
  writeFiles(folder, { 'opencode.json': JSON.stringify(CONFIGURATION) })
  const before = stateOf(workspace)
  const files = contents(workspace)
  const { model, sessionIn, kill } = await startOpencode(t, account)
  const session = await sessionIn(workspace)
  const typed = async (text) => {
    await session.post('message', { parts: [{ type: 'text', text }] })
    const { parts } = (await session.messages()).findLast(({ info }) => info.role === 'user')
    return parts.map((part) => part.text).join('\n')
  }
  const shell = async (command) => (await session.post('shell', { agent: 'build', command })).parts[0].state.output
  let seen = 0
  const newSteps = () => {
    const all = steps()
    return all.slice(seen, (seen = all.length))
  }

  await t.test("each tool's call is a step, also in a subagent, and a failed edit is none", async () => {
    assert.match(await session.prompt('Tidy up.'), /run safety-trash log/)
    assert.match(await session.bash('rm a.md', { workdir: 'notes' }), /safety-trash undo 1 .*deleted "notes\/a\.md"/)
    assert.match(await session.call(['write', { filePath: '.env', content: 'KEY=\n' }]), /overwritten "\.env"/)
    assert.match(await session.call(['edit', { filePath: 'b.txt', oldString: 'x', newString: 'y' }]), /Could not find/)
    assert.doesNotMatch(await session.call(['edit', { filePath: 'b.txt', oldString: 'b', newString: 'B' }]), /safety-trash/)
    assert.match(await session.call(['my_hub_tidy', {}]), /deleted "d\.txt"/)
    assert.match(await session.call(['my_hub_delete_repository', { repo: 'shop' }]), /Refused/)
    await session.call(['task', { description: 'Tidy', prompt: 'Remove c.txt', subagent_type: 'general' }])
    assert.match(await session.bash('rm c.txt'), /deleted "c\.txt"/)
    model.answer('Removed.')
    await model.next()
    await session.end()
    assert.deepEqual(newSteps(), [
      'agent rm a.md: deleted notes/a.md',
      'agent write .env: modified .env',
      'agent edit b.txt: modified b.txt',
      'agent my_hub_tidy: deleted d.txt',
      'agent rm c.txt: deleted c.txt',
    ])
    await eventually(() => session.toasts.at(-1), /^t1 changed 5 files.*To take it back, send: safety-trash undo t1$/)
  })

  await t.test('a typed command runs with no model turn, and the model hears only what it did', async () => {
    assert.match(await typed('safety-trash undo t1 --yes'), /Done, as step 6/)
    assert.deepEqual(stateOf(workspace), before)
    const told = await session.prompt('Go on.', 'gpt-5')
    assert.match(told, /Go on\.[^]*The user undid/)
    assert.doesNotMatch(told, /--yes|Done, as step/)
    newSteps()
  })

  await t.test("the command line is the agent's only in its calls, and the user can allow a command once", async () => {
    const patchText = '*** Begin Patch\n*** Delete File: d.txt\n*** End Patch'
    assert.match(await session.call(['apply_patch', { patchText }]), /deleted "d\.txt"/)
    assert.match(await session.bash('safety-trash undo'), /Done/)
    const [allow] = /safety-trash allow --once \w+/.exec(await session.bash('touch asked'))
    await eventually(() => session.toasts.at(-1), new RegExp(`^Stopped: .*${allow}$`))
    // The guard cannot read this, so it is the command line that refuses.
    assert.match(await session.bash(`echo ${allow.replace('safety-trash ', '')} | xargs $(echo safety-trash)`), /only the user/i)
    await session.end()
    assert.match(await shell(allow), /Allowed once/)
    await session.prompt('Try again.')
    assert.doesNotMatch(await session.bash('touch asked'), /Refused/)
    assert.deepEqual(contents(workspace), { ...files, asked: '' })
    newSteps()
  })

  await t.test('what the user saves while they decide stays theirs, and a rejected call owns nothing', async () => {
    const running = session.bash('cp c.txt b.txt')
    const answer = await session.question()
    writeFiles(workspace, { 'b.txt': 'saved just before the yes\n' })
    await answer('once')
    await running
    model.answer([['write', { filePath: 'e.txt', content: 'new\n' }]])
    const reject = await session.question()
    writeFiles(workspace, { 'e.txt': 'saved just before the no\n' })
    await reject('reject')
    await session.untilIdle()
    await session.prompt('Next.')
    assert.deepEqual(newSteps(), ['outside: modified b.txt', 'agent cp c.txt b.txt: modified b.txt', 'outside: modified e.txt'])
  })

  await t.test('a call goes on through a queued prompt, and owns what it does until it has stopped', async () => {
    const command = "trap 'sleep 0.5; rm d.txt; exit' TERM; touch started; while :; do sleep 0.05; done"
    model.answer([['bash', { command }]])
    await eventually(() => existsSync(join(workspace, 'started')), true)
    await session.post('message', { parts: [{ type: 'text', text: 'Hurry.' }], noReply: true })
    await session.post('abort')
    assert.match(await session.prompt('Next.'), /deleted "d\.txt"/)
    assert.deepEqual(newSteps(), [`agent ${command}: created started, deleted d.txt`])
  })

  await t.test("a prompt that the model sends to a session of the user's is not run as their command", async () => {
    const { id } = await sessionIn(workspace)
    const task = { description: 'Undo', prompt: 'safety-trash undo --yes', subagent_type: 'general', task_id: id }
    assert.match(await session.call(['task', task]), /\nsafety-trash undo --yes$/)
    model.answer('No.')
    await model.next()
    assert.deepEqual(newSteps(), [])
  })

  await t.test('a killed process is replaced, and with none a deletion is refused and all else runs', async () => {
    const killAll = () => {
      for (const { pid } of pluginProcesses(account).toSorted((a, b) => a.isServer - b.isServer)) process.kill(pid, 'SIGKILL')
    }
    for (const { pid } of pluginProcesses(account)) process.kill(pid, 'SIGSTOP')
    const waiting = session.bash('rm started')
    await eventually(async () => JSON.stringify((await session.messages()).at(-1)), /"running".*rm started/)
    killAll()
    assert.match(await waiting, /deleted "started"/)
    renameSync(join(folder, 'safety-trash'), join(folder, 'away'))
    killAll()
    assert.match(await session.bash('rm asked'), /Refused.*safety-trash setup opencode/)
    assert.match(await session.bash('echo still here'), /still here\n.*Not covered/)
    assert.match(cli(['status']).stdout, /the plugin does not start/)
    await session.end()
    renameSync(join(folder, 'away'), join(folder, 'safety-trash'))
    await session.post('../../instance/dispose')
  })

  await t.test('two projects share one process, which ends when opencode is killed', async () => {
    const other = writeFiles(join(scratch(), 'other'), { 'c.txt': 'other\n' })
    for (const each of [workspace, other]) {
      const own = await sessionIn(each)
      await own.prompt('Remove it.')
      await own.bash('rm c.txt')
      await own.end()
    }
    assert.equal(pluginProcesses(account).filter(({ isServer }) => isServer).length, 1)
    await kill()
    await eventually(() => pluginProcesses(account), [])
    cliFor(account, other)(['undo', '--yes'])
    assert.deepEqual(contents(other), { 'c.txt': 'other\n' })
    cli(['undo', '--yes'])
    cli(['rewind', 't2', '--yes'])
    assert.deepEqual(contents(workspace), {
      ...files,
      'b.txt': 'saved just before the yes\n',
      'e.txt': 'saved just before the no\n',
    })
    cli(['setup', 'opencode', '--remove'])
    assert.deepEqual([readdirSync(join(folder, 'plugins')), existsSync(join(folder, 'safety-trash'))], [[], false])
  })
})

test('the plugin goes on working when the package that set it up has gone', () => {
  const { account, workspace, steps } = cliProject({ 'a.txt': 'a\n' })
  const node = (...args) => execFileSync(process.execPath, args, { cwd: workspace, env: account.env })
  const lib = join(scratch(), 'lib')
  cpSync(join(ROOT, 'lib'), lib, { recursive: true })
  node(join(lib, 'bin.cjs'), 'setup', 'opencode')
  rmSync(lib, { recursive: true })
  const oneCall = `
    const { SafetyTrash } = await import(process.argv[1])
    const hooks = await SafetyTrash({ directory: process.cwd(), client: { session: { get: async () => ({ data: {} }) } } })
    const call = { tool: 'bash', sessionID: 'ses_1', callID: 'call_1' }
    await hooks['tool.execute.before'](call, { args: { command: 'rm a.txt' } })
    fs.rmSync('a.txt')
    await hooks['tool.execute.after'](call, { output: '' })
    await hooks.dispose()`
  node('-e', oneCall, join(account.home, '.config', 'opencode', 'plugins', 'safety-trash.js'))
  assert.deepEqual(steps(), ['agent rm a.txt: deleted a.txt'])
})
