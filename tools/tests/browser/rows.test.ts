import assert from 'node:assert/strict'
import { browserTest } from '../../harness/browser-test.ts'
import { eventually } from '../../harness/eventually.ts'
import { contents, writeFiles } from '../../harness/scratch.ts'
import { stateOf } from '../../harness/state.ts'

const words = (text) => text.replace(/\s+/g, ' ').trim()
const linesOf = async (scope, kind = '') =>
  (await scope.locator(`.dst-tree-line${kind} .dst-tree-main`).allInnerTexts()).map(words)
const lineOf = (scope, text) => scope.locator('.dst-tree-line', { hasText: text }).first()
const open = (scope, text) => lineOf(scope, text).locator('.dst-tree-main').click()
const button = (scope, name) => scope.getByRole('button', { name, exact: true })
const marked = (scope) =>
  scope.locator('.dst-lines code').evaluateAll((all) => all.map((each) => each.dataset.mark + each.textContent))
/** The text that is cut off in some row. */
const cutIn = (scope) =>
  scope
    .locator('.dst-tree-main, .dst-tree-main span')
    .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.textContent))
const focusOf = (page) => page.evaluate('document.activeElement.className || document.activeElement.tagName')

const ADMIN = 'packages/admin-console/src/components/navigation/Sidebar/index.tsx'
const SHOP = 'packages/storefront/src/components/navigation/Sidebar/index.tsx'
const OLD = 'docs/architecture/decisions/0007-keep-the-history-in-sqlite.md'
const NEW = 'docs/architecture/accepted/0007-one-database-for-each-workspace.md'
const SIDEBAR = `/**
 * One.
 * Two.
 * It's the list of links.
 */
export function Sidebar({ links }: Props) {
  const width = 240
  return <nav title="<img src=x onerror=alert(1)>">{links}</nav>
}
`
const ICONS = Object.fromEntries(Array.from({ length: 24 }, (_, at) => [`icons/${at % 3}/${at}.svg`, `${at}`]))

browserTest(
  'rows give whole paths and true counts, diffs have colours, versions have numbers, and the focus survives a plan',
  { files: { [ADMIN]: SIDEBAR, [SHOP]: SIDEBAR, [OLD]: 'why\n', ...ICONS, f: '0\n' } },
  async (app) => {
    const { page, panel, workspace } = app
    const before = stateOf(workspace)
    await app.ask(
      'Reorganise',
      `mv icons assets; mkdir docs/architecture/accepted; mv ${OLD} ${NEW}; sed -i s/240/320/ ${ADMIN} ${SHOP}`,
    )
    await page.locator('.dst-turn').getByText('28 files').waitFor()
    await page.getByText('Not in git: admin-console/…/index.tsx, storefront/…/index.tsx').waitFor()
    await button(page.locator('.dst-turn'), 'Review').click()
    await eventually(
      async () => (await linesOf(panel, '[data-kind=file]')).map((line) => line.replace(' Not in git', '')).toSorted(),
      ['docs/architecture/accepted/', `${OLD} → ${NEW}`, 'icons/ → assets/ 24 files', `${ADMIN} +1 −1`, `${SHOP} +1 −1`],
    )
    assert.deepEqual(await cutIn(panel.locator('[data-kind=file]')), [])

    await open(panel.locator('[role=listitem]:has([data-kind=file])'), ADMIN)
    const coloured = (colour) => panel.locator(`[data-colour=${colour}]`).allTextContents()
    await eventually(() => coloured('constant'), ['240', '320'])
    assert.deepEqual(
      [await coloured('comment'), await coloured('keyword'), await panel.locator('ins').allTextContents()],
      [[" * It's the list of links.", ' */'], ['export', 'function', 'const', 'const', 'return'], ['320']],
    )
    assert.equal((await marked(panel)).at(-2), ` ${SIDEBAR.split('\n')[7]}`)
    assert.deepEqual([await panel.locator('.dst-lines img').count(), await app.violations()], [0, []])
    await page.emulateMedia({ colorScheme: 'dark' })
    await page.locator('body[data-ds-dark-theme]').waitFor()
    assert.deepEqual(await app.violations(), [])
    await page.emulateMedia({ colorScheme: 'light' })

    await app.ask('Count', 'echo 1 > f', 'echo 2 > f', 'echo 3 > f')
    await button(page.locator('.dst-turn').nth(1), 'Review').click()
    await eventually(() => panel.locator('[data-kind=file]').count(), 1)
    await button(panel.locator('[data-kind=file]'), 'All versions of this file').click()
    await eventually(
      () => panel.getByLabel('Compare to').locator('option').allTextContents(),
      ['Current · Step 4 · echo 3 > f', 'Step 3 · echo 2 > f', 'Step 2 · echo 1 > f', 'As the history first found it', 'No file'],
    )
    await button(lineOf(panel, 'Step 2'), 'Compare with the current version').click()
    await eventually(() => marked(panel), ['-1', '+3'])
    await button(panel, 'Back to the history').click()
    assert.notEqual(await focusOf(page), 'BODY')
    await button(panel, 'Close').click()

    writeFiles(workspace, { f: 'mine\n' })
    const { f } = stateOf(workspace)
    await button(page, 'Rewind to here').first().click()
    const dialog = page.getByRole('dialog')
    await dialog.getByRole('radio', { name: 'Keep both' }).check()
    await dialog.getByText('The old one comes back as').waitFor()
    await lineOf(dialog, '24 files · is renamed').waitFor()
    assert.deepEqual(await cutIn(dialog), [])
    await button(dialog, 'Rewind').press('Enter')
    const toast = page.locator('.dst-toast')
    await toast.getByText('Kept beside the current version: f (restored-1)').waitFor()
    const { 'f (restored-1)': _, ...rest } = stateOf(workspace)
    assert.deepEqual([rest, contents(workspace)['f (restored-1)']], [{ ...before, f }, '0\n'])
    // The fork has no button that opened the plan.
    await eventually(async () => (await focusOf(page)) === 'BODY', false)
    await toast.locator('.dst-button').press('Tab')
    await page.keyboard.press('Enter')
    await toast.waitFor({ state: 'detached' })
    await eventually(async () => (await focusOf(page)) === 'BODY', false)
  },
)
