/** The browser tools are installed here, with the test host, so that installing the plugin from git stays light. */
export { default as axe, type AxeResults } from 'axe-core'
export { type Browser, type BrowserContextOptions, type CDPSession, chromium, type Locator, type Page } from 'playwright-core'
