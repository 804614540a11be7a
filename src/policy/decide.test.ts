// Nothing here is executed: the commands are only text for the decision function.
import assert from 'node:assert/strict'
import { symlinkSync } from 'node:fs'
import { join, relative } from 'node:path'
import { test } from 'node:test'
import { scratch, writeFiles } from '../../tools/harness/scratch.ts'
import { decideOn, newPolicy } from '../../tools/harness/policy.ts'
import { Trees } from '../base/paths.ts'

const outside = writeFiles(scratch(), { file: '' })
const base = newPolicy({ a: '', b: '', 'dir/x': '', 'empty/': '', 'dashes/-rf': '', 'dashes/sub/y': '' })
symlinkSync('dir', join(base.workspace, 'link'))
symlinkSync(outside, join(base.workspace, 'exit'))
const inMode = (mode, more) => ({ ...base, sandbox: { ...base.sandbox, mode, ...more } })

async function moves(command, policy = base) {
  const decision = await decideOn(command, policy)
  return decision.kind === 'refuse' ? 'refused' : decision.move.map((path) => relative(base.workspace, path)).join(' ')
}

test('only what the real command will delete is moved', async () => {
  const expected = {
    'rm a missing b': 'a b',
    'rm dir': '',
    'rm -d dir empty': 'empty',
    'rmdir a dir empty': 'empty',
    'rm a/': '',
    'rm -rf . .. dir/. ""': '',
    'rm -r dir/': 'dir',
    'rm -r dir dir/x': 'dir',
    'rm -rf dir/x dir': 'dir',
    'rm link': 'link',
    'rm link/x': 'dir/x',
    'rm missing/../a': '',
    'rm a && rm b && ls': 'a b',
    'rm missing && rm b': 'b',
    'sudo rm a': 'a',
  }
  for (const [command, moved] of Object.entries(expected)) assert.equal(await moves(command), moved, command)
})

test('a deletion whose stand-in could be noticed is not a move', async () => {
  const commands = [
    'rm -v a',
    'rm -r link/',
    'rm missing && rm b; cat b',
    'sudo rm a; cat a',
    'rm dir/x && rm -r dir',
    'rm link link/x',
    'rm -d dir; rm -rf dir',
    'rmdir dir/x; rm -rf dir',
    'rm dir/x/y; rm -rf dir',
    'cd dashes && rm *',
  ]
  for (const command of commands) assert.equal(await moves(command), 'refused', command)
  assert.equal(await moves('rm a', { ...base, isDeferred: true }), 'refused')
  assert.match((await decideOn('ls; rm a', base)).reason, /^"rm a" deletes .*safety_remove/)
})

test('vital folders and the trash are refused in every sandbox mode', async () => {
  const expected = {
    'the filesystem root': [
      'rm -rf /',
      'rm -rf /*',
      'rm -rf "$UNSET/"',
      'rm -rf "$UNSET"/*',
      'cd / && rm -rf *',
      'find / -delete',
      't=$(mktemp -d); rm -rf "$t"/*',
    ],
    'the home folder': [
      'rm -rf ~',
      'rm -rf build ~/',
      'rm -rf "$HOME/$sub"',
      'cd; rm -rf *',
      'rm -rf ~/.*',
      'sudo sh -c "rm -rf $HOME"',
      `rm -r ${join(base.home, '..')}`,
      'find ~ -exec rm -rf {} +',
    ],
    'the workspace root': ['rm -rf "$PWD"', 'rm -rf ../project', 'rm -rf ~/code', 'cd .. && rm -rf *', 'rm -rf "$(pwd)/$x"'],
    'the trash': [
      'rm -rf ~/.dsh',
      'rm -r ~/.dsh/safety-trash/journals',
      'rm -rf .dsh-trash',
      'echo > ~/.dsh/safety-trash/settings/preset.json',
    ],
  }
  for (const [what, commands] of Object.entries(expected)) {
    for (const mode of ['read-only', 'workspace-write', 'danger-full-access']) {
      for (const command of commands) {
        assert.match((await decideOn(command, inMode(mode))).reason ?? 'allowed', new RegExp(what), command)
      }
    }
  }
})

test('with the trash in the workspace, only commands that would reach it are refused for it', async () => {
  const policy = newPolicy({ '.dsh-trash/21f83772-trash/files/': '', 'src/a': '' })
  policy.trash.push(join(policy.workspace, '.dsh-trash'))
  const reachesTrash = async (command) => /reach the trash/.test((await decideOn(command, policy)).reason)
  for (const command of ['git clean -fdx', 'find . -name "*.o" -delete', 'rm -rf .[!.]*']) {
    assert.ok(await reachesTrash(command), command)
  }
  for (const command of ['git clean -fd', 'git clean -fdx src', 'rm -rf *', 'rm "tmp_$n"']) {
    assert.ok(!(await reachesTrash(command)), command)
  }
})

test('nothing is moved that the sandbox would not let the agent delete', async () => {
  assert.equal(await moves('rm a', inMode('read-only')), '')
  assert.equal(await moves(`rm ${outside}/file exit/file`), '')
  assert.equal(await moves('rm exit/file', inMode('danger-full-access')), relative(base.workspace, join(outside, 'file')))
  const { move, copy } = await decideOn(`rm ${outside}/file`, inMode('workspace-write', { temporary: [outside] }))
  assert.deepEqual([move, copy], [[], [join(outside, 'file')]])
})

test('unprotected paths are neither kept nor refused', async () => {
  const policy = { ...base, unprotected: new Trees([join(base.workspace, 'dir')]) }
  assert.equal(await moves('rm -r dir a', policy), 'a')
  assert.equal(await moves('make; find dir -name x -delete', policy), '')
})
