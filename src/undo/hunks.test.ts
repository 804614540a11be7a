import assert from 'node:assert/strict'
import * as fs from 'node:fs'
import { test } from 'node:test'
import { needs } from '../../tools/harness/platform.ts'
import { Project } from '../../tools/harness/project.ts'
import { contents } from '../../tools/harness/scratch.ts'
import { stateOf } from '../../tools/harness/state.ts'
import { takeNotices } from '../store/notices.ts'
import { showPlan } from '../views/history/plans.ts'
import { standingOf } from '../views/history/standing.ts'
import { showStep } from '../views/log.ts'
import { planLines } from '../views/plan-text.ts'
import { listHunks } from './hunks.ts'
import { takeBack } from './take-back.ts'

/** Sixty numbered lines, with others in the place of some. */
const text = (changed = {}, end = '\n') =>
  Array.from({ length: 60 }, (_, at) => `${changed[at + 1] ?? `line ${at + 1}`}${end}`).join('')

const THREE = { 5: 'five', 25: 'twenty-five', 45: 'forty-five' }

const list = (project, steps) => listHunks(project.engines, { caller: project.user(), target: { kind: 'undo', steps } }).files
const outs = (project, steps) => list(project, steps)[0].hunks.map(({ isOut }) => isOut)
const read = (project, name = 'f') => fs.readFileSync(project.path(name), 'utf8')
const save = (project, content, name = 'f') => fs.writeFileSync(project.path(name), content)
const standing = (project, ...steps) =>
  standingOf(
    project.history,
    steps.map((id) => ({ id })),
  ).state
const redo = (project, steps) => takeBack(project.engines, { caller: project.user(), target: { kind: 'redo', steps } })

function undoHunks(project, steps, numbers, options = {}) {
  const all = list(project, steps).flatMap(({ hunks }) => hunks)
  const hunks = numbers.map((at) => all[at].id)
  return takeBack(project.engines, { caller: project.user(), target: { kind: 'undo', steps }, hunks, ...options })
}

function edited() {
  const project = new Project({ files: { f: text() } })
  project.prepare()
  return { project, step: project.write('f', text(THREE)).step }
}

test('the hunks are those of the diff, and undoing them one by one leaves the step undone', () => {
  const project = new Project({ files: { f: text() } })
  const before = stateOf(project.workspace, { times: true })
  const { step } = project.write('f', text(THREE))
  const [{ hunks }] = list(project, [step])
  const [{ diff }] = showStep(project.engines, { caller: project.user(), step }).changes
  assert.deepEqual(
    hunks.flatMap(({ lines }) => lines),
    diff.lines,
  )

  assert.equal(undoHunks(project, [step], [1]).status, 'done')
  assert.deepEqual([read(project), standing(project, step)], [text({ ...THREE, 25: undefined }), 'partly-undone'])
  assert.deepEqual(list(project, [step])[0].hunks, hunks.with(1, { ...hunks[1], isOut: true }))
  assert.match(JSON.stringify(takeNotices(project.storeHome, project.session)), /undid some of your edits/)
  assert.equal(undoHunks(project, [step], [1]).status, 'nothing')
  undoHunks(project, [step], [0, 1])
  undoHunks(project, [step], [2])
  assert.deepEqual([stateOf(project.workspace, { times: true }), standing(project, step)], [before, 'undone'])
  assert.deepEqual([outs(project, [step]), project.undo(step).status], [[true, true, true], 'nothing'])
})

test('what the user writes in place of an undone hunk is no conflict for the rest', () => {
  const { project, step } = edited()
  undoHunks(project, [step], [1])
  save(project, text({ ...THREE, 25: 'mine' }))
  assert.equal(undoHunks(project, [step], [0]).status, 'done')
  assert.deepEqual([project.undo().status, read(project)], ['done', text({ 25: 'mine' })])
})

