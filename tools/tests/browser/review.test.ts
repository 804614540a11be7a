import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { chmodSync, linkSync, symlinkSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { browserTest } from '../../harness/browser-test.ts'
import { eventually } from '../../harness/eventually.ts'
import { contents, snapshot } from '../../harness/scratch.ts'
import { openSession } from '../../harness/session.ts'

const DIST = { 'dist/app.js': 'app', 'dist/notes.md': 'by hand', 'dist/css/site.css': 'css' }
const REVIEW = { files: DIST, settings: { mode: 'review' } }

function cardOf({ page }) {
  const card = page.locator('.dst-review')
  return {
    card,
    names: () => card.locator('.dst-row-name').allTextContents(),
    summary: () => card.getByRole('status').last().textContent(),
    row: (name) => card.locator('.dst-row', { has: page.getByText(name, { exact: true }) }),
    untick: (name) => card.getByRole('checkbox', { name: `Delete ${name}`, exact: true }).click(),
    press: (name) => card.getByRole('button', { name, exact: true }).click(),
  }
}

browserTest('an unticked file stays, the rest goes to the trash, and the model is told', REVIEW, async (app) => {
  const { names, untick, press, summary } = cardOf(app)
  const before = snapshot(app.workspace)
  await app.prompt()
  const answer = app.model.bash('rm -rf dist')
  await eventually(names, ['dist', 'css', 'app.js', 'notes.md'])
  assert.deepEqual(snapshot(app.workspace), before)
  await untick('notes.md')
  await eventually(summary, /^2 files · 6 B · 2 not in git · 1 kept$/)
  assert.deepEqual(await app.violations(), [])

  await app.page.reload()
  await eventually(summary, /1 kept$/)
  await press('Confirm')
  assert.match((await answer).notes, /chose to keep "dist\/notes.md"/)
  assert.deepEqual(contents(app.workspace), { 'dist/notes.md': 'by hand' })
  assert.deepEqual(snapshot(app.workspace)['dist/notes.md'], before['dist/notes.md'])
  await app.page.locator('.dst-undo').getByRole('button', { name: 'Undo' }).click()
  await app.page.getByText('Undone').waitFor()
  assert.deepEqual(contents(app.workspace), DIST)
})

browserTest('reject and stop leave everything, and safety_remove is reviewed too', REVIEW, async (app) => {
  const { card, press, untick } = cardOf(app)
  await app.prompt()
  const rejected = app.model.bash('touch ran; rm dist/*.js')
  await press('Reject')
  assert.match((await rejected).result, /reviewed this deletion and rejected it/)

  const removed = app.model.call('safety_remove', { paths: ['dist/app.js'] })
  await untick('app.js')
  await press('Confirm')
  assert.match((await removed).result, /^The user chose to keep "dist\/app.js"/)

  await app.model.start('bash', { command: 'rm -r dist', description: 'Delete' })
  await card.waitFor()
  await app.page.getByRole('button', { name: /^Stop/ }).click()
  await card.waitFor({ state: 'detached' })
  assert.deepEqual(contents(app.workspace), DIST)
})

browserTest(
  'the card says when files cannot be known, works on a phone, and a kept folder keeps its mode',
  REVIEW,
  async (app) => {
    const { card, names, untick, press, summary } = cardOf(app)
    chmodSync(join(app.workspace, 'dist/css'), 0o700)
    const before = snapshot(app.workspace)
    await app.prompt()
    for (const [command, expected] of [
      ['mv dist/app.js b && rm b', /^Which files cannot be known$/],
      ['cat list | xargs rm', /^Which files cannot be known$/],
      ['git rm dist/app.js', /^1 file · /],
    ]) {
      const rejected = app.model.bash(command)
      await eventually(summary, expected)
      await press('Reject')
      await rejected
      await card.waitFor({ state: 'detached' })
    }
    await app.page.setViewportSize({ width: 390, height: 760 })
    const answer = app.model.bash('rm -r dist')
    await eventually(names, ['dist', 'css', 'app.js', 'notes.md'])
    await untick('css')
    await eventually(summary, /kept$/)
    assert.equal(await card.evaluate((element) => element.scrollWidth - element.clientWidth), 0)
    for (const viewport of [
      { width: 1280, height: 440 },
      { width: 375, height: 600 },
    ]) {
      await app.page.setViewportSize(viewport)
      const isOnTop = (element) => {
        const { x, y } = element.getBoundingClientRect()
        return element.contains(document.elementFromPoint(x + 12, y + 8))
      }
      for (const part of [card.getByRole('heading'), card.getByRole('button', { name: 'Confirm' })]) {
        await eventually(() => part.evaluate(isOnTop), true)
      }
    }
    const box = app.page.locator('textarea')
    await box.fill('Not yet')
    await card.getByRole('button', { name: 'Confirm' }).focus()
    await app.page.keyboard.down('Enter')
    await answer
    await app.page.locator('textarea:focus').waitFor()
    await app.page.keyboard.down('Enter')
    await app.page.keyboard.up('Enter')
    assert.equal(await box.inputValue(), 'Not yet')
    await box.fill('')
    const modes = (state) =>
      Object.entries(state).flatMap(([path, { mode }]) => (/^dist(\/css|$)/.test(path) ? [[path, mode]] : []))
    assert.deepEqual(modes(snapshot(app.workspace)), modes(before))
  },
)

const PROJECT = {
  '.gitignore': '.env\nnode_modules\n',
  'src/a.ts': 'a',
  '.env': 'KEY=1',
  'node_modules/x/index.js': 'x',
  'src/new.ts': 'new',
  'src/old.log': 'log',
}

browserTest('git clean and find show what they would pick, also for a subagent', { ...REVIEW, files: PROJECT }, async (app) => {
  const { card, names, untick, press } = cardOf(app)
  execFileSync('bash', ['-c', 'git init -q && git add .gitignore src/a.ts'], { cwd: app.workspace })
  await app.prompt()
  await app.model.start('subagent', { description: 'Tidy', prompt: 'Tidy up.', run_in_background: false })
  const found = app.model.bash("find . -name '*.log' -delete; rm $(cat list)")
  await eventually(names, ['src', 'old.log'])
  await card.getByText('cannot be known beforehand: rm $(cat list)').waitFor()
  await press('Confirm')
  await found

  const cleaned = app.model.bash('git clean -fdx')
  await eventually(names, ['node_modules', 'src', 'new.ts', '.env'])
  await untick('.env')
  await untick('node_modules')
  await press('Confirm')
  assert.match((await cleaned).notes, /chose to keep/)
  assert.deepEqual(
    Object.keys(contents(app.workspace)).filter((path) => !path.startsWith('.git/')),
    ['.env', '.gitignore', 'node_modules/x/index.js', 'src/a.ts'],
  )
})

const MIXED = {
  'out/a/config.json': '1',
  'out/b/config.json': '2',
  'out/b/big.bin': Buffer.alloc(2 << 20),
  'out/c/old.txt': '3',
  'out/c/<b>.txt': '4',
}

browserTest('filters, search, and the ways to keep', { ...REVIEW, files: MIXED }, async (app) => {
  const { card, names, row, press, summary } = cardOf(app)
  const at = (path) => join(app.workspace, 'out', path)
  symlinkSync('../elsewhere', at('link'))
  linkSync(at('c/old.txt'), join(app.workspace, 'twin'))
  for (const path of ['c/old.txt', 'a/config.json', 'b/config.json', 'b/big.bin']) utimesSync(at(path), 1e9, 1e9)
  await app.prompt()
  const answer = app.model.bash('rm -rf out gone')
  await row('gone').getByText('Missing').waitFor()
  for (const [filter, expected] of [
    ['Over 1 MB', ['b', 'big.bin']],
    ['Links', ['link']],
    ['Changed in the last hour', ['c', '<b>.txt', 'link']],
  ]) {
    await press(filter)
    await eventually(names, ['out', ...expected])
    await press(filter)
  }
  await card.getByRole('searchbox').fill('OLD')
  await row('old.txt').getByText('2 hard links').waitFor()
  await card.getByRole('searchbox').fill('config')
  await eventually(names, ['out', 'a', 'config.json', 'b', 'config.json'])
  await row('config.json').first().hover()
  await row('config.json').first().getByRole('button', { name: 'Keep all with this name' }).click()
  await eventually(summary, /2 kept$/)

  for (const [typed, outcome] of [
    ['out/nope', () => card.getByText(/"out\/nope"/).waitFor()],
    [' ./out/c/ ', () => eventually(summary, /4 kept$/)],
  ]) {
    await card.getByLabel('Type a path to keep').fill(typed)
    await press('Keep')
    await outcome()
  }
  await press('Confirm')
  await answer
  assert.deepEqual(Object.keys(contents(join(app.workspace, 'out'))), [
    'a/config.json',
    'b/config.json',
    'c/<b>.txt',
    'c/old.txt',
  ])
})

test('with nobody to review it a deletion is refused, unless it is unprotected', async (t) => {
  const files = { ...DIST, 'tmp/x': '', '.safety-trash.yml': 'mode: review' }
  const { model, workspace } = await openSession(t, { files, config: { unprotectedPaths: ['tmp'] } })
  assert.match((await model.bash('rm -rf dist')).result, /nobody could be asked/)
  assert.equal((await model.bash('rm -rf tmp missing')).result, '(no output)')
  assert.deepEqual(Object.keys(contents(workspace)).toSorted(), ['.safety-trash.yml', ...Object.keys(DIST)].toSorted())
})

const UNCOVERED = { 'node_modules/x.js': 'patched', 'tmp/x': 'mine', 'tmp/y': 'scratch', other: '' }

browserTest(
  'what is unticked stays, also where the history would not have kept it',
  { files: UNCOVERED, settings: { mode: 'review', unprotectedPaths: ['tmp'] } },
  async (app) => {
    const { card, untick, press, summary } = cardOf(app)
    execFileSync('git', ['init', '-q'], { cwd: app.workspace })
    await app.prompt()
    const cleaned = app.model.bash('git clean -fd')
    await untick('node_modules')
    await card.getByLabel('Type a path to keep').fill('tmp/x')
    await press('Keep')
    await eventually(summary, /2 kept$/)
    await press('Confirm')
    assert.doesNotMatch((await cleaned).notes, /NOT kept/)
    assert.deepEqual(
      Object.keys(contents(app.workspace)).filter((path) => !path.startsWith('.git/')),
      ['node_modules/x.js', 'tmp/x'],
    )
  },
)

browserTest('a double click on Confirm does not answer the next review', REVIEW, async (app) => {
  const { card, row, press } = cardOf(app)
  await app.prompt()
  const second = app.model.bash('rm dist/app.js').then(() => app.model.bash('rm dist/notes.md'))
  await row('app.js').waitFor()
  await app.clickTwice(card.getByRole('button', { name: 'Confirm' }), row('notes.md'))
  assert.deepEqual(Object.keys(contents(app.workspace)), ['dist/css/site.css', 'dist/notes.md'])
  await press('Reject')
  assert.match((await second).result, /rejected it/)
})

const LISTED = { ...DIST, a: '1', b: '2', c: '3', list: 'a b c dist/notes.md dist/css/site.css' }

browserTest('a typed path survives a deletion whose targets are unknown', { ...REVIEW, files: LISTED }, async (app) => {
  const { card, names, untick, press } = cardOf(app)
  const box = card.getByLabel('Type a path to keep')
  await app.prompt()
  const answer = app.model.bash('rm dist/app.js $(cat list)')
  await eventually(names, ['dist', 'app.js'])
  for (const typed of ['a', 'dist']) {
    await box.fill(typed)
    await press('Keep')
    await eventually(() => box.inputValue(), '')
  }
  await eventually(names, ['dist', 'a'])
  await card.getByText('dist', { exact: true }).click()
  await untick('app.js')
  await eventually(names, ['dist', 'css', 'app.js', 'notes.md', 'a'])

  await box.fill('bb')
  await press('Confirm')
  await card.getByText('There is nothing at "bb"').waitFor()
  assert.deepEqual(contents(app.workspace), LISTED)
  await box.fill('b')
  await press('Confirm')
  assert.match((await answer).notes, /chose to keep/)
  assert.deepEqual(Object.keys(contents(app.workspace)), ['a', 'b', 'dist/css/site.css', 'dist/notes.md', 'list'])
})

const TRACKED = { 'a.txt': 'a', 'ü b.txt': 'b', 'docs/c': 'c', 'docs/d': 'd' }

for (const [where, init] of [
  ['a repository', 'git init -q'],
  ['a repository whose git folder lies elsewhere', 'git init -q --separate-git-dir .store && echo .store >> .store/info/exclude'],
]) {
  browserTest(`in ${where}, what is kept from git rm is back in the index`, { ...REVIEW, files: TRACKED }, async (app) => {
    const { card, untick, press } = cardOf(app)
    const run = (command) => execFileSync('bash', ['-c', command], { cwd: app.workspace, encoding: 'utf8' })
    run(`${init} && git add . && git -c user.name=n -c user.email=n@example.com commit -qm first`)
    await app.prompt()
    const answer = app.model.bash('git rm -rq a.txt "ü b.txt" docs')
    await untick('ü b.txt')
    await card.getByLabel('Type a path to keep').fill('docs/c')
    await press('Confirm')
    assert.match((await answer).notes, /chose to keep/)
    assert.equal(run('git --no-optional-locks status --short'), 'D  a.txt\nD  docs/d\n')
    await app.page.locator('.dst-undo').getByRole('button', { name: 'Undo' }).click()
    await app.page.getByText('Undone').waitFor()
    assert.equal(run('git status --short'), '')
  })
}
