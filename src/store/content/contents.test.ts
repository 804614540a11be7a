import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { readFileSync, rmSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { onPath } from '../../../tools/harness/programs.ts'
import { hidden, Project } from '../../../tools/harness/project.ts'
import { contents, scratch } from '../../../tools/harness/scratch.ts'
import { status, verify } from '../../retention/verify.ts'
import { SCHEMA } from '../schema.ts'

const FILES = { 'dir/good': 'good', 'dir/bad': 'bad!!', 'dir/large': randomBytes(300_000) }

/** Flips a bit in the stored bytes of the content of this size. */
function damage({ history: { db } }, size) {
  const data = db.value('SELECT data FROM contents WHERE size = ?', size)
  data[data.length - 2] ^= 1
  db.run('UPDATE contents SET data = ? WHERE size = ?', data, size)
}

const verified = (project) => verify(project.engines, { caller: project.user() })

test('damaged content is never said to be kept or restored, and costs only its own file', async () => {
  const project = new Project({ files: FILES })
  await project.run('make 2>&1')
  damage(project, 5)
  damage(project, 300_000 - 2 * 131_072)
  assert.match(
    (await project.run(hidden('rm -r dir'))).note,
    /deleted "dir"[^]*NOT kept.*("dir\/(bad|large)".*){2}its copy is damaged/,
  )
  const results = project.restore(['dir']).map(({ path, error }) => `${path} ${error ?? 'back'}`)
  assert.deepEqual(results.toSorted(), [
    'dir back',
    'dir/bad it was not kept: its copy is damaged',
    'dir/large it was not kept: its copy is damaged',
  ])
  assert.deepEqual(contents(project.workspace), { 'dir/good': 'good' })
  assert.deepEqual(
    verified(project)
      .damage.map(({ path }) => path)
      .toSorted(),
    ['dir/bad', 'dir/large'].map((name) => project.path(name)),
  )
})

test('damage that comes later shows in an undo before anything changes', async () => {
  const project = new Project({ files: FILES })
  await project.run(hidden('rm -r dir'))
  damage(project, 5)
  const { status: outcome, plan } = project.undo()
  assert.deepEqual([outcome, plan.conflicts.map(({ gap }) => gap), contents(project.workspace)], ['conflict', ['damaged'], {}])
  assert.equal(status(project.engines, { caller: project.user() }).damage.length, 1)
})

test('verify mends damaged content that the workspace still has', async () => {
  const project = new Project({ files: FILES })
  await project.run('make 2>&1')
  damage(project, 5)
  assert.deepEqual(verified(project), { contents: 3, mended: 1, damage: [], repaired: [] })
  await project.run(hidden('rm -r dir'))
  project.undo()
  assert.equal(contents(project.workspace)['dir/bad'], 'bad!!')
})

test('a plain copy that is gone or cut short is not said to be kept', () => {
  const project = new Project({ files: { a: 'one', b: 'two' } })
  project.remove('a', 'b')
  const files = join(project.storeHome, 'trash/project-trash-root/w1-21f83772-trash/files/1')
  rmSync(join(files, 'a'))
  truncateSync(join(files, 'b'), 1)
  assert.deepEqual([project.entries(), verified(project).damage.length], [['not-kept a', 'not-kept b'], 2])
  assert.ok(project.restore(['a', 'b']).every(({ error }) => /missing from the trash/.test(error)))
})

const MANUAL = readFileSync(new URL('../../../docs/store.md', import.meta.url), 'utf8')
const NEEDS_TOOLS = { skip: process.env.CI !== 'true' && !(onPath('sqlite3') && onPath('zstd')) && 'no sqlite3 or zstd on PATH' }

test('the commands in the manual get a file out with only sqlite3 and zstd', NEEDS_TOOLS, async () => {
  const script = /```sh\n(cd ~\/.dsh\/safety-trash\/workspaces[^]*?)```/.exec(MANUAL)[1]
  for (const bytes of [Buffer.from('short'), Buffer.concat([randomBytes(200_000), Buffer.alloc(400_000), randomBytes(9)])]) {
    const project = new Project({ files: { 'docs/notes.md': bytes } })
    await project.run(hidden('rm -r docs'))
    const out = scratch()
    execFileSync('sh', ['-ec', script], { env: { PATH: process.env.PATH, HOME: project.home, TMPDIR: out } })
    assert.ok(readFileSync(join(project.home, 'notes.md')).equals(bytes))
  }
})

test('the manual names every table and column', () => {
  for (const [, table, columns] of SCHEMA.matchAll(/CREATE TABLE (\w+) \(([^;]*);/g)) {
    const row = MANUAL.split('\n').find((line) => line.startsWith(`| \`${table}\``)) ?? ''
    for (const [, column] of columns.matchAll(/(\w+) (?:INTEGER|TEXT|BLOB|REAL)/g)) {
      assert.match(row, new RegExp(`\`${column}\``), table)
    }
  }
})
