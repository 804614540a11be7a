import assert from 'node:assert/strict'
import { existsSync, readFileSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { mock, test } from 'node:test'
import { sessionList } from '../../../client/host/places.ts'
import { installSessions } from '../../../client/host/sessions.ts'
import { sessionSettingsIn } from '../../harness/account.ts'
import { browserTest } from '../../harness/browser-test.ts'
import { eventually } from '../../harness/eventually.ts'
import { Project } from '../../harness/project.ts'
import { fullOnly } from '../../harness/runs.ts'
import { contents, scratch, writeFiles } from '../../harness/scratch.ts'
import { post } from '../../harness/web.ts'

const field = (scope, name) => scope.locator(`[data-field="${name}"]`)
const sourceOf = (scope, name) => field(scope, name).locator('.dst-badge').textContent()
const saved = ({ account }, file) => JSON.parse(readFileSync(join(account.store, 'settings', file), 'utf8'))

async function openPopover({ page }) {
  await page.getByRole('button', { name: 'Trash settings' }).click()
  return page.getByRole('dialog', { name: 'Trash settings' })
}

async function openPage({ page }) {
  await page.getByRole('button', { name: 'Settings', exact: true }).click()
  await page.getByRole('button', { name: 'Trash', exact: true }).and(page.locator(':not(.dst *)')).click()
  return page.locator('.dst-page')
}

async function type(scope, label, text) {
  await scope.getByLabel(label, { exact: true }).fill(text)
  await scope.getByLabel(label, { exact: true }).blur()
}

browserTest('each level is saved, inherited and reset on its own', { config: { unprotectedPaths: ['tmp'] } }, async (app) => {
  const { page } = app
  await app.turn('ls')
  const settings = await openPage(app)
  await settings.getByLabel('Mode').selectOption('strict')
  await eventually(() => saved(app, 'preset.json'), { mode: 'strict' })
  await settings.getByRole('tab', { name: 'Plugin preset' }).press('ArrowRight')
  await eventually(() => sourceOf(settings, 'mode'), 'From the plugin preset')
  await type(settings, 'Days to keep entries', ' ３０')
  await eventually(() => saved(app, 'w1.json'), { retentionDays: 30 })
  assert.deepEqual(await app.violations(), [])
  await page.keyboard.press('Escape')

  const popover = await openPopover(app)
  const sources = () =>
    Promise.all(['bypass', 'unprotectedPaths', 'mode', 'retentionDays'].map((name) => sourceOf(popover, name)))
  await eventually(sources, ['Default', 'From cordis.patch.yml', 'From the plugin preset', 'From the workspace'])
  await type(popover, 'Days to keep entries', 'soon')
  await popover.getByText('Not saved: “Days to keep entries” must be a whole number, but is "soon"').waitFor()
  await popover.getByLabel('Mode').selectOption('recover')
  await type(popover, 'Unprotected paths', 'cache/\n\n~/scratch')
  await eventually(sources, ['Default', 'Set here', 'Set here', 'From the workspace'])
  assert.deepEqual(await app.violations(), [])
  await field(popover, 'mode').getByRole('button', { name: 'Reset to inherited' }).click()
  await eventually(() => popover.getByLabel('Mode').inputValue(), 'strict')
  await popover.getByRole('button', { name: "Save as this workspace's default" }).click()
  await eventually(() => sourceOf(popover, 'unprotectedPaths'), 'From the workspace')
  assert.deepEqual(saved(app, 'w1.json'), { retentionDays: 30, unprotectedPaths: ['cache/', '~/scratch'] })
})

browserTest(
  'bypass and a new location apply at once, and no entry is stranded',
  { files: { a: '1', b: '2', c: '3' } },
  async (app) => {
    const { page, panel } = app
    const folder = writeFiles(scratch(), { file: '' })
    await app.turn('rm a')
    let popover = await openPopover(app)
    await popover.getByLabel('Location').selectOption('custom')
    await popover.getByText('Not saved yet: enter a folder. Until then the location stays “Standard”.').waitFor()
    await type(popover, 'Custom folder', ' ')
    await popover.getByText('Not saved: with a custom location, a folder must be set').waitFor()
    await type(popover, 'Custom folder', join(folder, 'file/trash'))
    await popover.getByText(/cannot be used: part of the path is not a folder/).waitFor()
    if (existsSync('/proc/self')) {
      await type(popover, 'Custom folder', '/proc/x/y')
      await popover.getByText('the filesystem of "/proc" takes no new folders').waitFor()
    }
    await type(popover, 'Custom folder', app.workspace)
    await popover.getByText(/it is the root of a workspace/).waitFor()
    await type(popover, 'Custom folder', `${folder}/bin/`)
    await popover.getByText(new RegExp(`^${folder}/bin/\\w{8}-trash$`)).waitFor()
    await page.keyboard.press('Escape')
    await app.turn('rm b')
    assert.deepEqual(Object.values(contents(join(folder, 'bin'))), ['2'])

    popover = await openPopover(app)
    renameSync(join(folder, 'bin'), join(folder, 'moved'))
    await type(popover, 'Custom folder', `${folder}/moved`)
    await popover.getByText(new RegExp(`^${folder}/moved/`)).waitFor()
    await popover.getByRole('switch', { name: 'Turn protection off' }).click()
    await popover.getByLabel('Try a command').fill('git push --force')
    await popover.getByText('Protection is off, so nothing is checked').waitFor()
    await page.getByRole('button', { name: 'Trash 2 Off' }).waitFor()
    await app.turn('rm c')
    await app.openPanel()
    await panel.getByText('Protection is off').waitFor()
    await panel.getByRole('checkbox', { name: 'Select all' }).click()
    await panel.getByText('2 selected').waitFor()
    await app.press('Restore')
    await eventually(() => contents(app.workspace), { a: '1', b: '2' })
  },
)

browserTest(
  'a shorter retention says what it would purge, and purges once that is confirmed',
  { files: { old: '1', recent: '2' } },
  async (app) => {
    const clock = mock.method(Date, 'now', () => new Date().getTime() - 3 * 86_400_000)
    new Project({ home: app.account.home, workspace: app.workspace, session: 'earlier' }).remove('old')
    clock.mock.restore()
    await app.turn('rm recent')
    const settings = await openPage(app)
    await type(settings, 'Days to keep entries', '2')
    const confirm = settings.getByRole('button', { name: 'Delete 1 item (1 B) for good' })
    await confirm.waitFor()
    assert.ok(!existsSync(join(app.account.store, 'settings/preset.json')))
    await confirm.click()
    await eventually(() => Object.values(contents(join(app.account.store, 'trash'))), ['2'])

    await settings.getByLabel('Language of the trash').selectOption('zh-Hans')
    await type(settings, '保留天数', '很快')
    await settings.getByText('未保存： “保留天数”应为整数').waitFor()
    await settings.locator('select', { hasText: 'English' }).selectOption('en')
    await settings.getByLabel('Language of the trash').waitFor()
  },
)

browserTest(
  "the workspace's default takes neither a switch that turns protection off nor a field that is hidden",
  { files: { a: '1' } },
  async (app) => {
    const { page } = app
    await app.turn('ls')
    const popover = await openPopover(app)
    const promote = popover.getByRole('button', { name: "Save as this workspace's default" })
    await popover.getByRole('switch', { name: 'Turn protection off' }).click()
    await popover.getByText('Stays with this session: Turn protection off.').waitFor()
    assert.equal(await promote.getAttribute('aria-disabled'), 'true')
    await type(popover, 'Always allow', '.*')
    await type(popover, 'Folders to leave out', 'src')
    await popover.getByRole('switch', { name: 'Guard', exact: true }).click()
    await popover.getByRole('switch', { name: 'History of the whole workspace' }).click()
    await popover.getByLabel('Mode').selectOption('strict')
    await popover.getByText('Would apply to the whole workspace: Mode.').waitFor()
    assert.deepEqual([await app.violations(), await app.overflows()], [[], []])
    await promote.click()
    await eventually(() => sourceOf(popover, 'mode'), 'From the workspace')
    assert.deepEqual(saved(app, 'w1.json'), { mode: 'strict' })
    assert.deepEqual(sessionSettingsIn(app), [
      { bypass: true, guard: { allow: ['.*'], enabled: false }, net: { skip: ['src'], enabled: false } },
    ])

    await page.keyboard.press('Escape')
    await page.getByRole('button', { name: 'New session' }).last().click()
    await page.locator('.dst-dock-line').waitFor()
    assert.match((await app.turn('rm a'))[0].notes, /Kept/)
  },
)

const RULES = ['one', 'two', 'three'].map((pattern) => ({ pattern, reason: 'No' }))

browserTest('nothing that is typed is lost', { settings: { guard: { rules: RULES } } }, async (app) => {
  const { page, panel } = app
  await app.turn('ls')
  let popover = await openPopover(app)
  const inEffect = () => JSON.parse(Object.values(contents(join(app.account.store, 'settings/w1')))[0])
  await popover.getByLabel('Pattern 3').fill(' git\u00A0push ')
  await popover.getByRole('button', { name: 'Remove the rule one' }).click()
  await eventually(() => inEffect().guard.rules.map(({ pattern }) => pattern), ['two', 'git push'])

  await popover.getByLabel('Budget in MB').fill('lots')
  await page.keyboard.press('Escape')
  await popover.getByText('Not saved').waitFor()
  await page.keyboard.press('Escape')
  popover = await openPopover(app)
  await popover.getByText('Not saved').waitFor()
  assert.equal(await popover.getByLabel('Budget in MB').inputValue(), 'lots')

  await popover.getByLabel('Unprotected paths').fill('.')
  await page.keyboard.press('Escape')
  await eventually(() => inEffect().unprotectedPaths, ['.'])
  await app.openPanel()
  await panel.getByText('This whole workspace is among the unprotected paths').waitFor()
  assert.equal(await panel.getByText('The history covers').count(), 0)
})

fullOnly(browserTest)(
  'presets open on the current workspace, and "Try a command" heeds a broken file',
  // With `env` it gets an app of its own. Later tests would otherwise start their sessions in its second workspace.
  { files: { a: '1' }, env: {} },
  async (app) => {
    const second = writeFiles(join(scratch(), 'second'), { a: '1' })
    await app.turn('ls')
    await post(app.url, '/api/workspace.create', { path: second })
    await app.page.getByRole('treeitem', { name: 'second' }).hover()
    await app.page.getByRole('button', { name: /New session in second/i }).click()
    await app.page.locator('.dst-dock-line').waitFor()
    writeFiles(app.account.store, { 'settings/w2.json': '{"mode": ' })
    const settings = await openPage(app)
    await settings.getByRole('tab', { name: 'Workspace presets' }).click()
    await eventually(() => settings.getByLabel('Workspace', { exact: true }).locator(':checked').innerText(), second)
    await settings.getByLabel('Try a command').fill('rm a')
    await eventually(() => settings.locator('.dst-verdict').innerText(), /^Denied.*w2\.json" is invalid/)
  },
)

test("on a host whose list of sessions has no `current`, it is the main view's", () => {
  const byId = { side: { retainedBy: { sidebar: 1 } }, main: { retainedBy: { mainView: 1 } }, closed: { retainedBy: {} } }
  const sessions = { list: { getSnapshot: () => ({ byId }), subscribe() {} } }
  installSessions({ inject: (_names, use) => use({ sessions, effect: (start) => start() }) })
  assert.equal(sessionList.get().current, 'main')
})
