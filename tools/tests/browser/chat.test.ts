import assert from 'node:assert/strict'
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { newAccount, runDsh, sessionSettingsIn } from '../../harness/account.ts'
import { browserTest } from '../../harness/browser-test.ts'
import { eventually } from '../../harness/eventually.ts'
import { contents, scratch, writeFiles } from '../../harness/scratch.ts'
import { buildSidebarPlugin } from '../../harness/sidebar.ts'
import { post } from '../../harness/web.ts'

const FILES = { 'out/a': '1', b: '2', c: '3' }

browserTest('Undo puts back all that a call lost, and can be undone any number of times', { files: FILES }, async (app) => {
  const { page, workspace } = app
  await app.turn('ls', 'rm -r out b && mkdir out && echo new > out/n', 'rm c')
  const after = contents(workspace)
  const line = page.locator('.dst-undo').first()
  await eventually(
    () =>
      page
        .locator('.dst-undo')
        .allInnerTexts()
        .then((lines) => lines.map((text) => text.replace(/\s+/g, ' '))),
    ['2 deleted out, b Undo', '1 deleted c Undo'],
  )
  assert.deepEqual(await app.violations(), [])

  for (let round = 0; round < 2; round++) {
    await line.getByRole('button', { name: 'Undo' }).click()
    await line.getByText('Undone').waitFor()
    assert.deepEqual(contents(workspace), { b: '2', 'out/a': '1' })
    if (round === 0) await app.reload()
    await line.getByRole('button', { name: 'Redo' }).click()
    await line.getByRole('button', { name: 'Undo' }).waitFor()
    assert.deepEqual(contents(workspace), after)
  }
  await app.prompt()
  assert.match(
    JSON.stringify((await app.model.request()).messages.slice(-2)),
    /The user undid step 1 .*rm -r out b.*The user took back an undo.*\\"b\\"/,
  )
})

browserTest(
  "Undo changes nothing when it would remove the user's later work, and says which file",
  { files: FILES },
  async (app) => {
    await app.turn('rm b; echo agent > new')
    writeFiles(app.workspace, { new: 'mine' })
    const before = contents(app.workspace)
    await app.page.locator('.dst-undo').getByRole('button', { name: 'Undo' }).click()
    await app.page.getByRole('dialog').getByRole('group', { name: 'new' }).getByText('Conflict').waitFor()
    assert.deepEqual(contents(app.workspace), before)
  },
)

browserTest(
  '/trash helps, lists in local time and restores, also in a new session, which has the buttons too',
  { files: { 'my notes.txt': '1', a: '2', b: '3', 'c d': '4' } },
  async (app) => {
    const { page, workspace } = app
    await app.turn('rm *')
    await page.getByRole('button', { name: 'New session' }).last().click()
    await page.locator('.dst-dock-line').waitFor()
    await app.prompt('/trash help')
    await page.getByText('/trash replace <ids or paths>').waitFor()
    await app.prompt('/trash notes')
    const [, time] = /1 B\s+(\S+ \S+)/.exec(await page.getByText(/"my notes.txt"\s+deleted/).innerText())
    assert.ok(Math.abs(Date.parse(`${time} GMT+8`) - Date.now()) < 600_000, time)
    await app.prompt('/trash restore my notes.txt')
    await page.getByText('Restored "my notes.txt"').waitFor()
    await app.prompt('/trash restore a "c d"')
    await eventually(() => contents(workspace), { 'my notes.txt': '1', a: '2', 'c d': '4' })
    await app.openPanel()
    await app.panel.getByRole('button', { name: 'Workspace' }).click()
    await app.row('b').getByRole('button', { name: 'Restore' }).click()
    await eventually(() => contents(workspace).b, '3')
  },
)

browserTest('Undo with no connection says so, and changes nothing', { files: FILES }, async (app) => {
  await app.turn('rm b')
  const undo = app.page.locator('.dst-undo').getByRole('button', { name: 'Undo' })
  await undo.waitFor()
  await app.page.route('**/safety-trash/**', (route) => route.abort())
  await undo.click()
  await app.page.getByText('The connection is lost').waitFor()
  assert.equal(contents(app.workspace).b, undefined)
})

