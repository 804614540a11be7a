import assert from 'node:assert/strict'
import { mkdirSync } from 'node:fs'
import { browserTest } from '../../harness/browser-test.ts'
import { eventually } from '../../harness/eventually.ts'
import { repository } from '../../harness/git.ts'
import { runBashSync } from '../../harness/shell.ts'
import { stateOf } from '../../harness/state.ts'

const bash = (command, workspace) => assert.equal(runBashSync(command, workspace, workspace).status, 0)
const textsOf = async (locator) =>
  (await locator.allInnerTexts()).map((text) =>
    text
      .replace(/\s+/g, ' ')
      .replace(/\b[0-9a-f]{7}\b/g, 'ID')
      .trim(),
  )
const button = (scope, name) => scope.getByRole('button', { name, exact: true })

function fill(workspace) {
  mkdirSync(workspace, { recursive: true })
  bash(`${repository()}; git config user.name T; git config user.email t@example.invalid`, workspace)
}

browserTest(
  'a commit is shown with its subject and files, and is never undone without its plan',
  { files: fill },
  async (app) => {
    const { page, panel, workspace } = app
    const before = stateOf(workspace)
    await app.ask('Work', 'echo 2 > b; mkdir d; echo n > d/n; git checkout -qb x && git add . && git commit -qm "Add n"')
    const after = stateOf(workspace)
    await app.openPanel('history')
    await panel.locator('[data-kind=turn] .dst-tree-main').click()
    await eventually(
      () => textsOf(panel.locator('[data-kind=step] .dst-tree-facts')),
      ['Step 1 2 files +2 −1 committed ID "Add n" on branch x'],
    )
    await eventually(
      () => textsOf(panel.locator('[data-kind=git]')),
      ['created branch x', 'switched to branch x', 'committed ID "Add n" on branch x 2 files · b, d/n'],
    )

    await button(page.locator('.dst-turn'), 'Undo').click()
    const dialog = page.getByRole('dialog')
    const events = ['created branch x', 'switched to branch x', 'committed ID "Add n" on branch x']
    await eventually(
      () => textsOf(dialog.locator('.dst-plan-event')),
      events.map((text) => `Takes back: ${text}`),
    )
    assert.deepEqual([stateOf(workspace), await app.violations()], [after, []])
    bash('git commit -q --allow-empty -m Mine', workspace)
    await page.waitForTimeout(600)
    await button(dialog, 'Undo').click()
    await eventually(
      () => textsOf(dialog.getByText(/^Taking the old one/)),
      ['Taking the old one takes 2 commits off branch x: ID "Mine", ID "Add n".'],
    )
    await dialog.getByRole('radio', { name: 'Take the old one' }).check()
    await page.waitForTimeout(600)
    await button(dialog, 'Undo').click()
    await page.locator('.dst-turn').getByText('Undone', { exact: true }).waitFor()
    assert.deepEqual(stateOf(workspace), before)

    await page.waitForTimeout(600)
    await button(page.locator('.dst-turn'), 'Redo').click()
    await eventually(
      () => textsOf(dialog.locator('.dst-plan-event')),
      events.map((text) => `Brings back: ${text}`),
    )
  },
)
