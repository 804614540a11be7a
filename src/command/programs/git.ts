/** `git`: the subcommands that destroy files in the working tree. */
import { parseOptions } from '../options.ts'
import { somethingBeside, targetOf, type Word } from '../reading.ts'
import type { Run } from './program.ts'

const TAKES_VALUE = new Set(['-C', '-c', '--git-dir', '--work-tree', '--namespace', '--config-env'])

export function git(run: Run): void {
  let { cwd } = run
  let at = 0
  for (; run.args[at]?.text.startsWith('-'); at++) {
    const [option = '', inline] = run.args[at]!.text.split(/=(.*)/s)
    const value = inline === undefined && TAKES_VALUE.has(option) ? run.args[++at] : { text: inline ?? '' }
    if (value && (option === '-C' || option === '--work-tree')) cwd = targetOf(cwd, value).text
  }
  if (run.args[at]?.text !== 'clean') return

  const { options, operands } = parseOptions(run.args.slice(at + 1), 'n|dry-run x|X e|exclude= h|help')
  if (options.has('n') || options.has('h')) return run.only('reads')
  const pathspecs = operands.length > 0 ? operands.map(folderOfPathspec) : [{ text: '.' }]
  run.deletes(pathspecs.map((word) => targetOf(cwd, word)), 'some', { sparesIgnored: !options.has('x') })
}

/** Git matches wildcards itself, across folders. */
function folderOfPathspec(word: Word): Word {
  return /[*?[]|^:/.test(word.text) ? { text: somethingBeside({ text: word.text.replace(/^:.*/s, '*'), glob: '' }) } : word
}