test('a later edit is a conflict only for its own hunk, and keeping it leaves the others to undo', () => {
  const { project, step } = edited()
  save(project, text({ ...THREE, 25: 'mine', 6: 'next to it' }))
  assert.equal(undoHunks(project, [step], [1]).status, 'conflict')
  assert.equal(undoHunks(project, [step], [1], { onConflict: 'keep' }).status, 'nothing')
  assert.equal(undoHunks(project, [step], [0, 2]).status, 'done')
  assert.deepEqual([read(project), outs(project, [step])], [text({ 25: 'mine', 6: 'next to it' }), [true, false, true]])
  assert.equal(project.undo(undefined, { onConflict: 'keep' }).status, 'nothing')
  assert.throws(() => project.undo(), { code: 'nothing-to-undo' })
  assert.deepEqual([standing(project, step), outs(project, [step])], ['partly-undone', [true, false, true]])
})

test('taking the old version of a hunk replaces only its lines, and the plan says so', () => {
  const { project, step } = edited()
  const mine = { 26: 'next to it', 55: 'far from it' }
  save(project, text({ ...THREE, ...mine, 25: 'mine' }))
  const { plan } = undoHunks(project, [step], [1], { onConflict: 'take' })
  assert.equal(read(project), text({ ...THREE, ...mine, 25: undefined }))
  const lines = planLines(plan, { base: project.workspace, mostFiles: 9, mostLines: 0 }).map((line) => line.text)
  assert.match(lines.join('\n'), /merge +"f", and the rest of the file stays\n.*\n.*the old lines come back there/)
  assert.deepEqual([project.undo(step).status, read(project)], ['done', text(mine)])
})

test('a plan that takes a hunk out does not go forward, and one that brings it back does', () => {
  const { project, step } = edited()
  const isForward = (target) => showPlan(project.engines, { caller: project.user(), target }).actions[0].isForward
  assert.equal(isForward({ kind: 'undo', steps: [step], hunks: [list(project, [step])[0].hunks[0].id] }), false)
  const undo = undoHunks(project, [step], [0]).step
  assert.equal(isForward({ kind: 'undo', steps: [undo] }), true)
  assert.equal(isForward({ kind: 'undo', steps: [project.undo(undo).step] }), false)
})

test('each undo of a hunk can be taken back in any order, and a redo of the step brings all back', () => {
  const { project, step } = edited()
  const [first, second, third] = [0, 1, 2].map((at) => undoHunks(project, [step], [at]).step)
  project.undo(first)
  assert.deepEqual([read(project), outs(project, [step])], [text({ 5: 'five' }), [false, true, true]])
  project.undo(third)
  assert.equal(read(project), text({ ...THREE, 25: undefined }))
  project.undo(second)
  assert.deepEqual([read(project), standing(project, step)], [text(THREE), 'in-effect'])
  for (const at of [0, 2]) undoHunks(project, [step], [at])
  redo(project, [step])
  assert.deepEqual([read(project), standing(project, step)], [text(THREE), 'in-effect'])
})

for (const everything of [false, true]) {
  test(`a rewind${everything ? ' of everything' : ''} reaches the points before and after the undo of a hunk`, () => {
    const { project, step } = edited()
    const undo = undoHunks(project, [step], [1]).step
    const later = project.write('g', 'g').step
    const points = [
      [step, text(), 'undone'],
      [later, text({ ...THREE, 25: undefined }), 'partly-undone'],
      [undo, text(THREE), 'in-effect'],
    ]
    for (const [point, content, state] of [...points, ...points.toReversed().slice(1)]) {
      project.rewind(point, { everything })
      assert.deepEqual([contents(project.workspace), standing(project, step)], [{ f: content }, state])
    }
  })
}

