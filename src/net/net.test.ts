import assert from 'node:assert/strict'
import * as fs from 'node:fs'
import { join, relative } from 'node:path'
import { test } from 'node:test'
import { Worker } from 'node:worker_threads'
import { eventually } from '../../tools/harness/eventually.ts'
import { Rig } from '../../tools/harness/rig.ts'
import { contents, scratch, snapshot, writeFiles } from '../../tools/harness/scratch.ts'
import { mountSmallDisk } from '../../tools/harness/store.ts'
import { storedPath } from '../store/journal.ts'
import { listEntries } from '../store/select.ts'

const MB = 1 << 20

function rigFor(context, options) {
  const rig = new Rig(options)
  context.after(() => rig.nets.close())
  return rig
}

/** The reader cannot see into this, so only the standing copy covers it. */
const hidden = (command) => `echo ${Buffer.from(command).toString('base64')} | base64 -d | bash`

const describe = (entries) =>
  entries
    .map(({ state, reason, path, call }) => `${state === 'kept' ? reason : state} ${relative(call.journal.workspace.path, path)}`)
    .toSorted()
const lossesOf = async (rig, command, session) => describe((await rig.run(command, session)).entries)
const keptText = (entry) => fs.readFileSync(storedPath(entry), 'utf8')
const coverageOf = (rig) => rig.nets.statusOf(rig.trash().journal.workspace).coverage
const gapsOf = (rig) =>
  Object.fromEntries(
    coverageOf(rig).gaps.map(({ cause, examples }) => [cause, examples.map((path) => relative(rig.workspace, path))]),
  )
const bytesIn = (folder) => Object.values(contents(folder)).reduce((sum, { length }) => sum + length, 0)

test('a deleted folder is one entry, and comes back with its modes, mtimes, links and odd names', async (t) => {
  const rig = rigFor(t, {
    files: { 'tree/a': '1', 'tree/empty/': '', 'tree/caf\udce9': '2', 'tree/none': '', 'tree/big': Buffer.alloc(3 * MB, 7) },
  })
  await rig.bash('ln -s loop tree/loop; chmod 750 tree/a; chmod 500 tree/empty; touch -h -d 2020-01-01 tree/* tree')
  const before = snapshot(rig.workspace)
  const { entries } = await rig.run(hidden('rm -rf tree'))
  assert.deepEqual([describe(entries), entries[0].size], [['deleted tree'], 3 * MB + 2])
  await rig.undo(entries)
  assert.deepEqual(snapshot(rig.workspace), before)
})

test("a rename, an append, a touch and git's own work lose nothing", async (t) => {
  const rig = rigFor(t, { files: { a: '1', b: '2', 'dir/c': '3', 'dir/empty/': '', log: 'x' } })
  await rig.bash(
    'git init -q && git config user.name T && git config user.email t@example.invalid && git add -A && git commit -qm one',
  )
  for (const command of [
    'mv a z',
    'mv dir other',
    'echo y >> log; mv log log.1',
    'touch b; chmod 600 b',
    'cp b t; mv t b',
    'git add -A; git commit -qm two; git gc -q --prune=now; git branch x; git branch -qD x',
  ]) {
    assert.deepEqual(await lossesOf(rig, hidden(command)), [], command)
  }
  assert.deepEqual(await lossesOf(rig, hidden('rm -rf .git; git init -q')), ['overwritten .git'])
  assert.deepEqual(await lossesOf(rig, 'true | rm .git/description'), ['deleted .git/description'])
})

test("every command keeps the previous content, and the user's edits in between are no losses", async (t) => {
  const rig = rigFor(t, { files: { a: 'v1', b: 'b' } })
  assert.equal(keptText((await rig.run('printf v2 > a')).entries[0]), 'v1')
  assert.equal(keptText((await rig.run('printf v3 > a')).entries[0]), 'v2')
  writeFiles(rig.workspace, { a: 'v4' })
  fs.rmSync(join(rig.workspace, 'b'))
  assert.deepEqual((await rig.run(hidden('rm a'))).entries.map(keptText), ['v4'])
})

