import assert from 'node:assert/strict'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { Worker } from 'node:worker_threads'
import { needs } from '../../tools/harness/platform.ts'
import { eventually } from '../../tools/harness/eventually.ts'
import { hidden, Project } from '../../tools/harness/project.ts'
import { fullOnly } from '../../tools/harness/runs.ts'
import { contents, portable, QUICK_DISK, scratch, snapshot, writeFiles } from '../../tools/harness/scratch.ts'
import { coverageOf } from '../views/summary.ts'

const MB = 1 << 20

async function lossesOf(project, command) {
  const { step = 0 } = await project.run(command)
  return project.entries(step)
}

const gapsOf = (project) =>
  Object.fromEntries(coverageOf(project.engine, 0).gaps.map(({ cause, examples }) => [cause, examples.toSorted()]))

test('a deleted folder is one entry, and comes back with its modes, mtimes, links and odd names', needs('any name'), async () => {
  const project = new Project({
    files: {
      'tree/a': '1',
      'tree/empty/': '',
      'tree/caf\udce9': '2',
      'tree/\uFFFDdce9': '',
      'tree/big': Buffer.alloc(3 * MB, 7),
    },
  })
  await project.bash("ln -s $'lo\\xffop' tree/link; chmod 750 tree/a; chmod 500 tree/empty; touch -h -d 2020-01-01 tree/* tree")
  const before = snapshot(project.workspace)
  await project.run(hidden('rm -rf tree'))
  const next = new Project({ root: project.root })
  assert.deepEqual([next.entries(), next.list()[0].size], [['deleted tree'], 3 * MB + 2])
  next.restore(['tree'])
  assert.deepEqual(snapshot(project.workspace), before)
})

test(
  "a rename, an append, a mode and git's own work are steps with no entry and no note, and a touch is no step [slow]",
  needs('birth times'),
  async () => {
    const project = new Project({ files: { a: '1', b: '2', 'dir/c': '3', 'dir/empty/': '', log: 'x' } })
    await project.bash('git init -q && git add -A && git commit -qm one')
    const steps = {
      'mv a z': 'renamed z',
      'mv dir other': 'renamed other',
      'echo y >> log': 'modified log',
      'echo y >> log; mv log log.1': 'renamed log.1',
      'chmod 600 b; chmod 700 other': 'mode b, mode other',
      'git add -A; git commit -qm two; git gc -q --prune=now; git branch x; git branch -qD x': 'modified .git',
    }
    for (const [command, changes] of Object.entries(steps)) {
      assert.deepEqual([(await project.run(hidden(command))).note, project.steps().at(-1)], ['', `agent: ${changes}`], command)
    }
    for (const command of ['touch b', 'cp -p b t; mv t b', 'sleep 1; touch z; git status']) {
      assert.equal((await project.run(hidden(command))).step, undefined, command)
    }
    assert.deepEqual(project.entries(), [])
    assert.deepEqual(await lossesOf(project, hidden('rm -rf .git; git init -q')), ['overwritten .git'])
    assert.deepEqual(await lossesOf(project, 'true | rm .git/description'), ['deleted .git/description'])
  },
)

fullOnly(test)(
  'with 201,000 files, most of them ignored, what a script deletes is kept and said [slow]',
  needs('quick files'),
  async () => {
    const files = { 'src/main.js': 'code', '.env': 'secret', '.gitignore': 'data\n.env\n' }
    const project = new Project({ root: scratch(QUICK_DISK), files })
    await project.bash('git init -q; for d in $(seq 201); do mkdir -p data/$d; (cd data/$d; seq 1000 | xargs touch); done')
    assert.match((await project.run(hidden('rm -r src .env'))).note, /^Kept .*deleted ("src", ".env"|".env", "src")\.$/)
    project.restore(['src', '.env'])
    assert.equal((await project.bash('cat src/main.js .env')).stdout, 'codesecret')
    project.close()
  },
)

test('what a script made is kept and said when another command destroys it, however many calls follow [slow]', async () => {
  const project = new Project()
  const sql = (statement) => `python3 -c "import sqlite3; d = sqlite3.connect('app.db'); d.executescript('${statement}')"`
  await project.run(sql('create table t(x); insert into t values (42)'))
  await project.run(hidden('echo measured > raw.csv'))
  const before = contents(project.workspace)
  assert.match((await project.run(sql('delete from t'))).note, /overwritten "app.db"/)
  assert.match((await project.run(hidden('rm raw.csv'))).note, /deleted "raw.csv"/)
  for (let call = 0; call < 70; call++) await project.run(hidden('head -c 200000 /dev/urandom > out'))
  project.restore(['app.db', 'raw.csv'], { replace: true })
  fs.rmSync(project.path('out'))
  assert.deepEqual(contents(project.workspace), before)
})

