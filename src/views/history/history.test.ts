import assert from 'node:assert/strict'
import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { test } from 'node:test'
import { needs } from '../../../tools/harness/platform.ts'
import { hidden, Project } from '../../../tools/harness/project.ts'
import { contents, writeFiles } from '../../../tools/harness/scratch.ts'
import { stateOf } from '../../../tools/harness/state.ts'
import { addMark } from '../../undo/marks.ts'
import { diffNoteText } from '../../units/file/diff-notes.ts'
import { chatLinesOf } from '../summary.ts'
import { diffPage } from './diff-page.ts'
import { offeredPoints } from './marks.ts'
import { applyPlan, planDiff, showPlan } from './plans.ts'
import { comparison, historyRows, stepsSummary } from './rows.ts'
import { fileVersions, restoreVersion } from './versions.ts'

const many = (count, name, text) => Object.fromEntries(Array.from({ length: count }, (_, at) => [name(at), text(at)]))

const level = (project, branch = {}, query = '') =>
  historyRows(project.engines, { caller: project.user(), query, limit: 100, ...branch }).nodes

const textOf = (row) =>
  [
    row.row === 'git'
      ? `git ${row.kind}`
      : row.row === 'fold'
        ? `${row.fold} ${row.files} ${row.path}`
        : `${row.change} ${row.path}`,
    (row.isNotInGit || row.notInGit > 0) && '!',
  ]
    .filter(Boolean)
    .join(' ')

/** A turn, after which everything has its copy. Gives its steps. */
async function turn(project, message, ...commands) {
  project.beginTurn(message)
  const steps = []
  for (const command of commands) steps.push((await project.run(command)).step)
  project.upkeep()
  return steps
}

const changesOf = (project, steps) => level(project, { steps }).map(textOf)
const apply = (project, request, caller = project.user()) => applyPlan(project.engines, { caller, running: [], ...request })

async function repository(files) {
  const project = new Project({ files: { '.gitignore': 'dist/\n.env\ndata/\n', ...files } })
  await project.bash('git init -q -b main && git add -A && git commit -qm one')
  return project
}

test('routine work folds, and only what git cannot give back stands out [slow]', needs('git'), async () => {
  const project = await repository({
    ...many(
      30,
      (at) => `src/f${at}.js`,
      (at) => `let a = "${at}"\n`,
    ),
    'dist/old.js': 'old',
    'crlf.txt': 'a\n',
    '.env': 'KEY=1\n',
    'data/a.csv': '1\n',
    'data/b.csv': '2\n',
  })
  writeFiles(project.workspace, { 'draft.md': 'mine\n', 'todo.md': 'one\n', 'crlf.txt': 'a\r\n' })

  const [format, build] = await turn(project, 'Format', `sed -i "s/\\"/'/g" src/*.js`, 'rm -rf dist && cp -r src dist')
  assert.deepEqual(changesOf(project, [format]), ['bulk 30 src'])
  assert.deepEqual(changesOf(project, [build]), ['ignored 31 dist'])
  const summary = stepsSummary(project.engines, { caller: project.user(), steps: [format, build] })
  assert.deepEqual(
    [summary.files, summary.lines, summary.ignored, summary.notInGit.count],
    [30, { added: 30, removed: 30 }, 31, 0],
  )

  const [, back] = await turn(project, 'Branch', 'git switch -qc topic && git commit -qm two src', 'git switch -q main')
  assert.deepEqual(changesOf(project, [back]), ['git switched', 'git 30 src'])

  const losses = await turn(
    project,
    'Tidy',
    'rm draft.md crlf.txt src/f1.js',
    hidden('rm -r data; echo KEY= > .env; echo two >> todo.md'),
  )
  assert.deepEqual(changesOf(project, losses), [
    'modified .env !',
    'folder 2 data !',
    'deleted draft.md !',
    'deleted crlf.txt',
    'deleted src/f1.js',
    'modified todo.md',
  ])
})

