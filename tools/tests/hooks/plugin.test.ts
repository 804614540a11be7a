// Installing and removing the plugins in the real agents, and what becomes of a session when its process fails.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { appendFileSync, chmodSync, cpSync, globSync, lstatSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { ROOT } from '../../harness/account.ts'
import { copiedPluginProject, cpuTimeOf, pluginProcesses, pluginProject, putAgentsOnPath } from '../../harness/agent-plugin.ts'
import { startTurn } from '../../harness/agent-turn.ts'
import { cliProject } from '../../harness/cli.ts'
import { eventually } from '../../harness/eventually.ts'
import { testOrFull } from '../../harness/runs.ts'
import { contents, scratch, writeFiles } from '../../harness/scratch.ts'

const FILES = { 'a.txt': 'one', 'b.txt': 'two' }
const HOOKS_FILE = { claude: '.claude/settings.json', codex: '.codex/hooks.json' }
const serverOf = ({ account }) => pluginProcesses(account).find(({ isServer }) => isServer).pid
const firstLine = ({ cli }) => cli(['status']).stdout.split('\n')[0]

/** What names us among the agent's own files, other than the backups that it keeps of them. */
function tracesIn(folder) {
  const files = Object.entries(contents(folder)).filter(([path]) => !/^(backups|tmp)\//.test(path))
  return files.filter((file) => file.join().replaceAll(dirname(folder), '').includes('safety-trash')).map(([path]) => path)
}

test('claude: the plugin replaces the hooks, and --remove gives back the settings byte for byte', () => {
  const project = cliProject({})
  const { account, cli } = project
  putAgentsOnPath(account)
  const text = '{\n\t"size": 12345678901234567890.0,\n\t"enabledPlugins": {\n\t\t"other@market": false\n\t}\n}'
  const file = join(writeFiles(account.home, { 'dotfiles/claude.json': text, '.claude/': '' }), 'dotfiles/claude.json')
  const link = join(account.home, HOOKS_FILE.claude)
  symlinkSync(file, link)
  chmodSync(file, 0o640)
  cli(['setup', 'claude', '--hooks'])
  assert.match(cli(['setup', 'claude']).stdout, /^Installed the plugin.*\nIt replaces the hooks/)
  assert.deepEqual(Object.keys(JSON.parse(readFileSync(file))), ['size', 'enabledPlugins', 'extraKnownMarketplaces'])
  assert.match(cli(['setup', 'claude']).stdout, /already set up/)
  assert.equal(firstLine(project), 'Protected in Claude Code.')

  spawnSync('claude', ['plugin', 'disable', 'safety-trash@safety-trash'], { env: account.env, cwd: account.home })
  assert.match(firstLine(project), /^Not protected\. In Claude Code, the plugin is disabled in .*Enable it/)
  writeFiles(account.home, { 'dotfiles/claude.json': text })
  cli(['setup', 'claude'])
  rmSync(join(account.home, '.claude/safety-trash/start.cjs'))
  rmSync(join(account.home, '.claude/safety-trash/mcp.sh'))
  assert.match(firstLine(project), /the plugin does not start .*Run safety-trash setup claude/)

  assert.match(cli(['setup', 'claude', '--remove']).stdout, /^Removed the plugin/)
  assert.deepEqual(
    [readFileSync(file, 'utf8'), statSync(file).mode & 0o777, lstatSync(link).isSymbolicLink()],
    [text, 0o640, true],
  )
  assert.deepEqual(tracesIn(join(account.home, '.claude')), [])
})

test('codex: status follows the trust in the plugin, and --remove takes that out too', () => {
  const text = '# Mine\nmodel = "x"\n\n[features]\napps = false\n'
  const project = pluginProject('codex', {}, { '.codex/config.toml': text })
  const file = join(project.account.home, '.codex/config.toml')
  assert.match(firstLine(project), /not trusted yet/)
  appendFileSync(file, '\n[hooks.state]\n')
  for (const event of ['pre_tool_use', 'permission_request', 'post_tool_use', 'session_start', 'user_prompt_submit', 'stop']) {
    appendFileSync(file, `\n[hooks.state."safety-trash@safety-trash:hooks/hooks.json:${event}:0:0"]\ntrusted_hash = "sha256:0"\n`)
  }
  project.cli(['setup', 'codex'])
  assert.equal(firstLine(project), 'Protected in Codex.')
  assert.match(project.cli(['setup', 'codex', '--remove']).stdout, /^Removed the plugin/)
  assert.deepEqual([readFileSync(file, 'utf8'), tracesIn(join(project.account.home, '.codex'))], [text, []])
})

test('an agent that cannot run the plugin gets hooks, and the user is told why', () => {
  const old = writeFiles(scratch(), { codex: '#!/bin/sh\necho codex-cli 0.99.0\n' })
  chmodSync(join(old, 'codex'), 0o755)
  const cases = [
    [({ env }) => (env.PATH = `${old}:${env.PATH}`), /it needs Codex 0\.177\.4 or later, and this is 0\.99\.0/],
    [({ home }) => writeFiles(home, { '.codex/config.toml': 'features.plugins = false\n' }), /plugins = false is set in/],
  ]
  for (const [hinder, cause] of cases) {
    const { account, cli } = cliProject({})
    putAgentsOnPath(account)
    hinder(account)
    const { stdout } = cli(['setup', 'codex'])
    assert.match(stdout, /^The plugin was not installed: .*\nAdded the hooks/)
    assert.match(stdout, cause)
    assert.deepEqual(globSync('**/safety-trash', { cwd: join(account.home, '.codex') }), [])
  }
})

for (const agent of ['codex', 'claude']) {
  testOrFull(agent === 'claude')(
    `${agent}: the plugin still works once its Node and the package in that Node's folder have gone`,
    async (t) => {
      const project = { agent, ...cliProject(FILES) }
      const { account, workspace, steps } = project
      putAgentsOnPath(account)
      const old = writeFiles(join(scratch(), 'v24.1.0'), { 'bin/': '' })
      cpSync(process.execPath, join(old, 'bin/node'))
      // Some builds of Node load libraries from there.
      symlinkSync(join(process.execPath, '../../lib'), join(old, 'lib'))
      cpSync(join(ROOT, 'lib'), join(old, 'package'), { recursive: true })
      const { stdout } = spawnSync(join(old, 'bin/node'), [join(old, 'package/bin.cjs'), 'setup', agent], {
        cwd: workspace,
        env: account.env,
      })
      assert.match(String(stdout), /^Installed the plugin/)
      rmSync(old, { recursive: true })
      const turn = await startTurn(t, project)
      assert.match(await turn.bash('rm a.txt'), /safety_restore brings it back/)
      await turn.end()
      assert.deepEqual(steps(), ['agent rm a.txt: deleted a.txt'])
    },
  )

  testOrFull(agent === 'claude')(
    `${agent}: beside hooks that were written by hand, each call is recorded and told once`,
    async (t) => {
      const project = copiedPluginProject(agent, FILES)
      const groups = [{ hooks: [{ type: 'command', command: 'safety-trash hook' }] }]
      const hooks = { UserPromptSubmit: groups, PreToolUse: groups, PostToolUse: groups, Stop: groups }
      const file = join(project.account.home, HOOKS_FILE[agent])
      const known = agent === 'claude' ? JSON.parse(readFileSync(file)) : {}
      writeFiles(project.account.home, { [HOOKS_FILE[agent]]: JSON.stringify({ ...known, hooks }) })
      const turn = await startTurn(t, project)
      assert.equal((await turn.bash('rm a.txt')).match(/Kept in the trash/g).length, 1)
      assert.match(await turn.own('safety_remove', { paths: ['b.txt'] }), /Moved to the trash/)
      assert.match(await turn.bash('safety-trash purge --yes'), /Refused/)
      await turn.end()
      assert.deepEqual(project.steps(), ['agent rm a.txt: deleted a.txt', 'agent safety_remove b.txt: deleted b.txt'])
    },
  )

  testOrFull(agent === 'claude')(
    `${agent}: a process that is killed lets no deletion through, and the next call works`,
    async (t) => {
      const project = copiedPluginProject(agent, FILES)
      const { account, workspace, cli } = project
      const turn = await startTurn(t, project)
      await turn.bash('touch first')
      // While the history's lock is taken, the next call is sure to be waiting in that process.
      const lock = new DatabaseSync(globSync(join(account.store, 'workspaces/w1/*lock*'))[0], { timeout: 10_000 })
      lock.exec('BEGIN EXCLUSIVE')
      const told = turn.bash('rm a.txt')
      await eventually(() => globSync(join(account.store, 'hooks/due-*')).length, 1)
      process.kill(serverOf(project), 'SIGKILL')
      assert.match(await told, /Refused.*try once more/)
      lock.close()
      assert.deepEqual(contents(workspace), { ...FILES, first: '' })
      process.kill(serverOf(project), 'SIGTERM')
      assert.match(await turn.bash('rm a.txt'), /Kept in the trash/)
      assert.match(await turn.own('safety_remove', { paths: ['b.txt'] }), /Moved to the trash/)
      await turn.end()
      assert.equal(cli(['undo', '--turn', '--yes']).status, 0)
      assert.deepEqual(contents(workspace), FILES)
    },
  )

  testOrFull(agent === 'codex')(
    `${agent}: an idle session uses no CPU, and an agent that is killed leaves no process of ours`,
    async (t) => {
      const project = copiedPluginProject(agent, FILES)
      const turn = await startTurn(t, project)
      await turn.bash('rm a.txt')
      const server = serverOf(project)
      const usedIn = async (ms) => {
        const before = cpuTimeOf(server)
        await sleep(ms)
        return cpuTimeOf(server) - before
      }
      await eventually(() => usedIn(4000), 0)
      // Only the agent's own process, which for Codex is the one that its script has started.
      const launcher = pluginProcesses(project.account).find(({ isServer }) => !isServer).pid
      process.kill(Number(/PPid:\s*(\d+)/.exec(readFileSync(`/proc/${launcher}/status`, 'utf8'))[1]), 'SIGKILL')
      await eventually(() => pluginProcesses(project.account), [])
    },
  )
}

test("claude: where it starts no plugin's server, calls still run and are still covered", async (t) => {
  const project = copiedPluginProject('claude', FILES)
  const turn = await startTurn(t, project, { options: ['--strict-mcp-config'] })
  assert.match(await turn.bash('ls'), /a\.txt/)
  assert.deepEqual(pluginProcesses(project.account), [])
  await turn.bash('rm a.txt')
  assert.match(await turn.bash('safety-trash purge --yes'), /Refused/)
  await turn.end()
  assert.deepEqual(project.steps(), ['agent rm a.txt: deleted a.txt'])
})

test('claude: listing its servers starts no history', () => {
  const { account, workspace } = pluginProject('claude', FILES)
  writeFiles(account.home, { '.claude.json': JSON.stringify({ projects: { [workspace]: { hasTrustDialogAccepted: true } } }) })
  assert.match(spawnSync('claude', ['mcp', 'list'], { cwd: workspace, env: account.env, encoding: 'utf8' }).stdout, /Connected/)
  assert.deepEqual(globSync(join(account.store, 'workspaces/*')), [])
})
