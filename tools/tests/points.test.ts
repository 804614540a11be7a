import assert from 'node:assert/strict'
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import { bareAccount } from '../harness/account.ts'
import { cliFor, installedCli } from '../harness/cli.ts'
import { eventually } from '../harness/eventually.ts'
import { hidden, Project } from '../harness/project.ts'
import { contents, scratch } from '../harness/scratch.ts'
import { stateOf } from '../harness/state.ts'
import { HAS_TERMINAL, openTerminal } from '../harness/terminal.ts'

const LINES = Array.from({ length: 30 }, (_, n) => `${n + 1}\n`).join('')
const FILES = { 'a.txt': LINES, '.gitignore': '.env\n*.log\ndist\nnode_modules\n', 'notes/a.md': 'a\n', '.env': 'KEY=1\n' }

/** Three turns. The second breaks a.txt, and the mark "good" lies before it. */
async function worked(setUp = 'true') {
  const project = new Project({ files: FILES })
  const account = bareAccount(project.home)
  account.env = { ...account.env, COLUMNS: '80', TMPDIR: scratch(), PATH: `${dirname(installedCli())}:${process.env.PATH}` }
  const cli = cliFor(account, project.workspace)
  await project.bash(`git init -q; git add a.txt .gitignore; git commit -qm one; ${setUp}`)
  project.beginTurn('add the feature')
  await project.run('echo feature > f.txt')
  cli(['mark', 'good'])
  const atMark = stateOf(project.workspace)
  project.beginTurn(`tidy up\n${'很长'.repeat(40)}`)
  await project.run(`rm -r notes; echo KEY=2 > .env # ${'long '.repeat(30)}`)
  await project.run('sed -i s/^30$/broken/ a.txt')
  await project.bash('echo served >> dev.log')
  project.beginTurn('build it')
  await project.run('mkdir dist; touch dist/a dist/b dist/c; echo docs > README')
  return { project, cli, atMark, env: account.env }
}

const withoutTimes = (text) => text.replace(/(\d{4}-\d\d-\d\d )?\d\d:\d\d/g, '00:00')

test('log, diff and a plan speak of prompts and points, fold build output, and fit 80 columns', async () => {
  const { cli } = await worked()
  assert.equal(
    withoutTimes(cli(['log']).stdout),
    `t3  00:00  build it
    1 file +1, 3 ignored files
    created  README  +1
    ignored  3 files in dist/
    5  mkdir dist; touch dist/a dist/b dist/c; echo docs > README

t2  00:00  tidy up ${'很长'.repeat(15)}…
    3 files +2 -3
    modified .env  +1 -1  not in git
    deleted  notes/a.md  -1  not in git
    modified a.txt  +1 -1
    3  sed -i s/^30$/broken/ a.txt
    2  rm -r notes; echo KEY=2 > .env # long long long long long long long long…

── mark good, 00:00

t1  00:00  add the feature
    created  f.txt  +1
    1  echo feature > f.txt

Left out: 1 step in which programs wrote only logs and the like. See --stat.
`,
  )
  const since = JSON.parse(cli(['log', '--since', 't3', '--json']).stdout)
  assert.deepEqual(
    since.map(({ step, turn, prompt }) => [step, turn, prompt]),
    [[5, 3, 'build it']],
  )
  assert.equal(
    cli(['diff', 'good..now', '--stat']).stdout,
    `From the mark "good" to now
  modified ".env"  +1 -1
  created  "README"  +1
  modified "a.txt"  +1 -1
  deleted  "notes/" with 1 file  -1
  ignored  4 files of logs and build output
4 files +3 -3
`,
  )
  assert.match(cli(['diff', 'now..good', 'a.txt']).stdout, /-broken\n +\+30\n$/)
  assert.equal(cli(['cat', 'good', '.env']).stdout, 'KEY=1\n')
  const plan = ['rewind', 'good', '--dry-run']
  assert.doesNotMatch(cli(plan).stdout, /-broken/)
  assert.match(cli([...plan, '--diff']).stdout, /-broken/)
})

test('export writes a point exactly, and cuts the ties to other worktrees', async () => {
  const { project, cli, atMark } = await worked('ln -s a.txt link; mkdir -m 750 empty; chmod 755 a.txt')
  const before = stateOf(project.workspace)
  assert.equal(cli(['export', 'good', '../old/']).status, 0)
  const old = stateOf(join(project.root, 'old'))
  old['.git'] = old['.git'].replace('/old\n', '/project\n')
  assert.deepEqual([old, stateOf(project.workspace)], [atMark, before])
  assert.match(cli(['export', 'now', '../old']).stderr, /not an empty folder/)
  await project.bash('git worktree add -q task')
  assert.match(cli(['export', 'now', '../new']).stdout, /Left out: ".git\/worktrees", "task\/.git"/)
})

