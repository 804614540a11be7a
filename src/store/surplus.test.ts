// What is given up under pressure, in which order, and what never is.
import assert from 'node:assert/strict'
import { randomBytes } from 'node:crypto'
import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { passDays } from '../../tools/harness/clock.ts'
import { megabytesIn } from '../../tools/harness/disks.ts'
import { needs } from '../../tools/harness/platform.ts'
import { hidden, Project } from '../../tools/harness/project.ts'
import { fullOnly } from '../../tools/harness/runs.ts'
import { contents, writeFiles } from '../../tools/harness/scratch.ts'
import { upkeep } from '../retention/upkeep.ts'
import { coverageOf } from '../views/summary.ts'
import { compact } from './space.ts'
import { RANK, surplusOf } from './surplus.ts'
import { thin } from './thinning.ts'

const MB = 1 << 20
const random = (name, size = 200_000) => `head -c ${size} /dev/urandom > ${name}`
const REPOSITORY = 'git init -q; git config user.name t; git config user.email t@example.test; git add .; git commit -qm one'

/** Thins all but the cover. */
const thinAllOld = ({ history }) => thin(history, (lots) => lots.filter(({ rank }) => rank < RANK.cover))
const isKept = (project, path) =>
  project
    .list(path)
    .map(({ state }) => state === 'kept')
    .toReversed()
const uncovered = (project) => coverageOf(project.engine, 0).gaps.flatMap(({ examples }) => examples)

test('older versions go first, then last versions, then small ones of today, and then the largest cover', async (t) => {
  const project = new Project({ files: { large: randomBytes(900_000), medium: randomBytes(400_000) } })
  await project.run(`${random('last')}; ${random('older')}`)
  await project.run(hidden('rm last'))
  await project.run(random('older'))
  await project.run(hidden(': > older'))
  passDays(2, t)
  for (const text of ['one', 'two']) await project.run(`echo ${text} > today`)
  await project.run('mkdir newest')
  const lost = () => [...project.entries().filter((line) => line.startsWith('not-kept')), ...uncovered(project)]
  const seen = []
  for (let lot = 0; lot < 4; lot++) {
    thin(project.history, (lots) => lots.slice(0, 1))
    seen.push(lost().join().replaceAll('not-kept ', ''))
  }
  assert.deepEqual(seen, ['older', 'last,older', 'last,older,older', 'last,older,older,today'])
  assert.deepEqual(
    surplusOf(project.history)
      .map(({ rank, order }) => [rank, -order])
      .slice(0, 2),
    [900_000, 400_000].map((size) => [RANK.cover, size]),
  )
  assert.match(project.list('last')[0].detail, /thinned/)
})

test('a small edit outlasts the builds for a month, but a step that rewrites many small files does not', async (t) => {
  const project = new Project()
  const rewriteMany = `for n in $(seq 10); do ${random('part$n', 40_000)}; done`
  for (const text of ['one', 'two', 'three']) await project.run(`echo ${text} > source`)
  for (const command of [random('bundle'), hidden('rm bundle'), rewriteMany, rewriteMany, rewriteMany]) await project.run(command)
  const oldestAfter = (days, rank) => {
    passDays(days, t)
    thin(project.history, (lots) => lots.filter((lot) => lot.rank <= rank))
    return ['source', 'bundle', 'part1'].map((path) => isKept(project, path)[0])
  }
  assert.deepEqual(oldestAfter(29, RANK.older), [true, true, false])
  assert.deepEqual(oldestAfter(2, RANK.older), [false, true, false])
})

test('what the agent made and destroyed stays for a day, and what the user deleted for thirty', async (t) => {
  const project = new Project()
  await project.run(`${random('its')}; ${random('mine')}`)
  await project.run(hidden('rm its'))
  rmSync(project.path('mine'))
  await project.run('mkdir newest')
  const after = (days) => (passDays(days, t), thinAllOld(project), project.entries())
  assert.deepEqual(after(0.9), ['deleted its', 'deleted mine'])
  assert.deepEqual(after(28), ['deleted mine', 'not-kept its'])
})

