/** The panel with 100,000 changes, each of them an entry, and the dialog with a plan of 10,000. */
import { addManyEntries } from '../harness/many-entries.ts'
import { type App, openApp } from '../harness/page.ts'
import { median, quantile, report } from './measure.ts'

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

/** Lets the requests of one view end before the next is timed. */
const SETTLE_MS = 1000

export async function panel(): Promise<void> {
  await lists()
  await planDialog()
}

/** Runs `action`, and gives the time until the frame in which `condition` holds. It is timed in the page, since the driver polls. */
const timeInPage = (page: App['page'], action: string, condition: string): Promise<number> =>
  page.evaluate(`new Promise((resolve) => {
    const started = performance.now()
    new MutationObserver(() => ${condition} && requestAnimationFrame(() => resolve(performance.now() - started)))
      .observe(document.body, { childList: true, subtree: true, attributes: true })
    ${action}
  })`)

const timeClick = (page: App['page'], control: string, ready: string): Promise<number> =>
  timeInPage(page, `document.querySelector('${control}').click()`, `document.querySelector('${ready}')`)

async function planDialog(): Promise<void> {
  const files = Object.fromEntries(Array.from({ length: 10_000 }, (_, at) => [`src/${at % 100}/${at}.txt`, `old ${at}\n`]))
  const app = await openApp({ files })
  try {
    const { page } = app
    await app.turn('find src -type f -exec sed -i s/old/new/ {} +', 'touch zzz')
    await page.locator('.dst-turn').getByRole('button', { name: 'Undo' }).waitFor({ timeout: 120_000 })
    // The new versions are copied in the background.
    await page.locator('.dst-turn').getByText('10,001 files').waitFor({ timeout: 120_000 })
    const planned = '.dst-plan[data-planning=false] .dst-tree-line'
    report(
      'Plan of 10,000 changes, from the click to its rows',
      await timeClick(page, '.dst-turn .dst-button:last-child', planned),
      'ms',
    )
    const ticks: number[] = []
    const diffs: number[] = []
    for (let index = 0; index < 5; index++) {
      const row = `.dst-plan [data-index="${index}"]`
      diffs.push(await timeClick(page, `${row} .dst-tree-main`, `${row} .dst-lines`))
      ticks.push(await timeClick(page, `${row} .dst-checkbox`, planned))
    }
    report('a diff in it', median(diffs), 'ms')
    report('a tick in it, until it can be applied', median(ticks), 'ms')
  } finally {
    await app.close()
  }
}

async function lists(): Promise<void> {
  const app = await openApp({ files: { a: '' } })
  try {
    await app.turn('rm a')
    addManyEntries(app.account.store, app.workspace, 100_000)
    await app.page.locator('.dst-header').getByText('999+').waitFor()
    const { page, panel } = app
    const firstRows = (view: string, row: string): Promise<number> =>
      timeClick(page, `.dst-header-button[data-view=${view}]`, row)
    report('History, from the click to the first rows', await firstRows('history', '.dst-tree-line'), 'ms')
    await page.waitForTimeout(SETTLE_MS)
    await panel.getByRole('searchbox').focus()
    const hasOneRow = `document.querySelectorAll('.dst-panel [role=listitem]').length === 1`
    const search = await timeInPage(page, `document.execCommand('insertText', false, 'file-7.log')`, hasOneRow)
    report('History, a search that reads all of it', search, 'ms')
    await page.waitForTimeout(SETTLE_MS)
    report('Trash, from the click to the first rows', await firstRows('trash', '.dst-row'), 'ms')
    const frames = await app.page.evaluate<number[]>(SCROLL)
    report('median frame while scrolling', median(frames), 'ms')
    report('95th percentile', quantile(frames, 0.95), 'ms')
    report('rows on the page', await app.panel.getByRole('listitem').count(), 'rows')
  } finally {
    await app.close()
  }
}
