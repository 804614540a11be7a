/** A file with a size and no blocks is real here. Only the system's name and its flag for such a file are imitated. */
import assert from 'node:assert/strict'
import childProcess from 'node:child_process'
import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { basename, join } from 'node:path'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { hidden, Project } from '../../tools/harness/project.ts'
import { contents, scratch, writeFiles } from '../../tools/harness/scratch.ts'
import { isNotDownloaded } from '../base/cloud.ts'

const ON_LINUX = { skip: process.platform !== 'linux' && 'it imitates other systems with the sparse files of Linux' }
const SIZE = 8192
const NOT_KEPT = (name) => new RegExp(`NOT kept.*"${name}" \\(it was only in the cloud`)

function withoutBlocks(path, size = SIZE) {
  fs.writeFileSync(path, '')
  fs.truncateSync(path, size)
  return path
}

function pretend(t, platform) {
  Object.defineProperty(process, 'platform', { value: platform })
  t.after(() => {
    Object.defineProperty(process, 'platform', { value: 'linux' })
    t.mock.restoreAll()
    syncBuiltinESMExports()
  })
}

/** Files whose names start with "cloud" have the flag. Returns those that were opened while they had no blocks. */
function onMacOs(t) {
  pretend(t, 'darwin')
  const { spawnSync } = childProcess
  const isFlagged = (path) => basename(path).startsWith('cloud') && fs.statSync(path, { throwIfNoEntry: false })?.blocks === 0
  t.mock.method(childProcess, 'spawnSync', (program, args, options) => {
    if (program !== '/usr/bin/stat') return spawnSync(program, args, options)
    const lines = args.slice(2).map((path) => `${fs.statSync(path).ino} ${isFlagged(path) ? 0x4000_0020 : 0x20}\n`)
    return { stdout: lines.join('') }
  })
  const downloaded = []
  for (const name of ['openSync', 'readFileSync', 'copyFileSync', 'linkSync']) {
    const real = fs[name]
    t.mock.method(fs, name, (path, ...rest) => {
      const isRead = typeof path === 'string' && rest[0] !== 'w'
      if (isRead && isFlagged(path) && fs.statSync(path).size > 0) downloaded.push(path)
      return real(path, ...rest)
    })
  }
  syncBuiltinESMExports()
  return downloaded
}

test('a file that is only in the cloud is never opened, and its loss is said however it goes [slow]', ON_LINUX, async (t) => {
  const downloaded = onMacOs(t)
  for (const command of [hidden('rm -r docs'), 'rm -r docs', 'ls; rm -r docs', 'rm docs/*', 'echo > docs/cloud; rm docs/here']) {
    const project = new Project({ files: { 'docs/here': 'mine' } })
    withoutBlocks(project.path('docs/cloud'))
    project.prepare()
    await project.run(hidden('touch docs/cloud; echo rows > docs/cloud-wal'))
    assert.match((await project.run(command)).note, NOT_KEPT('docs/cloud'), command)
    project.restore(['docs'])
    project.tidy()
    assert.equal(contents(project.workspace)['docs/here'], 'mine', command)
    assert.deepEqual(downloaded, [], command)
    project.close()
  }
})

test('a file tool that replaces such a file makes no backup, and says so', ON_LINUX, (t) => {
  const downloaded = onMacOs(t)
  const project = new Project()
  withoutBlocks(project.path('cloud'))
  assert.match(project.write('cloud', 'new').note, NOT_KEPT('cloud'))
  assert.deepEqual(downloaded, [])
})

