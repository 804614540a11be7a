import assert from 'node:assert/strict'
import { browserTest } from '../../harness/browser-test.ts'
import { eventually } from '../../harness/eventually.ts'
import { fullOnly } from '../../harness/runs.ts'
import { TURNS, writeSampleRepository } from '../../harness/sample.ts'
import { contents, writeFiles } from '../../harness/scratch.ts'
import { stateOf } from '../../harness/state.ts'

const words = (text) =>
  text
    .replace(/\s+/g, ' ')
    .replace(/\d+:\d+ [AP]M /, '')
    .trim()
const linesOf = async (scope, kind) => (await scope.locator(`.dst-tree-line${kind} .dst-tree-main`).allInnerTexts()).map(words)
const lineOf = (scope, text) => scope.locator('.dst-tree-line', { hasText: text }).first()
const open = (scope, text) => lineOf(scope, text).locator('.dst-tree-main').click()
const button = (scope, name) => scope.getByRole('button', { name, exact: true })
const marked = (scope) =>
  scope.locator('.dst-lines code').evaluateAll((all) => all.map((each) => each.dataset.mark + each.textContent))

browserTest(
  'the history reads by turn, folds what is routine, opens down to a diff, and can be searched, all by keyboard',
  { files: writeSampleRepository },
  async (app) => {
    const { page, panel, workspace } = app
    for (const { message, calls } of TURNS) await app.ask(message, ...calls.map(({ command }) => command))
    writeFiles(workspace, { 'mine.txt': 'one\ntwo\n' })
    await app.openPanel('history')
    await eventually(
      () => linesOf(panel, ''),
      [
        'Your own changes Step 8 1 file +2',
        'Tidy up the project. t3 4 files +2 −8 1 ignored file Not in git: .env, notes/',
        'Use single quotes everywhere, then build. t2 25 files +25 −25 26 ignored files',
        'Let the port come from the environment, on a new branch. t1 2 files +2 −1 switched to branch port',
      ],
    )

    await open(panel, 'Use single quotes')
    await lineOf(panel, 'All changes').waitFor()
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key, { delay: 80 })
    }
    await press('ArrowDown', 'ArrowRight')
    await eventually(() => linesOf(panel, '[data-kind=fold]'), ['25 files in src/ +25 −25', '26 ignored files in dist/'])
    await press('ArrowDown', 'Enter')
    await lineOf(panel, 'app.js').waitFor()
    await press('ArrowDown', 'Enter')
    await eventually(async () => (await marked(panel)).slice(-2), ['-console.log("ready")', "+console.log('ready')"])
    assert.deepEqual(await panel.locator('ins').allTextContents(), ["'", "'"])
    assert.deepEqual(await app.violations(), [])

    // On a quick machine, an Enter with no other key since the last one would be taken for a doubled key.
    await button(panel, 'Side by side').press('Tab')
    await press('Enter')
    const dialog = page.getByRole('dialog', { name: 'src/app.js' })
    await dialog.locator('.dst-lines[data-split=true]').waitFor()
    await press('Escape')
    assert.equal(await button(panel, 'Enlarge').evaluate((each) => each === document.activeElement), true)

    await panel.getByRole('searchbox').fill('./notes/')
    await eventually(async () => (await linesOf(panel, '')).map((line) => line.slice(0, 7)), ['Tidy up'])
    await panel.getByRole('searchbox').fill('git switch')
    await open(panel, 'Let the port')
    await eventually(() => linesOf(panel, '[data-kind=step]'), ['git switch -c port Step 1 switched to branch port'])
    await button(lineOf(panel, 'git switch -c'), 'Undo').click()
    await page.locator('.dst-toast').getByText('Undone.').waitFor()
    assert.equal(contents(workspace)['.git/HEAD'], 'ref: refs/heads/main\n')
  },
)

const square = (colour) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0h9v9H0z" fill="${colour}"/></svg>`

