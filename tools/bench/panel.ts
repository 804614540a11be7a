/** The panel with 100,000 entries. */
import { addManyEntries } from '../harness/many-entries.ts'
import { openApp } from '../harness/page.ts'
import { report, timed } from './measure.ts'

/** Scrolls 100 px a frame, and gives the frames' durations. */
const SCROLL = `(async () => {
  const list = document.querySelector('.dst-rows'), frames = []
  for (let last = await new Promise(requestAnimationFrame); frames.length < 300; ) {
    list.scrollTop += 100
    const now = await new Promise(requestAnimationFrame)
    frames.push(now - last)
    last = now
  }
  return frames.sort((a, b) => a - b)
})()`

export async function panel(): Promise<void> {
  const app = await openApp({ files: { a: '' } })
  try {
    await app.turn('rm a')
    addManyEntries(app.account.store, app.workspace, 100_000)
    await app.page.locator('.dst-header-button').getByText('999+').waitFor()
    const firstRows = await timed(() => app.openPanel().then(() => app.panel.locator('.dst-row').first().waitFor()))
    report('from the click to the first rows', firstRows, 'ms')
    const frames = await app.page.evaluate<number[]>(SCROLL)
    report('median frame while scrolling', frames[150]!, 'ms')
    report('95th percentile', frames[285]!, 'ms')
    report('rows on the page', await app.panel.getByRole('listitem').count(), 'rows')
  } finally {
    await app.close()
  }
}
