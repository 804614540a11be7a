import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { scratch, writeFiles } from '../../tools/harness/scratch.ts'
import { readBash } from '../command/bash/reader.ts'
import { fromBytes } from '../base/names.ts'
import { matchGlob } from './glob.ts'

const names = [
  'a.log',
  'B.LOG',
  '.hidden.log',
  'b c.log',
  'a*.txt',
  '[id]/x',
  'i/x',
  'src/deep/a.log',
  'src/.env',
  '#1',
  '!x',
  'a+(b)',
  '{a,b}',
  'back\\slash',
  ']',
  '-',
]
const folder = writeFiles(join(scratch(), 'odd [name]*'), Object.fromEntries(names.map((name) => [name, ''])))
symlinkSync('src', join(folder, 'link'))
symlinkSync('nowhere', join(folder, 'dangling'))

const PATTERNS = String.raw`* *.log .[!.]* ?.* */ */* **/a.log **/**/a.log */../a.* [id]/x \[id\]/* "a*"* [!a]* [^a]* [a-c]* [[:upper:]]* [.]hid* #* !* a+\(* \{a* back\\* []-]* src/.e* dang*/ {a,b}*.log *.{log,LOG} ./src//* *[ *nothing`

test('globs match what bash matches', async () => {
  for (const pattern of PATTERNS.split(' ').map((each) => each.replace(/^#/, '\\#'))) {
    const script = `shopt -s nullglob; for f in ${pattern}; do printf '%s\\0' "$PWD/$f"; done`
    const expected = fromBytes(execFileSync('bash', ['-c', script], { cwd: folder }))
      .split('\0')
      .slice(0, -1)
    const { targets } = readBash(`rm -- ${pattern}`, { cwd: folder, env: {}, platform: 'linux', canEnter: () => true }).effects[0]
    const matches = await Promise.all(targets.map(({ glob }) => matchGlob(glob)))
    assert.deepEqual(matches.flatMap(({ paths }) => paths).toSorted(), expected.toSorted(), pattern)
  }
})

test('a match that depends on the locale is included, as inexact', async () => {
  const root = writeFiles(scratch(), { 'é.txt': '', 'caf\udce9.log': '' })
  assert.deepEqual(await matchGlob(`${root}/?.txt`), { paths: [`${root}/é.txt`], isExact: false })
  assert.deepEqual(await matchGlob(`${root}/*.log`), { paths: [`${root}/caf\udce9.log`], isExact: true })
})
