// The whole plugin on a host that is played here, as the source of DSH 0.2.1 and later describes it.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { test } from 'node:test'
import { Context } from '@deepseek-ai/cordis'
import { contents, scratch, writeFiles } from '../../../tools/harness/scratch.ts'
import { browserApi } from '../../service/serve.ts'
import { installCalls } from './calls.ts'
import { Runtime } from './runtime.ts'
import { installTools } from './tools.ts'

const FLASH = { provider: 'deepseek', model: 'flash' }
const LOCAL = { provider: 'local', model: 'small', reasoningEffort: 'low' }
const last = ({ events }, type) => events.findLast((event) => event.type === type)?.data

function newerHost(t, project) {
  const home = scratch()
  const sessions = new Map()
  const host = { defaultModel: FLASH, tools: {} }
  const services = {
    tools: { get: () => undefined, register: (tool) => (host.tools[tool.name] = tool) },
    sessions,
    agents: { get: (id) => sessions.has(id) && { session: sessions.get(id) } },
    sessionQuery: { readSession: async (id) => sessions.get(id) },
    sandboxPolicy: {
      resolve: ({ session }) => ({
        mode: (session && last(session, 'sandbox/mode')?.mode) ?? 'workspace-write',
        workspaceRoot: project,
      }),
    },
    approval: { config: { policy: 'ask' }, overrideOf: (session) => last(session, 'approval/policy')?.policy },
    agentPresets: { serviceFor: () => undefined, recompose: async (_ctx, id) => ({ id }) },
    agentDefaultModel: {
      currentSelection: () => host.defaultModel,
      saveSelection: async (model) => void (host.defaultModel = model),
    },
    sessionController: {
      async selectModel({ sessionId, ...model }) {
        sessions.get(sessionId).append('model/selection', model)
        host.defaultModel = model
      },
    },
    workingDirectory: {
      get: (session) => last(session, 'working-directory/change')?.cwd ?? project,
      set: async ({ session }, cwd) => session.append('working-directory/change', { cwd }),
    },
  }
  return Object.assign(host, {
    services,
    /** A fork has its `seed`, and no parent. */
    session(id, seed = [], agentPreset = 'standard') {
      const events = [...seed]
      const append = (type, data) => void events.push({ type, data, seq: events.length, time: 0 })
      const turn = (number) => ['turn/start', 'turn/end'].forEach((type) => append(type, { turn: number }))
      const header = { version: 4, cwd: project, createdAt: 1, agentPreset }
      return sessions.set(id, { id, header, events, inheritedEventCount: seed.length, append, turn }).get(id)
    },
    start() {
      const ctx = new Context()
      for (const [name, service] of Object.entries(services)) ctx.provide(name, service)
      const runtime = new Runtime(ctx, home, {})
      t.after(() => runtime.service.close())
      const rewound = (session, parent) => browserApi(runtime)({ method: 'inheritSettings', input: { session, parent } })
      return { ctx, runtime, rewound }
    },
  })
}

test('a rewind records the parent of its fork, which keeps only the turns that it took over, also after a restart', async (t) => {
  const host = newerHost(t, scratch())
  const { rewound } = host.start()
  const first = host.session('first')
  for (const turn of [1, 2, 3]) first.turn(turn)
  const second = host.session('second', first.events.slice(0, 4))
  assert.deepEqual(await rewound('second', 'first'), { output: null })
  for (const turn of [3, 4]) second.turn(turn)
  host.session('third', second.events.slice(0, 6))
  await rewound('third', 'second')
  host.session('blank')
  await rewound('blank', 'first')

  const { runtime } = host.start()
  assert.deepEqual((await runtime.userIn('third')).inherited, [
    { session: 'second', lastTurn: 3 },
    { session: 'first', lastTurn: 2 },
  ])
  assert.deepEqual((await runtime.userIn('blank')).inherited, [])
})

test('a rewind to the first message keeps the permissions, preset, model and folder, and leaves the default model', async (t) => {
  const project = writeFiles(scratch(), { '.agents/worktrees/one/': '' })
  const host = newerHost(t, project)
  const old = host.session('old', [], 'minimal')
  old.append('sandbox/mode', { mode: 'read-only' })
  old.append('plan/mode', { active: true })
  old.turn(1)
  old.append('working-directory/change', { cwd: join(project, '.agents/worktrees/one') })
  old.append('plan/mode', { active: false })
  old.append('sandbox/mode', { mode: 'workspace-write' })
  old.append('approval/policy', { policy: 'never' })
  old.append('request/header', { header: { config: { ...LOCAL, maxTokens: 9 } } })
  const made = host.session('new')
  assert.deepEqual(await host.start().rewound('new', 'old'), { output: null })
  assert.deepEqual(Object.fromEntries(made.events.map(({ type, data }) => [type, data])), {
    'sandbox/mode': { mode: 'read-only' },
    'approval/policy': { policy: 'never' },
    'plan/mode': { active: true },
    'agent-preset/selected': { agentPreset: 'minimal' },
    'model/selection': LOCAL,
    'working-directory/change': { cwd: join(project, '.agents/worktrees/one') },
  })
  assert.deepEqual(host.defaultModel, FLASH)
})

