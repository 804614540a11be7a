import assert from 'node:assert/strict'
import { randomBytes } from 'node:crypto'
import * as fs from 'node:fs'
import { test } from 'node:test'
import { needs } from '../../tools/harness/platform.ts'
import { hidden, Project } from '../../tools/harness/project.ts'
import { contents, portable, snapshot, writeFiles } from '../../tools/harness/scratch.ts'
import { stateOf } from '../../tools/harness/state.ts'
import { takeNotices } from '../store/notices.ts'

const FILES = {
  'src/a.ts': 'a\n',
  'src/main.ts': 'import a\n',
  'Readme.md': 'r\n',
  'empty/': '',
  'node_modules/p/x': 'x',
  log: 'one\n',
}

const COMMANDS = [
  'mv src/a.ts src/b.ts && sed -i s/a$/b/ src/main.ts',
  'mkdir -p new/deep/empty && echo n > new/deep/file && ln -s log link',
  'mv Readme.md README.md',
  'chmod 600 log; chmod 700 src; echo two >> log; rmdir empty',
  'mv log tmp && mkdir log && mv tmp log/main',
  'rm -r src && echo file > src',
  'mv log t; mv Readme.md log; mv t Readme.md',
  'mv src lib && rm lib/a.ts && echo new > lib/c.ts && echo more >> lib/main.ts',
  'mv src old && mkdir src && mv old src/old',
  'mv log Readme.md',
  'rmdir empty && mv src empty',
  'mv node_modules vendor',
  'mkdir -p pkg/node_modules/q && echo q > pkg/node_modules/q/y',
  'rm -rf node_modules && mkdir -p node_modules/other',
  'cp -p src/a.ts t && rm -rf src && mkdir src && mv t src/a.ts',
  'echo patched > node_modules/p/x',
  'rm log && ln -s Readme.md log',
]

for (const command of COMMANDS) {
  test(
    `undo and redo are exact, again and again: ${command} [slow]`,
    command.includes('ln -s') ? needs('links') : {},
    async () => {
      const project = new Project({ files: FILES })
      const state = () => stateOf(project.workspace, { times: true })
      const before = state()
      let { step } = await project.run(command)
      const after = state()
      for (const wanted of [before, after, before, after]) {
        ;({ step } = project.undo(step))
        project.upkeep()
        assert.deepEqual(state(), wanted)
      }
      assert.deepEqual([project.rewind(1, { everything: true }).status, state()], ['done', before])
      assert.deepEqual(
        project.list().filter(({ name }) => name),
        [],
      )
    },
  )
}

test('a folder that was deleted and made again with the same files is in no plan', async () => {
  const project = new Project({ files: { 'dir/sub/a': '1', b: '2' } })
  await project.run(hidden('mv dir old; echo 3 > b'))
  await project.run(hidden('mkdir -p dir/sub; mv old/sub/a dir/sub; rm -r old'))
  const { actions } = project.rewind(1).plan
  assert.deepEqual(
    [actions.map(({ path }) => path), contents(project.workspace)],
    [[project.path('b')], { 'dir/sub/a': '1', b: '2' }],
  )
})

test('a folder that comes back does not count a file that has a row of its own', needs('birth times'), async () => {
  const project = new Project({ files: { 'd/own': '1', 'd/inner/lost': '2', 'd/inner/kept': '3' } })
  const before = stateOf(project.workspace)
  await project.run(hidden('rm d/inner/lost; mv d/inner e; rm -r d'))
  const { actions } = project.undo(1).plan
  assert.deepEqual(
    actions.flatMap(({ action, path, files }) => (action === 'restore' ? [[path, files]] : [])),
    [
      [project.path('d'), 1],
      [project.path('d/inner/lost'), undefined],
    ],
  )
  assert.deepEqual(stateOf(project.workspace), before)
})

