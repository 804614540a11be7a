import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { bareAccount, packPlugin, ROOT, runDsh } from '../harness/account.ts'
import { NEEDS_BROWSER, openApp } from '../harness/page.ts'
import { fullOnly, testOrFull } from '../harness/runs.ts'
import { contents, scratch, writeFiles } from '../harness/scratch.ts'
import { openSession } from '../harness/session.ts'
import { startWeb } from '../harness/web.ts'

/** The working tree as a repository of its own, which has no lib/ and no node_modules/. */
function gitUrl() {
  const folder = scratch()
  const git = (cwd, ...args) => execFileSync('git', args, { cwd, encoding: 'utf8' })
  const files = git(ROOT, 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
    .split('\0')
    .filter((file) => file && existsSync(join(ROOT, file)))
  for (const file of files) cpSync(join(ROOT, file), join(folder, file))
  git(folder, 'init', '-q')
  git(folder, 'add', '-A')
  git(folder, '-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', 'commit', '-qm', 'Test')
  return `git+file://${folder}#${git(folder, 'rev-parse', 'HEAD').trim()}`
}

const SOURCES = {
  'a tarball': () => [packPlugin()],
  'a folder': () => [ROOT],
  'a git URL': (url = gitUrl()) => [`--allow-build=dsh-safety-trash@${url}`, url],
}

for (const [source, argsOf] of Object.entries(SOURCES)) {
  testOrFull(source !== 'a folder')(`installed from ${source}, the plugin brings a file back`, async (t) => {
    const account = bareAccount()
    runDsh(account, ['plugin', '--profile', 'headless', 'add', ...argsOf()])
    assert.match(runDsh(account, ['--profile', 'headless', '--dump-config']), /id: safety-trash\s+name: dsh-safety-trash/)
    const { model, workspace } = await openSession(t, { account, files: { a: '1' } })
    await model.bash('rm a')
    assert.deepEqual(contents(workspace), {})
    await model.call('safety_restore', { paths: ['a'] })
    assert.deepEqual(contents(workspace), { a: '1' })
  })
}

for (const [source, specOf] of Object.entries({ 'a tarball': packPlugin, 'a git URL': gitUrl })) {
  testOrFull(specOf === packPlugin)(
    `installed globally from ${source} with no DSH, the command line covers a hook's call`,
    () => {
      const [{ env }, prefix, cwd] = [bareAccount(), scratch(), writeFiles(scratch(), { a: '1' })]
      execFileSync('npm', ['install', '--global', '--prefix', prefix, '--prefer-offline', '--no-audit', specOf()], {
        stdio: 'pipe',
      })
      const run = (args, input) => execFileSync(join(prefix, 'bin', 'safety-trash'), args, { cwd, env, input })
      run(['hook'], JSON.stringify({ tool_input: { command: 'rm a' } }))
      rmSync(join(cwd, 'a'))
      run(['undo', '--yes'])
      assert.deepEqual(contents(cwd), { a: '1' })
    },
  )
}

test('an invalid setting in the cordis patch stops the start, by name', async (t) => {
  const { model } = await openSession(t, { config: { mdoe: 'strict' } })
  await assert.rejects(model.request(), /no setting "mdoe"/)
})

fullOnly(test)('after uninstalling, a session loads and goes on, and the kept files are in place', NEEDS_BROWSER, async (t) => {
  const first = await openApp({ files: { a: 'kept' } })
  t.after(first.close)
  await first.turn('rm a')
  await first.prompt()
  await first.model.call('safety_list', {})
  await first.model.say('That is the list.')
  await first.page.getByText('That is the list.').waitFor()
  first.process.kill('SIGTERM')
  await first.exited
  const { account, workspace } = first
  runDsh(account, ['plugin', '--profile', 'web', 'remove', 'dsh-safety-trash'])

  const second = await startWeb({ account, workspace })
  t.after(second.kill)
  await first.page.goto(second.url)
  await first.page.getByText('Tidy the project').first().click()
  await first.page.getByText('That is the list.').waitFor()
  await first.prompt('Go on.')
  assert.ok((await second.model.request()).tools.every((tool) => !tool.function.name.startsWith('safety_')))
  assert.deepEqual(Object.values(contents(join(account.store, 'trash'))), ['kept'])
})