test('read-only commands and plain moves need no net', async () => {
  const rig = new Rig({ files: { 'out/a': '' } })
  const needsNet = async (command) => (await rig.plan(command)).net !== undefined
  const without = [
    'ls -la | grep x | sort -u | head',
    'cat a 2>/dev/null',
    'git status && git log -3 && git diff',
    "sed -n '1,20p' a",
    'find . -name "*.ts" | xargs grep x',
    'rm -rf out; ls',
    'cd out && wc -l a',
  ]
  for (const command of without) assert.equal(await needsNet(command), false, command)
  const over = [
    'sort -o a b',
    'sort -uo a b',
    'sort *',
    'find . -delete -name x',
    'find . -fprint a',
    'find . -exec true {} + -exec x {} +',
    'sed -i s/a/b/ a',
    'sed -n "w a" b',
    'sed s/a/b/e a',
    'git st',
    'git -c core.pager=x log',
    'git diff --output=a',
    'ls > a',
    'uniq a b',
    'rg --pre x y',
    './ls',
    'PATH=. ls',
    'env LD_PRELOAD=x ls',
    'ls $(make)',
    'awk 1 a',
    'tree -o a',
    'echo >> x/y || make',
    'ls "',
  ]
  for (const command of over) assert.equal(await needsNet(command), true, command)
})

test('rebuildable folders are skipped until a command names them', async (t) => {
  const files = {
    'node_modules/p/a': '1',
    'node_modules/p/b.orig': '2',
    '.venv/pyvenv.cfg': '',
    '.venv/lib/x': '3',
    'target/CACHEDIR.TAG': '',
    'target/o': '4',
    'data/d': '5',
    'dist/real': '6',
    'src/pyvenv.cfg': '',
    'src/main.py': '7',
    'src/other.py': '8',
  }
  const rig = rigFor(t, { files, config: { net: { skip: ['data/'] } } })
  assert.deepEqual(await lossesOf(rig, hidden('rm -r target/o .venv dist/real src/main.py')), [
    'deleted dist/real',
    'deleted src/main.py',
    'not-kept .venv',
  ])
  await eventually(() => gapsOf(rig), { rebuildable: ['target', 'node_modules'], skipped: ['data'] })
  assert.deepEqual(await lossesOf(rig, 'find . -name "*.orig" -delete'), ['deleted node_modules/p/b.orig'])
  assert.deepEqual(await lossesOf(rig, 'echo > data/d'), ['overwritten data/d'])

  const { entries } = await rig.run('ls && rm -rf node_modules')
  assert.deepEqual(contents(storedPath(entries[0])), { 'p/a': '1' })
  await eventually(() => coverageOf(rig).files, 2)
})

test('a command cannot hide a loss by marking its folder as a cache', async (t) => {
  const rig = rigFor(t, { files: { 'src/a': '1' } })
  assert.deepEqual(await lossesOf(rig, hidden('touch src/CACHEDIR.TAG; rm src/a')), ['deleted src/a'])
})

test('targets outside the workspace are kept when the command names them', async (t) => {
  const rig = rigFor(t, { files: { a: 'new', 'src/a': 'new' } })
  await rig.bash('tar cf t.tar a')
  const commands = [
    'echo > D/a',
    'cp a D',
    'cp -t D a',
    'cp -r src/. D/',
    'cp ./[a] D',
    'cp a x && mv x D/a',
    'ln -sf x D/a',
    'echo | tee D/a',
    'dd if=a of=D/a',
    'truncate -s 0 D/a',
    'sed -i s/o/0/ D/a',
    'perl -pi -e s/o/0/ D/a',
    'sort -o D/a a',
    'tar xf t.tar -C D',
    'find D -type f -delete',
    'ls D/* | xargs rm',
    'for f in D/*; do rm "$f"; done',
    'n=$(ls D | cat -); rm D/$n',
    'cd D && git init -q && git clean -fq',
  ]
  for (const [at, command] of commands.entries()) {
    const folder = writeFiles(join(rig.root, `outside${at}`), { a: 'old' })
    assert.deepEqual((await rig.run(command.replaceAll('D', folder))).entries.map(keptText), ['old'], command)
  }
})

test('a large tree that is about to be deleted is linked, and the links go afterwards', async (t) => {
  const rig = rigFor(t, {
    files: { 'node_modules/big': Buffer.alloc(65 * MB, 1), 'node_modules/spared': Buffer.alloc(65 * MB, 2) },
  })
  const { ino } = fs.statSync(join(rig.workspace, 'node_modules/big'))
  const { entries } = await rig.run('ls; find node_modules -size +1 ! -name spared -delete')
  assert.equal(fs.statSync(storedPath(entries[0])).ino, ino)
  await eventually(() => fs.statSync(join(rig.workspace, 'node_modules/spared')).nlink, 1)
})

