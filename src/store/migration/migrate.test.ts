// The fixtures are what users have on disk. Never change one: a new format gets a fixture of its own.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { appendFileSync, cpSync, existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { crc32 } from 'node:zlib'
import { projectScript, withFault } from '../../../tools/harness/project-script.ts'
import { Project, SESSION } from '../../../tools/harness/project.ts'
import { contents, writeFiles } from '../../../tools/harness/scratch.ts'
import { SettingsLevels } from '../../settings/levels.ts'

const FIXTURE = join(import.meta.dirname, '../../../tools/fixtures/store-v1')
const JOURNAL = `journals/w1/${SESSION}.jsonl`
const RESTORED = {
  'config (restored-1).txt': 'three',
  'config.txt': 'new',
  'notes/a.md': 'one',
  'notes/草稿.md': 'two',
  'pending.txt': 'six',
}
const ENTRIES = ['deleted notes', 'deleted pending.txt', 'overwritten config.txt', 'restored back.txt']

const signed = (text) => text.replace(/^(.*),"sum":\d+}$/gm, (_, body) => `${body},"sum":${crc32(body)}}`)

/** Only the workspace's path changes, to one that the test may write to. */
function oldProject() {
  const project = new Project({ files: { 'config.txt': 'new' } })
  cpSync(FIXTURE, project.storeHome, { recursive: true })
  const journal = readFileSync(join(FIXTURE, JOURNAL), 'utf8').replace(/"\/home\/user\/project([^"]*)"/g, (_, inside) =>
    JSON.stringify(project.path(inside)),
  )
  writeFiles(project.storeHome, { 'workspaces/w1/path': project.workspace, [JOURNAL]: signed(journal) })
  return project
}

test('a format 1 store opens whole, with its ids, its guard events and the call that a crash had left open', () => {
  const project = oldProject()
  assert.deepEqual(project.entries(), ENTRIES)
  assert.equal(project.history.db.value('SELECT count(*) FROM guard_events'), 1)
  project.restore(['21f83772-1-1', '21f83772-2-1', 'pending.txt'])
  assert.deepEqual([contents(project.workspace), project.verify().damage], [RESTORED, []])
  assert.deepEqual(
    ['journals', 'active', 'net'].filter((name) => existsSync(join(project.storeHome, name))),
    [],
  )
})

test('a format 2 store opens whole', () => {
  const project = new Project({ files: { 'config.txt': 'new', 'renamed.txt': 'five' } })
  cpSync(join(FIXTURE, '../store-v2'), project.storeHome, { recursive: true })
  writeFiles(project.storeHome, { 'workspaces/w1/path': project.workspace })
  project.rewind(1, { everything: true })
  const files = {
    'notes/a.md': 'one',
    'notes/草稿.md': 'two',
    'config.txt': 'three',
    'large.txt': 'four\n'.repeat(60_000),
    'old.txt': 'five',
  }
  assert.deepEqual([contents(project.workspace), project.verify().damage], [files, []])
})

test('the settings of format 1 apply unchanged', () => {
  const { settings, problems } = new SettingsLevels(oldProject().storeHome, {}).resolve({ workspace: 'w1', session: SESSION })
  assert.deepEqual([problems, settings.mode, settings.net.budgetMB, settings.guard.action], [[], 'strict', 512, 'deny'])
})

test('the calls of format 1 can be undone, and what an undo displaces is kept', () => {
  const project = oldProject()
  const stepOf = (path) => project.list(path)[0].step
  assert.deepEqual([project.undo(stepOf('notes')).status, project.undo(stepOf('config.txt')).status], ['done', 'done'])
  assert.deepEqual(contents(project.workspace), { 'config.txt': 'three', 'notes/a.md': 'one', 'notes/草稿.md': 'two' })
  project.undo(project.log()[0].id)
  assert.equal(contents(project.workspace)['config.txt'], 'new')
})

