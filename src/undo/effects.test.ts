// An operation only says which changes should be in effect, and the plan shows what is then written.
import assert from 'node:assert/strict'
import { renameSync, statSync } from 'node:fs'
import { test } from 'node:test'
import { needs } from '../../tools/harness/platform.ts'
import { hidden, Project } from '../../tools/harness/project.ts'
import { contents, writeFiles } from '../../tools/harness/scratch.ts'
import { stateOf } from '../../tools/harness/state.ts'
import { standingOf } from '../views/history/standing.ts'

const edited = ({ diff }) => diff.lines.filter((line) => /^[-+]/.test(line))
const rowsOf = (project, { actions }) =>
  actions.map(({ action, from, path }) =>
    [action, from ?? [], path].flat().join(' ').replaceAll(project.path('x').slice(0, -1), ''),
  )
const standing = (project, id) => standingOf(project.history, [{ id }]).state

async function projectAfter(files, ...commands) {
  const project = new Project({ files })
  for (const command of commands) await project.run(command)
  return project
}

test('over two edits, a conflict shows what take writes', async () => {
  const project = await projectAfter({ cfg: 'PORT=1\n' }, 'echo PORT=2 > cfg', 'echo PORT=3 > cfg')
  writeFiles(project.workspace, { cfg: 'PORT=mine\n' })
  assert.deepEqual(project.rewind(1, { withDiffs: true }).plan.conflicts.map(edited), [['-PORT=mine', '+PORT=1']])
  project.rewind(1, { onConflict: 'take' })
  assert.deepEqual(contents(project.workspace), { cfg: 'PORT=1\n' })
})

test('a conflict over a file that take would delete says so, and both keeps no second file', async () => {
  const project = await projectAfter({}, 'echo 1 > made; echo 1 > other', 'echo 2 > made')
  writeFiles(project.workspace, { made: 'mine\n' })
  const [conflict] = project.rewind(1, { withDiffs: true }).plan.conflicts
  assert.deepEqual([conflict.taking, edited(conflict)], ['removes', ['-mine']])
  project.rewind(1, { onConflict: 'both' })
  assert.deepEqual(contents(project.workspace), { made: 'mine\n' })
})

test('rewinds go back and forward between any two points [slow]', needs('git'), async () => {
  const project = new Project({ files: { a: '1\n2\n3\n', 'd/b': 'b' } })
  await project.bash('git init -qb main && git add . && git commit -qm one')
  const states = []
  for (const command of [
    'echo draft > draft; sed -i s/2/two/ a',
    'rm draft; mv d e; git add -A; git commit -qm two',
    'rm -r e; git switch -qc topic; chmod 600 a',
    'mkdir e; mv a e/b',
  ]) {
    states.push(stateOf(project.workspace))
    await project.run(command)
  }
  for (const step of [1, 2, 4, 3, 1, 4, 2]) {
    assert.deepEqual([project.rewind(step).status, stateOf(project.workspace)], ['done', states[step - 1]], `before step ${step}`)
  }
})

test('a step that was undone in two parts is undone, and its redo brings back no other step', async () => {
  const project = await projectAfter({ a: '1', b: '2', c: '3' }, hidden('rm a b'), hidden('rm c'))
  project.undo(1, { paths: [project.path('a')] })
  assert.equal(standing(project, 1), 'partly-undone')
  project.rewind(1)
  assert.deepEqual([standing(project, 1), standing(project, 2)], ['undone', 'undone'])
  project.undo(1, { target: { kind: 'redo', steps: [1] } })
  assert.deepEqual([contents(project.workspace), standing(project, 1), standing(project, 2)], [{ c: '3' }, 'in-effect', 'undone'])
})

test('a redo returns the edit that take had displaced', async () => {
  const project = await projectAfter({ a: 'old' }, 'printf agent > a')
  writeFiles(project.workspace, { a: 'mine' })
  project.undo(1, { onConflict: 'take' })
  project.undo(1, { target: { kind: 'redo', steps: [1] } })
  assert.deepEqual(contents(project.workspace), { a: 'mine' })
})

for (const name of ['old', 'new']) {
  test(`a file that was edited and renamed is one row, and one tick by the name ${name}`, needs('birth times'), async () => {
    const project = await projectAfter({ old: '1\n2\n3\n' }, 'sed -i s/1/one/ old; touch other', 'mv old new')
    writeFiles(project.workspace, { new: 'one\n2\nmine\n' })
    assert.deepEqual(rowsOf(project, project.rewind(1, { dryRun: true }).plan), ['merge new old', 'remove other'])
    project.rewind(1, { except: [project.path(name)] })
    assert.deepEqual(contents(project.workspace), { new: 'one\n2\nmine\n' })
    project.rewind(1, { paths: [project.path(name)] })
    assert.deepEqual(contents(project.workspace), { old: '1\n2\nmine\n' })
  })
}