browserTest(
  "a file's versions can be compared and restored, and a diff shows images, line ends and pages",
  { files: { 'a.txt': 'one\n', 'logo.svg': square('red'), 'dos.txt': 'x\ny\n' } },
  async (app) => {
    const { page, panel, workspace } = app
    await app.ask(
      'Edit',
      'echo two >> a.txt',
      'echo three > a.txt',
      "sed -i s/red/blue/ logo.svg; sed -i 's/$/\\r/' dos.txt; seq 1000 > long.txt",
    )
    await button(page.locator('.dst-turn'), 'Review').click()
    const file = (name) => panel.locator('[data-kind=file]', { hasText: name })
    await file('dos.txt').locator('.dst-tree-main').click()
    await panel.getByText('line ends LF become CRLF').waitFor()
    await file('logo.svg').locator('.dst-tree-main').click()
    await eventually(() => panel.locator('.dst-pictures img').evaluateAll((all) => all.map((each) => each.naturalWidth)), [9, 9])
    await file('logo.svg').locator('.dst-tree-main').click()
    await file('long.txt').locator('.dst-tree-main').click()
    for (const number of [2, 3]) {
      await button(panel, 'Next page').click()
      await panel.getByText(`${number} / 3`).waitFor()
    }
    assert.equal((await marked(panel)).at(-1), '+1000')

    await button(file('a.txt'), 'All versions of this file').click()
    await eventually(() => marked(panel), ['-one', '-two', '+three'])
    await panel.getByLabel('Compare from').selectOption({ label: 'As the history first found it' })
    await eventually(() => marked(panel), ['-one', '+three'])
    assert.deepEqual(await app.violations(), [])
    await app.clickTwice(button(lineOf(panel, 'echo two'), 'Restore'), page.locator('.dst-toast'))
    assert.equal(contents(workspace)['a.txt'], 'one\ntwo\n')
    await button(page.locator('.dst-toast'), 'Undo').click()
    await eventually(() => contents(workspace)['a.txt'], 'three\n')
  },
)

const THIRTY = Array.from({ length: 30 }, (_, at) => `${at + 1}\n`).join('')

browserTest(
  "a turn's Undo shows its plan, takes ticks and a choice for each conflict, and one click redoes",
  { files: { merged: THIRTY, clash: 'old\n', gone: 'g', spared: 's' } },
  async (app) => {
    const { page, workspace } = app
    await app.ask('Work', "sed -i 's/^2$/two/' merged; echo agent > clash", 'rm gone spared', 'touch made; git push')
    writeFiles(workspace, { merged: contents(workspace).merged.replace('30', 'mine'), clash: 'user\n' })
    await button(page.locator('.dst-turn'), 'Undo').click()
    const dialog = page.getByRole('dialog', { name: 'Undo these changes?' })
    await eventually(
      () => linesOf(dialog, ''),
      ['clash', 'gone comes back', 'made is removed', 'merged goes back, keeping later edits', 'spared comes back'],
    )
    await dialog.getByText(/other sessions stay: merged/).waitFor()
    await dialog.getByText('What this did elsewhere: git push').waitFor()
    await open(dialog, 'clash')
    await open(dialog, 'merged')
    await eventually(async () => (await marked(dialog)).filter((line) => line[0] !== ' '), ['-user', '+old', '-two', '+2'])
    assert.equal(await button(dialog, 'Undo').getAttribute('aria-disabled'), 'true')
    assert.deepEqual(await app.violations(), [])

    await dialog.getByRole('radio', { name: 'Keep both' }).check()
    // This line moves the rows below it, and a click that is under way would miss.
    await dialog.getByText('The old one comes back as').waitFor()
    await dialog.getByRole('checkbox', { name: 'Select spared' }).click()
    writeFiles(workspace, { clash: 'user again\n' })
    const after = stateOf(workspace)
    await button(dialog, 'Undo').click()
    await dialog.getByText('This is the new plan').waitFor()
    assert.deepEqual(stateOf(workspace), after)
    await button(dialog, 'Undo').click()
    await page.locator('.dst-turn').getByText('Partly undone').waitFor()
    assert.deepEqual(contents(workspace), {
      merged: THIRTY.replace('30', 'mine'),
      clash: 'user again\n',
      'clash (restored-1)': 'old\n',
      gone: 'g',
    })

    await button(page.locator('.dst-toast'), 'Redo').click()
    await page.getByText('Redone.').waitFor()
    assert.deepEqual(stateOf(workspace), after)
  },
)

const rewindDialog = async (page, index) => {
  await button(page, 'Rewind to here').nth(index).click()
  return page.getByRole('dialog', { name: 'Rewind to before this?' })
}
const box = (page) => page.locator('textarea:not(.dst-input)')

