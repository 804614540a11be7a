/** A test in the real web app. */
import { deepStrictEqual, ok } from 'node:assert'
import { readdirSync, renameSync, rmSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { after, test } from 'node:test'
import type { Method } from '../../src/service/api.ts'
import type { CDPSession, Locator, Page } from '../host/browser.ts'
import { type App, NEEDS_BROWSER, openApp, VIEWPORT } from './page.ts'
import { type Files, scratch, writeFiles } from './scratch.ts'

export interface PanelApp extends App {
  /** The names in the panel's rows, from the top. */
  names(): Promise<string[]>
  row(name: string): Locator
  /** Clicks the panel's last button of that name, which is the footer's if it has one. */
  press(name: string | RegExp): Promise<void>
  tick(name: string, isRange?: boolean): Promise<void>
  /** Clicks `button`, and its place again as soon as `next` is there. The browser counts both as single clicks. */
  clickTwice(button: Locator, next: Locator): Promise<void>
  /** Keeps the page's requests for `method` from the host, until the function that it returns is called. */
  holdRequests(method: Method): Promise<() => void>
}

type AppOptions = NonNullable<Parameters<typeof openApp>[0]>

/** Tests that give only the options listed here share one app, each in a new session with an empty store. */
interface Options extends Omit<AppOptions, 'files' | 'workspace' | 'browser'> {
  files?: Files | ((workspace: string) => void)
  /** The plugin preset. */
  settings?: object
  viewport?: typeof VIEWPORT
  /** The browser's. */
  language?: string
  colorScheme?: 'light' | 'dark'
}

/** Programs that a test puts here come first on the host's PATH. */
export const BIN = scratch()
/** Not UTC, so that a time which is not local shows. */
const ENV = { TZ: 'Asia/Shanghai', PATH: BIN + delimiter + process.env.PATH }

const idle: App[] = []
after(() => idle.pop()?.close())

/** For each page that is not in English, what keeps it so. */
const translating = new WeakMap<Page, CDPSession>()

/** DSH reads the browser's language only as the page loads. With no `language` it goes back to English. */
async function setLanguage(page: Page, language: string | undefined): Promise<void> {
  if (!language && !translating.has(page)) return
  await translating.get(page)?.detach()
  translating.delete(page)
  if (language) {
    const devtools = await page.context().newCDPSession(page)
    await devtools.send('Emulation.setUserAgentOverride', {
      userAgent: await page.evaluate('navigator.userAgent'),
      acceptLanguage: language,
    })
    translating.set(page, devtools)
  }
  await page.reload()
  await page.locator('.dst-dock-line, .dst-header').first().waitFor()
}

async function startAfresh({ page, workspace, account }: App, fill: (workspace: string) => void): Promise<void> {
  await page.unrouteAll()
  await page.setViewportSize(VIEWPORT)
  await setLanguage(page, undefined)
  while ((await page.getByRole('dialog').count()) > 0) await page.keyboard.press('Escape')
  for (const button of [
    page.getByRole('button', { name: /^Stop/ }),
    page.locator('.dst-toast > .dst-icon-button, .dst-panel-head > [aria-label=Close]'),
  ]) {
    await button.evaluateAll((all) => all.forEach((each) => each.click()))
    await button.waitFor({ state: 'detached' })
  }
  // In one step, since the host still looks at it.
  renameSync(account.store, join(scratch(), 'old'))
  for (const name of readdirSync(workspace)) rmSync(join(workspace, name), { recursive: true })
  fill(workspace)
  await page.getByRole('button', { name: 'New session' }).last().click()
  await page.locator('.dst-dock-line').waitFor()
}

async function appFor({
  files = {},
  settings,
  viewport,
  language,
  colorScheme = 'light',
  ...own
}: Options): Promise<App & { isShared: boolean }> {
  const fill = (workspace: string): void => (typeof files === 'function' ? files(workspace) : void writeFiles(workspace, files))
  const isShared = Object.keys(own).length === 0
  let app = isShared ? idle.pop() : undefined
  if (app) await startAfresh(app, fill)
  else {
    const workspace = join(scratch(), 'project')
    fill(workspace)
    app = await openApp({ ...own, workspace, env: { ...ENV, ...own.env } })
  }
  await app.page.emulateMedia({ colorScheme })
  await setLanguage(app.page, language)
  if (viewport) await app.page.setViewportSize(viewport)
  if (settings) writeFiles(app.account.store, { 'settings/preset.json': JSON.stringify(settings) })
  return { ...app, isShared }
}

/** The second click is dated 480 ms after the first, so that it is as late on a slow machine as on a fast one. */
async function clickTwice({ page }: App, button: Locator, next: Locator): Promise<void> {
  await button.hover()
  const box = await button.boundingBox()
  ok(box, 'the button is not shown')
  const devtools = await page.context().newCDPSession(page)
  const start = Date.now()
  const click = async (delay: number, slip: number): Promise<void> => {
    const place = { x: box.x + box.width / 2 + slip, y: box.y + box.height / 2 }
    for (const type of ['mousePressed', 'mouseReleased'] as const) {
      const timestamp = (start + delay) / 1000
      await devtools.send('Input.dispatchMouseEvent', { type, ...place, button: 'left', clickCount: 1, timestamp })
    }
  }
  await click(0, 0)
  await next.waitFor()
  await click(480, 6)
  await devtools.detach()
  // What the second click would have started has had time to show.
  await page.waitForTimeout(700)
}

async function holdRequests({ page }: App, method: Method): Promise<() => void> {
  const { promise: released, resolve: release } = Promise.withResolvers<void>()
  await page.route('**/safety-trash/**', async (route) => {
    if (route.request().postDataJSON().payload.method === method) await released
    await route.continue()
  })
  return release
}

/** Also fails if the page has thrown. */
export function browserTest(
  title: string,
  options: Options | (() => Promise<Options>),
  run: (app: PanelApp) => Promise<void>,
): void {
  void test(title, NEEDS_BROWSER, async (context) => {
    const app = await appFor(typeof options === 'function' ? await options() : options)
    context.after(() => idle.includes(app) || app.close())
    const { page, panel } = app
    const row = (name: string): Locator =>
      panel.locator('.dst-row', { has: page.locator('.dst-row-name').getByText(name, { exact: true }) })
    await run({
      ...app,
      row,
      clickTwice: (button, next) => clickTwice(app, button, next),
      holdRequests: (method) => holdRequests(app, method),
      names: () => panel.locator('.dst-row-name').allTextContents(),
      press: (name) => panel.getByRole('button', { name, exact: true }).last().click(),
      tick: (name, isRange) =>
        row(name)
          .getByRole('checkbox')
          .click({ modifiers: isRange ? ['Shift'] : [] }),
    })
    deepStrictEqual(app.errors, [])
    // What a failed test has left must not fail the next.
    if (app.isShared) idle.push(app)
  })
}