test('a redo of some steps brings all back, also after a rewind that went forward for one of them', () => {
  const project = new Project({ files: { f: text() } })
  const steps = [{ 5: 'five' }, THREE].map((each) => project.write('f', text(each)).step)
  project.undo(steps[0])
  project.rewind(steps[1])
  redo(project, steps)
  assert.deepEqual([read(project), standing(project, ...steps)], [text(THREE), 'in-effect'])
})

test('a rewind to before an earlier rewind is no conflict with a hunk that was undone in between', () => {
  const project = new Project({ files: { f: text() } })
  const steps = [THREE, { ...THREE, 25: 'again' }].map((each) => project.write('f', text(each)).step)
  const { step } = project.rewind(steps[1])
  undoHunks(project, [steps[0]], [1])
  assert.deepEqual([project.rewind(step).status, read(project)], ['done', text({ ...THREE, 25: 'again' })])
})

test("undoing a turn's hunk does not bring back a step that was reversed by hand", () => {
  const project = new Project({ files: { f: text() } })
  const steps = [{ 5: 'five', 25: 'twenty-five' }, THREE].map((each) => project.write('f', text(each)).step)
  save(project, text({ 5: 'five', 25: 'twenty-five' }))
  undoHunks(project, steps, [0])
  assert.equal(read(project), text({ 25: 'twenty-five' }))
})

test('a hunk of which a version is no longer kept is a conflict, and is never taken for undone', () => {
  const { project, step } = edited()
  undoHunks(project, [step], [1])
  project.purge('f')
  const before = read(project)
  assert.deepEqual([list(project, [step]), project.undo(step).status], [[], 'conflict'])
  assert.deepEqual([project.undo(step, { onConflict: 'take' }).status, read(project)], ['nothing', before])
})

test('a hunk of a turn is taken out of the steps that made it, and of no others', () => {
  const project = new Project({ files: { f: text() } })
  const steps = [{ 5: 'draft' }, { 5: 'five', 25: 'twenty-five' }, THREE].map((each) => project.write('f', text(each)).step)
  undoHunks(project, steps, [0])
  assert.deepEqual(
    steps.map((step) => standing(project, step)),
    ['undone', 'partly-undone', 'in-effect'],
  )
  assert.deepEqual(outs(project, [steps[1]]), [true, false])
  project.undo()
  assert.equal(read(project), text({ 25: 'twenty-five' }))
  project.undo()
  assert.deepEqual([read(project), standing(project, ...steps)], [text(), 'undone'])
})

test("what the user saved between a turn's steps stays, also inside a hunk", () => {
  const project = new Project({ files: { f: text() } })
  const first = project.write('f', text({ 5: 'five', 45: 'forty-five' })).step
  const mine = { 7: 'mine', 25: 'mine too' }
  save(project, text({ 5: 'five', 45: 'forty-five', ...mine }))
  const steps = [first, project.write('f', text({ 5: 'five', 45: 'forty-five', ...mine, 9: 'nine' })).step]
  assert.deepEqual(outs(project, steps), [false, true, false])
  undoHunks(project, steps, [0, 1])
  assert.equal(read(project), text({ 45: 'forty-five', ...mine }))
  undoHunks(project, steps, [2])
  assert.deepEqual([read(project), standing(project, ...steps)], [text(mine), 'undone'])
})

const wide = (content) => Buffer.from(`\ufeff${content}`, 'utf16le')
const FORMATS = {
  CRLF: (changed) => Buffer.from(text(changed, '\r\n')),
  'no final newline': (changed) => Buffer.from(text(changed).slice(0, changed[60] ? undefined : -1)),
  'a byte order mark': (changed) => Buffer.from(`\ufeff${text(changed)}`),
  GBK: (changed) => Buffer.from(text(changed).replaceAll('line', '\xd6\xd0\x81\x40'), 'latin1'),
  'UTF-16LE': (changed) => wide(text(changed, '\r\n').replaceAll('line', '\u0a41\u4e00')),
  'UTF-16BE': (changed) => wide(text(changed).replaceAll('line', '\u4e00\u0a41')).swap16(),
}

