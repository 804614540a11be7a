/** The command line's commands, options and help. */
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander'
import manifest from '../../../package.json' with { type: 'json' }
import { SHELLS } from '../../command/read.ts'
import { causeOf, hasCode } from '../../base/errors.ts'
import { hook } from '../hooks/hook.ts'
import { scan } from './scan.ts'
import { list, purgeEntries, remove, restore, status } from './store-commands.ts'
import { warn } from './terminal.ts'

const MINUTES = { m: 1, h: 60, d: 24 * 60, w: 7 * 24 * 60 }

function parseAge(text: string): number {
  const [, count, unit] = /^(\d+(?:\.\d+)?)\s*(|[mhdw]|(?:min|minute|hour|day|week)s?)$/.exec(text.trim().toLowerCase()) ?? []
  if (count === undefined) throw new InvalidArgumentError('Give a number of days, or a number and a unit: 90m, 12h, 30d or 2w.')
  return Number(count) * MINUTES[(unit?.[0] ?? 'd') as keyof typeof MINUTES] * 60_000
}

function parseCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text.trim())) throw new InvalidArgumentError('Give a whole number of 1 or more.')
  return Number(text)
}

const examples = (...lines: string[]): string => `\nExamples:\n${lines.map((line) => `  safety-trash ${line}`).join('\n')}`

function define(program: Command): void {
  const all = new Option('-a, --all', "all workspaces, not just this folder's")
  const json = new Option('--json', 'print JSON')
  program
    .description(
      "Lists and restores what a DSH agent deleted or overwrote. It works on this folder's workspace, across sessions, with or without DSH.",
    )
    .version(manifest.version)
    .addHelpText(
      'after',
      `${examples('list', 'restore src/notes.md', 'purge --older-than 30d', "scan --cmd 'rm -rf build'")}\n\nExit codes: 0 success, 1 failure or a verdict other than allow, 2 bad usage.`,
    )

  program
    .command('list')
    .description('list the entries, newest first')
    .argument('[query]', 'part of a path')
    .option('-n, --limit <count>', 'show only the newest', parseCount)
    .addOption(all)
    .addOption(json)
    .addHelpText('after', examples('list .env', 'list --all --json'))
    .action(list)

  program
    .command('restore')
    .description('bring entries back; a taken name gives "name (restored-1).ext"')
    .argument('<id|path...>', 'an id from list, or an original path')
    .option('--replace', 'move what has the name to the trash, and restore in its place')
    .addOption(json)
    .addHelpText('after', examples('restore 21f83772-3-1', 'restore --replace src'))
    .action(restore)

  program
    .command('remove')
    .description('move files or folders to the trash')
    .argument('<path...>')
    .addOption(json)
    .addHelpText('after', examples('remove build old.log', 'remove -- -odd-name'))
    .action(remove)

  program
    .command('purge')
    .description('delete entries for good, after asking')
    .option('--older-than <age>', 'only entries older than this: 90m, 12h, 30d or 2w', parseAge)
    .option('-y, --yes', 'do not ask')
    .addOption(all)
    .addOption(json)
    .addHelpText('after', examples('purge', 'purge --all --older-than 30d --yes'))
    .action(purgeEntries)

  program
    .command('status')
    .description('show the space used, the settings in effect and anything damaged')
    .addOption(all)
    .addOption(json)
    .addHelpText('after', examples('status --json'))
    .action(status)

  program
    .command('scan')
    .description("show what a command would destroy and the guard's verdict, without running it")
    .requiredOption('--cmd <command>', 'the command')
    .addOption(new Option('--shell <shell>', 'its language').choices(SHELLS).default('bash'))
    .option('--protect <path>', 'deny the command if it reaches this path; may be repeated', (path, paths: string[] = []) => [
      ...paths,
      path,
    ])
    .addOption(json)
    .addHelpText(
      'after',
      examples("scan --cmd 'git clean -fdx' --protect .env", "scan --shell pwsh --cmd 'Remove-Item *.log' --json"),
    )
    .action(scan)

  program
    .command('hook')
    .description('act as a PreToolUse hook for Codex or Claude Code, reading the event on standard input')
    .addHelpText('after', examples('hook < event.json'))
    .action(hook)
}

export async function main(): Promise<void> {
  // `safety-trash list | head` is no error.
  process.stdout.on('error', (error) => process.exit(hasCode(error, 'EPIPE') ? 0 : 1))
  const program = new Command('safety-trash').exitOverride().showHelpAfterError('(See --help.)')
  define(program)
  try {
    await program.parseAsync()
  } catch (error) {
    if (error instanceof CommanderError) return void (process.exitCode = error.exitCode === 0 ? 0 : 2)
    warn([`safety-trash: ${causeOf(error)}`])
    process.exitCode = 1
  }
}
