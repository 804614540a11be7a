// Dangerous text goes only to `scan`, which runs nothing.
import assert from 'node:assert/strict'
import { existsSync, globSync, rmSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { needs } from '../harness/platform.ts'
import { cliFor, cliProject } from '../harness/cli.ts'
import { contents, scratch, snapshot, writeFiles } from '../harness/scratch.ts'
import { openSession } from '../harness/session.ts'

const FILES = { 'notes/a.md': 'one', 'b.txt': 'two', '.env': 'three' }

const project = (files = FILES) => cliProject(files)

test('it restores what a session deleted, while DSH runs and after it has stopped', needs('DSH'), async (t) => {
  const { model, account, workspace, kill } = await openSession(t, { files: FILES })
  const cli = cliFor(account, workspace)
  const before = snapshot(workspace)
  await model.bash('rm -r notes b.txt; echo x > .env')
  assert.equal(cli(['restore', 'notes/']).status, 0)
  assert.match((await model.bash('cat notes/a.md')).result, /^one/)
  assert.match((await model.call('safety_list', { query: 'notes' })).result, /restored/)

  await kill()
  const { id } = JSON.parse(cli(['list', '--json']).stdout).find(({ path }) => path === join(workspace, 'b.txt'))
  assert.equal(cli(['restore', id]).status, 0)
  assert.equal(cliFor(account, join(workspace, 'notes'))(['restore', '--replace', '../.env']).status, 0)
  assert.deepEqual(snapshot(workspace), before)
})

test('a purge names the files and the entries that have the same bytes', () => {
  const { cli } = project({ key: 'secret', 'key.bak': 'secret', 'key.old': 'secret' })
  cli(['remove', 'key', 'key.old'])
  const { id } = JSON.parse(cli(['list', '--json']).stdout).find(({ path }) => path.endsWith('key.old'))
  assert.deepEqual(cli(['purge', 'key', '--yes']).stderr.trim().split('\n'), [
    'The same bytes are still kept for the present "key.bak".',
    `The same bytes are still in the trash, as "${id}".`,
  ])
})

test('remove, list, status and purge', needs('any name'), () => {
  const { cli, workspace, account } = project({ ...FILES, 'bell\x1b[2J': '' })
  const removed = cli(['remove', 'b.txt', 'bell\x1b[2J', 'missing', '.'])
  assert.deepEqual([removed.status, removed.stderr.split('\n').length], [1, 3])
  const { stdout: list } = cli(['list'])
  assert.ok(list.includes('"b.txt"') && list.includes('bell') && !`${list}${removed.stdout}`.includes('\x1b'))
  assert.match(cli(['status']).stdout, /2 entries, 3 B[^]*mode: "recover"[^]*Nothing is damaged/)
  assert.match(cliFor(account, scratch())(['list']).stdout, /holds nothing.*--all/)

  assert.match(cli(['purge']).stderr, /Delete 2 entries \(3 B\).*--yes/)
  assert.match(cli(['purge', '--older-than', '1 Day', '--yes']).stdout, /nothing to purge/)
  assert.match(cli(['purge', '--yes']).stdout, /Purged 2 entries/)
  assert.deepEqual([cli(['list', '--json']).stdout, Object.keys(contents(workspace))], ['[]\n', ['.env', 'notes/a.md']])

  const { netBytes, historyBytes } = JSON.parse(cli(['status', '--json']).stdout)
  assert.ok(netBytes > 0 && netBytes === historyBytes)

  writeFiles(workspace, { unscanned: 'four' })
  cli(['remove', 'unscanned'])
  rmSync(globSync(join(account.store, 'trash/*/*/files/*/unscanned'))[0])
  assert.deepEqual([cli(['status']).status, JSON.parse(cli(['status', '--json']).stdout).damage.length], [1, 1])
})

test('bad usage exits 2, and every help has examples', () => {
  const { cli } = project()
  for (const args of [['lsit'], ['restore'], ['purge', '--older-than', 'soon'], ['scan', '--cmd', 'ls', '--shell', 'fish']]) {
    assert.equal(cli(args).status, 2)
  }
  for (const command of [
    'log',
    'diff',
    'cat',
    'undo',
    'redo',
    'rewind',
    'mark',
    'export',
    'bisect',
    'completion',
    'verify',
    'tidy',
    'list',
    'restore',
    'remove',
    'purge',
    'forget',
    'status',
    'scan',
    'mcp',
    'hook',
    'setup',
    'ui',
  ]) {
    assert.match(cli([command, '--help']).stdout, /Examples:/)
  }
  assert.equal(cli(['restore', 'never']).status, 1)
})

test('scan gives a verdict and changes nothing', () => {
  const { cli, workspace, account } = project({
    ...FILES,
    '.safety-trash.yml': 'guard:\n  rules:\n    - { pattern: ^deploy, reason: No, level: critical }',
  })
  const before = snapshot(workspace)
  const cases = [
    [['rm -r notes'], 'allow'],
    [['git push --force'], 'ask'],
    [['rm -rf ~'], 'deny'],
    [['deploy now'], 'deny'],
    [['rm -r notes', '--protect', 'notes/a.md'], 'deny'],
    [['git clean -fdx', '--protect', '.env'], 'deny'],
    [['rm $(cat list)', '--protect', '.env'], 'deny'],
    [['rm b.txt', '--protect', '.env'], 'allow'],
  ]
  for (const [args, verdict] of cases) {
    const { stdout, status } = cli(['scan', '--json', '--cmd', ...args])
    assert.deepEqual([args, JSON.parse(stdout).verdict, status], [args, verdict, verdict === 'allow' ? 0 : 1])
  }
  assert.equal(cli(['scan', '--cmd', 'rm *.txt; : > .env']).stdout, 'delete    "b.txt"\noverwrite ".env"\nverdict   allow\n')
  assert.deepEqual([snapshot(workspace), existsSync(account.store)], [before, false])
})

test('status --all shows each workspace and the disk, and forget takes one, also one that is gone or damaged', () => {
  const { account, workspace, cli } = cliProject({ a: '1' })
  const [gone, damaged] = ['gone', 'damaged'].map((name) => writeFiles(join(scratch(), name), { key: 'sk-live-1' }))
  for (const folder of [gone, damaged]) cliFor(account, folder)(['remove', 'key'])
  cli(['remove', 'a'])
  rmSync(gone, { recursive: true })
  truncateSync(join(account.store, 'workspaces/w2/history.sqlite'), 40_000)
  assert.deepEqual([cli(['log']).stderr, cli(['status']).status, cli(['tidy']).status], ['', 0, 0])

  const { workspaces, disk, total } = JSON.parse(cli(['status', '--all', '--json']).stdout)
  assert.deepEqual(
    workspaces.map(({ path, exists, error }) => [path, exists, error !== undefined]).toSorted(),
    [
      [gone, false, false],
      [damaged, true, true],
      [workspace, true, false],
    ].toSorted(),
  )
  const { stdout } = cli(['status', '--all'])
  assert.match(stdout, / gone +\S+gone\n[^]*purge --all frees/)
  // On Windows it is PowerShell that tells of the disk.
  if (!needs('pwsh').skip) assert.ok(disk.free > total && account.store.startsWith(disk.name) && /Disk: .* free of /.test(stdout))

  assert.match(cli(['forget', gone]).stderr, /Delete the whole history and trash of ".*gone" \(\d+ KB\) for good\?.*--yes/)
  assert.match(cli(['forget', join(workspace, 'inside'), '--yes']).stderr, /has no history/)
  assert.match(cliFor(account, damaged)(['log']).stderr, /is damaged; safety-trash verify --repair/)
  assert.match(cliFor(account, damaged)(['verify', '--repair']).stdout, /^Repaired the history of[^]*Nothing is damaged/)
  for (const folder of [gone, damaged]) assert.equal(cli(['forget', folder, '--yes']).status, 0)
  assert.ok(!Object.values(contents(account.store)).some((bytes) => bytes.includes('sk-live')))
  assert.equal(cli(['restore', 'a']).status, 0)
})