test("having both never makes a folder in place of the user's file", async () => {
  const project = new Project({ files: { 'dir/a': 'old' } })
  await project.run('echo agent > dir/a')
  await project.bash('rm -r dir; printf mine > dir')
  project.undo(1, { onConflict: 'both' })
  assert.deepEqual(contents(project.workspace), { dir: 'mine', 'dir (restored-1)/a': 'old' })
})

for (const [folder, deletion] of [
  ['d', 'rm d/b'],
  ['d', 'rm -r d'],
  ['a-folder-with-a-long-name', 'rm -r a-*'],
]) {
  test(`having both puts the old file beside the one that has its name, and nowhere else: ${deletion}`, async () => {
    const project = new Project({ files: { b: 'old', [`${folder}/c`]: 'c' } })
    for (const command of [`mv b ${folder}/b`, deletion]) await project.run(command)
    writeFiles(project.workspace, { b: 'mine' })
    project.rewind(1, { onConflict: 'both' })
    assert.deepEqual(contents(project.workspace), {
      b: 'mine',
      'b (restored-1)': 'old',
      [`${folder}/c`]: 'c',
    })
  })
}

test('an undo is a step of its own also before the first full scan', async () => {
  const project = new Project({ files: { a: '1' } })
  await project.run('rm a')
  writeFiles(project.workspace, { a: '2' })
  project.undo(project.undo(undefined, { onConflict: 'both' }).step)
  assert.deepEqual(contents(project.workspace), { a: '2' })
})

test("a created folder that holds someone else's files stays, and files that the plan leaves alone keep their times", async () => {
  const project = new Project({ files: { other: '0' } })
  await project.run('mkdir -p out/sub && echo 1 > out/sub/a')
  writeFiles(project.workspace, { 'out/mine': '2' })
  const { ctimeMs } = fs.statSync(project.path('other'))
  assert.deepEqual(project.undo().plan.staying, [project.path('out')])
  assert.deepEqual(
    [Object.keys(snapshot(project.workspace)), fs.statSync(project.path('other')).ctimeMs],
    [['other', 'out', 'out/mine'], ctimeMs],
  )
})

const FORMS = {
  'plain text': (lines) => Buffer.from(`${lines.join('\n')}\n`),
  'CRLF and a BOM': (lines) => Buffer.from(`\uFEFF${lines.join('\r\n')}\r\n`),
  'no last newline': (lines) => Buffer.from(lines.join('\n')),
  'text that is not UTF-8': (lines) => Buffer.from(lines.map((line) => `\xd6\xd0${line}\xe9\n`).join(''), 'latin1'),
}

async function editedByBoth(form, usersLine) {
  const text = (edits) => form(Array.from({ length: 30 }, (_, n) => edits[n + 1] ?? `line ${n + 1}`))
  const project = new Project({ files: { file: text({}), other: 'old' } })
  const call = await project.start('./edit')
  writeFiles(project.workspace, { file: text({ 2: 'agent' }), other: 'new' })
  call.end()
  writeFiles(project.workspace, { file: text({ 2: 'agent', [usersLine]: 'user' }) })
  return { project, text }
}

for (const [name, form] of Object.entries(FORMS)) {
  test(`the user's later edit to another line survives an undo, byte for byte: ${name}`, async () => {
    const { project, text } = await editedByBoth(form, 30)
    const { step, plan } = project.undo()
    assert.deepEqual([fs.readFileSync(project.path('file')), plan.actions[0].action], [text({ 30: 'user' }), 'merge'])
    project.undo(step)
    assert.deepEqual(fs.readFileSync(project.path('file')), text({ 2: 'agent', 30: 'user' }))
  })
}

