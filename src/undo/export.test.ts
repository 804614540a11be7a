import assert from 'node:assert/strict'
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { join } from 'node:path'
import { test } from 'node:test'
import { Project } from '../../tools/harness/project.ts'
import { contents, scratch } from '../../tools/harness/scratch.ts'
import { exportPoint } from './export.ts'

for (const code of ['EACCES', 'EPERM', 'EBUSY']) {
  test(`an export takes from the history what it may not read in the workspace (${code})`, async (t) => {
    const project = new Project({ files: { 'empty.lock': '', 'notes.md': 'mine', old: 'old' } })
    const { step } = await project.run('rm old')
    const denied = t.mock.method(fs, 'copyFileSync', () => {
      throw Object.assign(new Error(code), { code })
    })
    syncBuiltinESMExports()
    t.after(() => (denied.mock.restore(), syncBuiltinESMExports()))
    const folder = join(scratch(), 'copy')
    const { files, lacking } = exportPoint(project.engines, { caller: project.user(), point: String(step), folder })
    assert.deepEqual({ files, lacking }, { files: 3, lacking: [] })
    assert.deepEqual(contents(folder), { 'empty.lock': '', 'notes.md': 'mine', old: 'old' })
  })
}