/** Each leaves the user's bytes in the oldest entry of "work". */
const DISPLACEMENTS = {
  overwritten: [random('work')],
  'stashed and popped': ['git stash -qu', 'git stash pop -q', random('work')],
  'copied there and back': ['cp work copy', 'rm work', 'cp copy work', 'rm copy', random('work')],
  'renamed there and back': ['mv work other', 'chmod 600 other', 'mv other work', random('work')],
  'moved to the trash': ['rm work', random('work')],
}

for (const [how, commands] of Object.entries(DISPLACEMENTS)) {
  test(`the user's work is never thinned once a call has ${how} it`, async (t) => {
    const project = new Project({ files: { a: 'a' } })
    await project.bash(REPOSITORY)
    project.prepare()
    const work = randomBytes(200_000)
    writeFiles(project.workspace, { work })
    for (const command of [...commands, random('work'), random('work'), 'rm work']) await project.run(command)
    passDays(400, t)
    project.tidy()
    thinAllOld(project)
    const rows = project.list('work')
    assert.ok(rows.some(({ state }) => state === 'not-kept'))
    project.restore([rows.findLast(({ path }) => path === 'work').id])
    assert.ok(readFileSync(project.path('work')).equals(work))
  })
}

test("a copy of the user's work stays theirs after the original that they deleted has expired", async (t) => {
  const project = new Project({ files: { original: randomBytes(200_000) } })
  await project.run('cp original copy')
  rmSync(project.path('original'))
  await project.run(hidden('rm copy'))
  passDays(40, t)
  project.tidy()
  thinAllOld(project)
  assert.deepEqual(project.entries(), ['deleted copy'])
})

test("the last version of the user's file is kept although the agent wrote it, and so is what an undo displaced", async (t) => {
  const project = new Project({ files: { mine: 'v0' } })
  for (const command of [random('mine'), random('mine'), hidden('rm mine'), random('undone')]) await project.run(command)
  project.undo()
  passDays(400, t)
  thinAllOld(project)
  assert.deepEqual([isKept(project, 'mine'), isKept(project, 'undone')], [[true, false, true], [true]])
})

test('a database and its log go together or not at all', async (t) => {
  const project = new Project({ files: { 'a.db-wal': randomBytes(200_000) } })
  for (const command of [random('a.db'), `${random('a.db')}; ${random('a.db-wal')}`, random('a.db'), random('a.db')]) {
    await project.run(command)
  }
  passDays(2, t)
  thinAllOld(project)
  assert.deepEqual(
    project
      .list('a.db')
      .filter(({ path }) => path === 'a.db')
      .map(({ state }) => state),
    ['not-kept', 'not-kept', 'kept'],
  )
})

test('a superseded pack goes, but not the pack of a repository that the agent deleted [slow]', async (t) => {
  const project = new Project({ files: { data: randomBytes(MB) } })
  await project.bash(`${REPOSITORY}; git rm -q data; git commit -qm two; git gc -q`)
  for (const n of [1, 2, 3]) await project.run(`git commit -q --allow-empty -m ${n}; git gc -q`)
  const { step } = await project.run(hidden('rm -rf .git'))
  passDays(400, t)
  assert.ok(project.history.size > 4 * MB)
  thinAllOld(project)
  assert.ok(project.history.size < 2 * MB)
  project.restore([project.list('.git').find((row) => row.step === step).id])
  assert.equal((await project.bash('git fsck 2>&1 && git log --format=%s | xargs')).stdout, '3 2 1 two one\n')
})

test(
  'moved dependency folders and builds go too, with their plain copies, and are listed as not kept',
  needs('links'),
  async (t) => {
    const project = new Project({
      files: {
        'node_modules/x/index.js': randomBytes(MB),
        'target/CACHEDIR.TAG': '',
        'target/app': randomBytes(MB),
        'notes/a': 'mine',
      },
    })
    await project.run(`mkdir dist; ${random('dist/a1b2.js', MB)}; ln -s a1b2.js dist/main.js`)
    await project.run('rm -r node_modules target dist notes')
    project.preset({ totalMB: 1 })
    upkeep(project.engines, {})
    assert.deepEqual(project.entries(), ['deleted dist', 'deleted node_modules', 'deleted notes', 'deleted target'])
    passDays(2, t)
    upkeep(project.engines, {})
    assert.deepEqual(project.entries(), ['deleted notes', 'not-kept dist', 'not-kept node_modules', 'not-kept target'])
    assert.deepEqual(Object.values(contents(join(project.storeHome, 'trash'))), ['mine'])
  },
)