test('what keep has left is still in effect, and a plain undo goes on to the step before', async () => {
  const project = await projectAfter({ a: 'old', b: 'old' }, 'touch first', 'printf agent | tee a > b')
  writeFiles(project.workspace, { a: 'mine' })
  project.undo(2, { onConflict: 'keep' })
  assert.deepEqual([standing(project, 2), project.undo(2).status], ['partly-undone', 'conflict'])
  project.undo()
  assert.deepEqual(contents(project.workspace), { a: 'mine', b: 'old' })
})

test('an undo that is asked for again makes no folder', async () => {
  const project = await projectAfter({ 'e/a': 'a' }, hidden('rm e/a'))
  project.undo(1)
  await project.bash('rm -r e')
  assert.deepEqual([project.undo(1).status, stateOf(project.workspace)], ['nothing', {}])
})

const SAVES = {
  'renames the old file away': (project) => {
    renameSync(project.path('a'), project.path('a~'))
    writeFiles(project.workspace, { a: 'one\n2\nmine\n' })
    project.prepare()
    return project.bash('rm a~')
  },
  'deletes it, and writes it after a scan': async (project) => {
    await project.bash('rm a')
    project.prepare()
    writeFiles(project.workspace, { a: 'one\n2\nmine\n' })
  },
}
for (const [how, save] of Object.entries(SAVES)) {
  test(`a file stays the same one when a save ${how}`, async () => {
    const project = await projectAfter({ a: '1\n2\n3\n4\n' }, "printf 'one\\n2\\n3\\n' > a")
    await save(project)
    await project.run('sed -i 1izero a')
    assert.deepEqual([project.rewind(1).plan.conflicts, contents(project.workspace)], [[], { a: '1\n2\nmine\n4\n' }])
  })
}

test("the user's later name and mode for a file hold", needs('birth times'), async () => {
  const project = await projectAfter({ a: '1', 'd/': '' }, 'mv a b; chmod 600 b; touch other')
  await project.bash('mv b d/b; chmod 640 d/b')
  project.undo(1)
  assert.deepEqual([contents(project.workspace), statSync(project.path('d/a')).mode & 0o777], [{ 'd/a': '1' }, 0o640])
})

test('a folder does not go back into one that has since been moved into it', needs('birth times'), async () => {
  const project = await projectAfter({ 'outer/inner/a': '1' }, 'mv outer/inner inner; touch other')
  await project.bash('mv outer inner/outer')
  const { staying } = project.undo(1).plan
  assert.deepEqual(
    [staying, Object.keys(stateOf(project.workspace))],
    [[project.path('inner')], ['inner', 'inner/a', 'inner/outer']],
  )
})

test('an uncertain change is asked about once, and the answer is remembered', async () => {
  for (const [answer, left] of [
    ['keep', { either: 'e' }],
    ['take', {}],
  ]) {
    const project = await projectAfter({}, 'touch first')
    const other = await project.start('./other', 'second')
    const call = await project.start('echo 1 > own; ./script')
    writeFiles(project.workspace, { own: '1', either: 'e' })
    const { step } = call.end()
    other.end()
    const before = contents(project.workspace)
    const { status, plan } = project.undo(step)
    assert.deepEqual(
      [status, plan.conflicts.map(({ path, cause }) => [path, cause]), contents(project.workspace)],
      ['conflict', [[project.path('either'), 'uncertain']], before],
    )
    project.undo(step, { doubts: { uncertain: answer } })
    assert.deepEqual([standing(project, step), project.rewind(1).status, contents(project.workspace)], ['undone', 'done', left])
  }
})

test('a rewind lists what changed beside a job, and takes it only when told to', async () => {
  const project = await projectAfter({ b: 'old' }, 'touch first')
  const job = await project.start('./job')
  job.end({ runsOn: true })
  writeFiles(project.workspace, { b: 'job' })
  const { status, plan } = project.rewind(1)
  assert.deepEqual(
    [status, plan.conflicts.map(({ cause, choice }) => [cause, choice]), contents(project.workspace)],
    ['done', [['job', 'keep']], { b: 'job' }],
  )
  project.rewind(1, { onConflict: 'take' })
  assert.deepEqual(contents(project.workspace), { b: 'old' })
})

