import assert from 'node:assert/strict'
import { randomBytes } from 'node:crypto'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { megabytesIn, mountSmallDisk } from '../../tools/harness/disks.ts'
import { needs } from '../../tools/harness/platform.ts'
import { hidden, Project } from '../../tools/harness/project.ts'
import { contents, scratch, writeFiles } from '../../tools/harness/scratch.ts'
import { stateOf } from '../../tools/harness/state.ts'
import { prepare } from '../calls/catch-up.ts'
import { verify } from '../retention/verify.ts'
import { coverageOf } from '../views/summary.ts'

const MB = 1 << 20
const many = (count, nameOf, size) => Object.fromEntries(Array.from({ length: count }, (_, n) => [nameOf(n), randomBytes(size)]))
const withBudget = (budgetMB, files) => new Project({ files, config: { net: { budgetMB } } })

test('photos never crowd out the sources, whichever came first [slow]', async () => {
  const project = withBudget(8, { ...many(40, (n) => `a-photos/${n}.jpg`, 300_000), ...many(100, (n) => `src/${n}.js`, 4000) })
  await project.run('make 2>&1')
  writeFiles(
    project.workspace,
    many(300, (n) => `src/new/${n}.js`, 8000),
  )
  const before = contents(project.path('src'))
  assert.doesNotMatch((await project.run(hidden('for f in src/*.js src/new/*; do : > $f; done'))).note, /NOT/)
  project.undo()
  assert.deepEqual(contents(project.path('src')), before)
  assert.ok(project.history.size <= 8 * MB)
  assert.ok(coverageOf(project.engine, 0).gaps.every(({ examples }) => examples.every((path) => path.endsWith('.jpg'))))
})

