import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { existsSync, globSync, renameSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { projectScript } from '../harness/project-script.ts'
import { hidden, Project } from '../harness/project.ts'
import { contents, scratch, writeFiles } from '../harness/scratch.ts'

const FILES = { a: '1', b: '2', c: '3' }

for (const part of ['trash', 'workspaces/w1/history.sqlite', 'workspaces', '.']) {
  test(`after "${part}" in the store is deleted by hand, later losses are kept, also for the next process`, async () => {
    const project = new Project({ files: FILES })
    await project.run('rm a; make 2>&1')
    rmSync(join(project.storeHome, part), { recursive: true })
    for (const command of ['rm b', hidden('rm c')]) await project.run(command)
    new Project({ root: project.root }).restore(['b', 'c'])
    assert.deepEqual(contents(project.workspace), { b: '2', c: '3' })
  })
}

test('a trash that was replaced by a link stops deletions, and nothing is written through it', async () => {
  const project = new Project({ files: FILES })
  await project.run('rm a')
  const [[folder], elsewhere] = [globSync(join(project.storeHome, 'trash/*/*')), join(scratch(), 'moved')]
  renameSync(folder, elsewhere)
  symlinkSync(elsewhere, folder)
  await assert.rejects(project.run('rm b'), /leads through a link.*remove the link/)
  assert.deepEqual([contents(project.workspace), Object.values(contents(elsewhere))], [{ b: '2', c: '3' }, ['1']])
})

test(
  'a trash folder on a filesystem that takes no new folders stops deletions, and says why',
  { skip: !existsSync('/proc/self') && 'needs /proc' },
  () => {
    const { root, workspace, storeHome } = new Project({ files: FILES })
    writeFiles(storeHome, { 'settings/preset.json': '{"location": "custom", "folder": "/proc/x/y"}' })
    // In a process of its own, since a call that never returns cannot be stopped from inside.
    const body = `await new Project({ root: ${JSON.stringify(root)} }).run('rm a').catch((error) => console.log(error.message))`
    const said = execFileSync(process.execPath, projectScript({ root }, body), {
      encoding: 'utf8',
      timeout: 60_000,
      killSignal: 'SIGKILL',
    })
    assert.match(said, /the filesystem of "\/proc" takes no new folders/)
    assert.deepEqual(contents(workspace), FILES)
  },
)

const RIGHTS = 'chmod 555 locked tree/locked; chmod 444 file; chmod 0 secret closed/inner; chmod 4755 tool'

const COMMANDS = [
  'rm locked/a',
  'rm -rf locked',
  'rm -f file',
  'rm -rf tree',
  'rm -f secret',
  'rm -rf closed',
  'rm tool',
  'echo x > file',
  'chmod -R u+w tree && rm -r tree',
  'chmod u+w locked; echo x > locked/a; echo y > locked/new; chmod u-w locked',
  'chmod 0 tree file',
  'mv closed open',
  hidden('rm -f file tool'),
]

test('for a user who is not root, read-only and unreadable things fare as in plain bash, and come back', () => {
  const root = scratch()
  const files = {
    'locked/a': '1',
    'tree/locked/b': '2',
    'tree/c': '3',
    file: '4',
    secret: '5',
    'closed/inner/d': '6',
    'closed/e': '7',
    tool: '8',
  }
  for (const at of COMMANDS.keys()) for (const side of ['plain', 'kept']) writeFiles(join(root, side + at, 'project'), files)
  const body = `
    const assert = await import('node:assert/strict')
    if (process.getuid() === 0) process.setgid(65534), process.setuid(65534)
    const list = 'find . -mindepth 1 -printf "%p %m %y\\\\n" -type f -printf "%p %s\\\\n" 2>&1 | sort'
    for (const [at, command] of ${JSON.stringify(COMMANDS)}.entries()) {
      const [plain, kept] = ['plain', 'kept'].map((side) => new Project({ root: ${JSON.stringify(root)} + '/' + side + at }))
      for (const each of [plain, kept]) await each.bash('${RIGHTS}')
      const before = await kept.bash(list)
      const { step, note, ...output } = await kept.run(command)
      assert.deepEqual([command, output, await kept.bash(list)], [command, await plain.bash(command), await plain.bash(list)])
      if (step !== undefined) kept.undo(step)
      assert.deepEqual([command, await kept.bash(list)], [command, before])
    }
    console.log('held')`
  if (process.getuid() === 0) execFileSync('chown', ['-R', '65534:65534', root])
  assert.equal(execFileSync(process.execPath, projectScript({ root }, body), { encoding: 'utf8' }), 'held\n')
})
