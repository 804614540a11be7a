import assert from 'node:assert/strict'
import { browserTest } from '../../harness/browser-test.ts'
import { eventually } from '../../harness/eventually.ts'

browserTest(
  'the panel loads while offline, loads once more after changes during a load, and loads a final answer once',
  { files: { a: 'kept text', b: '2', c: '3' } },
  async (app) => {
    const { page, panel } = app
    await app.turn('rm a')
    await page.evaluate(() => {
      Object.defineProperty(navigator, 'onLine', { value: false })
      dispatchEvent(new Event('offline'))
    })
    await app.openPanel()
    await app.row('a').locator('.dst-row-main').click()
    await panel.getByText('kept text').waitFor()

    const asked = []
    const held = Promise.withResolvers()
    await page.route('**/safety-trash/**', async (route) => {
      const [, method] = /"method":"(page|preview)"/.exec(route.request().postData()) ?? []
      if (!method) return route.continue()
      asked.push(method)
      const response = await route.fetch()
      await held.promise
      return route.fulfill({ response })
    })
    await app.turn('rm b')
    await eventually(() => asked, ['page'])
    await app.turn('rm c')
    await page.locator('[data-view=trash] .dst-badge').getByText('3').waitFor()
    assert.deepEqual(asked, ['page'])
    held.resolve()
    await eventually(app.names, ['c', 'b', 'a'])
    assert.ok(!asked.includes('preview'))
    // A reload may still be in the handler, which would throw if its route were removed first.
    await page.unrouteAll({ behavior: 'wait' })
  },
)