test('a rewind that cannot carry something over fails, and leaves the new session read-only', async (t) => {
  const host = newerHost(t, scratch())
  host.services.agentPresets.recompose = () => Promise.reject(new Error('no such preset'))
  host.session('old', [], 'gone').turn(1)
  const made = host.session('new')
  const { failure } = await host.start().rewound('new', 'old')
  assert.deepEqual([failure.values.message, last(made, 'sandbox/mode')], ['no such preset', { mode: 'read-only' }])
})

test('in a worktree, the tools mean its files, and what a script does there can be taken back', async (t) => {
  const project = writeFiles(scratch(), { a: 'main', b: 'main' })
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=T', '-c', 'user.email=t@example.com', ...args], { cwd: project, stdio: 'pipe' })
  git('init')
  git('commit', '--allow-empty', '-m', 'First')
  git('worktree', 'add', '.agents/worktrees/one')
  writeFiles(project, { '.agents/worktrees/.gitignore': '*\n' })
  const tree = writeFiles(join(project, '.agents/worktrees/one'), { a: 'tree', b: 'tree', 'tidy.sh': 'rm b' })
  const before = contents(project)
  const host = newerHost(t, project)
  const session = host.session('s')
  session.append('working-directory/change', { cwd: tree })
  const { ctx, runtime } = host.start()
  installCalls(ctx, runtime)
  installTools(ctx, runtime)
  const execOf = (name, args) => ({ name, arguments: args, callId: crypto.randomUUID(), agent: { session }, signal: t.signal })
  async function use(name, args) {
    const tool = host.tools[name]
    return tool.output.render(args, await tool.execute(args, execOf(tool.name, args)))[0].text
  }

  await use('safety_remove', { paths: ['a'] })
  assert.deepEqual([contents(project).a, contents(tree).a], ['main', undefined])
  assert.match(await use('safety_list', {}), /[\s"]a[\s"]/)
  assert.equal(await use('safety_restore', { paths: ['a'] }), 'Restored "a".')

  const exec = execOf('bash', { command: 'sh tidy.sh', description: 'Tidy' })
  await ctx.waterfall('tools/pre-execute', exec, async () => ({ kind: 'allow' }))
  await ctx.waterfall('tools/execute', exec, async () => {
    execFileSync('sh', ['tidy.sh'], { cwd: tree })
    return { isError: false }
  })
  assert.equal(contents(tree).b, undefined)
  const [step] = /\d+/.exec(await use('safety_history', { path: 'b' }))
  assert.match(await use('safety_rewind', { step: Number(step), paths: ['b'] }), /Done/)
  assert.deepEqual(contents(project), before)
})

test('a plugin that is loaded in the middle of a turn finds that turn in the log', async (t) => {
  const host = newerHost(t, scratch())
  const session = host.session('running')
  session.turn(1)
  session.append('turn/start', { turn: 2 })
  session.append('user/message', { source: { kind: 'user' }, content: [{ text: 'Go on' }] })
  const { origin } = await host
    .start()
    .runtime.agentOf({ name: 'bash', arguments: { command: 'make' }, callId: 'c', agent: { session } })
  assert.deepEqual(origin, {
    tool: 'bash',
    label: 'make',
    call: 'c',
    session: 'running',
    agent: 'dsh',
    turn: '2',
    message: 'Go on',
  })
})

test('a call that is stopped during its first scan does not wait for that scan', { timeout: 60_000 }, async (t) => {
  const host = newerHost(t, scratch())
  const { ctx, runtime } = host.start()
  installCalls(ctx, runtime)
  const stop = new AbortController()
  const ask = runtime.service.ask.bind(runtime.service)
  t.mock.method(runtime.service, 'ask', (method, input) => {
    if (method !== 'begin') return ask(method, input)
    setImmediate(() => stop.abort())
    return new Promise(() => {})
  })
  const agent = { session: host.session('s') }
  const exec = { name: 'bash', arguments: { command: 'make', description: 'Build' }, callId: 'c', agent, signal: stop.signal }
  const result = await ctx.waterfall('tools/execute', exec, async () => ({ isError: exec.signal.aborted }))
  assert.deepEqual(result, { isError: true })
})
