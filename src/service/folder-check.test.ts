import assert from 'node:assert/strict'
import { readdirSync, statSync, symlinkSync } from 'node:fs'
import fs from 'node:fs/promises'
import { join } from 'node:path'
import { test } from 'node:test'
import { setImmediate } from 'node:timers/promises'
import { scratch } from '../../tools/harness/scratch.ts'
import { assertUsableFolder } from './folder-check.ts'

test('a new folder is made private and left empty, and a workspace is known through a link', async () => {
  const root = scratch()
  await assertUsableFolder(join(root, 'a/b'), [])
  assert.deepEqual([readdirSync(join(root, 'a/b')), statSync(join(root, 'a')).mode & 0o777], [[], 0o700])
  symlinkSync(join(root, 'a'), join(root, 'link'))
  await assert.rejects(assertUsableFolder(join(root, 'link'), [join(root, 'a')]), /root of a workspace/)
})

test('a disk that never answers is given up on, and cannot take all of the threads for file calls', async (t) => {
  const root = scratch()
  const answer = Promise.withResolvers()
  const asked = t.mock.method(fs, 'realpath', () => answer.promise)
  t.mock.timers.enable({ apis: ['setTimeout'] })
  for (const name of ['a', 'b']) {
    const check = assertUsableFolder(join(root, name), [])
    t.mock.timers.tick(5000)
    await assert.rejects(check, /did not answer within 5 seconds/)
    await assert.rejects(assertUsableFolder(join(root, name), []), { message: /tried before has still not answered/ })
  }
  await assert.rejects(assertUsableFolder(root, []), /tried before has still not answered/)
  assert.equal(asked.mock.callCount(), 2)

  asked.mock.restore()
  answer.reject(new Error('The disk is gone.'))
  await setImmediate()
  await assertUsableFolder(join(root, 'a'), [])
  assert.deepEqual(readdirSync(root), ['a'])
})
