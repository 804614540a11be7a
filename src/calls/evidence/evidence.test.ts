// Whose change is it? Real programs and saves beside real calls, judged by what is recorded.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { appendFileSync, linkSync, readFileSync, rmSync } from 'node:fs'
import { relative } from 'node:path'
import { describe, test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { hidden, Project } from '../../../tools/harness/project.ts'
import { contents, portable, writeFiles } from '../../../tools/harness/scratch.ts'
import { stateOf } from '../../../tools/harness/state.ts'
import { findChanges } from '../../store/changes.ts'
import { stepOf } from '../../store/steps.ts'

const FILES = { 'a.txt': 'a\n', 'b.txt': 'b\n', '.gitignore': 'out\n.env\n' }
const LONG_MS = 3200
const LINUX = { skip: process.platform !== 'linux' }

async function repository(files = {}) {
  const project = new Project({ files: { ...FILES, ...files } })
  await project.bash('git init -qb main && git add . && git commit -qm one')
  project.prepare()
  return project
}

/** By path, who made its last change: the call's label or the step's kind, and any doubt. */
function owners({ history, workspace }, pattern = /^(?!\.git\/)/) {
  const ownerOf = ({ step, doubt }) => {
    const { kind, label } = stepOf(history, step)
    return `${kind === 'call' ? label : kind}${doubt && kind === 'call' ? ` (${doubt}?)` : ''}`
  }
  const all = findChanges(history, { order: 'oldest' }).map((change) => [
    portable(relative(workspace, change.path)),
    ownerOf(change),
  ])
  return Object.fromEntries(all.filter(([path]) => pattern.test(path)))
}

/** A call that turns out long. `meanwhile` is what the user does after the command's own work. */
async function longCall(project, command, meanwhile = () => {}) {
  const call = await project.start(command)
  const { status, stderr } = await project.bash(command)
  assert.equal(status, 0, stderr)
  await sleep(LONG_MS)
  await meanwhile()
  return call.end()
}

const untilChanged = (name) => `was=$(wc -c < ${name}); while [ $(wc -c < ${name}) = $was ]; do sleep .02; done`

async function serve(t, project, code) {
  const server = spawn(process.execPath, ['--no-warnings', '--eval', `${code}; console.log()`], { cwd: project.workspace })
  t.after(() => server.kill())
  await once(server.stdout, 'data')
  await sleep(100)
  return server
}

describe('during a long call [slow]', { concurrency: true, ...LINUX }, () => {
  test('a file that only has the same name as one that the command writes is uncertain', async () => {
    const project = await repository()
    const command = 'echo agent > b.txt; sh -c :'
    await longCall(project, command, () => writeFiles(project.workspace, { 'docs/b.txt': 'mine' }))
    assert.deepEqual(owners(project, /b\.txt$/), { 'b.txt': command, 'docs/b.txt': `${command} (save?)` })
  })

  test('a save, a new file and a deletion are uncertain, and the model is not told of them as its own', async () => {
    const project = await repository({ 'c.txt': 'c', '.env': '1' })
    const command = 'echo agent > b.txt; sh -c :'
    const { note } = await longCall(project, command, () => {
      writeFiles(project.workspace, { 'a.txt': 'mine', 'new/mine.txt': 'mine', '.env': '2', '.a.txt.swp': 'x' })
      rmSync(project.path('c.txt'))
    })
    const doubted = Object.fromEntries(
      ['a.txt', 'c.txt', '.env', 'new', 'new/mine.txt'].map((path) => [path, `${command} (save?)`]),
    )
    assert.deepEqual(owners(project), { ...doubted, 'b.txt': command, '.a.txt.swp': 'outside' })
    assert.match(note, /: overwritten "b\.txt"\.$/)
  })

  test('what is ignored, generated or one of many is certain, and a save among ignored files is not', async () => {
    const project = await repository()
    const command = hidden(`mkdir out many __snapshots__; touch many/{1..6}; sleep .6
      touch __snapshots__/a.snap; echo '// DO NOT EDIT' > api.ts; touch out/{1..30}; echo mine > a.txt`)
    await longCall(project, command)
    const all = Object.entries(owners(project))
    assert.deepEqual([all.length, all.filter(([, owner]) => owner !== command)], [42, [['a.txt', `${command} (save?)`]]])
  })

  test("a package's scripts and a program's own text name files, but not those that they only read", async () => {
    const project = await repository({
      'package.json': '{"scripts":{"pregen":"sh prepare.sh","gen":"node gen.cjs --outfile=z.txt"}}',
      'prepare.sh': 'date >> b.txt',
      'gen.cjs': `const fs = require('fs')\nconst text = fs.readFileSync('a.txt')\nfs.writeFileSync('y.txt', text)
        fs.writeFileSync(process.argv[2].slice(10), text)`,
      'y.txt': 'old',
      'z.txt': 'old',
    })
    const command = 'npm run gen'
    await longCall(project, command, () => appendFileSync(project.path('a.txt'), 'mine'))
    assert.deepEqual(owners(project), { 'a.txt': `${command} (save?)`, 'b.txt': command, 'y.txt': command, 'z.txt': command })
  })

  test('a formatter names its folder, and a package manager its own files', async () => {
    for (const [command, own] of [
      ['npx prettier --write "src/**/*.js"', 'src/x.js'],
      ['npm install left-pad', 'package.json'],
    ]) {
      const project = await repository({ 'src/x.js': 'x', 'package.json': '{}' })
      const call = await project.start(command)
      await sleep(LONG_MS)
      writeFiles(project.workspace, { [own]: '{ }', 'a.txt': 'mine', 'src/new.js': 'mine' })
      call.end()
      assert.deepEqual(owners(project), { [own]: command, 'a.txt': `${command} (save?)`, 'src/new.js': `${command} (save?)` })
    }
  })

  test('a formatter that is followed by other work claims only what it has laid out anew', async () => {
    const project = await repository({ 'x.js': 'f(1,"a")', 'y.js': 'f(1)' })
    const command = 'prettier --write . && vitest'
    const call = await project.start(command)
    await sleep(LONG_MS)
    writeFiles(project.workspace, { 'x.js': "f(1, 'a');\n", 'y.js': 'f(2)' })
    call.end()
    assert.deepEqual(owners(project), { 'x.js': command, 'y.js': `${command} (save?)` })
  })

  test('a file that only this command has ever written is certain, and so is one that a variable names', async () => {
    const project = await repository({
      'gen.cjs': "const target = 'b.txt'\nrequire('fs').writeFileSync(target, `${Date.now()}`)",
    })
    const command = `node gen.cjs; ${hidden('date +%N > report')}`
    const first = await project.start(command)
    writeFiles(project.workspace, { report: '' })
    first.end()
    await longCall(project, command)
    assert.deepEqual(owners(project), { 'b.txt': command, report: command })
  })

  test('what git checks out or unstashes is certain, and a save beside it is not', async () => {
    for (const command of ['git checkout -q other && sh -c :', 'git stash pop -q && sh -c :']) {
      const project = await repository()
      await project.bash('git checkout -qb other; echo 2 > b.txt; git commit -qam two; git checkout -q main')
      await project.bash('echo 3 > b.txt; git stash -q')
      await longCall(project, command, () => writeFiles(project.workspace, { 'a.txt': 'mine' }))
      const expected = { 'a.txt': `${command} (save?)`, 'b.txt': command, '.git/index': command }
      if (command.includes('stash')) delete expected['.git/index']
      assert.deepEqual(owners(project, command.includes('stash') ? /txt/ : /txt|index/), expected)
    }
  })

  test("the user's commit is uncertain, if the call runs no git", async () => {
    const project = await repository()
    await longCall(project, 'sh -c :', () => project.bash('git commit -qm mine --allow-empty'))
    assert.deepEqual(owners(project, /^\.git\/refs/), { '.git/refs/heads/main': 'sh -c : (save?)' })
  })
})

test('a command that writes only what it names owns that, and nothing else', LINUX, async () => {
  const commands = {
    'echo x >> b.txt': ['b.txt', 'twin'],
    'sed -i s/b/x/ b.txt': ['b.txt'],
    'mkdir -p d/e && cp b.txt d/e && touch f': ['d', 'd/e', 'd/e/b.txt', 'f'],
    'mv b.txt c.txt; echo x | tee -a g': ['c.txt', 'g'],
    "cat > h <<'END'\nx\nEND": ['h'],
  }
  for (const [command, own] of Object.entries(commands)) {
    const project = new Project({ files: FILES })
    linkSync(project.path('b.txt'), project.path('twin'))
    const call = await project.start(command)
    await project.bash(command)
    writeFiles(project.workspace, { 'a.txt': 'mine' })
    call.end()
    assert.deepEqual(owners(project), { ...Object.fromEntries(own.map((path) => [path, command])), 'a.txt': 'outside' })
  }
})

test('a command that may write more than it names keeps all that it wrote', LINUX, async () => {
  const commands = [
    'sed -i.bak s/b/x/ b.txt',
    "sed -i 's/b/x/w written' b.txt",
    'cp --backup a.txt b.txt',
    'ln -s b.txt link && echo x > link',
    'mkdir d; touch x1; cp x* d; cp x* .git',
    'echo x > "$(cat b.txt)"',
    'perl -i -e \'open F, ">f"\' b.txt',
    'tar cf t.tar a.txt --remove-files',
  ]
  for (const command of commands) {
    const project = new Project({ files: FILES })
    await project.run(command)
    assert.deepEqual(new Set(Object.values(owners(project))), new Set([command]))
  }
})

for (const command of [
  'rmdir empty; echo x > empty',
  'rm d/f; rmdir d; cp -r e d',
  'find . -name empty -delete; touch empty',
  'cp -a e e2; echo x >> e2/up',
]) {
  test(`a write to a path that the command has changed before is its own, and is undone: ${command}`, LINUX, async () => {
    const project = new Project({ files: { ...FILES, 'd/f': 'f', 'e/g': 'g' } })
    await project.bash('mkdir empty; ln -s ../b.txt e/up')
    const before = stateOf(project.workspace)
    const { step } = await project.run(command)
    assert.equal(project.undo(step).status, 'done')
    assert.deepEqual(stateOf(project.workspace), before)
  })
}

const SERVER = `
  const db = new (require('node:sqlite').DatabaseSync)('app.db', { timeout: 5000 })
  db.exec('PRAGMA journal_mode = wal; CREATE TABLE hits (x)')
  const log = fs.openSync('requests', 'a')
  setInterval(() => (db.exec('INSERT INTO hits VALUES (1)'), fs.writeSync(log, 'hit\\n')), 20)`

test("a server's log and database are its own, unless the call names them [slow]", LINUX, async (t) => {
  const project = await repository()
  await serve(t, project, SERVER)
  const run = async (command) => {
    const { note } = await project.run(`${command}; sleep .2; sh -c :`)
    const own = Object.entries(owners(project, /^(requests|app\.db-wal|.\.txt)$/)).filter(([, owner]) =>
      owner.startsWith(command),
    )
    return [own.map(([path]) => path), /app\.db/.test(note)]
  }
  const withDatabase = (sql) => `node -e "new (require('node:sqlite').DatabaseSync)('app.db', { timeout: 5000 }).exec('${sql}')"`
  assert.deepEqual(await run(hidden('echo x > b.txt')), [['b.txt'], false])
  assert.deepEqual(await run('false && prettier --write . ; tail requests'), [[], false])
  assert.deepEqual(await run(withDatabase('SELECT 1')), [[], false])
  assert.deepEqual(await run('echo mark >> requests'), [['requests'], false])
  assert.deepEqual(await run(withDatabase('DELETE FROM hits')), [['app.db-wal'], true])
  assert.deepEqual(await run(hidden('rm requests')), [['requests'], false])
})

test("a file that the call's own daemon holds open is the call's", LINUX, async () => {
  const project = await repository()
  const command = hidden('exec 3>> b.txt; echo x >&3; setsid -f sleep 15 >/dev/null 2>&1')
  await project.run(command)
  assert.deepEqual(owners(project), { 'b.txt': command })
})

test("a file that keeps changing between calls is a program's, though it is closed each time [slow]", LINUX, async (t) => {
  const project = await repository({ 'events.csv': '0\n' })
  const server = await serve(t, project, `let n = 0; setInterval(() => fs.appendFileSync('events.csv', ++n + '\\n'), 20)`)
  await project.bash(untilChanged('events.csv'))
  project.prepare()
  await project.bash(untilChanged('events.csv'))
  const command = hidden(`${untilChanged('events.csv')}; echo x > b.txt`)
  await project.run(command)
  assert.deepEqual(owners(project), { 'b.txt': command, 'events.csv': 'outside' })
  project.undo()
  server.kill()
  await once(server, 'exit')
  const lines = readFileSync(project.path('events.csv'), 'utf8').trim().split('\n')
  assert.deepEqual([lines.map(Number), contents(project.workspace)['b.txt']], [[...lines.keys()], 'b\n'])
})

test("a file that the user saves again and again is no program's", async () => {
  const project = new Project({ files: FILES })
  for (const text of ['1', '22', '333', '4444']) {
    project.prepare()
    writeFiles(project.workspace, { 'a.txt': text })
  }
  await project.run(hidden('echo x > a.txt'))
  assert.deepEqual(owners(project), { 'a.txt': hidden('echo x > a.txt') })
})

test('of two open calls each has what it names, the rest is uncertain, and a job casts no doubt', async () => {
  const project = new Project({ files: FILES })
  ;(await project.start('./server &', 'job')).end({ runsOn: true })
  const first = await project.start('echo 1 >> one; ./first', 'first')
  const second = await project.start('echo 2 > two; ./second', 'second')
  writeFiles(project.workspace, { one: '1', two: '2', 'a.txt': 'whose?' })
  assert.deepEqual([first.end().note, second.end().note], ['', ''])
  await project.run(hidden('touch three'))
  writeFiles(project.workspace, { four: '' })
  project.prepare()
  assert.deepEqual(owners(project), {
    one: 'echo 1 >> one; ./first',
    two: 'echo 2 > two; ./second',
    'a.txt': 'echo 2 > two; ./second (call?)',
    three: hidden('touch three'),
    four: 'job',
  })
})

test("a worktree's files and branch are the other session's while that works there, and else the call's", LINUX, async () => {
  for (const folder of ['.claude/worktrees/x', '../x']) {
    const project = await repository()
    await project.bash(`git worktree add -q ${folder} -b x`)
    const inner = new Project({ root: project.root, workspace: project.path(folder), session: 'inner' })
    const command = 'git commit -qm outer --allow-empty; sh -c :'
    const call = await project.start(command)
    await project.bash(command)
    await inner.run('echo draft > draft.md; git add .; git commit -qm draft')
    call.end()
    const shown = /draft|refs\/heads|worktrees\/x\/(index|logs\/HEAD)/
    const theirs = ['.git/refs/heads/x', '.git/logs/refs/heads/x', '.git/worktrees/x/index', '.git/worktrees/x/logs/HEAD']
    const isNested = folder.startsWith('.claude')
    if (isNested) theirs.push(`${folder}/draft.md`)
    const all = (owner) => Object.fromEntries(theirs.map((path) => [path, owner]))
    const main = { '.git/refs/heads/main': command, '.git/logs/refs/heads/main': command }
    assert.deepEqual(owners(project, shown), { ...all(isNested ? 'outside' : 'elsewhere'), ...main })

    await sleep(20)
    const own = `cd ${folder} && ${hidden('echo more > draft.md')} && git commit -qam more`
    await project.run(own)
    assert.deepEqual(owners(project, shown), { ...all(own), ...main, [`${folder}/draft.md`]: own })
  }
})

test('a step has the facts of its command', async () => {
  const project = new Project({ files: FILES })
  const call = await project.start('make && git push origin main')
  writeFiles(project.workspace, { built: '' })
  assert.deepEqual(stepOf(project.history, call.end().step).facts, { remote: ['git push origin main'] })
})