test(
  "builds with hashed names give way to the user's file at the next call, with no upkeep [slow]",
  needs('birth times'),
  async (t) => {
    const project = new Project({ config: { net: { budgetMB: 4 } } })
    const build = hidden('rm -f chunk-*; for n in $(seq 30); do head -c 40000 /dev/urandom > chunk-$RANDOM$RANDOM; done')
    for (let round = 0; round < 5; round++) await project.run(build)
    const mine = randomBytes(500_000)
    writeFiles(project.workspace, { mine })
    project.prepare()
    assert.ok(uncovered(project).includes('mine'))
    passDays(2, t)
    await project.run(hidden(': > mine'))
    project.undo()
    assert.deepEqual([readFileSync(project.path('mine')).equals(mine), uncovered(project)], [true, []])
  },
)

test('nothing is thinned for a file that would not fit even then', async (t) => {
  const project = new Project({ config: { net: { budgetMB: 4 } }, files: { mine: randomBytes(2 * MB) } })
  for (const command of [hidden('rm mine'), random('a'), random('a'), random('a')]) await project.run(command)
  passDays(2, t)
  writeFiles(project.workspace, { video: randomBytes(2 * MB) })
  project.prepare()
  assert.deepEqual([isKept(project, 'a'), uncovered(project)], [[true, true], ['video']])
})

test("a call makes room in the total from another workspace's oldest versions [slow]", async (t) => {
  const first = new Project()
  first.preset({ totalMB: 12 })
  for (let round = 0; round < 8; round++) await first.run(random('out', MB))
  first.close()
  passDays(2, t)
  const files = { a: randomBytes(2 * MB), b: randomBytes(2 * MB) }
  const second = first.beside('second', files)
  await second.run(hidden('rm a b'))
  assert.deepEqual(second.entries(), ['deleted a', 'deleted b'])
  assert.ok(megabytesIn(join(first.storeHome, 'workspaces')) < 12)
  const kept = isKept(first, 'out')
  assert.deepEqual([kept[0], kept.at(-1), kept], [false, true, kept.toSorted()])
})

test('upkeep meets a lowered total by giving up the largest cover, but not while a call is open there', async () => {
  const first = new Project({ files: { video: randomBytes(4 * MB), source: 'a' } })
  const second = first.beside('second', { photo: randomBytes(MB), source: 'b' })
  for (const project of [first, second]) project.prepare()
  first.preset({ totalMB: 4 })
  const call = await second.start('make')
  const open = await first.start('make')
  upkeep(first.engines, {})
  assert.deepEqual([uncovered(first), uncovered(second)], [[], []])
  for (const each of [call, open]) each.end()
  upkeep(first.engines, {})
  assert.deepEqual([uncovered(first), uncovered(second)], [['video'], []])
  assert.match((await first.run(hidden('echo x > video; rm source'))).note, /deleted "source"[^]*NOT kept.*"video"/)
  assert.deepEqual(first.verify().damage, [])
})

fullOnly(test)('the space that each lot promises is what comes free, whatever the sizes and the sharing [slow]', async (t) => {
  for (const [size, count] of [
    [300, 3000],
    [9000, 200],
    [40_000, 60],
    [MB, 4],
  ]) {
    const project = new Project()
    const shared = randomBytes(size >> 1)
    const bytes = () => Buffer.concat([shared, randomBytes(size >> 1)])
    for (let round = 0; round < 3; round++) {
      const call = await project.start('make')
      writeFiles(project.workspace, Object.fromEntries(Array.from({ length: count }, (_, n) => [`f${n}`, bytes()])))
      call.end()
      project.prepare()
    }
    passDays(2, t)
    const { history } = project
    const [lot] = surplusOf(history)
    const before = history.size
    thin(history, (lots) => lots.slice(0, 1))
    compact(history)
    assert.ok(Math.abs(before - history.size - lot.stored) < lot.stored / 10, `${size}: ${lot.stored}, ${before - history.size}`)
  }
})