browserTest('the API checks its input, and touches nothing outside the store', { files: FILES }, async (app) => {
  const requests = []
  app.page.on(
    'request',
    (request) => request.url().includes('safety-trash/call') && requests.push(request.postDataJSON().payload),
  )
  await app.turn('rm -r out')
  const status = () => requests.find(({ method }) => method === 'status')
  await eventually(() => status() !== undefined, true)
  const { session } = status().input
  const ask = async (method, input) => (await (await post(app.url, '/safety-trash/call', { method, input })).json()).result.value
  const { stored, ref: entry } = (await ask('page', { session, scope: 'session', offset: 1, limit: 1 })).output.rows[0]
  symlinkSync(app.workspace, join(stored, 'exit'))
  const outside = [
    join(app.workspace, 'b'),
    join(stored, 'exit/b'),
    `${entry}/exit/b`,
    `${entry}/../../../../../../../workspaces`,
    app.account.store,
    'b',
    '',
  ]
  for (const ref of outside) {
    assert.match((await ask('preview', { ref })).failure.code, /not-in-trash|trash-redirected/, ref)
    assert.equal((await ask('act', { session, action: 'delete', refs: [ref] })).output.succeeded, 0)
  }
  assert.match(
    (await ask('children', { session, scope: 'session', folder: `${entry}/exit`, offset: 0, limit: 9 })).failure.code,
    /not-in-trash/,
  )
  assert.deepEqual(contents(app.workspace), { b: '2', c: '3' })

  assert.match((await ask('page', { session, scope: 'galaxy', offset: 0, limit: 1 })).failure.values.message, /scope expected/)
  assert.match((await ask('status', { session: '../x' })).failure.code, /unknown-session/)
  assert.match((await ask('saveSettings', { workspace: '../x', changes: {} })).failure.values.message, /workspace/)
  assert.match((await ask('constructor', {})).failure.code, /unknown-method/)
  assert.equal((await post(app.url, '/safety-trash/call', {}, { origin: 'http://other.invalid' })).status, 403)
})

async function withSidebar() {
  const account = newAccount('web')
  runDsh(account, ['plugin', '--profile', 'web', 'add', await buildSidebarPlugin()])
  return { account, files: { 'my notes#1.txt': '1', 'page.html': '2' } }
}

browserTest(
  'on the 0.1.5 sidebar the panel is a tab, listed on its start page, and opens files in its previewer',
  withSidebar,
  async (app) => {
    const { page, panel } = app
    await app.turn('rm *')
    await app.openPanel()
    await page.getByRole('tab', { name: 'History and trash' }).waitFor()
    await app.row('page.html').locator('.dst-row-main').click()
    await panel.locator('.dst-preview pre').waitFor()
    assert.equal(await panel.getByRole('button', { name: 'Open in a tab' }).count(), 0)

    await app.tick('page.html')
    await app.row('my notes#1.txt').locator('.dst-row-main').click()
    await app.press('Open in a tab')
    await eventually(
      () => page.locator('output').textContent(),
      /^dsh-resource:\/\/file\/session\/[^/]+\/\/.*-trash\/files\/1\/my%20notes%231\.txt$/,
    )
    await page.getByRole('tab', { name: 'Start' }).click()
    await page.getByText('See what the agent changed, and take it back').click()

    await panel.getByText('1 selected').waitFor()
    await app.press('Restore')
    await eventually(() => contents(app.workspace), { 'page.html': '2' })
  },
)

browserTest(
  'a call that waits for more access is kept, but not what the user edits while deciding',
  { files: { mine: '1' } },
  async (app) => {
    const outside = writeFiles(scratch(), { file: 'old' })
    await app.prompt()
    const answer = app.model.bash(`rm ${outside}/file`, {
      sandbox_permissions: 'danger-full-access',
      justification: 'It is outside.',
    })
    const allow = app.page.getByRole('button', { name: 'Allow once' })
    await allow.waitFor()
    assert.deepEqual(contents(outside), { file: 'old' })
    writeFiles(app.workspace, { mine: 'edited' })
    await allow.click()
    assert.match((await answer).notes, /: deleted "[^"]*file"\.$/)
  },
)

browserTest('a command that the user stops is settled', { files: { a: '1', 'tidy.sh': 'rm a; sleep 60' } }, async (app) => {
  await app.prompt()
  await app.model.start('bash', { command: 'sh tidy.sh', description: 'Tidy' })
  await eventually(() => Object.keys(contents(app.workspace)), ['tidy.sh'])
  await app.page.getByRole('button', { name: /^Stop/ }).click()
  await app.page.locator('.dst-turn').getByRole('button', { name: 'Undo' }).click()
  await eventually(() => contents(app.workspace).a, '1')
})

const accessIs = (page, name) => page.getByRole('button', { name: `Access mode, current: ${name}` })

