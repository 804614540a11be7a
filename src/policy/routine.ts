/** Git commands that rewrite files but stop before they would destroy uncommitted work. */
import { resolve } from 'node:path'
import { gitCallOf } from '../command/programs/git.ts'
import type { Reading, SimpleCommand } from '../command/reading.ts'
import { inspect } from '../base/files.ts'

const CAREFUL = new Set(
  'switch checkout stash pull merge rebase cherry-pick revert fetch add commit status log diff branch'.split(' '),
)
const PLAIN_OPTION = /^(-[qbctum]|--(quiet|track|rebase|ff-only|no-ff|no-edit|short|oneline)|-\d*)$/

function isCareful({ words: [program, ...rest], cwd: start }: SimpleCommand): boolean {
  if (program?.text !== 'git') return program?.text === 'cd'
  const { subcommand, args, cwd, isConfigured } = gitCallOf({ args: rest, cwd: start })
  const isPath = (text: string): boolean => !/^[\w./~^@-]+$/.test(text) || inspect(resolve(cwd, text)) !== undefined
  return (
    !isConfigured &&
    CAREFUL.has(subcommand) &&
    !(subcommand === 'stash' && args.some(({ text }) => text === 'drop' || text === 'clear')) &&
    args.every(({ text }) => (text.startsWith('-') ? PLAIN_OPTION.test(text) : subcommand !== 'checkout' || !isPath(text)))
  )
}

/** Whether a command only runs those. What it replaces is kept as usual, but the model is not told of it. */
export function isRoutine({ commands, effects }: Reading): boolean {
  return (
    commands.length > 0 &&
    effects.every(({ kind, source }) => kind === 'overwrite' && !source.includes('>')) &&
    commands.every(isCareful)
  )
}