test('an edit to the same line is a conflict: nothing changes until the user chooses', async () => {
  for (const choice of [undefined, 'keep', 'take', 'both']) {
    const { project, text } = await editedByBoth(FORMS['plain text'], 2)
    const [old, users] = [{}, { 2: 'user' }].map((edits) => text(edits).toString())
    const { status, plan } = project.undo(1, { onConflict: choice, withDiffs: true })
    assert.deepEqual([status, plan.conflicts.map(({ cause }) => cause)], [choice ? 'done' : 'conflict', ['changed']])
    assert.deepEqual(
      plan.conflicts[0].diff.lines.filter((line) => /^[-+]/.test(line)),
      ['-user', '+line 2'],
    )
    const expected = { keep: { file: users }, take: { file: old }, both: { file: users, 'file (restored-1)': old } }
    assert.deepEqual(contents(project.workspace), choice ? { ...expected[choice], other: 'old' } : { file: users, other: 'new' })
  }
})

test('a binary file, a created file that was edited, a deleted one and a taken name are conflicts', async () => {
  const project = new Project({ files: { binary: 'a\n\0\nc\n', edited: '1', deleted: '2', renamed: '3' } })
  await project.run("printf 'A\\n\\0\\nc\\n' > binary; echo 1 > created; echo x > edited; rm deleted; mv renamed other")
  await project.bash("printf 'A\\n\\0\\nC\\n' > binary; echo 2 >> created; rm edited; echo mine | tee deleted > renamed")
  const before = snapshot(project.workspace)
  const causes = project.undo(1).plan.conflicts.map(({ path, cause }) => `${path.slice(project.workspace.length + 1)} ${cause}`)
  assert.deepEqual(causes.toSorted(), ['binary changed', 'created changed', 'deleted taken', 'edited removed', 'renamed taken'])
  assert.deepEqual([project.undo(1, { onConflict: 'keep' }).status, snapshot(project.workspace)], ['nothing', before])
  const { step } = project.undo(1, { onConflict: 'take' })
  assert.deepEqual(contents(project.workspace), { binary: 'a\n\0\nc\n', edited: '1', deleted: '2', renamed: '3' })
  project.undo(step)
  assert.deepEqual(snapshot(project.workspace), before)
})

test(
  'a call in the middle is undone alone, also after a call and the user have renamed what it changed',
  needs('birth times'),
  async () => {
    const project = new Project({ files: { 'src/a': '1\n2\n3\n', 'src/gone': 'g' } })
    await project.run('echo first > first')
    const { step } = await project.run('sed -i s/1/one/ src/a; rm src/gone; echo c > src/c')
    await project.run('mv src/a src/b; echo 4 >> src/b')
    await project.bash('mv src lib')
    project.undo(step)
    assert.deepEqual(contents(project.workspace), { first: 'first\n', 'lib/b': '1\n2\n3\n4\n', 'lib/gone': 'g' })
  },
)

test("a rewind takes back its session's steps and leaves the user's and other sessions' work; everything takes all", async () => {
  const project = new Project({ files: { shared: 'a\nb\nc\nd\n' } })
  await project.run('echo 0 > early')
  const start = stateOf(project.workspace)
  const { step } = await project.run('sed -i s/a/A/ shared; echo 1 > one')
  await project.run('sed -i s/b/B/ shared; echo 2 > theirs', 'other')
  await project.bash('sed -i s/c/C/ shared; echo 3 > mine')
  const last = await project.run('sed -i s/d/D/ shared; mv one two')
  project.undo(last.step)
  project.write('three', '3')
  project.rewind(step)
  assert.deepEqual(contents(project.workspace), { early: '0\n', mine: '3\n', shared: 'a\nB\nC\nd\n', theirs: '2\n' })
  assert.match(takeNotices(project.storeHome, project.session).at(-1), /^The user rewound to before step 2 .*"shared", "three"/)
  project.rewind(step, { everything: true })
  assert.deepEqual(stateOf(project.workspace), start)
})

