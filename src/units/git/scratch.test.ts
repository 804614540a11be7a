import assert from 'node:assert/strict'
import { readdirSync } from 'node:fs'
import { test } from 'node:test'
import { scratch, writeFiles } from '../../../tools/harness/scratch.ts'
import { inScratch } from './scratch.ts'

test('a scratch repository that a killed process left goes with the next one', (t) => {
  const gitDir = scratch()
  const temporary = writeFiles(scratch(), { 'safety-trash-git-4194305-1-killed/index': '', 'safety-trash-git-notes/mine': '' })
  const variable = process.platform === 'win32' ? 'TEMP' : 'TMPDIR'
  const usual = process.env[variable]
  t.after(() => (usual === undefined ? delete process.env[variable] : (process.env[variable] = usual)))
  process.env[variable] = temporary
  inScratch({ gitDir }, 'files', () => {})
  assert.deepEqual(readdirSync(temporary), ['safety-trash-git-notes'])
})
