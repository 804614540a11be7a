import assert from 'node:assert/strict'
import { test } from 'node:test'
import { hidden, Project } from '../../tools/harness/project.ts'
import { contents, portable, writeFiles } from '../../tools/harness/scratch.ts'
import { findSteps } from '../store/steps.ts'
import { list } from './list.ts'
import { restore } from '../undo/restore.ts'

const FILES = { 'r/a.log': 'log', 'r/old.logs/x': 'xx', 'r/old.logs/y': 'yy', 'r/old.logs.txt': 't', 'r/thesis': 'work' }

for (const command of ['rm -r r', hidden('rm -r r')]) {
  test(`after ${command}, the id of a hit inside the folder restores and purges only that`, async () => {
    const project = new Project({ files: FILES })
    const base = project.workspace
    const search = (query) => list(project.engines, { caller: project.user(), query, limit: 50, base }).rows
    await project.run(command)
    const hits = search('.log').toSorted((a, b) => a.path.localeCompare(b.path))
    assert.deepEqual(
      hits.map(({ path, size }) => [path.replaceAll('\\', '/'), size]),
      [
        ['r/a.log', 3],
        ['r/old.logs', 4],
        ['r/old.logs.txt', 1],
      ],
    )
    assert.deepEqual(search(hits[1].id), [hits[1]])

    const { count, bytes, errors } = project.purge(hits[1].id)
    assert.deepEqual([count, bytes, errors, search('old.logs/x')], [1, 4, [], []])
    assert.equal(project.purge(hits[1].id).count, 0)

    writeFiles(base, { 'r/a.log': 'new', 'r/mine': 'mine' })
    restore(project.engines, { caller: project.agent('safety_restore', ''), ids: [hits[0].id], replace: true, base })
    assert.deepEqual(contents(base), { 'r/a.log': 'log', 'r/mine': 'mine' })
    assert.equal(search('thesis')[0].state, 'kept')
    restore(project.engines, { caller: project.user(), paths: ['r/thesis'], base })
    assert.deepEqual([contents(base)['r/thesis'], search('thesis')[0].state], ['work', 'restored'])
  })
}

test('a search takes wildcards, and finds a name or a command however its accents are stored', async () => {
  const [composed, decomposed] = ['caf\u00E9', 'cafe\u0301']
  const names = ['a.log', 'a.logs', 'src/deep/B.LOG', 'src/what.txt', `${composed}.md`, `${decomposed}.txt`]
  const project = new Project({ files: Object.fromEntries(names.map((name) => [name, name])) })
  await project.run('rm -r a.* src caf*')
  await project.run(`touch new # d\u00E9j\u00E0`)
  const both = [`${decomposed}.txt`, `${composed}.md`]
  for (const [query, expected] of [
    ['*.log', ['a.log', 'src/deep/B.LOG']],
    ['**/?.log', ['a.log', 'src/deep/B.LOG']],
    ['src/*.log', ['src/deep/B.LOG']],
    [project.path('src/*.txt'), ['src/what.txt']],
    ['rc/*.log', []],
    [composed, both],
    [decomposed.toUpperCase(), both],
    [`${composed}.*`, both],
  ]) {
    const paths = project.list(query).map(({ path }) => portable(path))
    assert.deepEqual(paths.toSorted(), expected, query)
    assert.equal(findSteps(project.history, { query }).length, Math.min(1, expected.length), query)
  }
  assert.equal(findSteps(project.history, { query: 'de\u0301ja\u0300' }).length, 1)
})