test('undo alone goes further back each time, and a plan can be narrowed to a path', async () => {
  const project = new Project()
  for (const command of ['echo 1 > a', 'echo 2 > b; echo 3 > c']) await project.run(command)
  project.undo(undefined, { paths: [project.path('b')] })
  const names = () => Object.keys(contents(project.workspace))
  assert.deepEqual(
    [names(), project.undo().status, names(), project.undo().status, names()],
    [['a', 'c'], 'done', ['a'], 'done', []],
  )
  assert.throws(() => project.undo(), /No step of the agent is left/)
  assert.equal(project.undo(1).status, 'nothing')
})

test('what has been undone is not undone a second time', async () => {
  const project = new Project({ files: { a: '1\n2\n3\n', b: 'b' } })
  await project.run('sed -i 2d a; rm b')
  writeFiles(project.workspace, { a: '1\nthree\n' })
  const undone = { a: '1\n2\nthree\n', b: 'b' }
  project.undo(1, { paths: [project.path('a')] })
  assert.deepEqual([project.undo(1).status, contents(project.workspace)], ['done', undone])
  assert.deepEqual([project.undo(1).status, contents(project.workspace)], ['nothing', undone])
  await project.bash('rm b')
  assert.deepEqual([project.undo(1).status, contents(project.workspace)], ['nothing', { a: undone.a }])
})

for (const commands of [
  ['mv a d/a', 'echo 2 > d/a', 'echo 3 > a'],
  ['mkdir d/e', 'rm d/b', 'rm -r d', 'mkdir d; echo b > d/b'],
]) {
  test(`a second rewind of ${commands.join('; ')} has nothing to do`, async () => {
    const project = new Project({ files: { a: '1', 'd/b': 'b' } })
    const before = stateOf(project.workspace)
    for (const command of commands) await project.run(command)
    assert.deepEqual(
      [project.rewind(1).status, project.rewind(1).status, stateOf(project.workspace)],
      ['done', 'nothing', before],
    )
  })
}

test('writing to a file that has two hard links renames neither', async () => {
  const project = new Project({ files: { a: '1' } })
  for (const command of ['ln a b; printf 2 > a', 'printf 3 > a']) await project.run(hidden(command))
  assert.deepEqual(
    project.log().map(({ changes }) => changes.map(({ change }) => change).toSorted()),
    [
      ['modified', 'modified'],
      ['created', 'modified'],
    ],
  )
  assert.deepEqual([project.rewind(1).status, contents(project.workspace)], ['done', { a: '1' }])
})

for (const command of ['rm -r src', 'mv src lib']) {
  test(`after ${command}, files do not follow another folder that had the name for a while`, async () => {
    const project = new Project({ files: { 'src/a': 'a', 'src/sub/b': 'b' } })
    await project.run(command)
    for (const own of ['mkdir src; printf mine > src/c', 'mv src app']) {
      await project.bash(own)
      project.prepare()
    }
    project.undo(1)
    assert.deepEqual(contents(project.workspace), { 'src/a': 'a', 'src/sub/b': 'b', 'app/c': 'mine' })
  })
}

test("a file tool's step has each hard link of the file that it wrote", async () => {
  const project = new Project({ files: { a: 'old' } })
  await project.run('ln a b')
  project.undo(project.write('a', 'new').step)
  assert.deepEqual(contents(project.workspace), { a: 'old', b: 'old' })
})

test('a step can be undone again after its redo, also one that gave a name to another file', async () => {
  const project = new Project({ files: { a: 'old' } })
  await project.run('mv a b; printf new > a')
  project.undo(project.undo(1).step)
  assert.deepEqual([project.undo().status, contents(project.workspace)], ['done', { a: 'old' }])
})

test('a dry run changes nothing, and a plan that went stale is not applied', async () => {
  const project = new Project({ files: { a: '1\n2\n3\n' } })
  await project.run('sed -i s/1/one/ a')
  const { status, plan } = project.undo(1, { dryRun: true })
  await project.bash('sed -i s/3/three/ a')
  const stale = project.undo(1, { fingerprint: plan.fingerprint })
  assert.deepEqual([status, stale.status, contents(project.workspace)], ['planned', 'stale', { a: 'one\n2\nthree\n' }])
  assert.equal(project.undo(1, { fingerprint: stale.plan.fingerprint }).status, 'done')
})

