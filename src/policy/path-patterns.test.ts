import assert from 'node:assert/strict'
import { join } from 'node:path'
import { test } from 'node:test'
import { scratch, writeFiles } from '../../tools/harness/scratch.ts'
import { patternOf } from './path-patterns.ts'
import { mayChange, UNCONFINED } from './sandbox.ts'

test('what is read-only cannot be changed by its own name, by a name under it, or by a folder that holds it', () => {
  const root = writeFiles(join(scratch(), 'a [b] {c,d}'), {
    'app/deep/.env': '',
    'docs/a.md': '',
    'keys/one': '',
    '.git/HEAD': '',
  })
  const readOnly = [`${patternOf(root)}/**/.env`, `${patternOf(root)}/keys/**`, patternOf(join(root, '.git'))]
  const names = ['app', 'app/deep/.env', 'new/.env', 'keys', 'keys/new', '.git/HEAD', 'docs', '.gitignore', 'app/.envrc']
  const allowed = names.filter((name) => mayChange({ ...UNCONFINED, readOnly }, join(root, name)))
  assert.deepEqual(allowed, ['docs', '.gitignore', 'app/.envrc'])
})
