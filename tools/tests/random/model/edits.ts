/** The edits that the agent's scripts and the user make. Every name is relative and stays inside the test's own folder. */
import * as fs from 'node:fs'
import { dirname } from 'node:path'
import * as fc from 'fast-check'
import { unless } from '../../../../src/base/errors.ts'
import { needs } from '../../../harness/platform.ts'
import type { Files } from '../../../harness/scratch.ts'

const LINES = '1\n2\n3\n4\n5\n6\n'
export const FILES: Files = { a: `a\n${LINES}`, b: `b\n${LINES}`, 'd/a': `d/a\n${LINES}`, 'd/d/b': 'd/d/b\n', 'e/': '' }

/** There are few names, so that moves often meet at one. */
export const anyPath = fc.constantFrom('a', 'a', 'b', 'A', 'd', 'd/a', 'd/b', 'd/d', 'd/d/b', 'e', 'e/a')

/** Real paths, and a line that nobody else writes. */
interface Operands {
  at: string
  to: string
  line: string
}

const EDITS = {
  write({ at, line }) {
    fs.mkdirSync(dirname(at), { recursive: true })
    fs.writeFileSync(at, line)
  },
  append: ({ at, line }) => fs.appendFileSync(at, line),
  prepend: ({ at, line }) => fs.writeFileSync(at, line + fs.readFileSync(at, 'utf8')),
  save({ at, line }) {
    fs.writeFileSync(`${at}~`, fs.readFileSync(at, 'utf8') + line)
    fs.renameSync(`${at}~`, at)
  },
  remove: ({ at }) => fs.rmSync(at, { recursive: true }),
  rename: ({ at, to }) => fs.renameSync(at, to),
  mkdir: ({ at }) => fs.mkdirSync(at, { recursive: true }),
  chmod: ({ at }) => fs.chmodSync(at, fs.statSync(at).mode ^ 0o044),
  link: ({ at }) => fs.symlinkSync('nowhere/x', at),
} satisfies Record<string, (operands: Operands) => unknown>

type EditName = keyof typeof EDITS
export type Edit = [name: EditName, at: string, to: string]

const NAMES = (Object.keys(EDITS) as EditName[]).filter((name) => name !== 'link' || !needs('links').skip)
export const anyEdit: fc.Arbitrary<Edit> = fc.tuple(fc.constantFrom(...NAMES, 'append', 'prepend', 'rename'), anyPath, anyPath)

/** Paths are drawn blindly, so an edit may find nothing there, or the wrong kind of thing. It then changes nothing. */
const MISFITS = ['ENOENT', 'ENOTDIR', 'EISDIR', 'EEXIST', 'ENOTEMPTY', 'EINVAL']
const WINDOWS_MISFITS = [...MISFITS, 'EPERM', 'EBUSY', 'EBADF']

export function applyEdit(name: EditName, operands: Operands): void {
  unless(process.platform === 'win32' ? WINDOWS_MISFITS : MISFITS, () => EDITS[name](operands))
}
