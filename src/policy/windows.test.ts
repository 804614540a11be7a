import assert from 'node:assert/strict'
import { win32 } from 'node:path'
import { test } from 'node:test'
import { Slots } from '../store/trash/slots.ts'
import { reachesTrash, vitalFolderIn } from './protected.ts'
import { mayChange } from './sandbox.ts'

const workspace = 'D:\\Code\\App'
const sandbox = { mode: 'workspace-write', roots: [workspace], temporary: [] }
const policy = {
  workspace,
  home: 'C:\\Users\\Me',
  trash: ['C:\\Users\\Me\\.dsh\\safety-trash'],
  sandbox,
  flavor: win32,
}

test('drives, shares and vital folders are known in any letter case', () => {
  const expected = {
    'e:\\': 'wipe-root',
    '\\\\server\\share\\': 'wipe-root',
    'c:\\users': 'wipe-home',
    'd:\\code\\APP': 'wipe-workspace',
    'D:\\Code\\App2': undefined,
    'C:\\Code\\App': undefined,
  }
  for (const [place, rule] of Object.entries(expected)) {
    assert.equal(vitalFolderIn({ place, depth: 'tree' }, policy), rule, place)
  }
  const places = ['c:\\users\\me\\.DSH', 'D:\\Code\\App\\.DSH-Trash\\x', 'C:\\Users\\Me\\.dsh2']
  assert.deepEqual(
    places.map((place) => reachesTrash({ place, depth: 'tree' }, policy)),
    [true, true, false],
  )
})

test('the sandbox covers the workspace in any letter case, and no namesake elsewhere', () => {
  assert.deepEqual(
    ['d:\\code\\app\\a', 'd:\\code\\app', 'D:\\Code\\App2\\a', 'C:\\Code\\App\\a'].map((place) =>
      mayChange(sandbox, place, win32),
    ),
    [true, false, false, false],
  )
})

test('drives and shares get slots that Windows can name', () => {
  const slots = new Slots(workspace, win32)
  const paths = ['d:\\code\\app\\src\\a.txt', 'D:\\Code\\App\\SRC\\A.TXT', 'C:\\Temp\\b', '\\\\server\\share\\c']
  assert.deepEqual(
    paths.map((path) => slots.take(path)),
    ['src/a.txt', '_2/SRC/A.TXT', '_outside/C/Temp/b', '_outside/server/share/c'],
  )
})
