import assert from 'node:assert/strict'
import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { mountSmallDisk, trashElsewhere } from '../../tools/harness/disks.ts'
import { projectScript, withFault } from '../../tools/harness/project-script.ts'
import { hidden, Project } from '../../tools/harness/project.ts'
import { strideOrFull } from '../../tools/harness/runs.ts'
import { contents, QUICK_DISK, scratch } from '../../tools/harness/scratch.ts'
import { stateOf } from '../../tools/harness/state.ts'

const LINUX = { skip: process.platform !== 'linux' && 'it needs hard links, ACLs and mmap as Linux has them' }

const inodeOf = (project, name) => fs.statSync(project.path(name)).ino
const textOf = (path) => fs.readFileSync(path, 'utf8')
const exactly = (project) => stateOf(project.workspace, { times: true })

async function projectAfter(setUp, config = {}, root = scratch()) {
  const project = new Project({ config, root })
  assert.equal((await project.bash(setUp)).stderr, '')
  project.prepare()
  return project
}

test('an edit goes back into the same file, which a program that holds it open goes on writing, and so does redo', async () => {
  const project = new Project({ files: { log: 'one\n', empty: '' } })
  const held = fs.openSync(project.path('log'), 'a')
  const before = exactly(project)
  await project.run('echo two >> log; echo full > empty')
  const after = exactly(project)
  const { step } = project.undo()
  assert.deepEqual(exactly(project), before)
  project.undo(step)
  assert.deepEqual(exactly(project), after)
  fs.writeSync(held, 'three\n')
  fs.closeSync(held)
  assert.equal(contents(project.workspace).log, 'one\ntwo\nthree\n')
})

test('so does a merge, a backup, a read-only file, and a file that was renamed too', LINUX, async () => {
  const project = await projectAfter('seq 20 > merged; echo 1 > tool; echo 1 > locked; chmod 444 locked; echo 1 > old')
  const inodes = () => ['merged', 'tool', 'locked', 'old'].map((name) => inodeOf(project, name))
  const before = { state: exactly(project), inodes: inodes() }
  const { step } = project.write('tool', '2')
  await project.run('echo 21 >> merged; chmod u+w locked; echo 2 > locked; chmod u-w locked; echo 2 >> old; mv old new')
  await project.bash('(echo first; seq 2 21) > merged')
  project.rewind(step)
  assert.deepEqual({ state: { ...exactly(project), merged: before.state.merged }, inodes: inodes() }, before)
  assert.equal(contents(project.workspace).merged, (await project.bash('echo first; seq 2 20')).stdout)
})

test('the names of one file stay one file, also one that no scan sees', LINUX, async () => {
  const project = await projectAfter('echo original > a; ln a b; ln a ~/store')
  const { step } = await project.run('echo patched > a')
  const seen = () => [textOf(join(project.home, 'store')), contents(project.workspace), fs.statSync(project.path('a')).nlink]
  const undone = project.undo(step)
  assert.deepEqual(seen(), ['original\n', { a: 'original\n', b: 'original\n' }, 3])
  project.undo(undone.step)
  assert.deepEqual(seen(), ['patched\n', { a: 'patched\n', b: 'patched\n' }, 3])
})

test('a name that the plan leaves, or gives other bytes, is not written through', LINUX, async () => {
  const narrowed = await projectAfter('echo 1 > a; ln a b')
  const { step } = await narrowed.run('echo 2 > a')
  narrowed.undo(step, { paths: [narrowed.path('a')] })
  assert.deepEqual(contents(narrowed.workspace), { a: '1\n', b: '2\n' })
  const joined = await projectAfter('echo 1 > a; echo other > b')
  const before = { state: exactly(joined), inode: inodeOf(joined, 'a') }
  await joined.run(hidden('ln -f a b; ln a c; echo 2 >> a'))
  joined.undo()
  assert.deepEqual({ state: exactly(joined), inode: inodeOf(joined, 'a') }, before)
})

