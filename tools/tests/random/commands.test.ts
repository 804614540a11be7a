// Every name that is generated here is relative and stays inside the test's own folder.
import assert from 'node:assert/strict'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { Project } from '../../harness/project.ts'
import { runBash } from '../../harness/shell.ts'
import { runs } from '../../harness/runs.ts'
import { QUICK_DISK, scratch, writeFiles } from '../../harness/scratch.ts'
import { stateOf } from '../../harness/state.ts'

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

test('any command behaves as it does without the plugin, and undo and redo are exact [quick]', async () => {
  const project = new Project({ root: scratch(QUICK_DISK) })
  const plain = join(scratch(QUICK_DISK), 'project')
  const property = fc.asyncProperty(setup, command, async (steps, text) => {
    for (const folder of [project.workspace, plain]) {
      rmSync(folder, { recursive: true, force: true })
      await runBash(steps.join('; '), writeFiles(folder, {}), project.home)
    }
    const before = stateOf(project.workspace)

    const expected = await runBash(text, plain, project.home)
    const { stdout, stderr, status, step: made } = await project.run(text)
    assert.deepEqual([{ stdout, stderr, status }, stateOf(project.workspace)], [expected, stateOf(plain)])

    // Making a folder or an empty file destroys nothing, so such a command may have no step.
    if (made === undefined) return assert.partialDeepStrictEqual(stateOf(project.workspace), before)
    const undone = project.undo(made)
    assert.deepEqual(stateOf(project.workspace), before)
    project.undo(undone.step)
    assert.deepEqual(stateOf(project.workspace), stateOf(plain))
  })
  await fc.assert(property, runs(25, 5000))
})
