import assert from 'node:assert/strict'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { browserTest } from '../../harness/browser-test.ts'
import { eventually } from '../../harness/eventually.ts'
import { fullOnly } from '../../harness/runs.ts'
import { contents, writeFiles } from '../../harness/scratch.ts'
import { stateOf } from '../../harness/state.ts'

const words = (text) => text.replace(/\s+/g, ' ').trim()
const linesOf = async (scope) => (await scope.locator('.dst-tree-main').allInnerTexts()).map(words)
const button = (scope, name) => scope.getByRole('button', { name, exact: true })
const radio = (scope, name) => scope.getByRole('radio', { name, exact: true })
const changed = (scope) =>
  scope
    .locator('.dst-lines code')
    .evaluateAll((all) => all.map((each) => each.dataset.mark + each.textContent).filter((line) => line[0] !== ' '))
const open = (scope, text) => scope.locator('.dst-tree-main', { hasText: text }).first().click()
const box = (page) => page.locator('textarea:not(.dst-input)')

/** So long after a press, another is taken for the second half of a double click. */
const HOLD_MS = 600

/** It runs until its mark is removed, and names none of the files that it or anyone else changes. */
const SLOW_TEST = `const fs = require('fs'); fs.writeFileSync(['st', 'arted'].join(''), ''); setInterval(() => fs.existsSync(['st', 'arted'].join('')) || process.exit(), 50)`

/** A whole turn, in which the user saves notes.md while `command` runs the slow test. */
async function saveDuring(app, command) {
  const { page, model, workspace } = app
  await app.prompt('Run the tests')
  const call = model.bash(command)
  await eventually(() => contents(workspace).started, '')
  await page.waitForTimeout(2000)
  writeFiles(workspace, { 'notes.md': 'one\nmine\n' })
  // The call must be long enough for a save to be likely.
  await page.waitForTimeout(1500)
  rmSync(join(workspace, 'started'))
  await call
  await model.say('Done.')
}

browserTest(
  'a save during a long command is asked about once, by keyboard, and Undo waits for the answer',
  { files: { 'test.js': SLOW_TEST, 'notes.md': 'one\n', old: 'o' } },
  async (app) => {
    const { page, workspace } = app
    const before = stateOf(workspace)
    await saveDuring(app, 'rm old; node test.js')
    const after = stateOf(workspace)

    await button(page.locator('.dst-undo'), 'Undo').click()
    const dialog = page.getByRole('dialog')
    await eventually(() => linesOf(dialog), ['Who changed this file?', 'notes.md', 'old comes back'])
    await dialog.getByRole('status').getByText('Say who made the changes first.').waitFor()
    await button(dialog, 'Undo').click({ force: true })
    await dialog.locator('[data-row-focus]').first().focus()
    for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key, { delay: 80 })
    await eventually(() => changed(dialog), ['-mine'])
    assert.deepEqual([stateOf(workspace), await app.violations()], [after, []])
    for (const key of ['ArrowUp', 'Tab', 'Space']) await page.keyboard.press(key, { delay: 80 })
    await eventually(() => linesOf(dialog), ['Who changed this file?', 'notes.md this change stays', 'old comes back'])
    await page.waitForTimeout(HOLD_MS)
    await button(dialog, 'Undo').click()
    await page.locator('.dst-undo').getByText('Undone', { exact: true }).waitFor()
    assert.deepEqual(stateOf(workspace), { ...before, 'notes.md': after['notes.md'] })

    await button(page.locator('.dst-toast'), 'Redo').click()
    await page.getByText('Redone.').waitFor()
    await button(page.locator('.dst-undo'), 'Undo').click()
    await radio(dialog, 'This agent did: take back').check()
    await dialog.getByText('goes back').waitFor()
    await button(dialog, 'Undo').click()
    await eventually(() => stateOf(workspace), before)
  },
)

browserTest(
  'where the only change is a save, saying so is remembered',
  { files: { 'test.js': SLOW_TEST, 'notes.md': 'one\n' } },
  async (app) => {
    const { page, workspace } = app
    await saveDuring(app, 'node test.js')
    const after = stateOf(workspace)

    const dialog = page.getByRole('dialog')
    await button(page.locator('.dst-turn'), 'Undo').click()
    await dialog.getByRole('radio').first().check()
    await dialog.getByText('this change stays').waitFor()
    await page.waitForTimeout(HOLD_MS)
    await button(dialog, 'Remember my answer').click()
    await dialog.waitFor({ state: 'detached' })
    await page.waitForTimeout(HOLD_MS)
    await button(page.locator('.dst-turn'), 'Undo').click()
    await dialog.getByText('this change stays').waitFor()
    assert.deepEqual(stateOf(workspace), after)
  },
)

