/** The commands for the history, with their options and help. */
import { type Command, Option } from 'commander'
import { bisectCommand } from './bisect.ts'
import { catCommand, diffCommand, logCommand } from './history-commands.ts'
import { exportCommand, markCommand } from './point-commands.ts'
import { collect, command, json, parseCount } from './program.ts'
import { redoCommand, rewindCommand, undoCommand } from './take-back-commands.ts'

const POINT = 'before a step (12) or a turn (t7), a mark, a time (14:30, 2h, "yesterday 3pm") or now'

function takingBack(defined: Command): Command {
  const choices = ['keep', 'take', 'both']
  return defined
    .option('-y, --yes', 'do not ask')
    .option('--dry-run', 'only show the plan')
    .option('--diff', 'show all of the plan, with its diffs')
    .option('--path <path>', 'only this file or folder; may be repeated', collect)
    .addOption(new Option('--on-conflict <choice>', 'keep the present file, take the old one, or have both').choices(choices))
    .addOption(json)
}

export function defineHistory(): void {
  command('log', 'list the turns and their steps, newest first', ['log', 'log --since 2h --stat', 'log src/main.ts --json'])
    .argument('[path]', 'only the steps that changed this file or folder')
    .option('--since <point>', POINT)
    .option('--stat', 'list the files of each step')
    .option('-n, --limit <count>', 'how many steps to show (default: 30)', parseCount)
    .addOption(json)
    .action(logCommand)
  command('diff', 'show what a step or a turn changed, or what differs between two points', [
    'diff 12',
    'diff t7 src/main.ts',
    'diff good..now --stat',
  ])
    .argument('[points]', 'a step, a turn, or <point>..<point>; with none, the newest turn')
    .argument('[path]', 'only this file or folder')
    .option('--stat', 'only the files, with how many lines changed')
    .addOption(json)
    .action(diffCommand)
  command('cat', 'print a file as it was at a point', ['cat 12 .env', 'cat yesterday notes.md'])
    .argument('<point>', POINT)
    .argument('<path>')
    .action(catCommand)
  takingBack(
    command('undo', 'reverse a step or a turn, after showing the plan; later edits stay', [
      'undo',
      'undo --turn',
      'undo t7',
      'undo t7 --patch',
      'undo 12 --path src --yes',
    ]),
  )
    .argument('[step|turn]', "a number from log; with none, the agent's newest step still in effect")
    .option('--turn', 'all that the agent did for the same prompt')
    .option('-p, --patch', 'ask about each hunk, and undo only those that you choose')
    .action(undoCommand)
  takingBack(command('redo', 'take the last undo or rewind back', ['redo', 'redo t7']))
    .argument('[step|turn]', 'bring back only what has been undone of this')
    .action(redoCommand)
  takingBack(
    command('rewind', 'take back what agents did since a point; your own work stays', [
      'rewind',
      'rewind t7 --dry-run',
      'rewind 20 minutes ago',
      'rewind good --everything',
    ]),
  )
    .argument('[point...]', `${POINT}; with none, you pick from a list`)
    .option('--everything', 'also discard what you and other sessions changed since')
    .action(rewindCommand)
  command('mark', 'give the present point a name', ['mark good', 'mark --list', 'mark --remove good'])
    .argument('[name...]', 'with none, the marks are listed')
    .option('--list', 'list the marks')
    .option('--remove', 'remove the mark')
    .addOption(json)
    .action(markCommand)
  command('export', 'write the workspace as it was into a new folder', ['export good ../as-it-was'])
    .argument('<point>', POINT)
    .argument('<folder>')
    .addOption(json)
    .action(exportCommand)
  command('bisect', 'find the step after which a command fails, in a scratch copy', ['bisect good -- npm test'])
    .argument('<point>', 'one at which the command passed')
    .argument('<command...>', 'after --; it passes with the exit code 0, and cannot tell with 125')
    .addOption(json)
    .action(bisectCommand)
}
