import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { mock } from 'node:test'
import { browserTest } from '../../harness/browser-test.ts'
import { eventually } from '../../harness/eventually.ts'
import { Project } from '../../harness/project.ts'
import { contents, scratch, writeFiles } from '../../harness/scratch.ts'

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
  await type(settings, 'Days to keep entries', '30')
  await eventually(() => saved(app, 'w1.json'), { retentionDays: 30 })
  assert.deepEqual(await app.violations(), [])
  await page.keyboard.press('Escape')

  const popover = await openPopover(app)
  const sources = () =>
    Promise.all(['bypass', 'unprotectedPaths', 'mode', 'retentionDays'].map((name) => sourceOf(popover, name)))
  await eventually(sources, ['Default', 'From cordis.patch.yml', 'From the plugin preset', 'From the workspace'])
  await type(popover, 'Days to keep entries', 'soon')
  await popover.getByText(/Not saved: retentionDays expected number/).waitFor()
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
    await type(popover, 'Custom folder', join(folder, 'file/trash'))
    await popover.getByText(/cannot be used: part of the path is not a folder/).waitFor()
    await type(popover, 'Custom folder', `${folder}/bin/`)
    await popover.getByText(new RegExp(`^${folder}/bin/\\w{8}-trash$`)).waitFor()
    await page.keyboard.press('Escape')
    await app.turn('rm b')
    assert.deepEqual(Object.values(contents(join(folder, 'bin'))), ['2'])

    popover = await openPopover(app)
    await popover.getByRole('switch', { name: 'Turn protection off' }).click()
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

browserTest('retentionDays purges older entries in the background', { files: { old: '1', recent: '2' } }, async (app) => {
  const clock = mock.method(Date, 'now', () => new Date().getTime() - 3 * 86_400_000)
  new Project({ home: app.account.home, workspace: app.workspace, session: 'earlier' }).remove('old')
  clock.mock.restore()
  await app.turn('rm recent')
  const settings = await openPage(app)
  await type(settings, 'Days to keep entries', '2')
  await eventually(() => Object.values(contents(join(app.account.store, 'trash'))), ['2'])

  await settings.getByLabel('Language of the trash').selectOption('zh-Hans')
  await settings.getByRole('tab', { name: '插件预设' }).waitFor()
})
