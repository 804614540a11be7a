import assert from 'node:assert/strict'
import { dirname } from 'node:path'
import { test } from 'node:test'
import { bareAccount } from '../harness/account.ts'
import { cliFor, installedCli } from '../harness/cli.ts'
import { Project } from '../harness/project.ts'
import { contents } from '../harness/scratch.ts'
import { HAS_TERMINAL, openTerminal } from '../harness/terminal.ts'

const LINES = Array.from({ length: 30 }, (_, n) => `${n + 1}\n`).join('')
const FILES = { a: LINES, b: LINES, c: LINES, d: 'd\n' }

async function worked() {
  const project = new Project({ files: FILES })
  const account = bareAccount(project.home)
  account.env = { ...account.env, PS1: '$ ', PATH: `${dirname(installedCli())}:${process.env.PATH}` }
  project.beginTurn('rename the numbers')
  await project.run(String.raw`sed -i 's/^2$/two\x1b[2J/; s/^28$/last/' a b c`)
  await project.run('mv c c2; rm d; echo new > e')
  return { project, account }
}

test('undo --patch asks about each hunk in a terminal, and undoes only the chosen ones', HAS_TERMINAL, async (t) => {
  const { project, account } = await worked()
  const after = contents(project.workspace)
  const terminal = openTerminal(t, ['bash', '--norc'], { cwd: project.workspace, env: account.env, rows: 100 })
  const answer = async (question, text) => {
    await terminal.shows(question)
    terminal.type(`${text}\n`)
  }
  terminal.type('safety-trash undo t1 --patch\n')
  await answer(/modified "a" {2}\(file 1 of 5\)\n[^]*\+two\\.*\[2J\n[^]*\(1\/2\) Undo this hunk\? \S*$/, '?')
  await answer(/leave this hunk\n[^]*\(1\/2\).*$/, 'n')
  await answer(/\(2\/2\).*$/, 'yes')
  await answer(/modified "b"[^]*\(1\/2\).*$/, 'd')
  await answer(/renamed "c" to "c2"[^]*\(1\/2\).*$/, 'a')
  await answer(/old name too\?.*$/, 'y')
  await answer(/Bring this file back\?.*$/, 'y')
  await answer(/Delete this file\?.*$/, 'q')
  await answer(/Apply this plan\?.*$/, 'y')
  await terminal.shows(/Done, as step[^]*\$$/)
  const partly = { a: after.a.replace('last', '28'), b: after.b, c: LINES, d: 'd\n', e: 'new\n' }
  assert.deepEqual(contents(project.workspace), partly)

  for (const key of ['C-c', 'C-d']) {
    terminal.type('clear; safety-trash undo t1 -p\n')
    await answer(/^Steps[^]*"a", with 1 hunk undone already[^]*\(1\/1\).*$/, 'y')
    await terminal.shows(/modified "b"[^]*\(1\/2\).*$/)
    terminal.press(key)
    await terminal.shows(/\n\$$/)
    assert.deepEqual(contents(project.workspace), partly)
  }
  terminal.type('safety-trash undo t1 --patch --path a --path b --path e --yes\ny\na\ny\n')
  await terminal.shows(/Done, as step/)
  assert.deepEqual(contents(project.workspace), FILES)
})

test('undo --patch with no terminal says so, and changes nothing', async () => {
  const { project, account } = await worked()
  const after = contents(project.workspace)
  const { status, stderr } = cliFor(account, project.workspace)(['undo', '--patch', '--yes'], 'y\ny\n')
  assert.match(stderr, /no terminal to ask on.*--path/)
  assert.deepEqual([status, contents(project.workspace)], [1, after])
})
