// The fixture was written by commit ac4f9f5. Its steps:
//   1 edits a   2 deletes b and c   3 undoes 2 for b alone   4 renames a   5 writes d, and names ssh   6 undoes 5   7 undoes 6
//   8 creates n   9 rewinds 8   10 creates a file while another call is open
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { projectScript } from '../../../tools/harness/project-script.ts'
import { Project } from '../../../tools/harness/project.ts'
import { contents, writeFiles } from '../../../tools/harness/scratch.ts'

const FILES = { b: 'b', d: 'x', either: 'e', renamed: 'one\n2\n3\n' }
const STEPS = ['call', 'call', 'undo', 'call', 'call', 'undo undone', 'redo', 'call undone', 'rewind', 'call uncertain']

function oldProject() {
  const project = new Project({ files: FILES })
  cpSync(join(import.meta.dirname, '../../../tools/fixtures/store-v2-undos'), project.storeHome, { recursive: true })
  writeFiles(project.storeHome, { 'workspaces/w1/path': project.workspace })
  return project
}

const stepsOf = (project) =>
  project
    .log()
    .filter(({ id }) => id <= STEPS.length)
    .map(({ kind, isUndone, isUncertain }) => [kind, isUndone && 'undone', isUncertain && 'uncertain'].filter(Boolean).join(' '))
    .toReversed()

test('a migrated history has the tables of a new one, and knows what was undone', () => {
  const schemaOf = ({ history }) => history.db.all('SELECT name, sql FROM sqlite_schema ORDER BY name')
  const project = oldProject()
  assert.deepEqual([stepsOf(project), schemaOf(project), project.verify().damage], [STEPS, schemaOf(new Project()), []])
})

for (const [what, step, status, changed] of [
  ['an edit of a file that was renamed since', 1, 'done', { renamed: '1\n2\n3\n' }],
  ['the rest of a step that was undone in part', 2, 'done', { c: 'c' }],
  ['that part', 3, 'done', { b: undefined }],
  ['a step that was undone and redone', 5, 'done', { d: 'd' }],
  ['a step that was rewound', 8, 'nothing', {}],
  ['that rewind', 9, 'done', { n: 'n' }],
  ['an uncertain step', 10, 'conflict', {}],
]) {
  test(`after the migration, undoing ${what} gives "${status}"`, () => {
    const project = oldProject()
    assert.deepEqual(
      [project.undo(step).status, contents(project.workspace)],
      [status, JSON.parse(JSON.stringify({ ...FILES, ...changed }))],
    )
  })
}

test('a rewind goes back and forward over the old undos, and names what an old command did elsewhere', () => {
  const project = oldProject()
  const { limits } = project.rewind(1, { onConflict: 'take' }).plan
  assert.deepEqual(
    [contents(project.workspace), limits],
    [{ a: '1\n2\n3\n', b: 'b', c: 'c', d: 'd', either: 'e' }, [{ kind: 'other-machine', command: 'ssh host.invalid true' }]],
  )
  project.rewind(4)
  assert.deepEqual(contents(project.workspace), { a: 'one\n2\n3\n', b: 'b', d: 'd', either: 'e' })
})

test('a migration that is killed at any statement is done again [slow]', () => {
  for (let nth = 1; ; nth += 3) {
    const project = oldProject()
    const work = `const { prototype } = require('node:sqlite').StatementSync
      const { run } = prototype
      let count = 0
      prototype.run = function (...values) {
        if (++count === ${nth}) process.kill(process.pid, 'SIGKILL')
        return run.apply(this, values)
      }
      project.history`
    const { status, stderr } = spawnSync(process.execPath, projectScript({ root: project.root }, work), { encoding: 'utf8' })
    assert.deepEqual([stderr, stepsOf(project)], ['', STEPS], `at statement ${nth}`)
    project.close()
    if (status === 0) return assert.ok(nth > 10)
  }
})
