// The rules here are harmless ones of the tests' own. Dangerous text goes only into the box that runs nothing.
import assert from 'node:assert/strict'
import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { browserTest } from '../../harness/browser-test.ts'
import { eventually } from '../../harness/eventually.ts'
import { fullOnly, testOrFull } from '../../harness/runs.ts'
import { contents, scratch, writeFiles } from '../../harness/scratch.ts'
import { openSession } from '../../harness/session.ts'

const RULES = [
  { pattern: '^touch asked', reason: 'It is watched' },
  { pattern: '^touch denied', reason: 'It is forbidden', level: 'critical' },
]

for (const [where, env] of [
  ['headless', {}],
  ['with full access', { DSH_PERMISSION_MODE: 'danger-full-access' }],
]) {
  testOrFull(where === 'headless')(
    `${where}, nobody can be asked, and the model is not told that the user refused`,
    async (t) => {
      const { model, workspace } = await openSession(t, { env, config: { guard: { rules: RULES } } })
      assert.match(
        (await model.bash('touch asked')).result,
        /Guard rule "\^touch asked".*It is watched\. It needs the user's approval, and nobody can be asked/,
      )
      assert.deepEqual(contents(workspace), {})
    },
  )
}

browserTest(
  'the guard denies, asks and logs, and the panel lists each',
  { settings: { guard: { rules: RULES } } },
  async (app) => {
    const { page, panel, model, workspace } = app
    await app.prompt()
    assert.match((await model.bash('touch other; touch denied')).result, /Refused.*It is forbidden\. Ask the user/)
    for (const [button, name, expected] of [
      ['Reject', 'asked1', /The user was asked, and said no/],
      ['Allow once', 'asked2', /^\(no output\)$/],
    ]) {
      const answer = model.bash(`touch ${name}`)
      await page.getByText(`"touch ${name}" is restricted: It is watched.`).first().waitFor()
      await page.getByRole('button', { name: button }).click()
      assert.match((await answer).result, expected)
    }

    await page.getByRole('button', { name: 'Trash settings' }).click()
    await page.getByLabel('When a medium rule matches').selectOption('log')
    await page.getByText('The command runs, and the panel lists it.').waitFor()
    await page.keyboard.press('Escape')
    await model.bash('touch asked3')
    assert.deepEqual(Object.keys(contents(workspace)), ['asked2', 'asked3'])

    await app.openPanel()
    await panel.getByText('The guard stepped in 4 times').click()
    await eventually(
      () => panel.locator('.dst-fold[open] .dst-badge').allTextContents(),
      ['Logged', 'Approved', 'Rejected', 'Denied'],
    )
    assert.deepEqual(await app.violations(), [])
  },
)

browserTest(
  'under full access the browser asks, lists what would go, remembers a rule for the session, and reports a stop',
  async () => {
    // A stand-in, for our query. The command itself is rejected.
    const bin = writeFiles(scratch(), { kubectl: '#!/bin/sh\necho "pod/<b>web"' })
    chmodSync(join(bin, 'kubectl'), 0o755)
    const env = { DSH_PERMISSION_MODE: 'danger-full-access', PATH: `${bin}:${process.env.PATH}`, KUBECONFIG: '/dev/null' }
    return { env, config: { guard: { rules: [...RULES, { pattern: '^touch later', reason: 'It is early' }] } } }
  },
  async (app) => {
    const { page, panel, model, workspace } = app
    const card = page.getByRole('region', { name: 'Run this command?' })
    await app.prompt()
    const first = model.bash('kubectl delete pod --all')
    await card.getByText('pod/<b>web').waitFor()
    assert.deepEqual(await app.violations(), [])
    await card.getByRole('button', { name: 'Reject' }).click()
    assert.match((await first).result, /said no/)
    const second = model.bash('touch asked1')
    await card.getByText('It is watched').waitFor()
    await card.getByRole('button', { name: 'Allow this rule for the session' }).click()
    await second
    await model.bash('touch asked2')

    await model.start('bash', { command: 'touch later', description: 'Touch' })
    await card.waitFor()
    await page.getByRole('button', { name: /^Stop/ }).click()
    await card.waitFor({ state: 'detached' })
    await app.openPanel()
    await panel.getByText('The guard stepped in 4 times').click()
    await eventually(
      () => panel.locator('.dst-fold[open] .dst-badge').allTextContents(),
      ['Stopped', 'Approved', 'Approved', 'Rejected'],
    )
    assert.deepEqual(contents(workspace), { asked1: '', asked2: '' })
  },
)

