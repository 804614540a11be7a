import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { appendFileSync, mkdirSync, readFileSync, symlinkSync, utimesSync } from 'node:fs'
import { join, relative } from 'node:path'
import { test } from 'node:test'
import { Project } from '../../../tools/harness/project.ts'
import { snapshot, writeFiles } from '../../../tools/harness/scratch.ts'
import { mountSmallDisk } from '../../../tools/harness/disks.ts'
import { debugLogIn, openDebugLog } from '../../base/debug-log.ts'
import { policyOf } from '../policy.ts'
import { UNCONFINED } from '../sandbox.ts'
import { Review, subjectOf } from './review.ts'

const FILES = {
  'a.log': '',
  'B.LOG': 'b',
  'src/c.log': 'c'.repeat(3000),
  'src/d.ts': 'd',
  'src/empty/': '',
  'cache/e.log': 'e',
  'cache/deep/f': 'f',
  '.hidden.log': 'h',
  'naïve\n.tmp': 't',
}

async function review(project, command, longestScan) {
  const { reaches } = (await project.plan(command)).decision
  const scanning = new Review(
    subjectOf(reaches, policyOf(project.user().configuration, UNCONFINED)),
    command,
    project.workspace,
    () => {},
    longestScan,
  )
  await scanning.scanned
  return scanning
}

const rowsOf = ({ tree }, only) => tree.rows({ query: '', only }, new Set(), 0, 100).rows.filter(({ kind }) => kind === only)
const filesIn = (project) =>
  Object.entries(snapshot(project.workspace)).flatMap(([path, { content }]) =>
    content === undefined || path.startsWith('.git/') ? [] : path,
  )

test('a search that cannot be worked out counts as unknown, and the thread says why in the debug log', async () => {
  const project = new Project({ files: FILES })
  mkdirSync(project.storeHome, { recursive: true })
  openDebugLog(project.storeHome)
  const command = 'find src -user nobody -delete'
  assert.deepEqual((await review(project, command)).state.unknown, [command])
  assert.match(readFileSync(debugLogIn(project.storeHome), 'utf8'), /working out what a search deletes: Error at /)
})

const COMMANDS = [
  'rm *.log src/*',
  'rm -r cache src/../a.log',
  "find . -name '*.log' -delete",
  "find . -iname '*.log' -not -path './cache/*' -delete",
  "find src cache -maxdepth 1 -type f \\( -size +2k -o -name 'e*' \\) -delete",
  "find . -path ./cache -prune -o -name '*.log' -exec rm {} +",
  'find . -type d -name cache -exec rm -rf {} +',
  'find . -type f -empty -delete',
  'find . -type f -mtime +7 -delete',
  'find cache -mindepth 2 -delete',
  'git clean -fdx',
  'git clean -f -e B.LOG',
  'git -C src clean -fdq',
  'git clean -fX',
]

for (const command of COMMANDS) {
  test(`the review lists the files that bash deletes: ${command}`, async () => {
    const project = new Project({ files: { ...FILES, '.gitignore': '*.tmp' } })
    utimesSync(join(project.workspace, 'src/d.ts'), 1e9, 1e9)
    await project.bash('git init -q && git add src/d.ts')
    const before = filesIn(project)
    const scanned = await review(project, command)
    assert.deepEqual([filesIn(project), scanned.state.unknown], [before, []])
    await project.bash(command)
    const after = filesIn(project)
    assert.notDeepEqual(after, before)
    assert.deepEqual(
      rowsOf(scanned, 'file')
        .map(({ path }) => relative(project.workspace, path))
        .toSorted(),
      before.filter((path) => !after.includes(path)).toSorted(),
    )
  })
}

test('a find that would have to run something is marked as unknown, and nothing runs', async () => {
  const project = new Project({ files: FILES })
  const { state } = await review(project, 'find . -exec touch ran \\; -delete')
  assert.deepEqual([state.unknown.length, filesIn(project).includes('ran')], [1, false])
})

test('files that git could not bring back are marked, and the repository runs none of its programs', async () => {
  const project = new Project({ files: { 'd/same': '1', 'd/edited': '2', 'd/new': '3', '.gitattributes': '* filter=spy' } })
  await project.bash(
    'git init -q && git add d/same d/edited && git config filter.spy.clean "touch ran" && git config core.fsmonitor "touch ran"',
  )
  appendFileSync(join(project.workspace, 'd/edited'), 'more')
  const unsaved = async (command) =>
    rowsOf(await review(project, command), 'file')
      .filter(({ isUnsaved, path }) => isUnsaved && path.includes('/d/'))
      .map(({ name }) => name)
  assert.deepEqual(await unsaved('rm -r d'), ['edited', 'new'])
  assert.deepEqual(await unsaved('git clean -fd'), ['new'])
  assert.equal(filesIn(project).includes('ran'), false)
})

test('the scan follows no link and crosses no mount', async (t) => {
  const project = new Project({ files: { 'd/own': '1', 'other/x': '2' } })
  symlinkSync('../other', join(project.workspace, 'd/link'))
  if (!mountSmallDisk(t, join(project.workspace, 'd/disk'), 1)) return
  writeFiles(project.workspace, { 'd/disk/y': '3' })
  const scanned = await review(project, 'rm -r d')
  assert.deepEqual(
    rowsOf(scanned, 'file').map(({ name }) => name),
    ['own'],
  )
  assert.deepEqual(
    rowsOf(scanned, 'folder')
      .filter(({ isClosed }) => isClosed)
      .map(({ name }) => name),
    ['disk'],
  )
})

test('a scan that runs out of time says so', async () => {
  const project = new Project({ files: FILES })
  execFileSync('git', ['init', '-q'], { cwd: project.workspace })
  assert.match(
    (await review(project, 'rm -r cache')).summary,
    /^This would delete 2 files \(2 B\): "cache"\. Git could not bring back 2/,
  )
  const { state, summary } = await review(project, 'rm -r cache', 0)
  assert.deepEqual([state.scan, summary.includes('at least')], ['incomplete', true])
})

test('the search takes a part of a path, wildcards and either Unicode form', async () => {
  const project = new Project({ files: { ...FILES, 'src/g.logs': '', 'src/[id].ts': '' } })
  const { tree } = await review(project, 'rm -r *')
  const found = (query) =>
    tree
      .rows({ query }, new Set(), 0, 100)
      .rows.flatMap(({ kind, name }) => (kind === 'file' ? name : []))
      .toSorted()
  assert.deepEqual(found('*.log'), ['B.LOG', 'a.log', 'c.log', 'e.log'])
  assert.deepEqual([found('src/?.ts'), found('[id].*'), found('deep/F')], [['d.ts'], ['[id].ts'], ['f']])
  assert.deepEqual(found('nai\u0308ve'), ['naïve\n.tmp'])
})
