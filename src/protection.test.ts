// Every name that is generated here is relative and stays inside the test's own folder.
import assert from 'node:assert/strict'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { Rig, runBash } from '../tools/harness/rig.ts'
import { runs } from '../tools/harness/runs.ts'
import { contents, scratch, snapshot, writeFiles } from '../tools/harness/scratch.ts'
import { callFolder } from './store/journal.ts'

const name = fc.constantFrom('a', 'b', 'c.log', 'd', "'e f'", '.h', 'l', '旧')
const path = fc.array(name, { minLength: 1, maxLength: 2 }).map((names) => names.join('/'))
const operand = fc.oneof(
  { weight: 5, arbitrary: path },
  path.map((each) => `${each}/`),
  fc.constantFrom('*', '*.log', 'd/*', '?', '{a,b}', '*/a', '.[!.]*', '$v', '"$v"', './d/../a'),
)
const operands = fc.array(operand, { minLength: 1, maxLength: 3 }).map((each) => each.join(' '))
const template = (strings, ...parts) => fc.tuple(...parts).map((values) => String.raw(strings, ...values))

const setup = fc.array(
  fc.oneof(
    { weight: 4, arbitrary: template`p=${path}; mkdir -p "$(dirname "$p")"; echo "$((++n)) old" > "$p"` },
    template`mkdir -p ${path}`,
    template`ln -s ${name} ${path}`,
    template`chmod 700 ${path}`,
  ),
  { minLength: 4, maxLength: 14, size: 'max' },
)

const deletion = fc.oneof(
  { weight: 5, arbitrary: template`rm ${fc.constantFrom('', '-f', '-r', '-rf', '-rf', '-d', '-v')} ${operands}` },
  template`rmdir ${operands}`,
  template`unlink ${path}`,
)
const other = fc.oneof(
  template`echo new > ${path}`,
  template`echo more >> ${path}`,
  template`${fc.constantFrom('mv', 'cp', 'ln -sf')} ${name} ${path}`,
  template`sed -i s/old/new/ ${path}`,
  template`truncate -s 1 ${path}`,
  template`${fc.constantFrom('cat', 'ls -A', 'mkdir', 'touch', 'cd', 'echo')} ${operand}`,
  template`v=${fc.constantFrom('a', "'a b'", "'*.log'", 'd/a')}`,
  template`find . -name ${name} -type f -delete`,
  template`for f in ${operands}; do rm -rf "./$f"; done`,
  template`echo rm -rf ${fc.constantFrom('a', 'b', 'd', 'd/*')} | tr x x | sh`,
  fc.constantFrom('false', 'true', 'set -e'),
)
const step = fc.oneof({ weight: 3, arbitrary: deletion }, { weight: 2, arbitrary: other }, template`(cd ${name} && ${deletion})`)
const command = fc
  .tuple(step, fc.array(template`${fc.constantFrom(';', ' &&', ' ||')} ${step}`, { maxLength: 3 }))
  .map(([first, rest]) => first + rest.join(''))

const withoutTimes = (folder) => Object.entries(snapshot(folder)).map(([each, { mode, content }]) => [each, mode, content])

test('any command behaves as it does without the plugin, and Undo brings back every lost byte', async (t) => {
  const rig = new Rig()
  t.after(() => rig.nets.close())
  const plain = join(scratch(), 'project')
  const property = fc.asyncProperty(setup, command, async (steps, text) => {
    for (const folder of [rig.workspace, plain]) {
      rmSync(folder, { recursive: true, force: true })
      await runBash(steps.join('; '), writeFiles(folder, {}), rig.home)
    }
    const before = contents(rig.workspace)

    const expected = await runBash(text, plain, rig.home)
    const { stdout, stderr, status, entries } = await rig.run(text)
    assert.deepEqual({ stdout, stderr, status }, expected)
    assert.deepEqual(withoutTimes(rig.workspace), withoutTimes(plain))

    if (entries.length > 0) await rig.undo(entries)
    // A file that was renamed onto a lost one is displaced by the Undo, and then is in the trash.
    const undoing = [...rig.trash().journal.calls.values()].find(
      ({ tool, callId }) => tool === 'undo' && callId === entries[0]?.call.callId,
    )
    const survivors = [rig.workspace, ...(undoing?.entries.size ? [callFolder(undoing)] : [])].flatMap((folder) =>
      Object.values(contents(folder)),
    )
    for (const [each, content] of Object.entries(before).filter(([, bytes]) => bytes.endsWith('old\n'))) {
      assert.ok(
        survivors.some((survivor) => survivor.startsWith(content)),
        `${each} is lost`,
      )
    }
    for (const { path: lost } of entries) {
      const each = lost.slice(rig.workspace.length + 1)
      if (each in before) assert.equal(contents(rig.workspace)[each], before[each], `${each} is not back`)
    }
  })
  await fc.assert(property, runs(250, 5000))
})