test("a turn's total is what its steps add up to", async () => {
  const project = new Project({ files: { a: '1\n2\n', same: 'x', 'dir/in': 'y' } })
  const steps = await turn(
    project,
    'Work',
    'mv a b; echo t > temp; echo z > same',
    'echo 3 >> b; mv dir lib',
    'mv b c; rm temp; printf x > same',
  )
  const rows = level(project, { steps })
  assert.deepEqual(
    rows.map(({ change, from, path, lines }) => [change, from, path, lines]),
    [
      ['renamed', 'a', 'c', { added: 1, removed: 0 }],
      ['renamed', 'dir', 'lib', undefined],
    ],
  )
})

test("turns, the user's edits, undos and other sessions are told apart, and can be searched", async () => {
  const project = new Project({ files: { a: '1', 'deep/b.md': '2' } })
  const [first] = await turn(project, 'Drop the Draft', 'rm a', 'touch c')
  for (const text of ['3', '44']) {
    writeFiles(project.workspace, { 'deep/b.md': text })
    project.prepare()
  }
  project.beginTurn('Elsewhere')
  await project.run('touch d', 'other')
  project.undo(project.undo(first).step)
  const tops = (query) =>
    level(project, {}, query).map(
      ({ cause, title, otherSession = '', standing }) => `${cause} ${title} ${otherSession} ${standing.steps.length}`,
    )
  assert.deepEqual(tops(), ['redo rm a  1', 'undo rm a  1', 'call Elsewhere other 1', 'outside   2', 'call Drop the Draft  2'])
  for (const query of ['draft', 'TOUCH C', './c', project.path('c')]) {
    assert.deepEqual(tops(query), ['call Drop the Draft  2'], query)
  }
  assert.deepEqual(tops('deep/'), ['outside   1', 'outside   1'])
  assert.deepEqual(tops('%'), [])
})

test('calls that were undone one by one are redone together, in the order in which they ran', async () => {
  const project = new Project({ files: { a: 'one' } })
  const steps = await turn(project, 'Edit', 'printf two > a', 'printf three > a', 'mv a b')
  const after = stateOf(project.workspace)
  const standing = () => chatLinesOf(project.history, project.user()).turns[0].standing
  project.undo(steps[2])
  assert.equal(standing().state, 'partly-undone')
  assert.equal(apply(project, { target: { kind: 'undo', steps } }).status, 'done')
  assert.deepEqual([standing().state, contents(project.workspace)], ['undone', { a: 'one' }])
  assert.equal(apply(project, { target: { kind: 'undo', steps } }).status, 'nothing')
  apply(project, { target: { kind: 'redo', steps } })
  assert.deepEqual(stateOf(project.workspace), after)
  for (const step of steps.toReversed()) project.undo(step)
  apply(project, { target: { kind: 'redo', steps } })
  assert.deepEqual([standing().state, stateOf(project.workspace)], ['in-effect', after])
})

test("a rewind in a fork takes back the turns that it took over and its own, but not its parent's later ones", async () => {
  const project = new Project()
  await turn(project, 'One', 'echo 1 > one')
  await turn(project, 'Two', 'echo 2 > two')
  await turn(project, 'Three', 'echo 3 > parents')
  project.turn = { turn: '3', message: 'Three again' }
  await project.run('echo 3 > forks', 'fork')
  const fork = { ...project.user('fork'), inherited: [{ session: project.session, lastTurn: 2 }] }
  assert.deepEqual(
    chatLinesOf(project.history, fork).turns.map(({ turn, standing }) => [turn, standing.steps]),
    [
      ['1', [1]],
      ['2', [2]],
      ['3', [4]],
    ],
  )
  const target = { kind: 'rewind', turn: '2' }
  assert.deepEqual(showPlan(project.engines, { caller: fork, target }).laterWork.paths, ['parents'])
  assert.throws(() => apply(project, { target, running: ['fork'] }, fork), { code: 'turn-running' })
  apply(project, { target }, fork)
  assert.deepEqual(contents(project.workspace), { one: '1\n', parents: '3\n' })
})

