import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { chmodSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { BIN, browserTest } from '../../harness/browser-test.ts'
import { eventually } from '../../harness/eventually.ts'
import { addManyEntries } from '../../harness/many-entries.ts'
import { Project } from '../../harness/project.ts'
import { fullOnly } from '../../harness/runs.ts'
import { SAMPLE } from '../../harness/sample.ts'
import { contents, scratch, writeFiles } from '../../harness/scratch.ts'

const LETTERS = Object.fromEntries([...'abcde'].map((name) => [name, `old ${name}`]))

function filesFolder({ account }) {
  const root = join(account.store, 'trash/project-trash-root')
  return join(root, readdirSync(root)[0], 'files')
}

browserTest('the list updates live, filters, and restores in two clicks', { files: SAMPLE }, async (app) => {
  const { page, panel, names, workspace } = app
  await app.turn('ls')
  await app.openPanel()
  await page.getByRole('region', { name: 'Trash' }).getByText('Nothing in the trash').waitFor()
  await app.turn('rm -r notes assets/logo.svg', 'rm build.log')
  await eventually(names, ['build.log', 'notes', 'logo.svg'])
  assert.deepEqual(await panel.locator('.dst-group code').allTextContents(), ['rm build.log', 'rm -r notes assets/logo.svg'])
  await eventually(() => app.row('notes').innerText(), /Deleted · 83 B\s+\.\/notes/)
  await page.getByRole('button', { name: 'Trash 3' }).waitFor()
  assert.deepEqual(await app.violations(), [])

  await panel.getByRole('searchbox').fill('ASSETS')
  await eventually(names, ['logo.svg'])
  await panel.getByRole('searchbox').fill('')
  await panel.getByLabel('Type').selectOption('folder')
  await eventually(names, ['notes'])
  await panel.getByLabel('Reason').selectOption('overwritten')
  await panel.getByText('Nothing matches').waitFor()
  await panel.getByLabel('Reason').selectOption('deleted')

  await app.row('notes').getByRole('button', { name: 'Restore' }).click()
  await app.row('notes').getByText('Restored').waitFor()
  assert.equal(contents(workspace)['notes/ideas.md'], SAMPLE['notes/ideas.md'])
  await app.prompt()
  assert.match(
    JSON.stringify((await app.model.request()).messages.slice(-2)),
    /\[safety-trash\] The user restored from the trash: \\"notes\\"/,
  )
})

const HOSTILE = '<img src=x onerror=alert(1)>.html'
const PREVIEWS = {
  [HOSTILE]: '<script>alert(2)</script>',
  'evil.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="top.ran = true"><script>top.ran = true</script></svg>',
  'big.txt': 'line\n'.repeat(200_000),
  'utf16.txt': Buffer.from('\uFEFF你好', 'utf16le'),
  'broken.png': 'no image',
  'huge.svg': `<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7">${' '.repeat(9 << 20)}</svg>`,
  'data.bin': Buffer.of(0xca, 0xfe, 0),
  'gbk.txt': Buffer.of(0xc4, 0xe3, 0xba, 0xc3),
  'dir/sub/x': '',
  ...Object.fromEntries(Array.from({ length: 201 }, (_, at) => [`dir/${at}`, ''])),
  'config.ini': 'a=1\nb=2\n',
}

browserTest(
  'each kind of entry has a bounded preview, and nothing in one runs',
  { files: PREVIEWS, viewport: { width: 1400, height: 1300 } },
  async (app) => {
    const { page, panel, model, workspace } = app
    page.on('dialog', (dialog) => app.errors.push(`dialog: ${dialog.message()}`))
    symlinkSync('/etc/passwd', join(workspace, 'link'))
    await app.prompt()
    await model.bash('rm -r *.html *.svg *.txt *.png data.bin dir link')
    await model.call('read', { file_path: 'config.ini' })
    await model.call('write', { file_path: 'config.ini', content: 'a=1\nb=3\n' })
    await model.say('Done.')
    await app.openPanel()

    const preview = panel.locator('.dst-preview').first()
    const open = (name) => app.row(name).locator('.dst-row-main').click()
    const expected = {
      [HOSTILE]: /^<script>alert\(2\)<\/script>$/,
      'data.bin': /Binary file, 3 B.*\s+ca fe 00/,
      'utf16.txt': /^你好$/,
      'broken.png': /^This image is damaged/,
      dir: /^The first 200.*\s+sub\/\n0\n1\n2\n[^]*\n198\nand 2 more$/,
      link: /^A link to\s+\/etc\/passwd$/,
      'big.txt': /^Only the start is shown/,
    }
    for (const [name, text] of Object.entries(expected)) {
      await open(name)
      await eventually(() => preview.innerText(), text)
    }
    assert.ok((await preview.innerText()).length < 300_000)
    await open('gbk.txt')
    await preview.getByLabel('Encoding').selectOption('gb18030')
    await eventually(() => preview.locator('pre').textContent(), '你好')
    await open('huge.svg')
    await eventually(() => preview.locator('img').evaluate((image) => image.naturalWidth), 7)
    await open('evil.svg')
    await eventually(() => preview.locator('img').evaluate((image) => image.naturalWidth), 9)
    await app.row('evil.svg').locator('img').waitFor()
    assert.equal(await page.evaluate('window.ran'), undefined)

    await open('config.ini')
    await eventually(() => preview.locator('.dst-lines code').allTextContents(), ['a=1', 'b=2', 'b=3'])
    assert.deepEqual(await app.violations(), [])
    await app.press('Kept version')
    await eventually(() => preview.locator('pre').textContent(), 'a=1\nb=2\n')
    await app.press('Keep both')
    await eventually(() => contents(workspace), { 'config.ini': 'a=1\nb=3\n', 'config (restored-1).ini': 'a=1\nb=2\n' })
    await app.press('Undo')
    await page.getByText('Undone.').waitFor()
    await app.row('config.ini').getByRole('button', { name: 'Restore' }).click()
    await panel.getByText('Restored 1 item. What was in the place of one is in the trash now.').waitFor()
    assert.deepEqual(contents(workspace), { 'config.ini': 'a=1\nb=2\n' })
  },
)

browserTest(
  'selection takes ranges, groups, all and none, and each entry reports its outcome',
  { files: LETTERS },
  async (app) => {
    const { panel, tick, workspace } = app
    await app.turn('rm a', 'rm b c d e')
    await app.openPanel()
    const selected = (count) => panel.getByText(`${count} selected`).waitFor()
    const group = panel.getByRole('checkbox', { name: 'Select rm b c d e' })
    await tick('c')
    await tick('a', true)
    await selected(4)
    assert.equal(await group.evaluate((box) => box.indeterminate), true)
    await group.click()
    await selected(5)
    await app.press('Select none')
    await panel.getByRole('checkbox', { name: 'Select all' }).click()
    await selected(5)
    assert.deepEqual(await app.violations(), [])

    await tick('e')
    writeFiles(workspace, { b: 'new b' })
    await app.press('Restore')
    await eventually(
      () => panel.locator('.dst-footer').innerText(),
      /Restored 4 items[^]*b The name is taken, so it came back as b \(restored-1\)/,
    )
    assert.deepEqual(contents(workspace), { a: 'old a', b: 'new b', 'b (restored-1)': 'old b', c: 'old c', d: 'old d' })
  },
)

browserTest(
  'deleting for good says what has the same bytes',
  { files: { key: 'k', 'key.bak': 'k', 'key.old': 'k' } },
  async (app) => {
    await app.turn('rm key key.old')
    await app.openPanel()
    await app.tick('key.old')
    await app.press('Delete permanently')
    await app.press('Delete 1 item (1 B) for good')
    await eventually(
      () => app.panel.locator('.dst-footer').innerText(),
      /still kept for 2 other items\s+key.bak In the workspace\s+key In the trash/,
    )
  },
)

browserTest('removing takes the system trash or a second press, also by keyboard', { files: LETTERS }, async (app) => {
  const { page, panel, names, tick, account } = app
  await app.turn('rm a b c d e')
  await app.openPanel()
  const kept = () => Object.values(contents(filesFolder(app)))

  // With the focus elsewhere, or in the search box, the keys are not the panel's.
  await tick('a')
  for (const field of [page.locator('textarea'), panel.getByRole('searchbox')]) {
    for (const key of ['Delete', 'Shift+Delete', 'Shift+Delete']) await field.press(key)
  }
  writeFiles(account.home, { '.local/share/Trash': 'a file in the way' })
  await app.press('Move to system trash')
  await panel.getByText('The system trash did not take it, so it stays here.').waitFor()
  assert.equal(kept().length, 5)

  rmSync(join(account.home, '.local/share/Trash'))
  await app.row('a').locator('.dst-row-main').press('Delete')
  await eventually(names, ['b', 'c', 'd', 'e'])
  assert.deepEqual(Object.values(contents(join(account.home, '.local/share/Trash/files'))), ['old a'])
  const [info] = Object.values(contents(join(account.home, '.local/share/Trash/info')))
  assert.deepEqual([/^Path=(.*)/m.exec(info)[1], contents(app.workspace)], [join(app.workspace, 'a'), {}])

  await app.row('b').locator('.dst-row-main').focus()
  for (const key of ['ArrowDown', 'Space', 'Shift+ArrowDown']) await page.keyboard.press(key, { delay: 100 })
  await panel.getByText('2 selected').waitFor()
  await page.keyboard.press('Shift+Delete')
  await panel.getByText('Delete 2 items (10 B) for good').waitFor()
  await panel.getByText('Delete 2 items (10 B) for good').hover()
  assert.equal(kept().length, 4)
  await page.keyboard.press('Shift+Delete')
  await eventually(names, ['b', 'e'])
  await panel.getByText('Deleted 2 items for good.').waitFor()

  await page.keyboard.press('Control+a')
  await panel.getByText('2 selected').waitFor()
  await page.keyboard.press('Escape')
  await tick('b')
  await app.press('Delete permanently')
  await app.press('Delete 1 item (5 B) for good')
  await eventually(kept, ['old e'])
  await panel.getByText('Deleted 1 item for good.').waitFor()

  await app.press('Empty this trash')
  await app.press('Delete 1 item (5 B) for good')
  await panel.getByText('Nothing in the trash').waitFor()
  assert.deepEqual(readdirSync(filesFolder(app)), [])
  await page.keyboard.press('Escape')
  await panel.waitFor({ state: 'detached' })
  await page.locator('.dst-header-button[data-view=trash]:focus').waitFor()
})

browserTest(
  'a dialog gives the focus back, and in a new session the panel leaves Send free',
  { files: { a: '1' } },
  async (app) => {
    const { page } = app
    await app.turn('rm a', 'touch b')
    await page.locator('.dst-turn').getByRole('button', { name: 'Undo' }).click()
    await page.locator('.dst-dialog [data-look=primary][aria-disabled=false]').waitFor()
    await page
      .locator('.dst-turn')
      .getByRole('button', { name: 'Undo' })
      .evaluate((opener) => (opener.disabled = true))
    await page.keyboard.press('Escape')
    await page.locator('.dst-turn :focus').waitFor()

    await page.getByRole('button', { name: 'New session' }).last().click()
    await page.locator('.dst-dock-line').waitFor()
    await app.openPanel()
    await page.locator('.dst-drawer').waitFor()
    await page.locator('textarea').fill('Again')
    await page.getByRole('button', { name: /^Send/ }).click({ trial: true })
  },
)

browserTest(
  'what git ignored stays ignored when the desktop restores it beside the present file',
  { files: { '.gitignore': '.env\n', '.env': 'secret' } },
  async (app) => {
    const { workspace } = app
    const run = (command) => execFileSync('bash', ['-c', command], { cwd: workspace, encoding: 'utf8' })
    const trash = join(app.account.home, '.local/share/Trash')
    rmSync(trash, { recursive: true, force: true })
    run('git init -q && git add -A')
    await app.turn('printf new > .env')
    await app.openPanel()
    await app.row('.env').locator('.dst-row-main').press('Delete')
    await app.panel.getByText('Moved 1 item to the system trash.').waitFor()
    assert.deepEqual(readdirSync(workspace).toSorted(), ['.env', '.git', '.gitignore'])

    const [[name, info]] = Object.entries(contents(join(trash, 'info')))
    renameSync(join(trash, 'files', name.replace('.trashinfo', '')), decodeURI(/^Path=(.*)/m.exec(info)[1]))
    assert.equal(run('git status --short; cat ".env (restored-1)/.env"'), 'A  .gitignore\nsecret')
  },
)

const opened = join(scratch(), 'opened')
writeFiles(BIN, { 'xdg-open': `#!/bin/sh\nprintf %s "$1" > ${opened}\n` })
chmodSync(join(BIN, 'xdg-open'), 0o755)

browserTest(
  'the folder view restores part of a folder, and hand-placed files can only be looked at and removed',
  { files: { 'docs/a': '1', 'docs/b': '2', 'docs/sub/c': '3' } },
  async (app) => {
    const { panel, names, row, tick, workspace } = app
    await app.turn('rm -r docs')
    await app.openPanel()
    await app.press('Open the folder in the file manager')
    await eventually(() => readFileSync(opened, 'utf8'), filesFolder(app))

    await app.press('Folder view')
    for (const name of ['1', 'docs']) await row(name).locator('.dst-row-main').click()
    await eventually(names, ['1', 'docs', 'sub', 'a', 'b'])
    await row('a').getByRole('button', { name: 'Restore' }).click()
    await panel.getByText('Restored 1 item.').waitFor()
    assert.deepEqual(contents(workspace), { 'docs/a': '1' })
    await row('a').getByText('Restored').waitFor()
    writeFiles(workspace, { 'docs/a': 'edited' })

    await panel.getByRole('searchbox').fill('su?')
    await eventually(names, ['docs/sub'])
    await app.press('List view')
    await eventually(names, ['sub'])
    await app.press('Folder view')
    await row('docs/sub').locator('.dst-row-main').click()
    await eventually(names, ['docs/sub', 'c'])
    await panel.getByRole('checkbox', { name: 'Select all' }).click()
    await app.press('Delete permanently')
    await panel.getByText('Delete 1 item (1 B) for good').waitFor()
    await panel.getByRole('searchbox').fill('')
    await row('sub').locator('.dst-row-main').click()
    await eventually(names, ['1', 'docs', 'sub', 'a', 'b'])

    const state = (name) =>
      row(name)
        .getByRole('checkbox')
        .evaluate((box) => (box.indeterminate ? 'mixed' : box.checked))
    await tick('docs')
    await tick('b')
    assert.deepEqual(await Promise.all(['1', 'docs', 'sub', 'b'].map(state)), ['mixed', 'mixed', true, false])
    assert.deepEqual(await app.violations(), [])
    await app.press('Restore')
    await panel.getByText('Restored 1 item. Skipped 1 item').waitFor()
    assert.deepEqual(contents(workspace), { 'docs/a': 'edited', 'docs/sub/c': '3' })

    await app.press('List view')
    await row('docs').locator('.dst-row-main').click()
    await eventually(() => panel.locator('pre').textContent(), 'sub/  (back in place)\na  (back in place)\nb')
    writeFiles(filesFolder(app), { 'mine.txt': 'dropped in' })
    await row('mine.txt').locator('.dst-row-main').click()
    await panel.getByText('dropped in').waitFor()
    assert.equal(await row('mine.txt').getByRole('button', { name: 'Restore' }).count(), 0)
    await tick('mine.txt')
    await app.press('Restore')
    await panel.getByText('placed by hand and has no original path').waitFor()
    await tick('mine.txt')
    await app.press('Delete permanently')
    await app.press('Delete 1 item (10 B) for good')
    await eventually(names, ['docs'])
    assert.ok(!existsSync(join(filesFolder(app), 'mine.txt')))
  },
)

browserTest('wider scopes reach the entries of sessions that DSH no longer has', { files: { a: '1', b: '22' } }, async (app) => {
  const other = writeFiles(join(scratch(), 'other'), { c: '4444' })
  new Project({ home: app.account.home, workspace: app.workspace, session: 'gone-b' }).remove('b')
  new Project({ home: app.account.home, workspace: other, session: 'gone-c' }).remove('c')
  await app.turn('rm a')
  await app.openPanel()
  for (const [scope, expected] of [
    ['Session', ['a']],
    ['Workspace', ['a', 'b']],
    ['Everything', ['a', 'c', 'b']],
  ]) {
    await app.press(scope)
    await eventually(app.names, expected)
  }
  await app.press('Session')
  for (const [query, scope] of [
    ['b', 'Workspace'],
    ['c', 'Everything'],
  ]) {
    await app.panel.getByRole('searchbox').fill(query)
    await app.press(`Show 1 item in ${scope}`)
    await eventually(app.names, [query])
  }
  await app.row('c').getByRole('button', { name: 'Restore' }).click()
  await eventually(() => contents(other), { c: '4444' })
})

fullOnly(browserTest)('of 100,000 entries the page holds only the visible rows', { files: { a: '' } }, async (app) => {
  await app.turn('rm a')
  addManyEntries(app.account.store, app.workspace, 100_000)
  await app.openPanel()
  await app.panel.getByText('100,001 items').waitFor()
  await app.panel.locator('.dst-row-main').first().press('End')
  await app.row('a').waitFor()
  assert.ok((await app.panel.getByRole('listitem').count()) < 40)
})

browserTest(
  'in a narrow window the panel is a drawer, and it speaks Traditional Chinese to a browser that does',
  { files: { a: '1' }, language: 'zh-TW', colorScheme: 'dark', viewport: { width: 700, height: 700 } },
  async (app) => {
    await app.turn('rm a')
    await app.openPanel()
    await app.page.locator('.dst-drawer').getByRole('region', { name: '垃圾桶' }).waitFor()
    await app.row('a').waitFor()
    assert.deepEqual(await app.violations(), [])
    await app.press('還原')
    await eventually(() => contents(app.workspace), { a: '1' })
  },
)

fullOnly(browserTest)('when the host is gone the panel says what to do, until it is back', { files: { a: '1' } }, async (app) => {
  await app.turn('rm a')
  await app.openPanel()
  await app.page.route('**/safety-trash/**', (route) => route.abort())
  await app.press(/^Workspace/)
  await app.panel.getByText('The connection is lost').waitFor()
  await app.page.unrouteAll()
  await eventually(app.names, ['a'])

  await app.page.route('**/safety-trash/**', (route) => route.abort())
  await app.press('Empty this trash')
  await app.panel.locator('.dst-footer').getByText('The connection is lost').waitFor()
  await app.page.unrouteAll()
  await app.panel.getByText('The connection was lost, and is back').waitFor()
  await eventually(app.names, ['a'])
})

browserTest(
  'the panel says what the history covers and what it does not',
  { files: { a: '1', 'node_modules/x': '', 'tidy.sh': 'rm a' } },
  async (app) => {
    const { panel } = app
    await app.turn('sh tidy.sh')
    await app.openPanel()
    await eventually(app.names, ['a'])
    await panel.getByText('The history covers 1 file').click()
    await panel.getByText('Can be rebuilt').getByText('node_modules').waitFor()
    assert.deepEqual(await app.violations(), [])
  },
)

browserTest(
  'each path has one row, and a destructive button takes what it names and what is shown',
  { files: { 'a.log': '1', 'docs/deep/x.md': '22', keep: '333' } },
  async (app) => {
    const { page, panel, names, workspace } = app
    await app.turn('echo second > a.log', 'rm a.log', 'rm -r docs keep')
    await app.openPanel()
    await eventually(names, ['docs', 'keep', 'a.log'])
    for (const [query, hit] of [
      ['x.md', 'x.md'],
      ['./docs', 'docs'],
      ['docs/', 'docs'],
      [join(workspace, 'docs/deep'), 'deep'],
    ]) {
      await panel.getByRole('searchbox').fill('log')
      await eventually(names, ['a.log'])
      await panel.getByRole('searchbox').fill(query)
      await eventually(names, [hit])
    }

    await panel.getByRole('searchbox').fill('log')
    await app.row('a.log').locator('.dst-row-main').click()
    await panel.getByRole('group', { name: '1 older version' }).getByRole('button', { name: 'Restore' }).click()
    await eventually(() => contents(workspace), { 'a.log': '1' })
    await app.press('Delete all that matches')
    await app.press('Delete 1 item and 1 older version (8 B) for good')
    await panel.getByText('Nothing matches').waitFor()
    await panel.getByRole('searchbox').fill('')
    await eventually(names, ['docs', 'keep'])

    await app.row('keep').getByRole('button', { name: 'Restore' }).click()
    await panel.locator('.dst-select-all').getByText('1 of 2 to restore').waitFor()
    await page.getByRole('button', { name: 'Trash 1' }).waitFor()
    assert.equal(await panel.evaluate((region) => region.contains(document.activeElement)), true)
  },
)

browserTest('the keys act on the row that has the focus, also when rows arrive above it', { files: LETTERS }, async (app) => {
  const { page, names, model } = app
  await app.prompt()
  await model.bash('rm a b')
  await app.openPanel()
  await app.row('a').locator('.dst-row-main').click()
  await model.bash('rm c')
  await eventually(names, ['c', 'a', 'b'])
  await page.keyboard.press('Shift+Delete')
  await app.press('Delete 1 item (5 B) for good')
  await eventually(names, ['c', 'b'])
})

const MANY = Object.fromEntries(Array.from({ length: 15 }, (_, at) => [`f${at}`, 'old']))

browserTest(
  "a command's many entries are one line, which can be ticked whole and opens",
  { files: { ...MANY, a: '1' } },
  async (app) => {
    const { panel, names } = app
    await app.turn('rm a', 'sed -i s/old/new/ f*')
    await app.openPanel()
    await eventually(names, ['a'])
    await panel.getByRole('checkbox', { name: 'Select sed' }).click()
    await panel.getByText('15 selected').waitFor()
    await panel.getByRole('button', { name: /sed -i.*15 items/ }).click()
    await app.row('f0').waitFor()
    await app.press('Restore')
    await eventually(() => contents(app.workspace), MANY)
  },
)

browserTest(
  'at 320 px nothing in the panel or the settings overlaps or is cut off',
  { files: LETTERS, viewport: { width: 320, height: 640 } },
  async (app) => {
    const { page } = app
    await app.turn('rm a b', 'echo new > c')
    await app.openPanel()
    await app.tick('a')
    await app.row('c').locator('.dst-row-main').click()
    await app.panel.locator('.dst-lines').waitFor()
    assert.deepEqual(await app.overflows(), [])
    await app.press('Close')
    await page.getByRole('button', { name: 'Trash settings' }).click()
    await page.getByLabel('Try a command').waitFor()
    assert.deepEqual(await app.overflows(), [])
    await page.keyboard.press('Escape')
    await page.getByRole('button', { name: 'Open sidebar' }).click()
    await page.getByRole('button', { name: 'Settings', exact: true }).click()
    await page.getByRole('button', { name: 'Trash', exact: true }).and(page.locator(':not(.dst *)')).click()
    await page.getByLabel('Try a command').waitFor()
    assert.deepEqual(await app.overflows(), [])
  },
)

const LOGS = { 'research/debug.log': 'log', 'research/runs/1.log': 'run 1', 'research/runs/2.log': 'run 2' }
const RESEARCH = { ...LOGS, 'research/thesis.docx': 'years of work', 'research/runs/data.csv': '1,2' }

browserTest('a hit inside a folder is a row of its own, and removing takes only that', { files: RESEARCH }, async (app) => {
  const { page, panel, names, workspace, account } = app
  rmSync(join(account.home, '.local/share/Trash'), { recursive: true, force: true })
  await app.turn('echo new > research/debug.log', 'rm -r research')
  await app.openPanel()
  await panel.getByRole('searchbox').fill('.log')
  await eventually(async () => (await names()).toSorted(), ['1.log', '2.log', 'debug.log'])
  await eventually(() => app.row('debug.log').innerText(), /4 B · 1 older version\s+research\/debug.log/)
  await app.row('1.log').locator('.dst-row-main').press('Delete')
  await panel.getByText('Moved 1 item to the system trash.').waitFor()
  assert.deepEqual(Object.values(contents(join(account.home, '.local/share/Trash/files'))), ['run 1'])

  await page.keyboard.press('Control+a')
  await app.press('Delete permanently')
  await panel.getByText('Delete 2 items and 1 older version (12 B) for good').waitFor()
  await app.press('Cancel')
  await app.press('Delete all that matches')
  await app.press('Delete 2 items and 1 older version (12 B) for good')
  await panel.getByText('Nothing matches').waitFor()
  await panel.getByRole('searchbox').fill('')
  await app.row('research').getByRole('button', { name: 'Restore' }).click()
  await eventually(() => contents(workspace), { 'research/runs/data.csv': '1,2', 'research/thesis.docx': 'years of work' })
})

browserTest('restoring a hit inside a folder leaves the rest of the present folder', { files: RESEARCH }, async (app) => {
  const { panel, workspace } = app
  const now = { 'research/debug.log': 'new', 'research/runs/1.log': 'new', 'research/thesis.docx': 'rewritten' }
  await app.turn('rm -r research')
  writeFiles(workspace, now)
  await app.openPanel()
  await panel.getByRole('searchbox').fill('.log')
  for (const [name, action, change] of [
    ['debug.log', 'Replace current', { 'research/debug.log': 'log' }],
    ['1.log', 'Keep both', { 'research/runs/1 (restored-1).log': 'run 1' }],
    ['2.log', 'Restore', { 'research/runs/2.log': 'run 2' }],
  ]) {
    await app.tick(name)
    await app.press(action)
    await panel.getByText(/^Restored 1 item/).waitFor()
    assert.deepEqual(contents(workspace), Object.assign(now, change))
  }
})

for (const view of ['List view', 'Folder view']) {
  browserTest(
    `in the ${view}, Select all and Restore leaves earlier restores and undos in effect`,
    { files: LETTERS },
    async (app) => {
      const { page, panel, workspace } = app
      await app.turn('echo agent > a', 'echo again > a', 'rm b c')
      await app.turn('echo agent > d')
      await page.locator('.dst-turn').nth(1).getByRole('button', { name: 'Undo' }).click()
      await page.getByText('Undone').first().waitFor()
      await app.openPanel()
      await app.row('a').getByRole('button', { name: 'Restore' }).click()
      await panel.getByText(/^Restored 1 item/).waitFor()
      await app.press(view)
      for (const [action, said] of [
        ['Restore', /^Restored 2 items\. Skipped/],
        ['Replace current', /^Skipped/],
      ]) {
        await app.row(view === 'List view' ? 'b' : '1').waitFor()
        await panel.getByRole('checkbox', { name: 'Select all' }).click()
        await panel.getByText(/^\d+ selected/).waitFor()
        await app.press(action)
        await panel.getByText(said).waitFor()
        assert.deepEqual(contents(workspace), { ...LETTERS, a: 'agent\n' })
      }
    },
  )
}

browserTest('a row that is no longer shown loses its tick', { files: LETTERS }, async (app) => {
  const { panel, model, tick, workspace } = app
  const other = () => new Project({ home: app.account.home, workspace })
  const selected = () => panel.getByText(/^\d+ selected/).allTextContents()
  await app.prompt()
  await model.bash('rm a b c d e')
  await app.openPanel()
  for (const name of ['a', 'b', 'c']) await tick(name)
  await model.bash('echo new > a')
  await model.bash('rm a')
  await eventually(selected, ['2 selected'])
  other().purge('b')
  await eventually(selected, ['1 selected'])

  // The old rows are still on the screen while a search loads.
  const release = await app.holdRequests('page')
  await panel.getByRole('searchbox').fill('e')
  await tick('d')
  release()
  await eventually(app.names, ['e'])
  await eventually(selected, [])

  await panel.getByRole('searchbox').fill('')
  await app.press('Folder view')
  await app.row('1').locator('.dst-row-main').click()
  await tick('c')
  await eventually(selected, ['1 selected'])
  other().purge('c')
  await eventually(selected, [])
})

browserTest('a double click, or a doubled or held key, acts once', { files: { '.env': 'mine', a: '1' } }, async (app) => {
  const { page, panel, workspace } = app
  const button = (name) => panel.getByRole('button', { name, exact: true })
  await app.turn('echo agent > .env')
  await app.openPanel()
  await app.clickTwice(button('Restore'), panel.getByText(/^Restored 1 item/))
  assert.equal(contents(workspace)['.env'], 'mine')

  await app.tick('.env')
  await app.clickTwice(button('Replace current'), button('Undo'))
  assert.equal(contents(workspace)['.env'], 'agent\n')

  await app.tick('.env')
  await app.clickTwice(button('Delete permanently'), panel.getByText(/for good$/))
  await app.press('Cancel')
  await app.row('.env').locator('.dst-row-main').focus()
  for (const key of ['Shift+Delete', 'Shift+Delete']) await page.keyboard.press(key, { delay: 100 })
  await app.press('Cancel')
  await app.press('Select none')

  await app.turn('rm a')
  const line = page.locator('.dst-undo').nth(1)
  await line.getByRole('button', { name: 'Undo' }).focus()
  await page.keyboard.down('Enter')
  await line.getByRole('button', { name: 'Redo' }).hover()
  await page.keyboard.down('Enter')
  await page.keyboard.up('Enter')
  await page.waitForTimeout(700)
  assert.equal(contents(workspace).a, '1')
  for (const key of ['Enter', 'Space']) await page.keyboard.press(key, { delay: 150 })
  await line.getByRole('button', { name: 'Undo' }).hover()
  assert.deepEqual(contents(workspace), { '.env': 'agent\n' })

  // A click straight after a key is no slip.
  const { x, y } = await button('Close').boundingBox()
  await page.keyboard.press('Enter')
  await page.mouse.click(x + 8, y + 8)
  await panel.waitFor({ state: 'detached' })
})

browserTest('quick clicks on different rows all count', { files: LETTERS }, async (app) => {
  const { page, panel, workspace } = app
  await app.turn('rm a b c d e')
  await app.openPanel()
  await app.row('e').getByRole('button', { name: 'Restore' }).hover()
  const clickAll = async (controls) => {
    const boxes = await Promise.all((await controls.all()).map((each) => each.boundingBox()))
    for (const { x, y } of boxes) await page.mouse.click(x + 8, y + 8)
  }
  await clickAll(panel.locator('.dst-row').getByRole('checkbox'))
  await panel.getByText('5 selected').waitFor()
  await clickAll(panel.locator('.dst-row').getByRole('button', { name: 'Restore' }))
  await eventually(() => contents(workspace), LETTERS)
})