async function chooseAccess({ page }, name) {
  await accessIs(page, '').click()
  await page.getByRole('menuitem', { name }).click()
  await accessIs(page, name).waitFor()
}

async function rewindConversation({ page }, index) {
  await page.getByRole('button', { name: 'Rewind to here' }).nth(index).click()
  const dialog = page.getByRole('dialog', { name: 'Rewind to before this?' })
  await dialog.getByRole('radio', { name: 'Conversation only' }).check()
  await dialog.getByRole('button', { name: 'Rewind', exact: true }).click()
}

const draftIs = ({ page }, text) => eventually(() => page.locator('textarea:not(.dst-input)').inputValue(), text)

async function api({ url }, method, payload) {
  const { result } = await (await post(url, `/api/${method}`, payload)).json()
  assert.ok(result.ok, JSON.stringify(result))
  return result.value
}

/** The newest in the workspace, since earlier tests have left theirs. */
const ownSession = async (app) => (await api(app, 'session.list', {})).items.find(({ cwd }) => cwd === app.workspace)

browserTest('a rewind to any message keeps what the user has tightened since', { files: FILES }, async (app) => {
  const { page, model } = app
  await app.ask('One', 'ls')
  await app.ask('Two', 'ls')
  await chooseAccess(app, 'Read Only')
  await page.getByRole('button', { name: 'Trash settings' }).click()
  await page.getByLabel('Mode', { exact: true }).selectOption('strict')
  await page.getByRole('switch', { name: 'Turn protection off' }).click()
  await page.getByText('Stays with this session').waitFor()
  await page.keyboard.press('Escape')
  const { sessionId } = await ownSession(app)
  await api(app, 'session.selectModel', { sessionId, provider: 'deepseek-official', model: 'deepseek-v4-pro' })
  const other = await api(app, 'session.create', { cwd: scratch() })
  await api(app, 'session.selectModel', { ...other, provider: 'deepseek-official', model: 'deepseek-v4-flash' })
  await app.prompt('/plan ')
  const planning = page.getByRole('button', { name: 'Plan mode on' })
  await planning.waitFor()

  for (const [index, message] of [
    [1, 'Two'],
    [0, 'One'],
  ]) {
    await rewindConversation(app, index)
    await draftIs(app, message)
    await accessIs(page, 'Read Only').waitFor()
    await planning.waitFor()
    await app.prompt(message)
    assert.equal((await model.request()).model, 'deepseek-v4-pro')
    assert.match((await model.bash('rm b')).result, /denied under read-only/)
    await model.say(`Done with ${message}.`)
    await page.getByText(`Done with ${message}.`).waitFor()
  }
  assert.deepEqual(contents(app.workspace), FILES)
  const own = sessionSettingsIn(app).map((level) => JSON.stringify(level))
  assert.deepEqual(own.toSorted(), ['{"mode":"strict","bypass":true}', '{"mode":"strict"}', '{"mode":"strict"}'])
  const later = await api(app, 'session.create', { cwd: scratch() })
  assert.equal((await api(app, 'session.models', { sessionId: later.sessionId })).current.model, 'deepseek-v4-flash')
})

browserTest(
  'a rewind to the first message keeps its agent preset and its mode, though that was widened since',
  {},
  async (app) => {
    await app.page.locator('.dst-dock-line').waitFor()
    const { sessionId } = await ownSession(app)
    await api(app, 'agentPreset.select', { sessionId, agentPreset: 'minimal' })
    await chooseAccess(app, 'Read Only')
    await app.prompt('One')
    const { tools } = await app.model.request()
    await app.model.say('Done.')
    await chooseAccess(app, 'Workspace Write')
    await rewindConversation(app, 0)
    await draftIs(app, 'One')
    await accessIs(app.page, 'Read Only').waitFor()
    await app.prompt('One')
    assert.deepEqual((await app.model.request()).tools, tools)
  },
)

browserTest('a rewind whose permissions cannot be carried over opens no session, and says so', {}, async (app) => {
  const { page } = app
  await app.ask('One', 'ls')
  await app.ask('Two', 'ls')
  await page.route('**/safety-trash/**', (route) =>
    route.request().postDataJSON().payload.method === 'inheritSettings' ? route.abort() : route.continue(),
  )
  await rewindConversation(app, 1)
  await page.getByText(/The conversation was not rewound.*permissions.*The connection is lost/).waitFor()
  await draftIs(app, '')
  assert.equal(await page.getByRole('button', { name: 'Rewind to here' }).count(), 2)
  assert.equal((await api(app, 'workspace.list', {})).archivedSessionIds.length, 1)
})