test('a plan is applied only as it was seen, and leaves out what is unticked', async () => {
  const project = new Project({ files: { a: '1', b: '2', c: '3' } })
  const target = { kind: 'undo', steps: await turn(project, 'Work', 'rm a; mv b moved; printf 4 > c') }
  writeFiles(project.workspace, { c: 'mine' })
  assert.equal(apply(project, { target }).status, 'unclean')
  const decided = { target, choices: { c: 'take' }, except: ['b', 'moved'] }
  const show = (question) => showPlan(project.engines, { caller: project.user(), ...question })
  assert.equal(apply(project, { ...decided, fingerprint: show({ target }).fingerprint }).status, 'stale')
  const { fingerprint } = show(decided)
  writeFiles(project.workspace, { c: 'mine again' })
  const stale = apply(project, { ...decided, fingerprint })
  assert.deepEqual([stale.status, contents(project.workspace)], ['stale', { moved: '2', c: 'mine again' }])
  apply(project, { ...decided, fingerprint: stale.plan.fingerprint })
  assert.deepEqual(contents(project.workspace), { a: '1', moved: '2', c: '3' })
})

test('a tick gives what planning anew gives, and plans anew only if it can affect another row', async () => {
  const project = new Project({ files: { edited: '1\n', gone: '2', name: '3', 'dir/in': '4', 'x.db': '5', 'x.db-wal': '6' } })
  const steps = await turn(
    project,
    'Work',
    'echo more >> edited; rm gone; touch made; mv name other; mkdir new; touch new/file; rm x.db x.db-wal',
    'echo 7 > name; echo 8 >> dir/in; mv dir renamed',
  )
  writeFiles(project.workspace, { 'new/mine': 'm' })
  const show = (more) => showPlan(project.engines, { caller: project.user(), target: { kind: 'undo', steps }, ...more })
  const quick = show().actions.filter(({ path }) => {
    const { basis } = show()
    const ticked = show({ basis, except: [path] })
    assert.deepEqual({ ...ticked, basis }, { ...show({ except: [path] }), basis }, path)
    return ticked.basis === basis
  })
  assert.deepEqual(
    quick.map(({ path }) => path),
    ['edited', 'gone', 'made'],
  )
})

test('the kept plan is not shown once the history or the file of a diff has changed', async () => {
  const project = new Project({ files: { a: 'one\n2\n3\n4\n5\n', b: '' } })
  const question = {
    caller: project.user(),
    target: { kind: 'undo', steps: await turn(project, 'Work', 'sed -i s/one/1/ a; rm b') },
  }
  const { basis } = showPlan(project.engines, question)
  writeFiles(project.workspace, { a: '1\n2\n3\n4\n5\nmine\n' })
  const { lines } = planDiff(project.engines, { ...question, basis, path: 'a', row: 'revert', page: 0 })
  assert.deepEqual(
    lines.filter(({ mark }) => mark === '+' || mark === '-').map(({ mark, text }) => mark + text),
    ['-1', '+one'],
  )
  const merging = showPlan(project.engines, question)
  await project.run('echo other > b')
  const { conflicts } = showPlan(project.engines, { ...question, basis: merging.basis, except: ['a'] })
  assert.deepEqual(
    conflicts.map(({ path }) => path),
    ['b'],
  )
})

test('every version of a file can be restored, also from before an append or a rename', async () => {
  const project = new Project({ files: { old: 'a\n' } })
  await turn(project, 'Work', 'echo b >> old', 'mv old new', 'echo c > new', 'rm new', 'echo d > new')
  const caller = project.user()
  const { versions } = fileVersions(project.engines, { caller, path: 'new', limit: 20 })
  assert.deepEqual(
    versions.map(({ madeBy, path }) => `${madeBy?.change} ${path}`),
    ['created new', 'deleted new', 'modified new', 'renamed new', 'modified old', 'undefined old'],
  )
  const restored = versions.slice(2).map(({ replacedBy }) => {
    restoreVersion(project.engines, { caller, path: 'new', change: replacedBy })
    return contents(project.workspace)
  })
  assert.deepEqual(
    restored,
    ['c\n', 'a\nb\n', 'a\nb\n', 'a\n'].map((text) => ({ new: text })),
  )
})

