import assert from 'node:assert/strict'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { browserTest } from '../../harness/browser-test.ts'
import { eventually } from '../../harness/eventually.ts'
import { contents, writeFiles } from '../../harness/scratch.ts'
import { stateOf } from '../../harness/state.ts'

const words = (text) =>
  text
    .replace(/\s+/g, ' ')
    .replace(/ \d+:\d+ [AP]M| Not in git.*?(?= [+−]|$)/g, '')
    .trim()
const linesOf = async (scope, kind = '') =>
  (await scope.locator(`.dst-tree-line${kind} .dst-tree-main`).allInnerTexts()).map(words)
const lineOf = (scope, text) => scope.locator('.dst-tree-line', { hasText: text }).first()
const open = (scope, text) => lineOf(scope, text).locator('.dst-tree-main').click()
const button = (scope, name) => scope.getByRole('button', { name, exact: true })
const changed = (scope) =>
  scope
    .locator('.dst-lines code')
    .evaluateAll((all) => all.map((each) => each.dataset.mark + each.textContent).filter((line) => line[0] !== ' '))

browserTest(
  'a mark is set, listed in its place, compared with other points, rewound to and removed',
  { files: { 'app.py': 'port = 1\n', old: 'o\n' } },
  async (app) => {
    const { page, panel, workspace } = app
    await app.ask('First', 'echo "port = 2" > app.py')
    await app.openPanel('history')
    await button(panel, 'Set a mark').click()
    const name = panel.getByLabel('Name of the mark')
    await name.fill('t7')
    await name.press('Enter')
    await panel.getByRole('alert').getByText('t7').waitFor()
    await name.fill('<b>good')
    await name.press('Enter')
    await name.waitFor({ state: 'detached' })
    assert.equal(await page.evaluate('document.activeElement.ariaLabel'), 'Set a mark')
    const marked = stateOf(workspace)

    await app.ask('Second', 'echo "port = 3" > app.py', 'rm old; echo n > new')
    writeFiles(workspace, { mine: 'm\n' })
    await page.evaluate('dispatchEvent(new Event("focus"))')
    await eventually(
      () => linesOf(panel),
      ['Your own changes Step 4 1 file +1', 'Second t2 3 files +2 −2', '<b>good Mark', 'First t1 1 file +1 −1'],
    )
    assert.deepEqual(await page.locator('.dst-turn .dst-number').allTextContents(), ['t1', 't2'])
    assert.deepEqual([await app.violations(), await app.overflows()], [[], []])
    const latest = stateOf(workspace)

    await button(panel, 'Compare with now').click()
    const files = async () => (await linesOf(panel)).toSorted()
    await eventually(files, ['app.py +1 −1', 'mine +1', 'new +1', 'old −1'])
    await open(panel, 'app.py')
    await eventually(() => changed(panel), ['-port = 2', '+port = 3'])
    assert.deepEqual([await app.violations(), await app.overflows()], [[], []])
    await panel.getByLabel('To', { exact: true }).selectOption({ label: 'Before step 3 · rm old; echo n > new' })
    await eventually(files, ['app.py +1 −1'])
    await panel.getByLabel('From', { exact: true }).selectOption({ label: 'Type a time or a number…' })
    const typed = panel.getByLabel('From, as typed')
    await typed.fill('nonsense')
    await typed.press('Enter')
    await panel.getByRole('alert').getByText('nonsense').waitFor()
    await typed.fill('2h')
    await typed.press('Enter')
    await open(panel, 'app.py')
    await eventually(() => changed(panel), ['-port = 1', '+port = 3'])
    await button(panel, 'Swap').click()
    await eventually(() => changed(panel), [])
    await open(panel, 'app.py')
    await eventually(() => changed(panel), ['-port = 3', '+port = 1'])
    await page.keyboard.press('Escape')
    assert.deepEqual(stateOf(workspace), latest)

    const dialog = page.getByRole('dialog', { name: 'Rewind to this mark?' })
    await button(panel, 'Rewind to this mark').click()
    await dialog.getByText('Your own later changes stay: mine').waitFor()
    await button(dialog, 'Rewind').click()
    await dialog.waitFor({ state: 'detached' })
    assert.deepEqual(stateOf(workspace), { ...marked, mine: latest.mine })
    await button(panel, 'Rewind to this mark').click()
    await dialog.getByRole('checkbox', { name: 'Also discard my own changes' }).click()
    await lineOf(dialog, 'mine').waitFor()
    await button(dialog, 'Rewind').click()
    await dialog.waitFor({ state: 'detached' })
    assert.deepEqual(stateOf(workspace), marked)

    await eventually(() => panel.getByText('Rewind to: <b>good').count(), 2)

    await button(panel, 'Set a mark').click()
    await name.fill('<B>Good')
    await panel.getByText('An earlier mark has this name').waitFor()
    await button(panel, 'Remove this mark').click()
    await button(panel, 'Remove').click()
    await eventually(() => linesOf(panel, '[data-kind=mark]'), [])
    assert.deepEqual(stateOf(workspace), marked)
    await button(page.locator('.dst-toast'), 'Redo').click()
    await eventually(() => stateOf(workspace), { ...marked, mine: latest.mine })
  },
)