const LATER = {
  'a link that was made since': ['ln a ~/kept', '1\n2\n3\n4\n5\n6\n'],
  'a link through which the user has edited since': ['ln a ~/kept; (echo x; seq 2 6) > a', 'x\n2\n3\n4\n5\n6\n'],
  'another file that has taken the name': ['cp -p a ~/kept; ln -f ~/kept a', '1\n2\n3\n4\n5\n6\n'],
}
for (const [what, [command, text]] of Object.entries(LATER)) {
  test(`an undo does not write through ${what}`, LINUX, async () => {
    const project = await projectAfter('seq 5 > a')
    const { step } = await project.run('echo 6 >> a')
    await project.bash(command)
    project.undo(step)
    assert.deepEqual([textOf(join(project.home, 'kept')), textOf(project.path('a'))], [text, text.slice(0, -2)])
  })
}

test('nor into a copy in the trash that is the same file', LINUX, async () => {
  const project = await projectAfter('mkdir d; echo 1 > a; ln a d/b')
  const { step } = await project.run('echo 2 > a')
  await project.run('rm -r d')
  project.undo(step, { paths: [project.path('a')] })
  const copies = Object.entries(contents(join(project.storeHome, 'trash'))).filter(([name]) => name.endsWith('d/b'))
  assert.deepEqual([contents(project.workspace), copies.map(([, text]) => text)], [{ a: '1\n' }, ['2\n']])
})

test('a program that is running is replaced', LINUX, async (t) => {
  const project = await projectAfter('echo old > open; echo old > closed; chmod 755 open; chmod 555 closed')
  const before = exactly(project)
  await project.run('chmod u+w closed; cat /bin/sleep > open; cat /bin/sleep > closed; chmod u-w closed')
  for (const name of ['open', 'closed']) {
    const program = spawn(project.path(name), ['60'], { argv0: 'sleep' })
    t.after(() => program.kill())
    await once(program, 'spawn')
  }
  project.undo()
  assert.deepEqual(exactly(project), before)
})

test('a file that had no room in the history is copied before it is written', LINUX, async () => {
  const project = await projectAfter('echo small > a', { net: { budgetMB: 1 } })
  const inode = inodeOf(project, 'a')
  await project.run(hidden('head -c 3000000 /dev/urandom > a'))
  const large = exactly(project)
  const { step } = project.undo()
  assert.deepEqual([contents(project.workspace), inodeOf(project, 'a')], [{ a: 'small\n' }, inode])
  project.undo(step)
  assert.deepEqual(exactly(project), large)
})

const python = (project, code) => execFileSync('python3', ['-c', code], { cwd: project.workspace, encoding: 'utf8' })

test('a file keeps its ACL, whether it is written in place or replaced [slow]', LINUX, async () => {
  const project = await projectAfter('echo 1 > written; echo 1 > replaced; echo 1 > plain')
  python(
    project,
    `import os, struct
rows = [(1, 6, -1), (2, 6, 1234), (4, 0, -1), (16, 6, -1), (32, 0, -1)]
acl = struct.pack('<I', 2) + b''.join(struct.pack('<HHi', *row) for row in rows)
for name in ['written', 'replaced']: os.setxattr(name, 'system.posix_acl_access', acl)
os.setxattr('.', 'system.posix_acl_default', acl)`,
  )
  const lists = `import os; print([[os.getxattr(name, key) for key in os.listxattr(name)] for name in sorted(os.listdir())])`
  const seen = () => [exactly(project), python(project, lists)]
  const before = seen()
  await project.run('echo 2 >> written; sed -i s/1/2/ replaced plain')
  project.undo()
  assert.deepEqual(seen(), before)
})