test('a deletion that was restored in format 1 keeps its size, and does not hold up a rewind', () => {
  const project = oldProject()
  writeFiles(project.workspace, { 'back.txt': 'edited since' })
  assert.equal(project.list('back.txt')[0].size, 4)
  assert.equal(project.rewind(1).status, 'done')
  assert.deepEqual(contents(project.workspace), {
    'back.txt': 'edited since',
    'config.txt': 'three',
    'notes/a.md': 'one',
    'notes/草稿.md': 'two',
    'pending.txt': 'six',
  })
  project.undo(project.log()[0].id)
  assert.deepEqual(contents(project.workspace), { 'back.txt': 'edited since', 'config.txt': 'new' })
})

test('an undo passes over a call of format 1 whose file was restored, unless that has gone again', () => {
  const secondUndo = (files) => {
    const project = oldProject()
    writeFiles(project.workspace, files)
    project.undo()
    return [project.undo().status, contents(project.workspace)['config.txt']]
  }
  assert.deepEqual(secondUndo({ 'back.txt': 'four' }), ['done', 'three'])
  assert.deepEqual(secondUndo({}), ['conflict', 'new'])
})

test('a restore of format 1 is named after what it replaced', () => {
  const project = oldProject()
  const journal = join(project.storeHome, JOURNAL)
  const text = readFileSync(journal, 'utf8').replace('"bash","label":"echo new > config.txt"', '"replace","label":""')
  writeFileSync(journal, signed(text))
  assert.equal(project.list('config.txt')[0].command, 'restore config.txt')
})

test('a migration that is killed at any point is done again, with nothing twice [slow]', () => {
  for (let nth = 1; ; nth++) {
    const project = oldProject()
    const env = { ...process.env, ...withFault(`kill,*,${nth},/.dsh/`) }
    if (spawnSync(process.execPath, projectScript({ root: project.root }, 'project.list()'), { env }).status === 0) {
      return assert.ok(nth > 3)
    }
    assert.deepEqual(project.entries(), ENTRIES, `at call ${nth}`)
    project.close()
  }
})

test('a damaged line spoils only itself, and its files stay listed', () => {
  const project = oldProject()
  const journal = join(project.storeHome, JOURNAL)
  writeFileSync(journal, readFileSync(journal, 'utf8').replace('notes","reason', 'nozes","reason'))
  appendFileSync(journal, '{"v":1,"torn')
  assert.deepEqual(project.entries(), [...ENTRIES.slice(1), 'placed by hand 1'].toSorted())
})

test('while an older install still runs, its journal stays, and what it adds is imported later', () => {
  const project = oldProject()
  const journal = join(project.storeHome, JOURNAL)
  const lines = readFileSync(journal, 'utf8').split('\n')
  const fifth = lines.findIndex((line) => line.includes('"n":5'))
  const marker = (owner) => join(project.storeHome, 'active', `${owner},w1,${SESSION}`)
  const live = `${process.pid}-${Math.round(performance.timeOrigin)}`
  writeFileSync(journal, `${lines.slice(0, fifth).join('\n')}\n`)
  renameSync(marker('4242-1767225600000'), marker(live))
  project.list()
  project.close()
  appendFileSync(journal, lines.slice(fifth).join('\n'))
  renameSync(marker(live), marker('4242-1767225600000'))
  assert.deepEqual([new Project({ root: project.root }).entries(), existsSync(journal)], [ENTRIES, false])
})

test('what only the old cache still held of an interrupted script is listed', () => {
  const project = oldProject()
  const index = [
    [1, 'pack'],
    [project.path('lost'), 'file', 0o100644, 4, 1000, 0, 0, 0, 0, 2],
  ]
  writeFiles(join(project.storeHome, 'net/w1/4242-1767225600000'), {
    'index.jsonl': index.map((line) => `${JSON.stringify(line)}\n`).join(''),
    'copies/pack': '..mine..',
    '1.watch': JSON.stringify({ id: 'watch', session: SESSION, origin: { tool: 'bash', label: 'sh tidy.sh' } }),
  })
  project.restore(['lost'])
  assert.deepEqual([contents(project.workspace).lost, existsSync(join(project.storeHome, 'net'))], ['mine', false])
})

test('a file that was edited since format 1 restored it is not said to be that version', () => {
  const project = oldProject()
  writeFiles(project.workspace, { 'back.txt': 'edited since' })
  assert.match(project.restore([project.list('back.txt')[0].id])[0].error, /its only copy was put back/)
  assert.equal(contents(project.workspace)['back.txt'], 'edited since')
})
