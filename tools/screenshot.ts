/** Makes the README's screenshot. */
import { join } from 'node:path'
import { ROOT } from './harness/account.ts'
import { openApp } from './harness/page.ts'
import { TURNS, writeSampleRepository } from './harness/sample.ts'
import { scratch } from './harness/scratch.ts'

const workspace = writeSampleRepository(join(scratch(), 'trails'))
const app = await openApp({ workspace, browser: { viewport: { width: 1320, height: 760 }, deviceScaleFactor: 1.5 } })
try {
  const { page, panel, model } = app
  for (const { message, calls, answer } of TURNS) {
    await app.prompt(message)
    for (const call of calls) await model.call('bash', call)
    await model.say(answer)
    await page.getByText(answer.slice(0, 12)).waitFor()
  }
  await page.locator('.dst-turn').nth(2).getByRole('button', { name: 'Review' }).click()
  await panel.locator('[data-kind=file]', { hasText: '.env' }).locator('.dst-tree-main').click()
  await panel.locator('ins').first().waitFor()
  await page.mouse.move(0, 0)
  await page.screenshot({ path: join(ROOT, 'docs', 'panel.png'), animations: 'disabled' })
} finally {
  await app.close()
}
