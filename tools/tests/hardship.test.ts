import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { renameSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { Rig } from '../harness/rig.ts'
import { contents, scratch, writeFiles } from '../harness/scratch.ts'

const FILES = { a: '1', b: '2', c: '3' }

for (const part of ['trash', 'journals', 'net', '.']) {
  test(`after "${part}" in the store is deleted by hand, later losses are kept, also for the next process`, async (t) => {
    const rig = new Rig({ files: { ...FILES, 'x.sh': 'rm c' } })
    t.after(() => rig.nets.close())
    await rig.run('rm a; sh -c "$(echo : | cat)"')
    rmSync(join(rig.store.home, part), { recursive: true })
    const later = [await rig.run('rm b'), await rig.run('sh x.sh')].map(({ entries }) => entries.map(({ id }) => id))

    const next = new Rig({ root: rig.root })
    const entries = (await next.store.journals()).flatMap((journal) => [...journal.entries()])
    for (const ids of later) await next.undo(entries.filter(({ id }) => ids.includes(id)))
    assert.deepEqual(contents(rig.workspace), { b: '2', c: '3', 'x.sh': 'rm c' })
  })
}

test('a trash that was replaced by a link stops deletions, and nothing is written through it', async () => {
  const rig = new Rig({ files: FILES })
  const { entries } = await rig.run('rm a')
  const [folder, elsewhere] = [entries[0].call.folder, join(scratch(), 'moved')]
  renameSync(folder, elsewhere)
  symlinkSync(elsewhere, folder)
  await assert.rejects(rig.run('rm b'), /leads through a link.*remove the link/)
  assert.deepEqual([contents(rig.workspace), Object.values(contents(elsewhere))], [{ b: '2', c: '3' }, ['1']])
})

const READ_ONLY = 'chmod 555 locked tree/locked; chmod 444 file; chmod 0 secret'

test('for a user who is not root, read-only files and folders fare as they do in plain bash', () => {
  const root = scratch()
  const commands = [
    'rm locked/a',
    'rm -rf locked',
    'rm -f file',
    'rm -rf tree',
    'rm -f secret',
    'echo x > file',
    'chmod -R u+w tree && rm -r tree',
    'sh -c "$(echo rm -f file | cat)"',
  ]
  for (const at of commands.keys()) {
    for (const side of ['plain', 'kept']) {
      writeFiles(join(root, `${side}${at}`, 'project'), {
        'locked/a': '1',
        'tree/locked/b': '2',
        'tree/c': '3',
        file: '4',
        secret: '5',
      })
    }
  }
  const script = `
    import assert from 'node:assert/strict'
    import { Rig } from '${new URL('../harness/rig.ts', import.meta.url)}'
    if (process.getuid() === 0) process.setuid(65534)
    const list = 'find . -type f -printf "%p %s %m\\n" | sort'
    for (const [at, command] of ${JSON.stringify(commands)}.entries()) {
      const [plain, kept] = ['plain', 'kept'].map((side) => new Rig({ root: ${JSON.stringify(root)} + '/' + side + at }))
      for (const rig of [plain, kept]) await rig.bash('${READ_ONLY}')
      const before = await kept.bash(list)
      const { entries, protection, ...output } = await kept.run(command)
      assert.deepEqual([command, output, await kept.bash(list)], [command, await plain.bash(command), await plain.bash(list)])
      if (entries.length > 0) await kept.undo(entries)
      assert.deepEqual([command, await kept.bash(list)], [command, before])
      await kept.nets.close()
    }
    console.log('held')`
  if (process.getuid() === 0) execFileSync('chown', ['-R', '65534', root])
  assert.equal(
    execFileSync(process.execPath, ['--no-warnings', '--input-type=module', '--eval', script], { encoding: 'utf8' }),
    'held\n',
  )
})
