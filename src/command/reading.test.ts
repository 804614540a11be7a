import assert from 'node:assert/strict'
import { test } from 'node:test'
import { readBash } from './bash/reader.ts'

function targetsOf(command, cwd, platform) {
  const { effects } = readBash(command, { cwd, env: {}, platform, canEnter: () => true })
  return effects.flatMap(({ targets }) => targets.map(({ text, glob }) => glob ?? text))
}

test("Git Bash's paths name drives on Windows, and are plain paths elsewhere", () => {
  const command = 'rm /c/data/a /d/*.log b; cd /e/other/x/.. && rm c'
  assert.deepEqual(targetsOf(command, 'C:/project', 'win32'), ['C:/data/a', 'D:/*.log', 'C:/project/b', 'E:/other/c'])
  assert.deepEqual(targetsOf(command, '/project', 'linux'), ['/c/data/a', '/d/*.log', '/project/b', '/e/other/c'])
})