test('such a file is copied once it has been downloaded, which is no change', ON_LINUX, async (t) => {
  onMacOs(t)
  for (const keepsCtime of [false, true]) {
    const project = new Project()
    const path = withoutBlocks(project.path('cloud'))
    fs.utimesSync(path, 1e9, 1e9)
    await sleep(40)
    project.prepare()
    const bytes = randomBytes(SIZE)
    fs.writeFileSync(path, bytes)
    fs.utimesSync(path, 1e9, 1e9)
    const { ctimeMs } = fs.statSync(path)
    const node = project.engine.exclusively(() => project.engine.snapshot.find(path))
    if (keepsCtime) Object.assign(node, { ctime: ctimeMs, isRacy: false })
    await project.run(hidden('rm cloud'))
    assert.deepEqual(project.steps(), ['agent: deleted cloud'])
    project.undo()
    assert.ok(fs.readFileSync(path).equals(bytes))
  }
})

test('a file that has left for the cloud keeps the copy that it had', ON_LINUX, async (t) => {
  const downloaded = onMacOs(t)
  const bytes = randomBytes(SIZE)
  const project = new Project({ files: { cloud: bytes } })
  const path = project.path('cloud')
  fs.utimesSync(path, 1e9, 1e9)
  project.prepare()
  fs.utimesSync(withoutBlocks(path), 1e9, 1e9)
  assert.match((await project.run('rm cloud')).note, /^Kept [^\n]*$/)
  assert.deepEqual(downloaded, [])
  project.undo()
  assert.ok(fs.readFileSync(path).equals(bytes))
})

test('a refusal to download costs only that file', ON_LINUX, async (t) => {
  pretend(t, 'linux')
  const project = new Project({ files: { refused: '1', other: '2' } })
  const { openSync } = fs
  t.mock.method(fs, 'openSync', (path, ...rest) => {
    if (path === project.path('refused')) throw Object.assign(new Error('refused'), { code: 'Unknown system error -11' })
    return openSync(path, ...rest)
  })
  syncBuiltinESMExports()
  assert.match((await project.run(hidden('rm refused other'))).note, NOT_KEPT('refused'))
  project.restore(['other'])
  assert.deepEqual(contents(project.workspace), { other: '2' })
})

for (const platform of ['linux', 'darwin']) {
  test(`a sparse file is covered on ${platform}`, ON_LINUX, async (t) => {
    if (platform === 'darwin') onMacOs(t)
    const project = new Project()
    withoutBlocks(project.path('sparse'))
    await project.run(hidden('rm sparse'))
    project.undo()
    assert.ok(fs.readFileSync(project.path('sparse')).equals(Buffer.alloc(SIZE)))
  })
}

test('on Windows it is told from a file in its record, and from one on a drive that counts no blocks', ON_LINUX, (t) => {
  const folder = writeFiles(scratch(), { here: randomBytes(SIZE), empty: '', 'inner/': '' })
  const paths = {
    cloud: withoutBlocks(join(folder, 'inner/cloud')),
    inline: withoutBlocks(join(folder, 'inline'), 500),
    here: join(folder, 'here'),
    empty: join(folder, 'empty'),
    uncounted: '/sys/devices/system/cpu/online',
  }
  pretend(t, 'win32')
  assert.deepEqual(
    Object.keys(paths).filter((name) => isNotDownloaded(paths[name])),
    ['cloud'],
  )
})

test('neither safety_remove nor an undo moves such a file to the trash', ON_LINUX, async (t) => {
  const downloaded = onMacOs(t)
  const project = new Project({ files: { 'docs/here': 'mine', other: '1' } })
  const { step } = await project.run(hidden('touch new'))
  withoutBlocks(project.path('docs/cloud'))
  const names = () => fs.readdirSync(project.workspace, { recursive: true }).toSorted()
  const [refused] = project.remove('docs', 'other')
  assert.match(refused.error, /may not be changed.*only in the cloud/)
  assert.throws(() => project.rewind(step, { everything: true }), /may not be changed.*only in the cloud/)
  assert.deepEqual([names(), downloaded], [['docs', 'docs/cloud', 'docs/here', 'new'], []])
  fs.writeFileSync(project.path('docs/cloud'), randomBytes(SIZE))
  project.rewind(step, { everything: true })
  assert.deepEqual(contents(project.workspace), { 'docs/here': 'mine', other: '1' })
})