browserTest(
  "one call's Undo names what changed while its background job ran, and leaves it unless told otherwise",
  // A job's end wakes its session, which would take a later test's answer from the shared model. So it outlasts them all.
  { files: { a: '1', b: '2\n', 'serve.js': 'setTimeout(() => {}, 900_000)' } },
  async (app) => {
    const { page, model, workspace } = app
    const before = stateOf(workspace)
    await app.prompt('Start the server')
    await model.bash('rm a')
    await model.bash('node serve.js', { run_in_background: true })
    await model.say('Done.')
    await button(page.locator('.dst-turn'), 'Undo').waitFor()
    writeFiles(workspace, { b: 'later\n' })
    const { b } = stateOf(workspace)

    await button(page.locator('.dst-turn'), 'Undo').click()
    const dialog = page.getByRole('dialog')
    await eventually(
      () => linesOf(dialog),
      ['1 file changed while a background command ran', 'b this change stays', 'a comes back'],
    )
    assert.deepEqual([await radio(dialog, 'Keep the changes').isChecked(), await app.violations()], [true, []])
    await button(dialog, 'Undo').click()
    await eventually(() => stateOf(workspace), { ...before, b })

    await button(page.locator('.dst-turn'), 'Redo').click()
    await eventually(() => contents(workspace).a, undefined)
    await button(page.locator('.dst-turn'), 'Undo').click()
    await radio(dialog, 'Take them back too').check()
    await button(dialog, 'Undo').click()
    await eventually(() => stateOf(workspace), before)
    await button(page.locator('.dst-turn'), 'Redo').click()
    await eventually(() => [contents(workspace).a, contents(workspace).b], [undefined, 'later\n'])
  },
)

browserTest(
  'the rows follow the ticks and choices, which say what they do',
  { files: { config: 'PORT=1\n', draft: 'a\nb\nc\n', lost: 'old\n', name: 'first\n' } },
  async (app) => {
    const { page, workspace } = app
    await app.ask(
      'Work',
      'echo PORT=2 > config; echo d >> draft; echo new > lost; echo agent > made',
      'echo PORT=3 > config; mv draft final; mkdir out; echo x > out/x',
    )
    await app.ask('More', 'rm lost')
    writeFiles(workspace, { config: 'PORT=9\n', made: 'user\n' })
    await button(page.locator('.dst-turn').first(), 'Undo').click()
    const dialog = page.getByRole('dialog')
    await eventually(() => linesOf(dialog), ['config', 'lost', 'made', 'final → draft goes back', 'out/ 1 file · is removed'])
    assert.deepEqual((await dialog.locator('.dst-conflict .dst-choices').allInnerTexts()).map(words), [
      'Keep current Take the old one Keep both',
      'Leave it deleted Bring it back',
      'Keep it Delete it',
    ])
    await open(dialog, 'config')
    await open(dialog, 'final')
    await eventually(() => changed(dialog), ['-PORT=9', '+PORT=1', '-d'])
    // A choice loads the open diffs again. If they emptied meanwhile, the rows below would move from under the pointer.
    const release = await app.holdRequests('diff')
    await radio(dialog, 'Keep both').check()
    await dialog.getByText('The old one comes back as config (restored-1)').waitFor()
    assert.deepEqual(await changed(dialog), ['-PORT=9', '+PORT=1', '-d'])
    release()
    await radio(dialog, 'Bring it back').check()
    await radio(dialog, 'Delete it').check()
    await dialog.getByRole('checkbox', { name: 'Select draft' }).click()
    await eventually(async () => (await linesOf(dialog)).slice(3), ['final → draft stays as it is', 'out/ 1 file · is removed'])
    await button(dialog, 'Undo').click()
    await page.getByText('Undone.').waitFor()
    assert.deepEqual(contents(workspace), {
      config: 'PORT=9\n',
      'config (restored-1)': 'PORT=1\n',
      final: 'a\nb\nc\nd\n',
      lost: 'old\n',
      name: 'first\n',
    })
  },
)