browserTest(
  'rewinding forks the session with its lines and settings, puts the message back, and can discard own changes',
  { files: { a: '1', b: '2', c: '3' } },
  async (app) => {
    const { page, workspace, model } = app
    await app.ask('First message', 'rm a')
    await button(page, 'Trash settings').click()
    await page.getByLabel('Mode', { exact: true }).selectOption('strict')
    await page.getByText('Set here').waitFor()
    await page.keyboard.press('Escape')
    await app.ask('Second message', 'rm b')
    writeFiles(workspace, { mine: 'x' })
    let dialog = await rewindDialog(page, 1)
    await dialog.getByText('other sessions stay: mine').waitFor()
    await button(dialog, 'Rewind').click()
    await eventually(() => box(page).inputValue(), 'Second message')
    assert.deepEqual(contents(workspace), { b: '2', c: '3', mine: 'x' })
    await eventually(async () => (await page.locator('.dst-undo').allInnerTexts()).map(words), ['1 deleted a Undo'])

    // The fork's second turn is its own, although its parent had one too.
    const [{ result }] = await app.ask('Second again', 'touch z && rm -v c')
    assert.match(result, /cannot be moved to the trash beforehand/)
    assert.equal(await page.locator('.dst-turn').count(), 1)
    await app.ask('Third message', 'rm c')
    await app.reload()
    await eventually(() => page.locator('.dst-turn').count(), 2)

    dialog = await rewindDialog(page, 2)
    await dialog.getByRole('radio', { name: 'Conversation only' }).check()
    await button(dialog, 'Rewind').click()
    await eventually(() => box(page).inputValue(), 'Third message')
    assert.deepEqual(contents(workspace), { b: '2', mine: 'x' })

    dialog = await rewindDialog(page, 0)
    await dialog.getByRole('checkbox', { name: 'Also discard my own changes' }).click()
    await lineOf(dialog, 'mine').waitFor()
    await button(dialog, 'Rewind').click()
    await eventually(() => box(page).inputValue(), 'First message')
    assert.deepEqual(contents(workspace), { a: '1', b: '2', c: '3' })
    await button(page.locator('.dst-toast'), 'Redo').click()
    await eventually(() => contents(workspace), { b: '2', mine: 'x' })
    await box(page).press('Enter')
    assert.doesNotMatch(JSON.stringify((await model.request()).messages), /Second/)
    assert.match((await model.bash('touch z && rm -v b')).result, /cannot be moved/)
  },
)

browserTest('a rewind waits for a running turn, or stops it first', { files: { a: '1', b: '2' } }, async (app) => {
  const { page, workspace, model } = app
  const before = stateOf(workspace)
  await app.prompt('Wait for me')
  await model.bash('rm a')
  let dialog = await rewindDialog(page, 0)
  await dialog.getByRole('radio', { name: 'Files only' }).check()
  await button(dialog, 'Rewind when it ends').click()
  await model.bash('rm b')
  assert.deepEqual(contents(workspace), {})
  await model.say('Done.')
  await page.locator('.dst-turn').getByText('Undone').waitFor()
  assert.deepEqual(stateOf(workspace), before)

  await app.prompt('Stop me')
  await model.start('bash', { command: 'echo new > a; sleep 60', description: 'Wait' })
  await eventually(() => contents(workspace).a, 'new\n')
  dialog = await rewindDialog(page, 1)
  await dialog.getByRole('radio', { name: 'Files only' }).check()
  await button(dialog, 'Stop it and rewind').click()
  await page.locator('.dst-turn').nth(1).getByText('Undone').waitFor()
  assert.deepEqual(stateOf(workspace), before)
})

browserTest(
  "a subagent's deletion is undone from its parent's turn, whose Branch button still works",
  { files: { a: '1' } },
  async (app) => {
    const { page, model, workspace } = app
    await app.prompt()
    await model.start('subagent', { description: 'Tidy', prompt: 'Tidy up.', run_in_background: false })
    await model.bash('rm a')
    await model.say('Tidied.')
    await model.say('Done.')
    await button(page.locator('.dst-turn'), 'Undo').click()
    await eventually(() => contents(workspace), { a: '1' })
    // Hosts fold what comes before a turn's answer, and allow Branch only if nothing follows their own last node.
    const kinds = await page.locator('[data-chat-flow-kind]').evaluateAll((all) => all.map((each) => each.dataset.chatFlowKind))
    assert.deepEqual(kinds.slice(-3), ['assistant-step', 'safety-trash-turn', 'turn-tail'])
  },
)

browserTest(
  'at 360 px, in the dark and in Chinese, a turn is reviewed and rewound',
  { files: { a: '1\n', b: '2\n' }, language: 'zh-CN', colorScheme: 'dark', viewport: { width: 360, height: 700 } },
  async (app) => {
    const { page, panel, workspace } = app
    await app.ask('整理一下', 'rm a', 'echo 3 > b')
    await button(page.locator('.dst-turn'), '查看').click()
    await lineOf(panel, '本轮的全部更改').waitFor()
    await button(lineOf(panel, '整理一下'), '回退到这之前').click()
    const dialog = page.getByRole('dialog')
    await dialog.getByRole('radio', { name: '仅文件' }).check()
    await lineOf(dialog, '找回').waitFor()
    assert.deepEqual([await app.violations(), await app.overflows()], [[], []])
    await button(dialog, '回退').click()
    await lineOf(panel, '回退：整理一下').waitFor()
    assert.deepEqual(contents(workspace), { a: '1\n', b: '2\n' })
  },
)

fullOnly(browserTest)('the first copy of many files shows its progress', {}, async (app) => {
  await app.turn('ls')
  writeFiles(app.workspace, Object.fromEntries(Array.from({ length: 20_000 }, (_, at) => [`${at % 100}/${at}`, String(at)])))
  const shown = app.page.getByRole('progressbar', { name: /^Copying the workspace: [\d,]+ of 20,000 files$/ }).waitFor()
  await Promise.all([shown, app.prompt()])
})
