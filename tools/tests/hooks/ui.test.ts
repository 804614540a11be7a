// `safety-trash ui`, installed with no DSH, in a real browser.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { request } from 'node:http'
import { basename, dirname, join } from 'node:path'
import { createInterface } from 'node:readline'
import { test } from 'node:test'
import { startTurn } from '../../harness/agent-turn.ts'
import { cliFor, cliProject, installedCli } from '../../harness/cli.ts'
import { eventually } from '../../harness/eventually.ts'
import { launch, NEEDS_BROWSER, violationsIn } from '../../harness/page.ts'
import { fullOnly } from '../../harness/runs.ts'
import { contents, scratch, writeFiles } from '../../harness/scratch.ts'

const FILES = {
  'a.txt': 'one\n',
  'page.svg': '<svg xmlns="http://www.w3.org/2000/svg"><script>document.title="ran"</script></svg>',
}

async function startUi(t, { account, workspace }) {
  const child = spawn(installedCli(), ['ui', '--no-open'], {
    cwd: workspace,
    env: account.env,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  t.after(() => child.kill('SIGKILL'))
  const printed = []
  for await (const line of createInterface({ input: child.stdout })) {
    if (line.startsWith('http')) return { url: line, child, printed }
    printed.push(line)
  }
  throw new Error('ui printed no address')
}

test("it shows a session's turn as it happens, undoes it, restores a file and saves a setting", NEEDS_BROWSER, async (t) => {
  const project = { agent: 'claude', ...cliProject(FILES) }
  const { workspace, cli } = project
  cli(['setup', 'claude'])
  const [{ url }, browser] = await Promise.all([startUi(t, project), launch()])
  t.after(() => browser.close())
  const page = await browser.newPage({ locale: 'en-US' })
  const errors = []
  page.on('pageerror', (error) => errors.push(error.message))
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  await page.goto(url)
  const button = (name) => page.getByRole('button', { name, exact: true })

  const turn = await startTurn(t, project, { prompt: 'Clear <b>it</b> out' })
  await eventually(() => page.getByLabel('Session').textContent(), 'Claude Code · Clear <b>it</b> out')
  await turn.bash('rm page.svg; echo two > a.txt')
  await page.getByRole('button', { name: /^Rewind/ }).click()
  await page.getByText('stop it in its terminal first').waitFor()
  await button('Rewind anyway').click()
  await eventually(() => contents(workspace), FILES)
  await page.locator('.dst-toast').getByRole('button', { name: 'Redo' }).click()
  await eventually(() => contents(workspace), { 'a.txt': 'two\n' })
  await turn.end()
  await page.locator('.dst-tree-title').getByText('Clear <b>it</b> out', { exact: true }).waitFor()
  assert.match(await page.getByLabel('Session').textContent(), /^Claude Code · Clear <b>/)
  assert.deepEqual(await violationsIn(page), [])
  await page.getByRole('listitem').last().getByRole('button', { name: 'Undo', exact: true }).click()
  await eventually(() => contents(workspace), FILES)
  await page.locator('.dst-toast').getByRole('button', { name: 'Redo' }).click()
  await eventually(() => contents(workspace), { 'a.txt': 'two\n' })

  await page.getByRole('tab', { name: 'Trash' }).click()
  const row = page.locator('.dst-row', { hasText: 'page.svg' })
  await row.locator('.dst-row-name').click()
  await row.getByRole('button', { name: 'Restore', exact: true }).first().click()
  await eventually(() => contents(workspace), { ...FILES, 'a.txt': 'two\n' })

  await button('All settings').click()
  await page.getByLabel('Force push').click()
  await eventually(() => JSON.parse(cli(['scan', '--json', '--cmd', 'git push -f']).stdout).verdict, 'allow')
  assert.doesNotMatch(await page.locator('body').textContent(), /DSH/)
  assert.deepEqual([errors, await page.title()], [[], 'project · safety-trash'])
})

fullOnly(test)(
  'looking in a folder above the projects starts no history there, and offers the projects',
  NEEDS_BROWSER,
  async (t) => {
    const { account, workspace, cli } = cliProject(FILES)
    const [above, elsewhere] = [dirname(workspace), writeFiles(scratch(), FILES)]
    cli(['remove', 'a.txt'])
    cliFor(account, elsewhere)(['remove', 'a.txt'])
    for (const args of ['log', 'list', 'status', 'verify', 'tidy', 'undo', 'diff 1', 'restore x', 'purge x', 'scan --cmd ls']) {
      cliFor(account, above)(args.split(' '))
    }
    const [{ url, printed, child }, browser] = await Promise.all([startUi(t, { account, workspace: above }), launch()])
    t.after(() => browser.close())
    assert.deepEqual(printed.slice(1, -1), [`  ${workspace}`])
    const page = await browser.newPage({ locale: 'en-US' })
    await page.goto(url)
    await page.getByText('This folder has no history').waitFor()
    assert.deepEqual(await page.getByRole('link').allTextContents(), [`project${workspace}`, basename(elsewhere) + elsewhere])
    assert.deepEqual(await violationsIn(page), [])
    await page.getByRole('button', { name: 'All settings' }).click()
    await page.getByRole('tab').last().click()
    await page.getByRole('button', { name: 'History and trash' }).click()
    await page.getByRole('link').first().click()
    await page.getByRole('tab', { name: 'Trash' }).click()
    await page.getByRole('button', { name: 'Workspace', exact: true }).click()
    await page.locator('.dst-row', { hasText: 'a.txt' }).waitFor()
    await page.reload()
    await page.locator('.dst-row', { hasText: 'a.txt' }).waitFor()
    await page.getByLabel('Project').selectOption('w2')
    await eventually(() => page.title(), `${basename(elsewhere)} · safety-trash`)
    assert.equal((await page.request.get(`${url}w3/`)).status(), 404)

    await page.getByRole('button', { name: 'All settings' }).click()
    await page.getByLabel('Language of the trash').selectOption('zh-Hans')
    child.kill('SIGKILL')
    await page.getByRole('button', { name: '历史与回收站' }).click()
    await page.getByText('如果 safety-trash ui 已停止').waitFor()
    await page.goto((await startUi(t, { account, workspace })).url)
    await page.getByRole('button', { name: '全部设置' }).waitFor()
    assert.deepEqual(readdirSync(join(account.store, 'workspaces')), ['w1', 'w2'])
  },
)

test('it answers only its own page, serves no kept file, and stops when told to', async (t) => {
  const project = cliProject(FILES)
  const { url, child } = await startUi(t, project)
  const { origin, port, hostname } = new URL(url)
  const body = JSON.stringify({ method: 'workspaces', input: {} })
  const statusOf = async (address, headers = {}, sent = undefined) => {
    const [response] = await once(request(address, { method: sent ? 'POST' : 'GET', headers }).end(sent), 'response')
    return response.resume().statusCode
  }
  const cases = [
    [200, url],
    [200, `${url}call`, { origin }, body],
    [403, `${origin}/`],
    [403, `${origin}/${'x'.repeat(32)}/call`, { origin }, body],
    [403, url, { host: `rebound.invalid:${port}` }],
    [403, `${url}call`, { origin: 'http://other.invalid' }, body],
    [403, `${url}call`, { origin: 'null' }, body],
    [400, `${url}call`, {}, '{'],
    [404, `${url}page.svg`],
  ]
  for (const [status, ...args] of cases) assert.deepEqual([args, await statusOf(...args)], [args, status])
  assert.equal(hostname, '127.0.0.1')
  assert.match(project.cli(['ui', '--no-open', '--port', port]).stderr, /is taken/)
  child.kill('SIGINT')
  assert.deepEqual(await once(child, 'exit'), [0, null])
})