async function diffBetween(before, after, change = () => {}) {
  const project = new Project({ files: { f: before } })
  project.prepare()
  writeFiles(project.workspace, { f: after })
  change(project.path('f'))
  project.prepare()
  const [{ path, before: from, after: to }] = level(project, { steps: [1] })
  const page = (number) =>
    diffPage(project.engines, { caller: project.user(), source: { of: 'versions', path, before: from, after: to }, page: number })
  return Array.from({ length: page(0).pages }, (_, number) => page(number))
}

test('what lines cannot show is said, and does not hide the other changes', needs('modes'), async () => {
  const utf16 = Buffer.from('\uFEFFa\n', 'utf16le')
  const cases = [
    ['a\nb\n', 'a\r\nb\r\n', [{ kind: 'line-ends', from: 'LF', to: 'CRLF' }], ''],
    ['a\nb\n', 'a\r\nc\r\n', [{ kind: 'line-ends', from: 'LF', to: 'CRLF' }], '@ a-b+c'],
    ['a\n', '\uFEFFa\n', [{ kind: 'bom-added' }], ''],
    ['a\n', utf16, [{ kind: 'encoding', from: 'UTF-8', to: 'UTF-16LE' }], ''],
    ['a\n', 'a', [], '@-a+a\\'],
    [Buffer.of(0), Buffer.of(0, 1), [{ kind: 'binary', from: 1, to: 2 }], ''],
  ]
  for (const [before, after, notes, lines] of cases) {
    const [page] = await diffBetween(before, after)
    assert.deepEqual([page.notes, page.lines.map(({ mark, text }) => mark + text).join('')], [notes, lines])
  }
  const [{ notes }] = await diffBetween('a', 'a', (path) => chmodSync(path, 0o700))
  assert.deepEqual(
    notes.map(({ kind, to }) => [kind, to]),
    [['mode', '700']],
  )
})

test('the pages of a large diff add up to exactly the change, however much differs [slow]', async () => {
  const before = Array.from({ length: 12_000 }, (_, at) => `line ${at}`)
  for (const every of [50, 2]) {
    const after = before.map((line, at) => (at > 10 && at % every === 0 ? `${line}!` : line))
    const pages = await diffBetween(`${before.join('\n')}\n`, `${after.join('\n')}\n`)
    assert.ok(pages.length > 2)
    const patched = [...before]
    for (const { mark, text, old, now } of pages.flatMap(({ lines }) => lines)) {
      if (old) assert.equal(text, before[old - 1])
      if (mark === '+') patched[now - 1] = text
    }
    assert.deepEqual(patched, after)
  }
})

test("purging a secret also forgets the user's message that held it", async () => {
  const project = new Project()
  await turn(project, 'Put hunter2 in the file', 'echo hunter2 > secret', 'touch other')
  await turn(project, 'Remove it', 'rm secret other')
  project.purge('secret')
  assert.deepEqual(
    level(project).map(({ title }) => title),
    ['Remove it', ''],
  )
})

test('a renamed folder counts as its files, each of them once', needs('birth times'), async () => {
  const project = new Project({ files: { ...many(6, (at) => `a/${at % 2}/${at}`, String), 'x/index.ts': '1', 'index.ts': '2' } })
  const steps = await turn(project, 'Move', 'mv a b', 'mv b c; mv c/0 c/even; echo more >> c/1/1', 'rm c/1/3 x/index.ts index.ts')
  const summaryOf = (ids) => stepsSummary(project.engines, { caller: project.user(), steps: ids })
  assert.deepEqual([summaryOf([steps[0]]).files, summaryOf([steps[1]]).files, summaryOf(steps).files], [6, 6, 8])
  assert.deepEqual(summaryOf([steps[2]]).notInGit.names, ['3', 'index.ts', 'x/index.ts'])
})

