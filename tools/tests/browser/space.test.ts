// The Space view, and the figures that the Trash view gives.
import assert from 'node:assert/strict'
import { randomBytes } from 'node:crypto'
import { rmSync, truncateSync } from 'node:fs'
import { browserTest } from '../../harness/browser-test.ts'
import { megabytesIn } from '../../harness/disks.ts'
import { eventually } from '../../harness/eventually.ts'
import { hidden, Project } from '../../harness/project.ts'
import { contents, scratch } from '../../harness/scratch.ts'

const MB = 1 << 20

/** Another workspace in the app's store, in which a script has deleted "lost". */
async function workedIn({ account }, folder, megabytes) {
  const files = { present: randomBytes(megabytes * MB), lost: randomBytes(2 * MB) }
  const project = new Project({ home: account.home, root: scratch(), folder, files })
  await project.run(hidden('rm lost'))
  const { file } = project.history
  project.close()
  return { project, file }
}

/** Presses a button that names a size, and checks that this much comes free. */
async function pressAndMeasure({ panel, account }, name, done) {
  const button = panel.getByRole('button', { name })
  const promised = Number(/([\d.]+) MB/.exec(await button.textContent())[1])
  const before = megabytesIn(account.store)
  await button.click()
  await panel.getByText(done).waitFor()
  const freed = before - megabytesIn(account.store)
  assert.ok(promised > 1 && Math.abs(freed - promised) < 1, `${promised} MB were promised, and ${freed} MB came free`)
}

browserTest('the Space view lists every workspace, and each button frees what it says', { files: { a: '1' } }, async (app) => {
  const { panel } = app
  await app.turn('rm a')
  const [live, gone, damaged] = [
    await workedIn(app, 'live', 6),
    await workedIn(app, '<b>gone', 4),
    await workedIn(app, 'damaged', 1),
  ]
  rmSync(gone.project.workspace, { recursive: true })
  truncateSync(damaged.file, 0)
  await app.openPanel()
  await panel.getByRole('tab', { name: 'Space' }).click()
  const rows = () => panel.locator('.dst-space-name > :first-child').allTextContents()
  await eventually(async () => (await rows()).toSorted(), ['<b>goneGone', 'damagedDamaged', 'live', 'projectThis one'])
  await panel.getByText(/^The disk \S+ has .* free of /).waitFor()

  await panel.getByRole('button', { name: /^live/ }).click()
  await app.press('Empty its trash')
  assert.deepEqual([await app.violations(), await app.overflows()], [[], []])
  await pressAndMeasure(app, /^Delete 1 item/, /^Freed/)
  assert.deepEqual(live.project.entries(), [])

  await panel.getByRole('button', { name: /^Forget 1 workspace that is gone/ }).click()
  await panel.getByText('Forget <b>gone', { exact: true }).waitFor()
  await pressAndMeasure(app, /^Forget for good/, /^Freed/)

  await panel.getByRole('button', { name: /^damaged/ }).click()
  await app.press('Repair')
  await panel.getByText(/^Repaired/).waitFor()
  assert.deepEqual((await rows()).toSorted(), ['damaged', 'live', 'projectThis one'])
})

browserTest('after its own workspace is forgotten, a session is protected again', { files: { a: '1', b: '2' } }, async (app) => {
  const { panel } = app
  await app.turn('rm a')
  await app.openPanel()
  await panel.getByRole('tab', { name: 'Space' }).click()
  await panel.getByRole('button', { name: /^project/ }).click()
  await app.press('Forget')
  await app.press(/^Forget for good/)
  await panel.getByText('Nothing is stored').waitFor()
  await app.turn(hidden('rm b'))
  await panel.getByRole('tab', { name: 'Trash' }).click()
  await eventually(app.names, ['b'])
})

browserTest(
  'the badge and the list count alike, a row that is back does not fail, and a size is what comes free',
  { files: { a: '1', b: '2', c: 'old', text: 'x'.repeat(20 * MB), noise: randomBytes(3 * MB) } },
  async (app) => {
    const { page, panel, workspace } = app
    await app.turn('rm a b', 'echo new > c', hidden('rm text noise'))
    await app.openPanel()
    for (const name of ['a', 'c']) {
      await app.row(name).getByRole('button', { name: 'Restore' }).click()
      await panel.getByRole('button', { name: 'Dismiss' }).click()
    }
    await panel.getByText('3 of 5 to restore').waitFor()
    await page.getByRole('button', { name: 'Trash 3' }).waitFor()
    await panel.getByRole('checkbox', { name: 'Select rm a b' }).click()
    await panel.getByText('2 selected').waitFor()
    await app.press('Restore')
    await panel
      .getByRole('status')
      .getByText(/^Restored 1 item. Skipped 1 item/)
      .waitFor()
    assert.deepEqual(contents(workspace), { a: '1', b: '2', c: 'old' })
    for (const name of ['text', 'noise']) await app.tick(name)
    await app.press('Delete permanently')
    await pressAndMeasure(app, /^Delete 2 items/, 'Deleted 2 items for good.')
  },
)
