// An undo is not always the exact opposite of what it flipped, and later plans must not take it for that.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { needs } from '../../tools/harness/platform.ts'
import { Project } from '../../tools/harness/project.ts'
import { contents, writeFiles } from '../../tools/harness/scratch.ts'
import { stateOf } from '../../tools/harness/state.ts'
import { standingOf } from '../views/history/standing.ts'

/** Each letter is a line. */
const text = (letters) => [...letters].map((letter) => `${letter}\n`).join('')
const read = (project) => contents(project.workspace).f.replaceAll('\n', '')
const save = (project, letters) => writeFiles(project.workspace, { f: text(letters) })

function projectAfter(first, ...versions) {
  const project = new Project({ files: { f: text(first) } })
  for (const letters of versions) project.write('f', text(letters))
  return project
}

for (const way of ['rewind', 'undo']) {
  test(`a line that one step added and the next deleted does not come back with the ${way} that follows an undo of the first`, () => {
    const project = projectAfter('abcde', 'aXbcYde', 'abcYdeZ')
    project.undo(1)
    assert.equal(read(project), 'abcdeZ')
    const { status, step } = way === 'rewind' ? project.rewind(1) : project.undo(2)
    assert.deepEqual([status, read(project)], ['done', 'abcde'])
    project.undo(step)
    assert.equal(read(project), 'abcdeZ')
    project.undo(1, { target: { kind: 'redo', steps: [1] } })
    assert.equal(read(project), 'abcYdeZ')
  })
}

test('nor does it when the user has edited the file before and after that undo, also where the undo did', () => {
  const project = projectAfter('abcdefg', 'aXbcYdefg', 'abcYdeZfg')
  save(project, 'abcYdeZfg1')
  project.undo(1)
  save(project, 'abc2deZfg1')
  assert.deepEqual([project.rewind(1).status, read(project)], ['done', 'abc2defg1'])
})

test('a line that the user has typed again since its undo stays', () => {
  const project = projectAfter('abcdefg', 'Wabcdefg', 'WabXcdefg', 'WabXcdeYfg')
  project.undo(2)
  save(project, 'WabXcdeYfg1')
  project.undo(3)
  project.undo(1)
  assert.equal(read(project), 'abXcdefg1')
})

test('an undo of an earlier step makes no conflict for a rewind on the lines next to it', () => {
  const project = projectAfter('abc', 'ac', 'aXc', 'aXcY')
  assert.equal(project.undo(1, { onConflict: 'take' }).status, 'done')
  assert.deepEqual([project.rewind(2).status, read(project)], ['done', 'ac'])
  const other = projectAfter('abc', 'aBc', 'aB')
  other.undo(1)
  assert.deepEqual([other.rewind(1).status, read(other)], ['done', 'abc'])
})

test('a redo of steps is exact after one of them has gone in and out again', () => {
  const project = projectAfter('abcde', 'aXbcYde', 'abcYdeZ')
  project.rewind(1)
  project.rewind(2)
  project.undo(1)
  project.undo(1, { target: { kind: 'redo', steps: [1, 2] } })
  assert.equal(read(project), 'abcYdeZ')
})

test('a step that the old version was taken over has nothing left to take back', () => {
  const project = projectAfter('abcde', 'aXbcYde', 'abcYde')
  save(project, 'abc1de')
  project.undo(1, { onConflict: 'take' })
  assert.deepEqual([project.rewind(1).status, read(project)], ['nothing', 'abcde'])
})

for (const [what, first, second, options] of [
  ['a file', 'echo new > made', 'rm made', {}],
  ['a folder', 'mkdir made', 'rmdir made', {}],
  ['a content', 'echo new > f', 'echo old > f', {}],
  ['a mode', 'chmod u+x f', 'chmod u-x f', needs('modes')],
  ['a name', 'mv f g', 'mv g f', needs('birth times')],
]) {
  test(`${what} that the next step took away again does not come back either`, options, async () => {
    const project = new Project({ files: { f: 'old\n' } })
    const before = stateOf(project.workspace)
    await project.run(`${first}; touch one`)
    await project.run(`${second}; touch two`)
    assert.deepEqual([project.undo(1).status, project.rewind(1).status, stateOf(project.workspace)], ['done', 'done', before])
  })
}

for (const [what, first, second] of [
  ['a branch', 'git branch topic', 'git branch -D topic'],
  ['a commit', 'git commit -qm two --allow-empty', 'git reset -q HEAD~'],
  ['an entry of the index', 'git rm -q --cached f', 'git add f'],
]) {
  test(`nor does ${what} [slow]`, needs('git'), async () => {
    const project = new Project({ files: { f: 'old\n' } })
    await project.bash('git init -qb main && git add f && git commit -qm one')
    const before = stateOf(project.workspace)
    await project.run(`${first}; touch one`)
    await project.run(`${second}; touch two`)
    assert.equal(project.undo(1, { onConflict: 'take' }).status, 'done')
    assert.deepEqual([project.rewind(1).status, stateOf(project.workspace)], ['done', before])
  })
}

test('a repository that is kept on the way back through an undo leaves that undo as it stands [slow]', needs('git'), async () => {
  const project = new Project({ files: { f: 'old\n' } })
  await project.bash('git init -qb main && git add f && git commit -qm one')
  await project.run('git branch topic; touch one')
  await project.run('git commit -qm two --allow-empty; touch two')
  project.undo(1)
  await project.bash('git commit -qm mine --allow-empty')
  assert.equal(project.rewind(1, { onConflict: 'keep' }).status, 'done')
  assert.deepEqual(
    [1, 2].map((id) => standingOf(project.history, [{ id }]).state),
    ['undone', 'partly-undone'],
  )
  assert.equal((await project.bash('git log --format=%s; git branch')).stdout, 'mine\ntwo\none\n* main\n')
})

for (const [what, edited, taken] of [
  ['conflicts with', 'abcd1efgZhijW', 'abcd1efghij'],
  ['would lose', 'abcdYefgZhijW', 'abcdefghij'],
]) {
  test(`where the way back through an undo ${what} the user's edit, a removed line does not come back unasked`, () => {
    const project = projectAfter('abcdefghij', 'aXbcdYefghij', 'abcdYefgZhij', 'abcdYefgZhijW')
    project.undo(1)
    save(project, edited)
    project.undo(3)
    const { status, plan } = project.undo(2)
    assert.deepEqual(
      [status, plan.conflicts.map(({ cause }) => cause), read(project)],
      ['conflict', ['changed'], edited.slice(0, -1)],
    )
    assert.equal(project.rewind(1).status, 'conflict')
    const { step } = project.undo(2, { onConflict: 'take' })
    assert.equal(read(project), taken)
    project.undo(step)
    assert.equal(read(project), edited.slice(0, -1))
  })
}

test('a line that was there from the start comes back all the same', () => {
  const project = projectAfter('aXbcdefghij', 'aXbcdYefghij', 'abcdYefgZhij', 'abcdYefgZhijW')
  project.undo(1)
  save(project, 'abcd1efgZhijW')
  project.undo(3)
  assert.deepEqual([project.rewind(1).status, read(project)], ['done', 'aXbcd1efghij'])
})