test('over the budget a file survives deletion, is listed as not kept if rewritten, and is copied if named', async (t) => {
  const big = (byte) => Buffer.alloc(2 * MB, byte)
  const rig = rigFor(t, { files: { a: big(1), b: big(2), c: big(3), d: big(4), small: 's' }, config: { net: { budgetMB: 4 } } })
  const { entries } = await rig.run(hidden('rm a small; echo x > b; touch c; echo x >> d'))
  assert.deepEqual(describe(entries), ['deleted a', 'deleted small', 'not-kept b'])
  assert.ok(fs.readFileSync(storedPath(entries.find(({ slot }) => slot === 'a'))).equals(big(1)))
  await eventually(() => gapsOf(rig)['no-room'].toSorted(), ['c', 'd'])
  assert.deepEqual(await lossesOf(rig, ': > c'), ['overwritten c'])
})

test('the copy stays within its budget however often files change', async (t) => {
  const rig = rigFor(t, { config: { net: { budgetMB: 2 } } })
  for (let round = 0; round < 12; round++) await rig.run(hidden('for f in a b c; do head -c 400000 /dev/urandom > $f; done'))
  const before = await rig.bash('md5sum *')
  await rig.undo((await rig.run(hidden('rm a b c'))).entries)
  assert.deepEqual(await rig.bash('md5sum *'), before)
  assert.ok(bytesIn(join(rig.store.home, 'net')) <= 2 * MB)
})

for (const how of ['itself', 'after rm']) {
  test(`output that a build replaces ${how} is kept up to the budget, and the user's entries stay`, async (t) => {
    const script = 'mkdir -p dist; head -c 300000 /dev/urandom > dist/app.$RANDOM$RANDOM.js'
    const command = how === 'itself' ? hidden(`rm -rf dist; ${script}`) : `rm -rf dist && ${hidden(script)}`
    const rig = rigFor(t, { files: { 'dist/app.js': "the user's", note: 'n' }, config: { net: { budgetMB: 2 } } })
    await rig.run('rm note')
    for (let round = 0; round < 12; round++) await (await rig.run(command)).protection.trimOutput()
    const entries = listEntries([rig.trash().journal])
    assert.deepEqual(
      entries.map(({ isOutput }) => Boolean(isOutput)),
      [...Array(6).fill(true), false, false],
    )
    assert.equal(bytesIn(join(rig.store.home, 'trash')), 6 * 300_000 + "the user's".length + 1)
  })
}

test('what a command wrote is no mere output once the user has edited it, or a named command replaces it', async (t) => {
  const rig = rigFor(t)
  await rig.run(hidden('echo 1 > edited; echo 1 > named; echo 1 > deleted.csv; echo 1 > plain'))
  fs.appendFileSync(join(rig.workspace, 'edited'), 'by the user')
  const { entries } = await rig.run(`echo 2 > named; ${hidden('echo 2 > edited; rm deleted.csv; echo 2 > plain')}`)
  assert.deepEqual(describe(entries.filter(({ isOutput }) => isOutput)), ['overwritten plain'])
})

test('two sessions side by side each get their own losses', async (t) => {
  const rig = rigFor(t, { files: { a: '1', b: '2', c: '3', d: '4' } })
  const slow = await rig.start(hidden('true'), 'slow')
  await rig.bash('rm a')
  assert.deepEqual(await lossesOf(rig, hidden('rm b'), 'quick'), ['deleted b'])
  assert.deepEqual(await lossesOf(rig, 'rm c', 'quick'), ['deleted c'])
  await rig.bash('rm d')
  const entries = await slow.settle()
  assert.deepEqual(describe(entries), ['deleted a', 'deleted d'])
  await rig.undo(entries)
  assert.deepEqual(contents(rig.workspace), { a: '1', d: '4' })
})

test('the next session reuses the copies, and a copy long unused is removed', async (t) => {
  const first = new Rig({ files: { a: 'x'.repeat(5000), b: 'b' } })
  await first.run(hidden('true'))
  await first.nets.close()
  const net = join(first.store.home, 'net')
  const packs = () =>
    Object.entries(contents(net))
      .filter(([name]) => name.endsWith('.pack'))
      .map(([, bytes]) => bytes.length)

  const second = rigFor(t, { root: first.root })
  assert.deepEqual((await second.run(hidden('rm b'), 'two')).entries.map(keptText), ['b'])
  assert.deepEqual(packs(), [5001])
  await second.nets.close()
  fs.utimesSync(join(net, 'w1', fs.readdirSync(join(net, 'w1'))[0]), 1, 1)
  await second.nets.tidy()
  assert.deepEqual(packs(), [])
})

