/** DSH's web app in Chromium, in a session whose model is scripted. */
import { join } from 'node:path'
import {
  axe,
  type AxeResults,
  type Browser,
  type BrowserContextOptions,
  chromium,
  type Locator,
  type Page,
} from '../host/browser.ts'
import { type Account, newAccount } from './account.ts'
import type { Answer } from './model.ts'
import { onPath } from './programs.ts'
import { scratch, writeFiles } from './scratch.ts'
import type { SessionOptions } from './session.ts'
import { startWeb, type WebHost } from './web.ts'

const CHROMIUM = process.env.CHROMIUM ?? onPath('chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome')

/** Options for a test that needs the browser. Under CI a missing one fails it. */
export const NEEDS_BROWSER = { skip: !CHROMIUM && process.env.CI !== 'true' && 'no chromium on PATH; install it or set CHROMIUM' }

export interface App extends WebHost {
  account: Account
  workspace: string
  page: Page
  /** The panel, once it is open. */
  panel: Locator
  /** Uncaught exceptions and our own console errors. */
  errors: string[]
  /** Reloads the page, and waits for the session to show again. */
  reload(): Promise<void>
  /** Sends a message as the user. The model is then waiting for its script. */
  prompt(text?: string): Promise<void>
  /** A whole turn in which the model runs `commands`. */
  turn(...commands: string[]): Promise<Answer[]>
  /** The same for a message of its own. */
  ask(message: string, ...commands: string[]): Promise<Answer[]>
  openPanel(view?: 'history' | 'trash'): Promise<void>
  /** What axe-core finds serious or critical in our UI. */
  violations(): Promise<string[]>
  /** Our controls that are cut off at the side of the window, or that lie over one another. */
  overflows(): Promise<string[]>
  close(): Promise<void>
}

const OVERFLOWS = `(() => {
  const top = document.querySelector('.dst-dialog, .dst-popover, .dst-page') ?? document.querySelector('.dst-panel')
  const controls = [...top.querySelectorAll('button, input, select, textarea')].filter((each) => each.checkVisibility())
  const sideBySide = (a, b) => a.right <= b.left + 1 || b.right <= a.left + 1 || a.bottom <= b.top + 1 || b.bottom <= a.top + 1
  const isWrong = (control) => {
    const box = control.getBoundingClientRect()
    const peers = controls.filter((other) => other !== control && other.closest('.dst-rows') === control.closest('.dst-rows'))
    return box.left < 0 || box.right > Math.min(innerWidth, top.getBoundingClientRect().right + 1) ||
      peers.some((other) => !sideBySide(box, other.getBoundingClientRect()))
  }
  return controls.filter(isWrong).map((control) => control.outerHTML.slice(0, 120))
})()`

export const VIEWPORT = { width: 1400, height: 860 }

const MESSAGE = 'Tidy up the project.'

/** A page that lives for minutes gains nothing from optimised code, or from collecting garbage early. */
const JS_FLAGS = '--no-flush-bytecode --max-opt=1 --min-semi-space-size=64 --initial-old-space-size=512'

/** These spare a test the work that only a person would notice. */
const FOR_TESTS = ['--in-process-gpu', `--js-flags=${JS_FLAGS}`, '--force-prefers-reduced-motion']

/**
 * Each frame is drawn without a GPU. DSH's spinners ignore the wish for reduced motion, and so does the caret's blinking.
 * A transparent page is still laid out and takes clicks, but is not drawn at all.
 */
const DRAW_LITTLE = `{
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(\`*, ::before, ::after {
    animation: none !important; transition: none !important; backdrop-filter: none !important; caret-color: transparent !important;
  }
  html:not([data-drawn]) { opacity: 0 }\`)
  document.adoptedStyleSheets.push(sheet)
}`

/** Axe skips what is transparent, and it needs the real colours to judge their contrast. */
const RUN_AXE = `(async () => {
  document.documentElement.toggleAttribute('data-drawn', true)
  const results = await axe.run('.dst', { resultTypes: ['violations'] })
  document.documentElement.toggleAttribute('data-drawn', false)
  return results
})()`

export function launch(): Promise<Browser> {
  if (!CHROMIUM) throw new Error('There is no chromium on PATH. Install it or set CHROMIUM.')
  return chromium.launch({
    executablePath: CHROMIUM,
    args: ['--disable-gpu', '--disable-quic', ...(process.env.NODE_TEST_CONTEXT ? FOR_TESTS : [])],
  })
}

export async function openApp({
  files = {},
  config,
  browser: context,
  ...options
}: SessionOptions & { browser?: BrowserContextOptions } = {}): Promise<App> {
  const account = options.account ?? newAccount('web')
  const workspace = writeFiles(options.workspace ?? join(scratch(), 'project'), files)
  const patch = config ? [...(options.patch ?? []), { id: 'safety-trash', config }] : options.patch
  const browser = await launch()
  const host = await startWeb({ ...options, account, workspace, patch })
  const close = async (): Promise<void> => void (await Promise.all([browser.close(), host.kill()]))
  const page = await browser.newPage({ viewport: VIEWPORT, locale: 'en-US', ...context })
  if (process.env.NODE_TEST_CONTEXT) await page.addInitScript(DRAW_LITTLE)
  page.setDefaultTimeout(60_000)
  const errors: string[] = []
  page.on('pageerror', (error) => errors.push(error.message))
  page.on(
    'console',
    (message) => message.type() === 'error' && !message.text().includes('Failed to load resource') && errors.push(message.text()),
  )
  try {
    await page.goto(host.url)
    await page.getByRole('button', { name: /^(Continue|继续)$/ }).click()
  } catch (error) {
    await close()
    throw error
  }

  const panel = page.locator('section.dst-panel')
  const prompt = async (text: string = MESSAGE): Promise<void> => {
    await page.locator('textarea:not(.dst-input)').fill(text)
    await page.keyboard.press('Enter')
  }
  async function ask(message: string, ...commands: string[]): Promise<Answer[]> {
    await prompt(message)
    const answers: Answer[] = []
    for (const command of commands) answers.push(await host.model.bash(command))
    const closing = `Done (${crypto.randomUUID().slice(0, 4)}).`
    await host.model.say(closing)
    await page.getByText(closing).waitFor()
    return answers
  }
  return {
    ...host,
    account,
    workspace,
    page,
    panel,
    errors,
    close,
    prompt,
    async reload() {
      await page.reload()
      await page.locator('.dst-rewind').first().waitFor()
    },
    ask,
    turn: (...commands) => ask(MESSAGE, ...commands),
    async openPanel(view = 'trash') {
      await page.locator(`.dst-header-button[data-view=${view}]`).click()
      await panel.waitFor()
    },
    overflows: () => page.evaluate(OVERFLOWS),
    violations: () => violationsIn(page),
  }
}

export async function violationsIn(page: Page): Promise<string[]> {
  if (await page.evaluate('!window.axe')) await page.evaluate(axe.source)
  const { violations } = await page.evaluate<AxeResults>(RUN_AXE)
  const grave = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
  return grave.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`),
  )
}