test('a command that replaces what it wrote itself earns a note only once the user has edited that', async () => {
  for (const build of [
    hidden('mkdir -p dist; echo $RANDOM$RANDOM > dist/app.js'),
    `rm -rf dist && ${hidden('mkdir dist; echo $RANDOM$RANDOM > dist/app.js')}`,
  ]) {
    const project = new Project()
    assert.deepEqual([(await project.run(build)).note, (await project.run(build)).note], ['', ''])
    writeFiles(project.workspace, { 'dist/app.js': 'by hand' })
    assert.match((await project.run(build)).note, /^Kept .*"dist/)
    assert.equal(project.list().filter(({ actor }) => actor === 'agent').length, 2)
  }
})

test('every version that a file tool replaces is kept, and the first is a plain file', () => {
  const project = new Project({ files: { a: 'by the user' } })
  const notes = ['one', 'two', 'three'].map((content) => project.write('a', content).note)
  assert.deepEqual(notes.map(Boolean), [true, false, false])
  assert.deepEqual(Object.values(contents(join(project.storeHome, 'trash'))), ['by the user'])
  project.restore(project.list().map(({ id }) => id))
  assert.deepEqual(contents(project.workspace), {
    a: 'three',
    'a (restored-1)': 'two',
    'a (restored-2)': 'one',
    'a (restored-3)': 'by the user',
  })
})

test('a file tool in a new folder leaves nothing for the next scan to miss', async () => {
  const project = new Project({ files: { a: '' } })
  await project.run('make 2>&1')
  project.write('new/deep/b', '1')
  writeFiles(project.workspace, { 'new/mine': '2' })
  assert.deepEqual(project.steps(), ['agent: created new, created new/deep, created new/deep/b', 'outside: created new/mine'])
})

test('rebuildable folders are skipped until a command names them, and one that goes without a copy is said to', async () => {
  const files = {
    'node_modules/p/a': '1',
    'node_modules/p/b.orig': '2',
    'app/.venv/pyvenv.cfg': '',
    'app/.venv/lib/mine.py': '3',
    'app/main.py': '9',
    'target/CACHEDIR.TAG': '',
    'target/o': '4',
    'data/d': '5',
    'dist/real': '6',
    'src/pyvenv.cfg': '',
    'src/main.py': '7',
    'src/other.py': '8',
  }
  const project = new Project({ files, config: { net: { skip: ['data/'] } } })
  const { note, step } = await project.run(hidden('rm -r target/o app dist/real src/main.py'))
  assert.deepEqual(project.entries(step), ['deleted app', 'deleted dist/real', 'deleted src/main.py', 'not-kept app/.venv'])
  assert.match(note, /NOT kept.*"app\/.venv" \(a folder that a tool can rebuild/)
  assert.deepEqual(
    project.restore(['app']).map(({ path, error }) => [path, error?.slice(0, 15)]),
    [
      ['app', undefined],
      ['app/.venv', 'it was not kept'],
    ],
  )
  assert.deepEqual(gapsOf(project), { rebuildable: ['node_modules', 'target'], skipped: ['data'] })
  assert.deepEqual(await lossesOf(project, 'find . -name "*.orig" -delete'), ['deleted node_modules/p/b.orig'])
  assert.deepEqual(await lossesOf(project, 'echo > data/d'), ['overwritten data/d'])
  await project.run('ls && rm -rf node_modules')
  project.restore([project.list()[0].id])
  assert.deepEqual(contents(project.path('node_modules')), { 'p/a': '1' })
  assert.deepEqual(
    project.steps().filter((text) => text.startsWith('outside')),
    [],
  )
})

test('a command cannot hide a loss by marking its folder as a cache', async () => {
  const project = new Project({ files: { 'src/a': '1' } })
  assert.deepEqual(await lossesOf(project, hidden('touch src/CACHEDIR.TAG; rm src/a')), ['deleted src/a'])
})

test('an unprotected file or folder is never copied, also where its parent is named', async () => {
  const project = new Project({
    files: { 'dir/key': 'TOP SECRET', 'dir/a': '1', 'tmp/x': 'TOP SECRET' },
    config: { unprotectedPaths: ['dir/key', 'tmp'] },
  })
  assert.deepEqual(await lossesOf(project, 'ls; rm -r dir tmp'), ['deleted dir'])
  assert.ok(!Object.values(contents(project.storeHome)).join().includes('TOP SECRET'))
})

test('targets outside the workspace are kept when the command names them [slow]', async () => {
  const project = new Project({ files: { a: 'new', 'src/a': 'new' } })
  await project.bash('tar cf t.tar a')
  const commands = [
    'echo > D/a',
    'cp a D',
    'cp -t D a',
    'cp -r src/. D/',
    'cp ./[a] D',
    'cp a x && mv x D/a',
    ...(needs('links').skip ? [] : ['ln -sf x D/a']),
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
    'rm -r D && mkdir D',
  ]
  for (const [at, command] of commands.entries()) {
    const folder = writeFiles(join(project.root, `outside${at}`), { a: 'old' })
    const { step } = await project.run(command.replaceAll('D', portable(folder)))
    assert.deepEqual([project.undo(step).status, contents(folder)], ['done', { a: 'old' }], command)
  }
})

test('with the home folder as the workspace, only the projects worked in and named paths are covered', async (t) => {
  const files = { 'Photos/1': 'x', 'app/package.json': '{}', 'app/src/a': '1', 'app/b': '2', top: '3' }
  const project = new Project({ files, folder: 'home' })
  const { HOME, USERPROFILE = '' } = process.env
  t.after(() => Object.assign(process.env, { HOME, USERPROFILE }))
  Object.assign(process.env, { HOME: project.home, USERPROFILE: project.home })
  assert.deepEqual(await lossesOf(project, `cd app/src && ${hidden('rm a ../b ../../Photos/1')}; echo > ../../top`), [
    'deleted app/b',
    'deleted app/src/a',
    'overwritten top',
  ])
  assert.deepEqual(coverageOf(project.engine, 0).projects, ['app'])
  await assert.rejects(project.run('rm "$(cat list)"'), /Only some projects.*Write the paths out/)
})

test('FIFOs, link loops and a file that keeps changing hold nothing up', needs('links'), async (t) => {
  const project = new Project({ files: { a: '1' } })
  await project.bash('mkfifo pipe; ln -s l2 l1; ln -s l1 l2; ln -s . self')
  const writer = new Worker(`for (;;) require('fs').appendFileSync(${JSON.stringify(project.path('log'))}, 'x')`, { eval: true })
  t.after(() => writer.terminate())
  await eventually(() => fs.existsSync(project.path('log')), true)
  assert.match((await project.run(hidden('rm a'))).note, /^Kept [^\n]*: deleted "a"\.$/)
  assert.deepEqual([project.entries(), gapsOf(project).special], [['deleted a'], ['pipe']])
})

test("a folder of the user's that is named like ours is covered, and can be deleted", async () => {
  const project = new Project({ files: { '20240101-trash/list': 'mine', 'w1-20240102-trash/list': 'mine too' } })
  assert.deepEqual(await lossesOf(project, hidden('rm -r 20240101-trash')), ['deleted 20240101-trash'])
  assert.deepEqual(await lossesOf(project, 'rm -r w1-20240102-trash'), ['deleted w1-20240102-trash'])
})

test('a deleted file is not taken for a new one that got its inode', async () => {
  const project = new Project({ files: { '.keep': '', same: 'x' } })
  assert.deepEqual(await lossesOf(project, hidden('rm .keep; touch other; rm same; printf x > again')), [
    'deleted .keep',
    'deleted same',
  ])
})

test('a script that wipes a trash in the workspace does not stop its own losses from being kept', async () => {
  const project = new Project({ files: { a: '1', b: '2' }, config: { location: 'workspace' } })
  await project.run(`rm b; ${hidden('rm -rf a .dsh-trash')}`)
  project.restore(['.'])
  assert.deepEqual(contents(project.workspace), { a: '1', b: '2' })
})

test(
  'in a tree large enough for stat threads, every change is found, with the bytes from just before it [slow]',
  needs('quick files'),
  async (t) => {
    const names = Array.from({ length: 4500 }, (_, n) => `d${n % 30}/f${n}`)
    const project = new Project({ files: Object.fromEntries(names.map((name) => [name, 'first'])) })
    t.after(() => project.close())
    for (let round = 0; round < 20; round++) {
      const picked = names.filter((_, n) => n % 499 === round)
      for (const name of picked) fs.writeFileSync(project.path(name), 'users')
      const { step } = await project.run(hidden(`for f in ${picked.join(' ')}; do printf agent > $f; done`))
      project.upkeep()
      assert.deepEqual(project.entries(step), picked.map((name) => `overwritten ${name}`).toSorted())
      project.undo(step)
      assert.deepEqual(new Set(picked.map((name) => fs.readFileSync(project.path(name), 'utf8'))), new Set(['users']))
    }
  },
)
