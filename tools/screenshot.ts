/** Makes the README's screenshot. */
import { join } from 'node:path'
import { ROOT } from './harness/account.ts'
import { openApp } from './harness/page.ts'
import { MISHAPS, SAMPLE } from './harness/sample.ts'

const app = await openApp({ files: SAMPLE, browser: { viewport: { width: 1280, height: 680 }, deviceScaleFactor: 1.5 } })
try {
  await app.prompt()
  for (const mishap of MISHAPS) await app.model.call('bash', mishap)
  await app.model.say('I removed the unused files and reset the configuration.')
  await app.openPanel()
  await app.panel.locator('.dst-row-main').first().click()
  await app.panel.locator('.dst-thumbnail img').waitFor()
  await app.panel.getByText('83 B').waitFor()
  await app.page.mouse.move(0, 0)
  await app.page.screenshot({ path: join(ROOT, 'docs', 'panel.png'), animations: 'disabled' })
} finally {
  await app.close()
}