browserTest(
  'the settings edit every part of the guard at once, and try a command without running it',
  { files: { a: '1' } },
  async (app) => {
    const { page, workspace } = app
    await app.turn('ls')
    await page.getByRole('button', { name: 'Trash settings' }).click()
    const form = page.getByRole('dialog')
    const verdictOn = async (command, expected) => {
      await form.getByLabel('Try a command').fill(command)
      await eventually(() => form.locator('.dst-verdict').textContent(), expected)
    }
    await verdictOn('rm a', /^AllowedAt stake: "a"$/)
    await verdictOn('git push -f', /^Asks firstGuard rule "force-push"/)
    await form.getByLabel('Force push').click()
    await verdictOn('git push -f', /^Allowed$/)

    await form.getByPlaceholder('Pattern').fill('^touch (')
    await form.getByRole('button', { name: 'Add rule' }).click()
    await form.getByText('A rule needs both a pattern and a reason.').waitFor()
    await form.getByPlaceholder('Reason').fill('Not today')
    await form.getByRole('button', { name: 'Add rule' }).click()
    await form.getByText('the invalid pattern "^touch ("').waitFor()
    await form.getByPlaceholder('Pattern').fill('^touch')
    await form.getByRole('button', { name: 'Add rule' }).click()
    await form.getByLabel('Level 1').selectOption('critical')
    await verdictOn('touch x', /^Denied.*Not today/)
    await form.getByLabel('Always allow').fill('^touch fine$')
    await verdictOn('touch fine', /^Allowed$/)
    assert.deepEqual(await app.violations(), [])
    await page.keyboard.press('Escape')

    const [denied] = await app.turn('touch x', 'touch fine')
    assert.match(denied.result, /Not today/)
    assert.deepEqual(contents(workspace), { a: '1', fine: '' })
  },
)

browserTest(
  'a double click on Allow once does not answer the next question',
  { settings: { guard: { rules: RULES } } },
  async (app) => {
    const card = app.page.getByRole('region', { name: 'Run this command?' })
    await app.prompt()
    const second = app.model.bash('touch asked1').then(() => app.model.bash('touch asked2'))
    await app.clickTwice(card.getByRole('button', { name: 'Allow once' }), card.getByText('touch asked2', { exact: true }))
    assert.deepEqual(contents(app.workspace), { asked1: '' })
    await card.getByRole('button', { name: 'Reject' }).click()
    assert.match((await second).result, /said no/)
  },
)

browserTest(
  'the card allows a script until it changes, and the settings list and remove it',
  { files: { 'a.sh': 'touch asked\n' }, settings: { guard: { rules: RULES } } },
  async (app) => {
    const { page, model, workspace } = app
    const card = page.getByRole('region', { name: 'Run this command?' })
    async function answerWith(name) {
      const call = model.bash('sh a.sh')
      await card.getByText('If you allow a.sh').waitFor()
      assert.deepEqual(await app.violations(), [])
      await card.getByRole('button', { name }).click()
      return (await call).result
    }
    await app.prompt()
    assert.equal(await answerWith('Allow this script'), '(no output)')
    assert.equal((await model.bash('sh a.sh')).result, '(no output)')
    writeFiles(workspace, { 'a.sh': 'touch asked other\n' })
    assert.match(await answerWith('Reject'), /said no/)

    writeFiles(workspace, { 'a.sh': 'touch asked\n' })
    await page.getByRole('button', { name: 'Trash settings' }).click()
    await page.getByRole('button', { name: 'Ask about a.sh again' }).click()
    await page.getByText('None. When the guard asks').waitFor()
    await page.keyboard.press('Escape')
    assert.match(await answerWith('Reject'), /said no/)
    assert.deepEqual(Object.keys(contents(workspace)), ['a.sh', 'asked'])
  },
)

fullOnly(browserTest)(
  'the card and "Try a command" word a rule of the user\'s in Chinese',
  { files: { 1: '', 2: '', 3: '', 4: '', 5: '' }, settings: { guard: { rules: RULES } }, language: 'zh-CN' },
  async (app) => {
    const { page, model } = app
    await app.prompt()
    const call = model.bash('touch asked')
    await page.getByText('“touch asked”命中守卫规则“^touch asked”：It is watched').waitFor()
    await page.getByRole('button', { name: '拒绝', exact: true }).click()
    await call
    await page.getByRole('button', { name: '回收站设置' }).click()
    await page.getByLabel('试一条命令').fill('rm -rf ~')
    await eventually(() => page.locator('.dst-verdict').textContent(), '拦截命中守卫规则“清空主目录”。')
    await page.getByLabel('试一条命令').fill('rm 1 2 3 4 5')
    await eventually(() => page.locator('.dst-verdict').textContent(), '放行涉及： "1", "2", "3", "4" 另有 1 项')
  },
)
