import assert from 'node:assert/strict'
import { appendFileSync, lstatSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { sep } from 'node:path'
import { test } from 'node:test'
import { eventually } from '../../tools/harness/eventually.ts'
import { QUICK_DISK, scratch, writeFiles } from '../../tools/harness/scratch.ts'
import { Node } from './node.ts'
import { StatThreads } from './stat-threads.ts'

const WITH_THREADS = { skip: availableParallelism() < 2 && 'it needs a second core' }

test('what a thread sees while the snapshot is loaded serves that scan, and no later one', WITH_THREADS, async (t) => {
  const names = Array.from({ length: 1700 }, (_, n) => String(n))
  const prefix = writeFiles(scratch(QUICK_DISK), Object.fromEntries(names.map((name) => [name, '']))) + sep
  const files = names.map((name) => Node.of(prefix, name, lstatSync(prefix + name)))
  appendFileSync(files[1].path, 'changed')
  const threads = new StatThreads()
  t.after(() => threads.close())
  files.forEach(threads.startEarly(20_000))
  threads.start()
  await eventually(() => threads.namesIfUnchanged(files[1500]), 1)
  assert.deepEqual(
    files.slice(0, 3).map((file) => threads.namesIfUnchanged(file)),
    [1, undefined, 1],
  )
  appendFileSync(files[0].path, 'changed')
  threads.start()
  assert.equal(threads.namesIfUnchanged(files[0]), undefined)
})