/** Thirty lines, in which `edits` replace some by their numbers. */
const script = (edits = {}) => Array.from({ length: 30 }, (_, at) => `${edits[at + 1] ?? `let line${at + 1} = 0`}\n`).join('')

browserTest(
  "single hunks are undone from a turn's diff and from a step's, around the user's edits",
  { files: { 'a.js': script() } },
  async (app) => {
    const { page, panel, workspace } = app
    await app.ask('Edit', "sed -i '2s/.*/first()/; 15s/.*/second()/' a.js", "sed -i '28s/.*/third()/' a.js; echo n > new")
    writeFiles(workspace, { 'a.js': script({ 2: 'first()', 8: 'mine()', 15: 'second()', 28: 'third()' }) })
    const edited = stateOf(workspace)
    const hunk = (name) => panel.getByRole('group', { name })
    const toast = page.locator('.dst-toast')
    await button(page.locator('.dst-turn'), 'Review').click()
    await open(panel.locator('[role=listitem]:has([data-kind=file])'), 'a.js')
    await button(hunk('Hunk 2 of 3'), 'Undo this hunk').press('Enter')
    await hunk('Hunk 2 of 3').getByText('Undone').waitFor()
    assert.deepEqual(contents(workspace), { 'a.js': script({ 2: 'first()', 8: 'mine()', 28: 'third()' }), new: 'n\n' })
    assert.equal(await page.evaluate('document.activeElement.ariaLabel'), 'Hunk 2 of 3')
    await page.locator('.dst-turn').getByText('Partly undone').waitFor()
    assert.deepEqual(await app.violations(), [])
    await button(toast, 'Redo').click()
    await button(hunk('Hunk 2 of 3'), 'Undo this hunk').waitFor()
    assert.deepEqual(stateOf(workspace), edited)

    // The user has rewritten this hunk's line, so its plan has to be seen.
    writeFiles(workspace, { 'a.js': script({ 2: 'first(1)', 8: 'mine()', 15: 'second()', 28: 'third()' }) })
    await open(panel, 'All changes')
    await open(panel, "sed -i '2s")
    await open(panel.locator('[role=listitem]:has([data-kind=file])'), 'a.js')
    await button(hunk('Hunk 1 of 2'), 'Undo this hunk').click()
    const dialog = page.getByRole('dialog')
    await open(dialog, 'a.js')
    await dialog.locator('.dst-lines').waitFor()
    assert.deepEqual((await changed(dialog)).slice(0, 2), ['-first(1)', '+let line2 = 0'])
    await button(dialog, 'Cancel').click()
    await button(hunk('Hunk 2 of 2'), 'Undo this hunk').click()
    await hunk('Hunk 2 of 2').getByText('Undone').waitFor()
    assert.deepEqual(contents(workspace), { 'a.js': script({ 2: 'first(1)', 8: 'mine()', 28: 'third()' }), new: 'n\n' })
  },
)

