import assert from 'node:assert/strict'
import { existsSync, readdirSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { needs } from '../../tools/harness/platform.ts'
import { hidden, Project } from '../../tools/harness/project.ts'
import { contents, scratch } from '../../tools/harness/scratch.ts'

test('ids differ between workspaces, and between sessions whose ids start alike, also in a shared folder', async () => {
  const [root, config] = [scratch(), { location: 'custom', folder: scratch() }]
  const projects = ['one', 'two'].map(
    (folder) => new Project({ root, folder, config, files: { a: `${folder} a`, b: `${folder} b` } }),
  )
  for (const project of projects) {
    await project.run('rm a', '0193f5a2-aaaa-7000-8000-000000000001')
    await project.run('rm b', '0193f5a2-bbbb-7000-8000-000000000002')
  }
  const rows = projects.flatMap((project) => project.list())
  assert.deepEqual([new Set(rows.map(({ id }) => id)).size, readdirSync(config.folder).length], [4, 4])
  projects[0].purge(rows[0].id)
  projects[0].restore(rows.slice(1).map(({ id }) => id))
  assert.deepEqual(
    projects.map(({ workspace }) => contents(workspace)),
    [{ a: 'one a' }, { a: 'two a', b: 'two b' }],
  )
})

for (const location of ['default', 'workspace']) {
  test(`a renamed workspace finds its history again, with the ${location} location`, needs('birth times'), async () => {
    const old = new Project({ files: { a: '1', b: '2', c: '3' }, config: { location } })
    await old.run(`rm a; ${hidden('rm b')}`)
    renameSync(old.workspace, join(old.root, 'renamed'))
    const renamed = new Project({ root: old.root, folder: 'renamed', config: { location } })
    assert.deepEqual([renamed.entries(), renamed.steps().length], [['deleted a', 'deleted b'], 1])
    renamed.undo()
    assert.deepEqual(
      [readdirSync(renamed.workspace).filter((name) => name !== '.dsh-trash'), existsSync(old.workspace)],
      [['a', 'b', 'c'], false],
    )
  })
}

test('restoring by id from elsewhere follows a workspace that was renamed', needs('birth times'), async () => {
  const old = new Project({ files: { a: '1' } })
  const [{ id }] = old.remove('a')
  renameSync(old.workspace, join(old.root, 'renamed'))
  new Project({ root: old.root, folder: 'other' }).restore([id])
  assert.deepEqual([contents(join(old.root, 'renamed')), existsSync(old.workspace)], [{ a: '1' }, false])
})

test('a workspace that a script deleted whole is made again', async () => {
  const project = new Project({ files: { a: '1', 'dir/b': '2' } })
  await project.run(hidden('rm -rf "$PWD"'))
  assert.deepEqual([project.undo().status, contents(project.workspace)], ['done', { a: '1', 'dir/b': '2' }])
})

test("nested workspaces list each other's entries, each once", async () => {
  const mono = new Project({ folder: 'mono', files: { top: '0', 'pkg/a': 'secret a', 'pkg/b': '2' } })
  const pkg = new Project({ root: mono.root, folder: 'mono/pkg', session: 'other' })
  await pkg.run('make 2>&1')
  await mono.run(hidden('rm top pkg/a'))
  await pkg.run(hidden('rm b'))
  assert.deepEqual(
    [pkg.entries(), mono.entries()],
    [
      ['deleted a', 'deleted b'],
      ['deleted pkg/a', 'deleted pkg/b', 'deleted top'],
    ],
  )
  assert.deepEqual(
    mono.list().map(({ actor }) => actor),
    ['agent', 'agent', 'agent'],
  )
  mono.restore(['pkg/b'])
  pkg.purge(pkg.list('a')[0].id)
  assert.deepEqual([contents(mono.workspace), pkg.entries()], [{ 'pkg/b': '2' }, ['restored b']])
  assert.ok(!Object.values(contents(mono.storeHome)).join().includes('secret a'))
})

test('the store still opens after its home has been moved', () => {
  const project = new Project({ files: { a: '1' } })
  project.remove('a')
  project.close()
  const root = scratch()
  renameSync(project.home, join(root, 'home'))
  new Project({ root }).restore([project.path('a')])
  assert.deepEqual(contents(project.workspace), { a: '1' })
})

test('looking in an unknown folder starts no history', () => {
  const project = new Project({ files: { a: '1' } })
  assert.deepEqual([project.list(), project.log(), project.purge().count, existsSync(project.storeHome)], [[], [], 0, false])
})
