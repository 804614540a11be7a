// Damaged histories: that they spare the others, are told of, and can be repaired.
import assert from 'node:assert/strict'
import { randomBytes } from 'node:crypto'
import { closeSync, openSync, readFileSync, statSync, truncateSync, writeSync } from 'node:fs'
import { test } from 'node:test'
import { hidden, Project } from '../../tools/harness/project.ts'
import { contents } from '../../tools/harness/scratch.ts'
import { PAGE } from '../store/database.ts'
import { setAsideIn } from '../store/salvage.ts'
import { list } from '../views/list.ts'
import { space } from '../views/trash/space.ts'
import { forget } from './forget.ts'
import { purge } from './purge.ts'
import { recoverAll, upkeep } from './upkeep.ts'
import { status, verify } from './verify.ts'

function overwrite(file, position, length) {
  const descriptor = openSync(file, 'r+')
  writeSync(descriptor, Buffer.alloc(length, 0xab), 0, length, position)
  closeSync(descriptor)
}

/** Each is given the file, and the first page of each table. */
const DAMAGES = {
  'cut short': (file) => truncateSync(file, 40_000),
  emptied: (file) => truncateSync(file, 0),
  'overwritten at its start': (file) => overwrite(file, 0, 4096),
  'overwritten in its changes': (file, pages) => overwrite(file, (pages.changes - 1) * PAGE, PAGE),
}

async function damaged(damage, files = {}) {
  const project = new Project({ files: { moved: 'plain copy', present: 'p', ...files } })
  await project.run('rm moved')
  for (const name of Object.keys(files)) await project.run(hidden(`rm ${name}`))
  const { file, db, workspace, folder } = project.history
  const pages = Object.fromEntries(db.all('SELECT name, rootpage FROM sqlite_schema'))
  project.close()
  damage(file, pages)
  return { project, workspace, folder }
}

for (const [how, damage] of Object.entries(DAMAGES)) {
  test(`a history that was ${how} spares the others`, async () => {
    const { project, workspace } = await damaged(damage)
    const other = project.beside('other', { a: '1' })
    await other.run('rm a')
    const asked = { caller: other.user(), base: other.workspace }
    const paths = ({ engines }, caller) => list(engines, { ...asked, caller, all: true, limit: 9 }).rows.map(({ path }) => path)
    recoverAll(other.engines)
    assert.deepEqual([paths(other, other.user()), paths(project, project.user())], [['a'], ['a']])
    assert.deepEqual(
      upkeep(other.engines, {}).map(({ failure }) => failure?.code),
      ['history-damaged', undefined],
    )
    assert.deepEqual([status(other.engines, asked).damage, other.verify().damage], [[], []])
    const failures = space(other.engines, asked).workspaces.flatMap(({ id, failure }) => (failure ? id : []))
    assert.deepEqual(failures, ['w1'])
    const { misses } = purge(other.engines, asked)
    assert.deepEqual(
      [misses.map(({ path, failure }) => [path, failure.code]), other.entries()],
      [[[workspace.path, 'history-damaged']], []],
    )
    project.close()
    forget(other.engines, workspace)
    assert.ok(!Object.values(contents(project.storeHome)).includes('plain copy'))
  })

  test(`the user of a history that was ${how} is told the way out, and it works`, async () => {
    const { project } = await damaged(damage)
    assert.match(project.verify().damage[0].detail, /is damaged; safety-trash verify --repair/)
    const told = await project.run('rm present; touch made').then(({ note }) => note, String)
    assert.match(told, /verify --repair/)
    assert.doesNotMatch(told, /free some space|are safe/)
    const { repaired, damage: left } = verify(project.engines, { caller: project.user(), repair: true })
    assert.deepEqual([repaired.length, left, project.verify().repaired], [1, [], []])
    // The plain copy is still listed, if only as placed by hand.
    assert.ok(project.list().length > 0 && Object.values(contents(project.storeHome)).includes('plain copy'))
    await project.bash('echo again > present')
    await project.run(hidden('rm present'))
    project.undo()
    assert.equal(contents(project.workspace).present, 'again\n')
  })
}

const PARTIAL = {
  'a hole in its middle': (file) => overwrite(file, (statSync(file).size / PAGE - 60) * PAGE, 3 * PAGE),
  'its end cut off': (file) => truncateSync(file, statSync(file).size - 20 * PAGE),
}

for (const [how, damage] of Object.entries(PARTIAL)) {
  test(`a repair of a history with ${how} saves the rest exactly, and keeps the damaged file until a purge [slow]`, async () => {
    const files = Object.fromEntries(Array.from({ length: 20 }, (_, n) => [`f${n}`, randomBytes(100_000)]))
    const { project, folder } = await damaged(damage, files)
    const { repaired, damage: left } = verify(project.engines, { caller: project.user(), repair: true })
    const [{ steps, lost, setAside }] = repaired
    assert.deepEqual([steps, setAsideIn(folder), left], [21, [setAside], []])
    const back = project.restore(Object.keys(files)).flatMap(({ path, error }) => (error ? [] : path))
    assert.ok(back.length >= 15 && back.length < 20 && lost === 20 - back.length, `${back.length} came back`)
    for (const name of back) assert.ok(readFileSync(project.path(name)).equals(files[name]))
    assert.ok(project.purge('moved').holders.some(({ isSetAside }) => isSetAside))
    assert.deepEqual([project.purge().holders.filter(({ isSetAside }) => isSetAside), setAsideIn(folder)], [[], []])
  })
}