test('an agent takes back only its own steps, and only where its sandbox lets it write', async () => {
  const project = new Project({ files: { a: '1', b: '2' } })
  await project.run('rm a', 'other')
  await project.run('rm b; echo x > ../outside')
  const caller = project.agent('safety_rewind', '')
  assert.throws(() => project.undo(1, { caller }), /Step 1 is not this session's/)
  const sandbox = { ...caller.sandbox, roots: [project.workspace] }
  assert.throws(
    () => project.undo(2, { caller: { ...caller, sandbox } }),
    /outside" may not be changed.*only inside the workspace/,
  )
  project.undo(2, { caller: { ...caller, sandbox }, paths: [project.path('b')] })
  assert.deepEqual([contents(project.workspace), takeNotices(project.storeHome, project.session)], [{ b: '2' }, []])
})

test('a plan names what it cannot take back', async () => {
  const project = new Project({ files: { 'node_modules/p/x': '1', 'lib/__pycache__/c': '2', a: '3' } })
  await project.run(
    `${hidden('mkdir node_modules/q; rm -r lib/__pycache__')}; echo x > a; false && git push origin main; [ -e no ] && ssh host.invalid true`,
  )
  const { status, plan } = project.undo()
  const limits = plan.limits.map(
    ({ kind, path, command }) => `${kind} ${command ?? portable(path.slice(project.workspace.length + 1))}`,
  )
  assert.deepEqual(limits.toSorted(), [
    'dependencies lib/__pycache__',
    'dependencies node_modules',
    'other-machine ssh host.invalid true',
  ])
  assert.deepEqual([status, contents(project.workspace).a], ['done', '3'])
})

test('undoing a compression whose files were not covered does not delete the only copy', async () => {
  const project = new Project({ files: { 'huge.csv': randomBytes(3 << 20), a: '1' }, config: { net: { budgetMB: 1 } } })
  // Rewritten first, so that holding it open does not save it.
  await project.run(hidden('gzip -c huge.csv > huge.csv.gz; : > huge.csv; rm huge.csv a'))
  assert.deepEqual(
    project.undo().plan.conflicts.map(({ cause, gap }) => [cause, gap]),
    [['missing', 'no-room']],
  )
  const { status, plan } = project.undo(1, { onConflict: 'take' })
  assert.deepEqual(
    [status, plan.staying, fs.readdirSync(project.workspace)],
    ['done', [project.path('huge.csv.gz')], ['a', 'huge.csv.gz']],
  )
})

test('what an undo displaces that has no copy goes to the trash, and a rename needs no copy', async () => {
  const project = new Project({ files: { big: randomBytes(3 << 20) }, config: { net: { budgetMB: 1 } } })
  const before = snapshot(project.workspace)
  await project.run(hidden('mkdir d; mv big d/moved; head -c 3000000 /dev/urandom > d/made'))
  const after = stateOf(project.workspace)
  const { step } = project.undo()
  assert.deepEqual(snapshot(project.workspace), before)
  project.undo(step)
  assert.deepEqual(stateOf(project.workspace), after)
})

test('the model is told which files stayed in a conflict, and where their old versions went', async () => {
  const project = new Project({ files: { a: '1', b: '1' } })
  const { step } = await project.run('echo 2 > a; echo 2 > b')
  await project.bash('echo mine > a')
  project.undo(step, { onConflict: 'both' })
  assert.match(
    takeNotices(project.storeHome, project.session).join(),
    /as they were before it: "b"\. These stay as they are: "a"\. Older versions were put beside them, as "a \(restored-1\)"\.$/,
  )
})