/** 你好 and 再见 in GBK, and 亐, whose bytes Latin-1 and Windows-1252 read differently. */
const GBK = { hello: '\xc4\xe3\xba\xc3', goodbye: '\xd4\xd9\xbc\xfb', rare: '\x81\x80' }
const gbkScript = (edits) => Buffer.from(script({ 1: `// ${GBK.rare}`, ...edits }), 'latin1')

browserTest(
  'a diff is read in the encoding that the user chooses, and its hunks go back byte for byte',
  { files: { 'a.js': gbkScript({ 2: `say('${GBK.hello}')` }), next: '' } },
  async (app) => {
    const { page, panel, workspace } = app
    const last = { 28: `// ${GBK.goodbye}` }
    writeFileSync(join(workspace, 'next'), gbkScript({ 2: `say('${GBK.goodbye}')`, ...last }))
    await app.ask('Edit', 'cat next > a.js', 'rm next')
    await button(page.locator('.dst-turn'), 'Review').click()
    await open(panel.locator('[role=listitem]:has([data-kind=file])'), 'a.js')
    await panel.getByLabel('Encoding').selectOption('gb18030')
    await eventually(() => changed(panel), ["-say('你好')", "+say('再见')", '-let line28 = 0', '+// 再见'])
    assert.equal(await panel.locator('.dst-lines code').first().textContent(), '// 亐')
    assert.deepEqual([await app.violations(), await app.overflows()], [[], []])
    const hunk = panel.getByRole('group', { name: 'Hunk 1 of 2' })
    await button(hunk, 'Undo this hunk').click()
    await hunk.getByText('Undone').waitFor()
    assert.deepEqual(readFileSync(join(workspace, 'a.js')), gbkScript({ 2: `say('${GBK.hello}')`, ...last }))
    await button(page.locator('.dst-turn'), 'Undo').click()
    const dialog = page.getByRole('dialog')
    await open(dialog, 'a.js')
    await eventually(() => changed(dialog), ['-// 再见', '+let line28 = 0'])
  },
)

function writeDatabase(workspace) {
  writeFiles(workspace, { 'a.js': script() })
  const db = new DatabaseSync(join(workspace, 'app.db'))
  db.exec(`CREATE TABLE users (id INTEGER PRIMARY KEY, name, age); CREATE TABLE logs (line); INSERT INTO logs VALUES (1), (2);
    INSERT INTO users VALUES (1, 'a', 1), (2, 'b', 2), (3, 'c', 3)`)
  db.close()
}

const MIGRATION = `DELETE FROM users WHERE id = 3; UPDATE users SET name = 1 WHERE id = 1; ALTER TABLE users ADD email;
  ALTER TABLE users DROP age; DROP TABLE logs; CREATE TABLE teams (id); CREATE INDEX by_name ON users (name)`

browserTest("a database's change is a table, in the History and in a plan", { files: writeDatabase }, async (app) => {
  const { page, panel, workspace } = app
  const before = stateOf(workspace)
  const tablesIn = async (scope) => (await scope.locator('.dst-tables tbody tr').allInnerTexts()).map(words).toSorted()
  await app.ask('Migrate', `sqlite3 app.db '${MIGRATION}'`)
  await button(page.locator('.dst-turn'), 'Review').click()
  await open(panel.locator('[role=listitem]:has([data-kind=file])'), 'app.db')
  await eventually(
    () => tablesIn(panel),
    ['logs Dropped 2', 'teams New 0', 'users Columns added: email Columns removed: age 3 → 2 −1 1 changed'],
  )
  await panel.getByText('index by_name is added').waitFor()
  assert.deepEqual(await app.violations(), [])
  await button(lineOf(panel, 'Migrate'), 'Rewind to before this').click()
  const dialog = page.getByRole('dialog')
  await dialog.getByRole('radio', { name: 'Files only' }).check()
  await open(dialog, 'app.db')
  await eventually(
    () => tablesIn(dialog),
    ['logs New 2', 'teams Dropped 0', 'users Columns added: age Columns removed: email 2 → 3 +1 1 changed'],
  )
  await button(dialog, 'Rewind').click()
  await dialog.waitFor({ state: 'detached' })
  assert.deepEqual(stateOf(workspace), before)
})