const PACKAGES = `mkdir -p node_modules/.bin; ln -s .. node_modules/own; ln -s "$PWD" node_modules/whole
  printf '#!/bin/sh\\necho ran > %s/node_modules/cache; ! grep broken %s/a.txt' "$PWD" "$PWD" > node_modules/.bin/check
  chmod +x node_modules/.bin/check; echo 1 > node_modules/version`

test("bisect runs each point's own code with its dependencies, and leaves nothing behind", async () => {
  const { project, cli, env } = await worked(PACKAGES)
  const found = (command) => JSON.parse(cli(['bisect', 'good', '--json', '--', 'sh', '-c', command]).stdout)
  await project.run('echo 2 > node_modules/version')
  await project.run(hidden('echo later > later'))
  const before = stateOf(project.workspace)
  assert.match(cli(['bisect', 't1', '--', 'node_modules/.bin/check']).stdout, /\n {2}broken\n[^]*of t2: tidy up.*\n {2}3 {2}sed/)
  const steps = (command) => found(command).steps.map(({ step }) => step)
  assert.deepEqual(steps('! grep broken node_modules/own/a.txt node_modules/whole/a.txt && rm a.txt'), [3])
  assert.deepEqual(steps('grep 1 node_modules/version'), [6])
  assert.deepEqual(steps('test -e README && exit 1; test -e notes || exit 125'), [2, 3, 4, 5])
  assert.deepEqual([found('true').status, found('false').status], ['passes-now', 'fails-at-start'])
  assert.deepEqual([stateOf(project.workspace), readdirSync(env.TMPDIR)], [before, []])
})

test('bisect cleans up after Ctrl+C, and ends what the command has started', async () => {
  const { project, env } = await worked()
  const pidFile = join(project.root, 'pid')
  const command = `sleep 600 & echo $! > ${pidFile}.new; mv ${pidFile}.new ${pidFile}; wait`
  const child = spawn(installedCli(), ['bisect', 'good', '--', command], { cwd: project.workspace, env })
  await eventually(() => existsSync(pidFile), true)
  child.kill('SIGINT')
  assert.deepEqual([(await once(child, 'exit'))[0], readdirSync(env.TMPDIR)], [130, []])
  const stat = `/proc/${readFileSync(pidFile, 'utf8').trim()}/stat`
  await eventually(() => !existsSync(stat) || / Z /.test(readFileSync(stat, 'utf8')), true)
})

test('in a terminal, rewind offers the turns, settles each conflict, and pages its diffs', HAS_TERMINAL, async (t) => {
  const { project, env } = await worked()
  await project.bash('echo KEY=3 > .env; sed -i s/broken/mine/ a.txt')
  const terminal = openTerminal(t, ['bash', '--norc'], {
    cwd: project.workspace,
    env: { ...env, PAGER: 'sed s/^/paged:/' },
    rows: 16,
  })
  terminal.type('eval "$(safety-trash completion bash)"\nsafety-trash rew\tg\t')
  await terminal.shows(/safety-trash rewind good$/)
  terminal.press('C-w', 'Enter')
  await terminal.shows(/before t3 .* build it\n.*before t2 .*\n.*mark good/)
  terminal.press('Down', 'Down', 'Enter')
  await terminal.shows(/\+KEY=1\n[^]*Conflict 1 of 2: ".env"/)
  terminal.press('Enter')
  await terminal.shows(/Conflict 2 of 2: "a.txt"/)
  terminal.press('Down', 'Enter')
  await terminal.shows(/Apply this plan\? .*$/)
  terminal.type('d\n')
  await terminal.shows(/paged:.*\nApply this plan\? .*$/)
  terminal.type('y\n')
  await terminal.shows(/Done, as step/)
  const files = Object.entries(contents(project.workspace)).filter(([path]) => !path.startsWith('.git/'))
  assert.deepEqual(Object.fromEntries(files), { ...FILES, '.env': 'KEY=3\n', 'f.txt': 'feature\n', 'dev.log': 'served\n' })
})

test('PowerShell completes options and points, and a name that a shell would evaluate is not offered', async () => {
  const { project, cli, env } = await worked()
  cli(['mark', '$(touch x)'])
  const offered = (line) => `(TabExpansion2 '${line}' ${line.length}).CompletionMatches.CompletionText -join ' '`
  const script = `${cli(['completion', 'pwsh']).stdout}\n${offered('safety-trash rewind ')}\n${offered('safety-trash undo --on')}`
  const { stdout } = spawnSync('pwsh', ['-NoProfile', '-Command', script], { cwd: project.workspace, env, encoding: 'utf8' })
  assert.equal(stdout, 't3 t2 good t1\n--on-conflict\n')
})