for (const [name, bytesOf] of Object.entries(FORMATS)) {
  test(`hunks go back byte for byte: ${name}`, async () => {
    const project = new Project({ files: { f: '' } })
    save(project, bytesOf({}))
    const call = await project.start('./edit')
    save(project, bytesOf({ 1: 'first', 30: 'middle', 60: 'last' }))
    const { step } = call.end()
    undoHunks(project, [step], [0, 2])
    assert.deepEqual(fs.readFileSync(project.path('f')), bytesOf({ 30: 'middle' }))
  })
}

test('new line ends and a new encoding are in no hunk, and go back with the last', async () => {
  const project = new Project({ files: { f: text() } })
  const call = await project.start('./edit')
  save(project, wide(text(THREE, '\r\n')))
  const { step } = call.end()
  undoHunks(project, [step], [0, 1])
  assert.deepEqual(fs.readFileSync(project.path('f')), wide(text({ 45: 'forty-five' }, '\r\n')))
  undoHunks(project, [step], [2])
  assert.deepEqual([read(project), standing(project, step)], [text(), 'undone'])
})

test(
  "a hunk follows later renames, and the step's own rename stays until the file is asked for",
  needs('birth times'),
  async () => {
    const project = new Project({ files: { f: text() } })
    const call = await project.start('./edit')
    fs.renameSync(project.path('f'), project.path('g'))
    save(project, text(THREE), 'g')
    const { step } = call.end()
    fs.renameSync(project.path('g'), project.path('h'))
    undoHunks(project, [step], [0])
    assert.deepEqual(contents(project.workspace), { h: text({ ...THREE, 5: undefined }) })
    fs.renameSync(project.path('h'), project.path('g'))
    undoHunks(project, [step], [1, 2])
    const [{ id, hasRest }] = list(project, [step])
    assert.deepEqual([contents(project.workspace), hasRest, standing(project, step)], [{ g: text() }, true, 'partly-undone'])
    project.undo(step, { hunks: [id] })
    assert.deepEqual([contents(project.workspace), standing(project, step)], [{ f: text() }, 'undone'])
  },
)

test('an undo of both a rename and an edit is listed as one rename', needs('birth times'), async () => {
  const project = new Project({ files: { f: text() } })
  await project.run('mv f g; echo more >> g')
  project.undo()
  assert.deepEqual(project.steps(), ['agent: renamed g', 'undo: renamed f'])
})

test('a new or deleted file is one hunk, and its folder follows', needs('modes'), async () => {
  const project = new Project({ files: { 'old/a': 'a\n', 'old/b': 'b\n' } })
  fs.chmodSync(project.path('old'), 0o710)
  const before = stateOf(project.workspace)
  const { step } = await project.run('mkdir -p new/deep; echo c > new/deep/c; echo d > new/d; rm -r old')
  undoHunks(project, [step], [1, 2])
  assert.deepEqual(contents(project.workspace), { 'new/d': 'd\n', 'old/a': 'a\n' })
  undoHunks(project, [step], [0, 3])
  assert.deepEqual([stateOf(project.workspace), standing(project, step)], [before, 'undone'])
})

test('an id from elsewhere changes nothing, and binary files and undos have no hunks', () => {
  const { project, step } = edited()
  const binary = project.write('b', 'a\0b').step
  const [{ id, hunks }] = list(project, [step])
  for (const [of, wrong] of [
    [binary, hunks[0].id],
    [step, `${id}:4`],
    [step, ''],
  ]) {
    assert.throws(() => project.undo(of, { hunks: [wrong] }), { code: 'no-such-hunk' })
  }
  assert.deepEqual([project.undo(step, { hunks: [] }).status, read(project)], ['nothing', text(THREE)])
  assert.deepEqual([list(project, [binary]), list(project, [project.undo(step).step])], [[], []])
})
