/** The panel with 100,000 changes, each of them an entry. */
import { addManyEntries } from '../harness/many-entries.ts'
import { openApp } from '../harness/page.ts'
import { median, quantile, report, timed } from './measure.ts'

/** Scrolls 100 px a frame, and gives the frames' durations. */
const SCROLL = `(async () => {
  const list = document.querySelector('.dst-rows'), frames = []
  for (let last = await new Promise(requestAnimationFrame); frames.length < 300; ) {
    list.scrollTop += 100
    const now = await new Promise(requestAnimationFrame)
    frames.push(now - last)
    last = now
  }
  return frames
})()`

export async function panel(): Promise<void> {
  const app = await openApp({ files: { a: '' } })
  try {
    await app.turn('rm a')
    addManyEntries(app.account.store, app.workspace, 100_000)
    await app.page.locator('.dst-header').getByText('999+').waitFor()
    const { page, panel } = app
    // Timed in the page, since the driver polls.
    const firstRows = (view: string, row: string): Promise<number> =>
      page.evaluate(`new Promise((resolve) => {
        const started = performance.now()
        new MutationObserver(() => document.querySelector('${row}') && requestAnimationFrame(() => resolve(performance.now() - started)))
          .observe(document.body, { childList: true, subtree: true })
        document.querySelector('.dst-header-button[data-view=${view}]').click()
      })`)
    report('History, from the click to the first rows', await firstRows('history', '.dst-tree-line'), 'ms')
    const search = (): Promise<void> =>
      panel
        .getByRole('searchbox')
        .fill('file-7.log')
        .then(() => panel.getByRole('listitem').nth(1).waitFor({ state: 'detached' }))
    report('History, a search that reads all of it', await timed(search), 'ms')
    report('Trash, from the click to the first rows', await firstRows('trash', '.dst-row'), 'ms')
    const frames = await app.page.evaluate<number[]>(SCROLL)
    report('median frame while scrolling', median(frames), 'ms')
    report('95th percentile', quantile(frames, 0.95), 'ms')
    report('rows on the page', await app.panel.getByRole('listitem').count(), 'rows')
  } finally {
    await app.close()
  }
}