for (const [how, command, modes] of [
  ['moved', 'rm -r d inherits/file', '660 770 660 660 660'],
  ['deleted by a script', hidden('rm -r d inherits/file'), '600 700 600 660 660'],
]) {
  test(`what comes back without its ACL gives its group no more than it had (${how}) [slow]`, LINUX, async () => {
    const project = new Project({ files: { 'd/file': '1', 'd/later': '2', 'd/plain': '3', 'inherits/': '' } })
    const setAcls = (list) =>
      python(
        project,
        `import os, struct
for name, kind, most in ${list}:
  rows = [(1, most, -1), (2, most, 1234), (4, 0, -1), (16, most, -1), (32, 0, -1)]
  os.setxattr(name, 'system.posix_acl_' + kind, struct.pack('<I', 2) + b''.join(struct.pack('<HHi', *row) for row in rows))`,
      )
    setAcls(`[('d/file', 'access', 6), ('inherits', 'default', 6)]`)
    await project.bash('chmod 660 d/plain d/later; chmod 770 d; echo 4 > inherits/file')
    project.prepare()
    setAcls(`[('d/later', 'access', 6), ('d', 'access', 7)]`)
    await project.run(command)
    project.undo()
    const { stdout } = await project.bash('echo $(stat -c %a d/file d d/later d/plain inherits/file)')
    assert.equal(stdout, `${modes}\n`)
  })
}

/** A second write through one mapping leaves the file's times alone. Returns what makes a write. */
async function mapped(t, project, name) {
  const code = `import mmap, sys
file = open('${name}', 'r+b'); memory = mmap.mmap(file.fileno(), 0)
for line in sys.stdin: memory[:4] = line.strip().encode(); print(flush=True)`
  const program = spawn('python3', ['-c', code], { cwd: project.workspace })
  t.after(() => program.kill())
  const write = (text) => (program.stdin.write(`${text}\n`), once(program.stdout, 'data'))
  await write('v001')
  // A scan compares a file that has only just changed anyway.
  await new Promise((resolve) => setTimeout(resolve, 100))
  project.prepare()
  return write
}

for (const command of ['rm d/m; true', 'true; rm d/m', 'make 2>/dev/null; rm -r d', 'rm -r d', 'echo other > d/m']) {
  test(`what was written through mmap comes back after: ${command} [slow]`, LINUX, async (t) => {
    const project = await projectAfter('mkdir d; head -c 4096 /dev/zero > d/m')
    await (
      await mapped(t, project, 'd/m')
    )('v002')
    const { step } = await project.run(command)
    project.tidy()
    project.undo(step)
    assert.equal(textOf(project.path('d/m')).slice(0, 4), 'v002')
  })
}

test('an undo does not go over what was written through mmap since', LINUX, async (t) => {
  const project = await projectAfter('echo old > m')
  const call = await project.start('./fill')
  await project.bash('head -c 4096 /dev/zero > m')
  const write = await mapped(t, project, 'm')
  const { step } = call.end()
  await write('v002')
  assert.throws(() => project.undo(step), /changed while/)
  assert.deepEqual([project.undo(step).status, textOf(project.path('m')).slice(0, 4)], ['conflict', 'v002'])
})

for (const command of ['chmod -R 777 .', hidden('find . -type f -exec chmod 666 {} +')]) {
  test(`new rights of the workspace and of git's objects are recorded: ${command.slice(0, 14)}`, LINUX, async () => {
    const project = await projectAfter('git init -q; seq 3 > a; git add a; sleep .1')
    project.prepare()
    const before = exactly(project)
    const modes = async () => (await project.bash('find . -printf "%m %p\\n" | sort')).stdout
    const old = await modes()
    await project.run(command)
    project.undo()
    assert.deepEqual([await modes(), exactly(project)], [old, before])
  })
}

const SET_UP = `head -c 300000 /dev/urandom > shrunk; head -c 1000 /dev/urandom > grown; echo 1 > a; ln a b; chmod 444 a
  echo 1 > old; echo 1 > gone`
const EDITS = `head -c 1000 /dev/urandom > shrunk; head -c 300000 /dev/urandom > grown; chmod u+w a; echo 2 > a; chmod u-w a
  echo 2 >> old; mv old new; rm gone`

/** Returns false once the undo has run without meeting the fault. */
function undoWithFault(project, fault) {
  const body = `process.on('exit', () => console.log(globalThis.faultStruck)); project.undo()`
  const env = { ...process.env, ...withFault(fault) }
  const { status, stdout } = spawnSync(process.execPath, projectScript({ root: project.root }, body), { env, encoding: 'utf8' })
  return status !== 0 || stdout.trim() === 'true'
}

