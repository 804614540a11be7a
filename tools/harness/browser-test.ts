/** A test in the real web app. */
import { deepStrictEqual } from 'node:assert'
import { test } from 'node:test'
import type { Locator } from '../host/browser.ts'
import { type App, NEEDS_BROWSER, openApp } from './page.ts'

export interface PanelApp extends App {
  /** The names in the panel's rows, from the top. */
  names(): Promise<string[]>
  row(name: string): Locator
  /** Clicks the panel's last button of that name, which is the footer's if it has one. */
  press(name: string | RegExp): Promise<void>
  tick(name: string, isRange?: boolean): Promise<void>
}

type Options = NonNullable<Parameters<typeof openApp>[0]>

/** Also fails if the page has thrown. */
export function browserTest(
  title: string,
  options: Options | (() => Promise<Options>),
  run: (app: PanelApp) => Promise<void>,
): void {
  void test(title, NEEDS_BROWSER, async (context) => {
    const app = await openApp(typeof options === 'function' ? await options() : options)
    context.after(app.close)
    const { page, panel } = app
    const row = (name: string): Locator =>
      panel.locator('.dst-row', { has: page.locator('.dst-row-name').getByText(name, { exact: true }) })
    await run({
      ...app,
      row,
      names: () => panel.locator('.dst-row-name').allTextContents(),
      press: (name) => panel.getByRole('button', { name, exact: true }).last().click(),
      tick: (name, isRange) =>
        row(name)
          .getByRole('checkbox')
          .click({ modifiers: isRange ? ['Shift'] : [] }),
    })
    deepStrictEqual(app.errors, [])
  })
}