test('marks lie in their places, a comparison follows them, and a rewind to one waits for every session', async () => {
  const project = new Project({ files: { a: '0\n' } })
  const caller = project.user()
  const mark = (name) => addMark(project.engines, { caller, name })
  const namesOf = (rows) => rows.map((row) => row.name ?? row.ref)
  mark('start')
  project.beginTurn('Work')
  await project.run('echo 1 >> a')
  mark('half')
  await project.run('echo 2 >> a')
  writeFiles(project.workspace, { one: '1' })
  mark('saved')
  writeFiles(project.workspace, { two: '2' })
  mark('end')

  const top = level(project)
  assert.deepEqual(namesOf(top), ['end', 'step 4', 'saved', 'step 3', 'half', 'turn 1', 'start'])
  assert.deepEqual([top[4].during, top[5].turnNumber, top[6].during], [1, 1, undefined])
  assert.deepEqual(namesOf(level(project, top[5].branch)), ['total 1', 'step 1', 'half', 'step 2'])
  assert.deepEqual(namesOf(level(project, { limit: 1 })), ['end', 'step 4'])
  assert.deepEqual(namesOf(level(project, {}, 'HAL')), ['half'])
  assert.deepEqual(
    offeredPoints(project.engines, { caller }).map(({ kind, name, number }) => name ?? `${kind} ${number}`),
    ['end', 'step 4', 'saved', 'step 3', 'step 2', 'half', 'turn 1', 'start'],
  )

  const between = { from: 'half', to: 'now' }
  assert.deepEqual(level(project, { between }).map(textOf), ['modified a', 'created one', 'created two'])
  assert.deepEqual(level(project, { between: { from: 'now', to: 'saved' } }).map(textOf), ['deleted two'])
  mark('half')
  assert.equal(comparison(project.engines, { caller, ...between }).files, 0)

  const target = { kind: 'rewind', mark: 'start' }
  const other = project.user('other')
  assert.throws(() => apply(project, { target, running: [project.session] }, other), { code: 'turn-running' })
  assert.deepEqual(showPlan(project.engines, { caller: other, target }).laterWork.paths, ['one', 'two'])
  assert.equal(apply(project, { target }, other).status, 'done')
  assert.deepEqual(contents(project.workspace), { a: '0\n', one: '1', two: '2' })
})

test('a database whose rows changed only in its log is one row, told by its tables in steps, versions and comparisons', async (context) => {
  const project = new Project({ files: { a: '' } })
  const caller = project.user()
  const db = new DatabaseSync(project.path('app.db'))
  context.after(() => db.close())
  db.exec('PRAGMA journal_mode = WAL; CREATE TABLE t (x); INSERT INTO t VALUES (1), (2), (3)')
  const remove = (x) => `node -e "new (require('node:sqlite').DatabaseSync)('app.db').exec('DELETE FROM t WHERE x = ${x}')"`
  const steps = await turn(project, 'Delete', remove(1), remove(2))
  const told = ({ before, after }) =>
    diffPage(project.engines, { caller, page: 0, source: { of: 'versions', path: 'app.db', before, after } }).notes.map(
      diffNoteText,
    )
  assert.deepEqual(level(project, { steps }).map(told), [['t: 3 rows become 1']])
  assert.deepEqual(level(project, { between: { from: 'now', to: String(steps[1]) } }).map(told), [['t: 1 row becomes 2']])
  const [last, middle, first] = fileVersions(project.engines, { caller, path: 'app.db', limit: 9 }).versions
  assert.deepEqual(
    [told({ before: first.at, after: middle.at }), told({ before: middle.at, after: last.at })],
    [['t: 3 rows become 2'], ['t: 2 rows become 1']],
  )
})

test('the line under a call tells two files of one name apart', async () => {
  const project = new Project({ files: { 'home/index.tsx': '1', 'shop/index.tsx': '2' } })
  await turn(project, 'Tidy', 'rm home/index.tsx shop/index.tsx')
  const [{ names }] = chatLinesOf(project.history, project.user()).calls
  assert.deepEqual(names, [join('home', 'index.tsx'), join('shop', 'index.tsx')])
})