test("an agent's rewind does not bring back what the user has undone, and the user's does", async () => {
  const project = await projectAfter({}, 'touch unwanted', 'touch second')
  project.undo(1)
  project.rewind(2, { caller: project.agent('safety_rewind', '') })
  assert.deepEqual(contents(project.workspace), {})
  project.rewind(2)
  assert.deepEqual(contents(project.workspace), { unwanted: '' })
})

test('undoing a turn takes all of its calls, and then the turn before', async () => {
  const project = new Project()
  for (const [turn, command] of [
    [1, 'touch a'],
    [2, 'touch b'],
    [2, 'mv b c; touch d'],
  ]) {
    project.turn = { turn: String(turn), message: 'Go on' }
    await project.run(command)
  }
  const undoTurn = () => project.undo(undefined, { target: { kind: 'undo', wholeTurn: true } })
  assert.deepEqual(
    [undoTurn().status, contents(project.workspace), undoTurn().status, contents(project.workspace)],
    ['done', { a: '' }, 'done', {}],
  )
})

test('keeping all of a step is remembered too, so that a plain undo gets past it', async () => {
  const project = await projectAfter({}, 'touch first')
  const other = await project.start('./other', 'second')
  const call = await project.start('./script')
  writeFiles(project.workspace, { mine: '1' })
  for (const each of [call, other]) each.end()
  const statuses = [{}, { onConflict: 'keep' }, {}].map((options) => project.undo(undefined, options).status)
  assert.deepEqual([statuses, contents(project.workspace)], [['conflict', 'nothing', 'done'], { mine: '1' }])
})

test('a redo is exact after a folder has gone back onto a copy of itself', needs('birth times'), async () => {
  const project = await projectAfter({ 'd/a': '1', 'd/sub/b': '2' }, 'mv d e')
  await project.bash('cp -r e d')
  const before = stateOf(project.workspace)
  const { step } = project.undo(1, { onConflict: 'take' })
  assert.deepEqual(contents(project.workspace), { 'd/a': '1', 'd/sub/b': '2' })
  project.undo(step)
  assert.deepEqual(stateOf(project.workspace), before)
})

for (const command of ['rm -r d', hidden('rm -r d'), 'printf new > d/a']) {
  test(`what a restore reverses is out of effect, until the restore is undone (${command.slice(0, 12)})`, async () => {
    const project = await projectAfter({ 'd/a': 'old' }, 'touch first', command)
    const after = stateOf(project.workspace)
    project.restore(['d'], { replace: true })
    assert.deepEqual([standing(project, 2), project.undo(2).status], ['undone', 'nothing'])
    project.undo(3)
    assert.deepEqual([standing(project, 2), stateOf(project.workspace)], ['in-effect', after])
    project.undo(3, { target: { kind: 'redo', steps: [3] } })
    assert.deepEqual(
      [standing(project, 2), project.undo().status, contents(project.workspace)],
      ['undone', 'done', { 'd/a': 'old' }],
    )
  })
}

test('restoring a version reverses the later changes to its file, and brings back the earlier ones', async () => {
  const project = await projectAfter({ a: '0' }, ...[1, 2, 3].map((version) => `printf ${version} > a`))
  const now = () => [contents(project.workspace).a, ...[1, 2, 3].map((id) => standing(project, id))]
  project.restore(['w1-1-1'], { replace: true })
  assert.deepEqual(now(), ['0', 'undone', 'undone', 'undone'])
  assert.deepEqual(
    [1, 2, 3].flatMap((id) => project.entries(id)),
    ['restored a', 'overwritten a', 'overwritten a'],
  )
  project.restore(['w1-3-1'], { replace: true })
  assert.deepEqual(now(), ['2', 'in-effect', 'in-effect', 'undone'])
  project.undo()
  assert.deepEqual(now(), ['1', 'in-effect', 'undone', 'undone'])
})

test('a copy beside, or under a name that its file has left, reverses nothing', needs('birth times'), async () => {
  const project = await projectAfter({ a: 'old', b: 'old' }, 'printf new | tee a > b', 'mv b c')
  project.restore(['a', 'b'])
  assert.deepEqual(contents(project.workspace), { a: 'new', 'a (restored-1)': 'old', b: 'old', c: 'new' })
  assert.deepEqual([standing(project, 1), standing(project, 2)], ['in-effect', 'in-effect'])
})

test('a restored file is the same unit, also under a later name', needs('birth times'), async () => {
  const project = await projectAfter({ a: 'old' }, 'printf new > a', 'rm a')
  project.restore(['a'])
  await project.bash('mv a b')
  assert.deepEqual([project.undo().status, contents(project.workspace)], ['done', { b: 'old' }])
})

