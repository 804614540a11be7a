/** From the model's call to the review's first rows in the browser, and to its complete totals. */
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { openApp } from '../harness/page.ts'
import { fillTree, median, report } from './measure.ts'

/** Playwright's own waits poll too slowly for this. */
const when = (condition: string): string =>
  `new Promise((resolve) => new MutationObserver(() => ${condition} && resolve(Date.now())).observe(document.body, { subtree: true, childList: true, characterData: true }))`

export async function review(): Promise<void> {
  const { page, model, workspace, prompt, close } = await openApp({ config: { mode: 'review' } })
  try {
    fillTree(join(workspace, 'big'), 30_000)
    execFileSync('sync')
    await prompt()
    await model.bash('ls')
    const toFirstRows: number[] = []
    const toTotals: number[] = []
    for (let round = 0; round < 5; round++) {
      const firstRows = page.evaluate<number>(when("document.querySelector('.dst-review-row')"))
      const totals = page.evaluate<number>(when("document.querySelector('.dst-review strong')?.textContent.startsWith('30,000')"))
      await page.waitForTimeout(2000)
      const started = Date.now()
      const call = await model.start('bash', { command: 'rm -rf big', description: 'Delete' })
      toFirstRows.push((await firstRows) - started)
      toTotals.push((await totals) - started)
      await page.getByRole('button', { name: 'Reject', exact: true }).click()
      await model.answerTo(call)
    }
    report('review of 30,000 files, first rows', median(toFirstRows), 'ms')
    report('review of 30,000 files, complete', median(toTotals), 'ms')
  } finally {
    await close()
  }
}
