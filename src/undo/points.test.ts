import assert from 'node:assert/strict'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { hidden, Project } from '../../tools/harness/project.ts'
import { contents } from '../../tools/harness/scratch.ts'
import { localTime } from '../base/text.ts'
import { marksOf } from '../store/marks.ts'
import { thin } from '../store/thinning.ts'
import { workBetween } from '../views/compare.ts'
import { addMark, removeMark } from './marks.ts'
import { pointOf } from './points.ts'
import { takeBack } from './take-back.ts'

const LINES = Array.from({ length: 30 }, (_, n) => `${n + 1}\n`).join('')

const mark = (project, name, caller = project.user()) => addMark(project.engines, { caller, name })
const go = (project, kind, point, caller = project.user()) =>
  takeBack(project.engines, { caller, target: { kind, point } }).status

/** Two turns of one agent with a mark between them, and then another agent's turn. */
async function worked() {
  const project = new Project({ files: { a: LINES, b: 'b' } })
  project.beginTurn('add the feature')
  await project.run('echo feature > f')
  mark(project, 'Good')
  const atMark = contents(project.workspace)
  project.beginTurn('tidy up')
  await project.run('rm b')
  await project.run('sed -i s/^30$/broken/ a')
  await project.run('echo other > o', 'another session')
  return { project, atMark }
}

test("a rewind to a mark takes in every agent's steps, keeps the user's, and also goes forward", async () => {
  const { project, atMark } = await worked()
  await project.bash('sed -i s/^1$/mine/ a')
  mark(project, 'late')
  const late = contents(project.workspace)
  assert.equal(go(project, 'rewind', ' good '), 'done')
  assert.deepEqual(contents(project.workspace), { ...atMark, a: LINES.replace('1', 'mine') })
  assert.equal(go(project, 'rewind', 'good'), 'nothing')
  go(project, 'rewind', 'late')
  assert.deepEqual(contents(project.workspace), late)
  go(project, 'everything', 'mark:good')
  assert.deepEqual(contents(project.workspace), atMark)
})

test("an agent's rewind to a mark takes only its own steps, and it cannot move or remove a mark", async () => {
  const { project, atMark } = await worked()
  const agent = project.agent('cli', 'safety-trash rewind good')
  go(project, 'rewind', 'good', agent)
  assert.deepEqual(contents(project.workspace), { ...atMark, o: 'other\n' })
  assert.throws(() => mark(project, 'good', agent), { code: 'users-only' })
  assert.throws(() => removeMark(project.engines, { caller: agent, name: 'good' }), { code: 'users-only' })
})

test('a mark that is set during a call parts its step', async () => {
  const project = new Project()
  const call = await project.start(hidden(':'))
  await project.bash('echo 1 > early')
  mark(project, 'between')
  await project.bash('echo 2 > late')
  call.end()
  go(project, 'rewind', 'between')
  assert.deepEqual(contents(project.workspace), { early: '1\n' })
})

test('a turn is undone and rewound to by its number, and each redo takes back one more undo', async () => {
  const { project, atMark } = await worked()
  const states = [contents(project.workspace)]
  go(project, 'undo', 'T2')
  assert.deepEqual(contents(project.workspace), { ...atMark, o: 'other\n' })
  states.push(contents(project.workspace))
  go(project, 'rewind', 't1')
  assert.deepEqual(contents(project.workspace), { a: LINES, b: 'b', o: 'other\n' })
  for (const state of states.toReversed()) {
    go(project, 'redo')
    assert.deepEqual(contents(project.workspace), state)
  }
  assert.throws(() => go(project, 'redo'), { code: 'nothing-to-redo' })
  assert.throws(() => go(project, 'undo', 'good'), { code: 'not-step-or-turn' })
})

test('a time lies after what the user had saved by then, although a scan found that later [slow]', async () => {
  const project = new Project({ files: { a: 'a' } })
  await project.run('echo 1 > b')
  await project.bash('echo mine > a')
  await sleep(1100)
  const time = localTime(Date.now())
  await project.run('echo 2 > b')
  go(project, 'everything', time)
  assert.deepEqual(contents(project.workspace), { a: 'mine\n', b: '1\n' })
})

test('what is no point, or could be two, is told as that', async () => {
  const { project } = await worked()
  mark(project, '0m')
  await project.run('echo later > l')
  await sleep(5)
  assert.throws(() => pointOf(project.history, '0m'), /"0m" can mean "mark:0m" or "20\d\d-/)
  assert.equal(pointOf(project.history, 'time:0m').change, pointOf(project.history, 'now').change)
  for (const [text, code] of Object.entries({
    99: 'no-such-step',
    t9: 'no-such-turn',
    bad: 'no-such-point',
    tomorrow: 'point-in-future',
  })) {
    assert.throws(() => pointOf(project.history, text), { code })
  }
  for (const name of ['12', 't7', 'NOW', 'a..b', '-x', '', 'a\nb']) assert.throws(() => mark(project, name), /name/)
  assert.equal(mark(project, 'GOOD').moved.name, 'Good')
  removeMark(project.engines, { caller: project.user(), name: '0M' })
  assert.deepEqual(
    marksOf(project.history).map(({ name }) => name),
    ['GOOD'],
  )
})

test('two points are compared in either order', async () => {
  const { project } = await worked()
  const { history } = project
  const between = (from, to) =>
    workBetween(history, pointOf(history, from), pointOf(history, to)).files.map(({ type, path }) => `${type} ${path.at(-1)}`)
  assert.deepEqual(between('good', 'now'), ['modified a', 'deleted b', 'created o'])
  assert.deepEqual(between('3', 't1'), ['created b', 'deleted f'])
  assert.deepEqual(between('t2', 'good'), [])
})

test('thinning spares what a mark needs, and no more', async () => {
  const project = new Project()
  await project.run(hidden('seq 30 > a; echo at the mark > b'))
  mark(project, 'good')
  await project.run(hidden('sed -i s/^30$/x/ a; echo between > b'))
  await project.bash('sed -i s/^1$/mine/ a')
  await project.run(hidden('sed -i s/^x$/y/ a; echo last > b'))
  await project.run(hidden('echo 1 > newest'))
  thin(project.history, (lots) => lots.filter(({ rank }) => rank < 4))
  assert.ok(project.entries().includes('not-kept b'))
  go(project, 'rewind', 'good')
  assert.deepEqual(contents(project.workspace), { a: LINES.replace('1', 'mine'), b: 'at the mark\n' })
})