test('a plain undo passes the steps that were reversed by hand, and they stay passed', async () => {
  const project = await projectAfter({ a: '0' }, 'touch first', 'printf 1 > a', 'printf 2 > a', 'touch last')
  await project.bash('printf 1 > a; rm last')
  const { steps, fingerprint } = project.undo(undefined, { dryRun: true }).plan
  assert.deepEqual([steps.map(({ id }) => id), standing(project, 3)], [[2], 'in-effect'])
  assert.deepEqual(
    [project.undo(undefined, { fingerprint }).status, contents(project.workspace)],
    ['done', { a: '0', first: '' }],
  )
  assert.deepEqual([project.undo().status, contents(project.workspace)], ['done', { a: '0' }])
})

test('a plain undo says once that a step has to stay, and then goes on', async () => {
  const project = await projectAfter({}, 'touch first', 'mkdir d')
  writeFiles(project.workspace, { 'd/mine': '1' })
  const { status, plan } = project.undo()
  assert.deepEqual([status, plan.staying], ['nothing', [project.path('d')]])
  assert.deepEqual([project.undo().status, contents(project.workspace)], ['done', { 'd/mine': '1' }])
})

test('a folder that an undo made on the way goes with its content, unless it belongs there by now [slow]', async () => {
  for (const [point, left] of [
    [1, []],
    [3, ['d', 'd/e']],
    [4, ['last']],
  ]) {
    const project = await projectAfter(
      {},
      'mkdir -p d/e; echo 1 > d/e/a',
      hidden('rm d/e/a'),
      hidden('rm -r d; touch last'),
      'touch end',
    )
    project.undo(2)
    project.rewind(point)
    assert.deepEqual(Object.keys(stateOf(project.workspace)), left, `before step ${point}`)
  }
})

test('a folder that a restore made on the way stays if a rewind wants it, however often that is taken back', async () => {
  const project = await projectAfter({ 'e/': '' }, 'touch e/a', 'rm -r e')
  project.restore(['e/a'])
  const { step } = project.rewind(1)
  project.undo(project.undo(step).step)
  assert.deepEqual(Object.keys(stateOf(project.workspace)), ['e'])
})

test("an editor's backup goes with a rewind of everything, also after an undo has changed the file that was saved", async () => {
  const project = new Project({ files: { a: 'first\n' } })
  const { step } = await project.run('echo agent > a')
  await project.bash('mv a a~; echo mine > a')
  project.undo(step, { onConflict: 'take' })
  assert.deepEqual(contents(project.workspace), { a: 'first\n', 'a~': 'agent\n' })
  project.rewind(step, { everything: true })
  assert.deepEqual(contents(project.workspace), { a: 'first\n' })
})

test('keeping both of a folder shows git nothing that it ignored inside', needs('git'), async () => {
  const project = new Project({ files: { '.gitignore': '/config/key\n', 'config/key': 'secret', 'config/a': '1' } })
  await project.bash('git init -q')
  const { step } = await project.run('rm -r config')
  writeFiles(project.workspace, { config: 'mine' })
  const [{ beside }] = project.undo(step, { onConflict: 'both' }).plan.conflicts
  assert.deepEqual(contents(beside), { a: '1', key: 'secret' })
  assert.equal((await project.bash('git add -A && git ls-files')).stdout, '.gitignore\nconfig\n')
})

test(
  "a folder's row counts the files that come, go or move with it, and not those with a row of their own",
  needs('birth times'),
  async () => {
    const project = await projectAfter(
      { a: 'a', 'gone/b': 'b', 'gone/c': 'c', 'old/d': 'd', 'old/sub/e': 'e' },
      hidden('mkdir made; mv a made; echo 1 > made/own; mv gone/b b; rm -r gone; mv old new'),
    )
    const { actions } = project.undo(1, { dryRun: true }).plan
    assert.deepEqual(rowsOf(project, { actions }), [
      'rename made/a a',
      'restore gone',
      'rename b gone/b',
      'remove made',
      'rename new old',
    ])
    assert.deepEqual(
      actions.map(({ files }) => files),
      [undefined, 1, undefined, 1, 2],
    )
  },
)

test('an earlier rewind reads as undone after a rewind of everything only if its result is gone', async () => {
  for (const [point, state] of [
    [1, 'in-effect'],
    [3, 'undone'],
  ]) {
    const project = await projectAfter({}, 'touch a', 'touch b', 'touch c')
    const { step } = project.rewind(2)
    project.rewind(point, { everything: true })
    assert.equal(standing(project, step), state)
  }
})