test("with too many files, only the command's own project and named paths are covered", async (t) => {
  const many = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`bulk/${n}`, 'x']))
  const rig = rigFor(t, { files: { ...many, 'app/package.json': '{}', 'app/src/a': '1', 'app/b': '2', top: '3' }, mostFiles: 20 })
  assert.deepEqual(await lossesOf(rig, `cd app/src && ${hidden('rm a ../b ../../bulk/0')}; echo > ../../top`), [
    'deleted app/b',
    'deleted app/src/a',
    'overwritten top',
  ])
  await eventually(() => coverageOf(rig).projects, [join(rig.workspace, 'app')])
  await assert.rejects(rig.run('ls; rm -r bulk'), /more than 20 files/)
  await assert.rejects(rig.run('rm "$(cat list)"'), /too large to copy whole/)
})

test('FIFOs, link loops and a file that keeps changing hold nothing up', async (t) => {
  const rig = rigFor(t, { files: { a: '1' } })
  await rig.bash('mkfifo pipe; ln -s l2 l1; ln -s l1 l2; ln -s . self')
  const writer = new Worker(`for (;;) require('fs').appendFileSync(${JSON.stringify(join(rig.workspace, 'log'))}, 'x')`, {
    eval: true,
  })
  t.after(() => writer.terminate())
  await eventually(() => fs.existsSync(join(rig.workspace, 'log')), true)
  assert.deepEqual(await lossesOf(rig, hidden('rm a')), ['deleted a'])
  await eventually(() => gapsOf(rig).special, ['pipe'])
})

test('a worker that dies during the command costs nothing', async (t) => {
  const started = []
  process.on('worker', (worker) => started.push(worker))
  const rig = rigFor(t, { files: { a: '1' } })
  const protection = await rig.start(hidden('true'))
  await started[0].terminate()
  await rig.bash('rm a')
  assert.deepEqual((await protection.settle()).map(keptText), ['1'])
})

test('a script that wipes a trash in the workspace does not stop its own losses from being kept', async (t) => {
  const rig = rigFor(t, { files: { a: '1' }, config: { location: 'workspace' } })
  assert.deepEqual((await rig.run(hidden('rm -rf a .dsh-trash; touch .dsh-trash'))).entries.map(keptText), ['1'])
})

test('on a full disk a harmless command runs, a named overwrite is refused, and a loss waits for room', async (t) => {
  const root = scratch()
  if (!mountSmallDisk(t, join(root, 'home'), 4)) return
  const rig = rigFor(t, { root, files: { small: 'x'.repeat(50_000), big: Buffer.alloc(6 * MB) } })
  assert.deepEqual(await lossesOf(rig, hidden('echo fine')), [])
  await assert.rejects(rig.run(': > big'), /no room .* 6 MB needed, \d MB free/)

  const protection = await rig.start(hidden('true'))
  await rig.bash('rm small; cat /dev/zero > ~/filler')
  await protection.settle()
  assert.match(protection.failure, /disk is full/)
  assert.equal((await rig.run(hidden('echo fine'))).stdout, 'fine\n')
  fs.rmSync(join(rig.home, 'filler'))
  await rig.run(hidden('true'))
  assert.deepEqual(listEntries(await rig.store.journals()).map(keptText), ['x'.repeat(50_000)])
})

test('in a tree large enough for scouts, every change is found, with the bytes from just before it', async (t) => {
  const names = Array.from({ length: 4500 }, (_, n) => `d${n % 30}/f${n}`)
  const rig = rigFor(t, { files: Object.fromEntries(names.map((name) => [name, 'first'])) })
  for (let round = 0; round < 20; round++) {
    const picked = names.filter((_, n) => n % 499 === round)
    for (const name of picked) fs.writeFileSync(join(rig.workspace, name), 'users')
    const { entries } = await rig.run(hidden(`for f in ${picked.join(' ')}; do printf agent > $f; done`))
    assert.deepEqual(
      [describe(entries), new Set(entries.map(keptText))],
      [picked.map((name) => `overwritten ${name}`).toSorted(), new Set(['users'])],
    )
  }
})