test(
  'over the budget a file survives deletion, is said to be lost if rewritten, and is copied if named',
  needs('held files'),
  async () => {
    const files = many(4, (n) => 'abcd'[n], 3 * MB)
    const project = withBudget(2, { ...files, small: 's' })
    const { note } = await project.run(hidden('rm a small; dd if=/dev/zero of=b bs=4096 seek=300 count=1 conv=notrunc'))
    assert.deepEqual(project.entries(), ['deleted a', 'deleted small', 'not-kept b'])
    assert.match(note, /NOT kept.*"b" \(there was no room/)
    await project.run(': > c')
    const { ino } = fs.statSync(project.path('d'))
    await project.run('ls; find . -name "[bd]" ! -name b -delete; ls; rm d')
    project.restore(['a', 'c', 'd'], { replace: true })
    for (const name of 'acd') assert.ok(fs.readFileSync(project.path(name)).equals(files[name]), name)
    // What a command deletes by name is given a hard link, which takes no room.
    assert.deepEqual([fs.statSync(project.path('d')).ino, fs.statSync(project.path('b')).nlink], [ino, 1])
  },
)

test('a file that is larger than the free space can still be deleted by name, and comes back', async (t) => {
  const root = scratch()
  if (!mountSmallDisk(t, root, 40)) return
  const files = many(1, () => 'large', 24 * MB)
  const project = new Project({ root, files })
  await project.run('python3 -c pass; rm large')
  assert.deepEqual([project.entries(), contents(project.workspace)], [['deleted large'], {}])
  project.undo()
  assert.ok(fs.readFileSync(project.path('large')).equals(files.large))
})

test('a small change to a large file costs a chunk, and a hole nothing [slow]', async () => {
  const project = new Project({ files: { big: randomBytes(8 * MB) } })
  await project.bash('truncate -s 300M hole; printf x >> hole')
  const sums = [(await project.bash('md5sum big')).stdout]
  for (let call = 1; call <= 10; call++) {
    await project.run(hidden(`printf call-${call} | dd of=big bs=1 seek=${call * 700_000} conv=notrunc`))
    sums.push((await project.bash('md5sum big')).stdout)
  }
  await project.run(hidden('rm hole'))
  assert.ok(project.history.size < 10.5 * MB, `${project.history.size}`)
  project.rewind(4)
  const { size, blocks } = fs.statSync(project.path('hole'))
  assert.deepEqual([(await project.bash('md5sum big')).stdout, size, blocks * 512 < MB], [sums[3], 300 * MB + 1, true])
})

test('what may not be thinned crowds out the largest files first, and that is said', async () => {
  const project = withBudget(4, { ...many(3, (n) => `mine${n}`, MB), source: 'v0' })
  await project.run(hidden('rm mine0 mine1; head -c 1048576 /dev/urandom > data'))
  const { note } = await project.run(hidden('echo other > data; echo v1 > source'))
  assert.match(note, /overwritten "source"[^]*NOT kept.*"data"/)
  assert.ok(project.history.size <= 4 * MB)
})

test('a command that names a file with no room is told so before it runs', async () => {
  const project = withBudget(2, {
    ...many(4, (n) => `data/${'abcd'[n]}.bin`, 3 * MB),
    'fix.py': '',
    'wipe.py': 'open("data/d.bin", "w")',
  })
  const toldOf = async (command) => (await project.start(command)).end().note
  assert.match(
    await toldOf('python3 fix.py data/a.bin'),
    /no room in the history's budget for "data\/a.bin" \(3.0 MB\).*NOT be undone/,
  )
  assert.match(await toldOf('cd data; sqlite3 "a.bin" "delete from t"'), /"data\/a.bin".*NOT be undone/)
  assert.match(await toldOf('python3 wipe.py'), /"data\/d.bin" \(3.0 MB\). It is kept all the same/)
  assert.match(await toldOf('make; rm data/b.bin'), /"data\/b.bin" \(3.0 MB\). It is kept all the same/)
  assert.match(await toldOf(': > data/c.bin'), /"data\/c.bin" \(3.0 MB\). It is kept all the same/)
  for (const harmless of ['wc -c data/a.bin', 'wc -c data/a.bin > size', 'python3 fix.py']) {
    assert.equal(await toldOf(harmless), '')
  }
})

test('sources stay covered after a named file has taken the history past its budget', async () => {
  const project = withBudget(2, { big: randomBytes(5 * MB), source: 'v0' })
  await project.run(': > big')
  await project.run('echo v1 > source; echo new > other')
  project.tidy()
  await project.run(hidden('rm source other'))
  project.undo()
  assert.deepEqual(contents(project.workspace), { big: '', other: 'new\n', source: 'v1\n' })
})

test('on a full disk the copies that are held stay, a harmless command runs, and a named overwrite is refused [slow]', async (t) => {
  const root = scratch()
  if (!mountSmallDisk(t, root, 24)) return
  const files = many(30, (n) => `f${n}`, 20_000)
  const project = new Project({ root, files: { ...files, big: randomBytes(12 * MB) } })
  await project.run('make 2>&1')
  project.upkeep()
  const fill = () => project.bash('cat /dev/zero >> ~/filler')
  await assert.rejects(project.run(': > big'), /no room .* 12 MB needed, \d+ MB free/)
  for (let call = 0; call < 12; call++) {
    await fill()
    const { stdout } = await project.run(
      hidden('for f in f*; do head -c 20000 /dev/urandom | dd of=$f conv=notrunc; done; echo ran'),
    )
    assert.equal(stdout, 'ran\n')
  }
  fs.rmSync(join(project.home, 'filler'))
  assert.equal(project.rewind(1, { everything: true }).status, 'done')
  for (const [name, bytes] of Object.entries(files)) assert.ok(fs.readFileSync(project.path(name)).equals(bytes), name)
  assert.deepEqual(verify(project.engines, { caller: project.user() }).damage, [])
})

test('on a full disk a purge still frees space', async (t) => {
  const root = scratch()
  if (!mountSmallDisk(t, root, 64)) return
  const project = new Project({ root, files: { big: randomBytes(8 * MB) } })
  await project.run(hidden('rm big'))
  project.upkeep()
  project.close()
  await project.bash('cat /dev/zero > ~/filler')
  assert.deepEqual([project.purge().errors, project.entries()], [[], []])
  assert.ok(megabytesIn(project.storeHome) < 2)
})

test('a first scan that is large enough for a second thread keeps every file exactly, also one that changes meanwhile [slow]', async () => {
  const small = Array.from({ length: 6000 }, (_, n) => [`d${n % 50}/f${n}`, `${n} `.repeat(1 + (n % 700))])
  const project = new Project({ files: { ...Object.fromEntries(small), large: randomBytes(20 << 20) } })
  prepare(project.engines, { caller: project.user() })
  project.engine.exclusively(() => project.engine.capture.next(0))
  writeFiles(project.workspace, { 'd49/f5599': 'edited' })
  // Windows sets a time to within a microsecond, so among this many files one may round to the next millisecond.
  const times = process.platform !== 'win32'
  const before = stateOf(project.workspace, { times })
  project.undo((await project.run(hidden('rm -r d* large'))).step)
  assert.deepEqual([stateOf(project.workspace, { times }), project.verify().damage], [before, []])
})