browserTest(
  'after an undo in two parts each call is undone, and Redo under one redoes only that',
  { files: { a: '1', b: '2', c: '3' } },
  async (app) => {
    const { page, workspace } = app
    const before = stateOf(workspace)
    await app.ask('Tidy', 'rm a b', 'rm c')
    const dialog = page.getByRole('dialog')
    const calls = async () => (await page.locator('.dst-undo').allInnerTexts()).map(words)
    await button(page.locator('.dst-turn'), 'Undo').click()
    await dialog.getByRole('checkbox', { name: 'Select b' }).click()
    await button(dialog, 'Undo').click()
    await eventually(calls, ['2 deleted a, b Partly undone Undo', '1 deleted c Undone Redo'])
    await button(page.locator('.dst-turn'), 'Undo').click()
    await eventually(() => linesOf(dialog), ['b comes back'])
    await button(dialog, 'Undo').click()
    await eventually(calls, ['2 deleted a, b Undone Redo', '1 deleted c Undone Redo'])
    assert.deepEqual(stateOf(workspace), before)

    await button(page.locator('.dst-undo').first(), 'Redo').click()
    await eventually(calls, ['2 deleted a, b Undo', '1 deleted c Undone Redo'])
    assert.deepEqual(stateOf(workspace), { c: before.c })
  },
)

async function rewind(page, index, part, look = async () => {}) {
  await button(page, 'Rewind to here').nth(index).click()
  const dialog = page.getByRole('dialog')
  await radio(dialog, part).check()
  await look(dialog)
  await button(dialog, 'Rewind').click()
  await dialog.waitFor({ state: 'detached' })
  await page.waitForTimeout(HOLD_MS)
}

/** Gives the disk's state at each of the four messages. The last turn has no steps. */
async function fourTurns(app) {
  const states = []
  const turns = [['echo 1 >> log'], ['echo 2 >> log; rm a', 'echo new > two'], ['echo 3 >> log; rm two'], ['ls']]
  for (const [at, commands] of turns.entries()) {
    states.push(stateOf(app.workspace))
    await app.ask(`Message ${at + 1}`, ...commands)
  }
  return states
}

browserTest('a rewind also goes forward, and says so', { files: { a: '1', log: '' } }, async (app) => {
  const { page, panel, model, workspace } = app
  const states = await fourTurns(app)
  await rewind(page, 1, 'Files only')
  assert.deepEqual(stateOf(workspace), states[1])
  await rewind(page, 2, 'Files only', async (dialog) => {
    await eventually(() => linesOf(dialog), ['a is removed again', 'log is changed again', 'two comes back'])
    await dialog.getByText('This brings back changes').waitFor()
  })
  assert.deepEqual(stateOf(workspace), states[2])
  await eventually(
    () => page.locator('.dst-turn').evaluateAll((all) => all.map((each) => /Undone/.test(each.innerText))),
    [false, false, true],
  )

  await app.prompt('Message 5')
  await model.bash('echo 5 > five')
  assert.match(
    JSON.stringify((await model.request()).messages),
    /Those are back, and these are as they were at that point: \W*a\W+log\W+two/,
  )
  await model.say('Done.')
  await rewind(page, 3, 'Files only')
  assert.deepEqual(stateOf(workspace), states[3])
  await app.openPanel('history')
  await panel.getByText('Rewind to after: Message 2').waitFor()
})

fullOnly(browserTest)(
  'a rewind goes forward from the session that a fork left, and back in the next fork',
  { files: { a: '1', log: '' } },
  async (app) => {
    const { page, workspace } = app
    const states = await fourTurns(app)
    const sessions = page.getByRole('treeitem')
    await rewind(page, 1, 'Files and conversation')
    await eventually(() => box(page).inputValue(), 'Message 2')
    assert.deepEqual(stateOf(workspace), states[1])

    await sessions.and(page.locator('[aria-selected=false]')).first().click()
    await eventually(() => button(page, 'Rewind to here').count(), 4)
    await rewind(page, 3, 'Files and conversation')
    await eventually(() => box(page).inputValue(), 'Message 4')
    assert.deepEqual(stateOf(workspace), states[3])

    await eventually(() => button(page, 'Rewind to here').count(), 3)
    await rewind(page, 1, 'Files only')
    assert.deepEqual(stateOf(workspace), states[1])
    await rewind(page, 2, 'Files and conversation')
    await eventually(() => box(page).inputValue(), 'Message 3')
    assert.deepEqual(stateOf(workspace), states[2])
  },
)