for (const fault of ['kill', 'ENOSPC']) {
  test(`${fault} at any file call of an undo in place leaves all or nothing, in the same files [slow]`, LINUX, async () => {
    const stride = fault === 'kill' ? 1 : strideOrFull(3)
    for (let nth = 1; ; nth += stride) {
      const project = await projectAfter(SET_UP, {}, scratch(QUICK_DISK))
      const seen = () => ({
        state: exactly(project),
        inodes: ['shrunk', 'grown', 'a', 'b'].map((name) => inodeOf(project, name)),
      })
      const before = seen()
      const { step } = await project.run(hidden(EDITS))
      const after = seen()
      if (!undoWithFault(project, `${fault},*,${nth}`)) return assert.ok(nth > 11 + stride, 'the fault was hardly injected')
      project.list()
      if (fs.existsSync(project.path('new'))) {
        assert.deepEqual(seen(), after, `at call ${nth}`)
        project.undo(step)
      }
      assert.deepEqual([seen(), project.verify().damage], [before, []], `at call ${nth}`)
      project.close()
      fs.rmSync(project.root, { recursive: true })
    }
  })
}

test('what someone writes into a half-written file after a kill stays, and the old version goes beside', LINUX, async () => {
  const project = await projectAfter('seq 100000 > a; echo 1 > bb')
  const { a } = contents(project.workspace)
  await project.run('echo 2 > a; echo 2 > bb')
  undoWithFault(project, 'kill,write,2')
  fs.appendFileSync(project.path('a'), 'mine')
  const mine = textOf(project.path('a'))
  project.list()
  assert.deepEqual(contents(project.workspace), {
    a: mine,
    bb: '1\n',
    'a (restored-1)/.gitignore': '*\n',
    'a (restored-1)/a': a,
  })
})

test('a disk that fills up in the middle of a file leaves every file as it was', LINUX, async (t) => {
  const workspace = scratch()
  if (!mountSmallDisk(t, workspace, 1)) return
  const project = new Project({ workspace, config: trashElsewhere() })
  await project.bash('echo 1 > a; head -c 700000 /dev/urandom > large')
  const { step } = await project.run(hidden('echo 2 > a; echo 2 > large'))
  await project.bash('head -c 700000 /dev/urandom > filler')
  const before = exactly(project)
  assert.throws(() => project.undo(step), { code: 'ENOSPC' })
  assert.deepEqual(exactly(project), before)
})

test('a kill in an undo of many files is carried through, and so is one that the last release left [slow]', async () => {
  const names = Array.from({ length: 450 }, (_, at) => `f${at}`)
  const project = new Project({ files: Object.fromEntries(names.map((name) => [name, name])) })
  const before = exactly(project)
  const call = await project.start('./codemod')
  for (const name of names) fs.appendFileSync(project.path(name), '!')
  call.end()
  undoWithFault(project, 'kill,ftruncate,100')
  project.list()
  assert.deepEqual(exactly(project), before)
  const temporary = project.path('.safety-trash-1-0')
  fs.writeFileSync(temporary, 'back')
  const arriving = [[temporary, project.path('late')]]
  project.history.setMeta('arrangement', {
    lease: '1',
    locks: [],
    loosened: [],
    leaving: [],
    arriving,
    metadata: [],
    temporary: [temporary],
  })
  project.history.setMeta('phase', 'arriving')
  project.prepare()
  assert.deepEqual([textOf(project.path('late')), fs.existsSync(temporary)], ['back', false])
})

test('a damaged old version is found before any file is written', async () => {
  const project = new Project({ files: { a: 'old a', b: 'old b' } })
  await project.run('echo new | tee a > b')
  project.history.db.run(`UPDATE contents SET data = x'00' WHERE id = (
    SELECT content FROM versions JOIN changes ON old_version = versions.id WHERE path = 'b')`)
  const changeTimes = () => ['a', 'b'].map((name) => fs.statSync(project.path(name)).ctimeMs)
  const before = changeTimes()
  const { status, plan } = project.undo()
  assert.deepEqual([status, plan.conflicts.map(({ gap }) => gap), changeTimes()], ['conflict', ['damaged'], before])
})
