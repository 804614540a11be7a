/** The command line's commands, options and help. */
import { Argument, Command, CommanderError, InvalidArgumentError, Option } from 'commander'
import manifest from '../../../package.json' with { type: 'json' }
import { openDebugLog } from '../../base/debug-log.ts'
import { causeOf, hasCode } from '../../base/errors.ts'
import { SHELLS } from '../../command/reading.ts'
import { storeHome } from '../../store/home.ts'
import type { Agent } from '../agents/agent.ts'
import { agentNamed, AGENTS } from '../agents/agents.ts'
import { upkeepCommand, waitCommand } from '../agents/background.ts'
import { hook } from '../agents/hook.ts'
import { catCommand, DEFAULT_STEPS, diffCommand, logCommand, rewindCommand, undoCommand } from './history-commands.ts'
import { scanCommand } from './scan.ts'
import { setupCommand } from './setup-command.ts'
import { statusCommand, tidyCommand, verifyCommand } from './store-commands.ts'
import { warn } from './terminal.ts'
import { listCommand, purgeCommand, removeCommand, restoreCommand } from './trash-commands.ts'
import { uiCommand } from './ui-command.ts'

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

function parsePort(text: string): number {
  if (!/^\d+$/.test(text.trim()) || Number(text) > 65_535) throw new InvalidArgumentError('Give a port from 0 to 65535.')
  return Number(text)
}

const AGENT_IDS = AGENTS.map(({ id }) => id).join(' or ')
const AGENT_NAMES = AGENTS.map(({ name }) => name).join(' or ')

function parseAgent(text: string): Agent {
  const agent = agentNamed(text)
  if (!agent) throw new InvalidArgumentError(`Give ${AGENT_IDS}.`)
  return agent
}

const collect = (value: string, values: string[] = []): string[] => [...values, value]

const examples = (...lines: string[]): string => `\nExamples:\n${lines.map((line) => `  safety-trash ${line}`).join('\n')}`

const all = new Option('-a, --all', "all workspaces, not just this folder's")
const json = new Option('--json', 'print JSON')

function takingBack(command: Command): Command {
  const choices = ['keep', 'take', 'both']
  return command
    .option('-y, --yes', 'do not ask')
    .option('--dry-run', 'only show the plan, with all its diffs')
    .option('--path <path>', 'only this file or folder; may be repeated', collect)
    .addOption(new Option('--on-conflict <choice>', 'keep the present file, take the old one, or have both').choices(choices))
    .addOption(json)
}

function defineHistory(program: Command): void {
  program
    .command('log')
    .description('list the steps, newest first')
    .argument('[path]', 'only those that changed this file or folder')
    .option('-n, --limit <count>', 'how many to show', parseCount, DEFAULT_STEPS)
    .addOption(json)
    .addHelpText('after', examples('log', 'log src/main.ts --json'))
    .action(logCommand)
  program
    .command('diff')
    .description('show what a step changed')
    .argument('<step>', 'a number from log', parseCount)
    .argument('[path]', 'only this file or folder')
    .addOption(json)
    .addHelpText('after', examples('diff 12', 'diff 12 src/main.ts'))
    .action(diffCommand)
  program
    .command('cat')
    .description('print a file as it was before a step')
    .argument('<step>', 'a number from log', parseCount)
    .argument('<path>')
    .addHelpText('after', examples('cat 12 .env'))
    .action(catCommand)
  takingBack(program.command('undo'))
    .description('reverse one step, after showing the plan; later edits stay')
    .argument('[step]', "a number from log; with none, the agent's newest step still in effect", parseCount)
    .option('--turn', 'all that the agent did for the same prompt')
    .addHelpText('after', examples('undo', 'undo --turn', 'undo 12 --path src --yes'))
    .action(undoCommand)
  takingBack(program.command('rewind'))
    .description('reverse a step and all that its session did after it; your own work stays')
    .argument('<step>', 'a number from log', parseCount)
    .option('--everything', 'also discard what you and other sessions changed since')
    .addHelpText('after', examples('rewind 12 --dry-run', 'rewind 12 --everything'))
    .action(rewindCommand)
}

function defineAgents(program: Command): void {
  const agent = (name: string): Argument => new Argument(name, AGENT_IDS).argParser(parseAgent)
  program
    .command('setup')
    .description(`add the hooks to your configuration of ${AGENT_NAMES}`)
    .addArgument(agent('<agent>'))
    .option('--remove', 'take them out again')
    .addHelpText('after', examples(...AGENTS.map(({ id }) => `setup ${id}`), `setup ${AGENTS[0].id} --remove`))
    .action(setupCommand)
  program
    .command('ui')
    .description('open History, Trash and the settings in a browser')
    .option('--port <port>', 'listen on this port of 127.0.0.1, and not on a free one', parsePort)
    .option('--no-open', 'only print the address')
    .addHelpText('after', examples('ui', 'ui --no-open --port 7311'))
    .action(uiCommand)
  program
    .command('hook')
    .description('handle the event on standard input; it is what setup makes the agent run')
    .addArgument(agent('[agent]'))
    .addHelpText('after', examples(`hook ${AGENTS[0].id} < event.json`))
    .action(async (named?: Agent) => process.exit(await hook(named)))
  program.command('upkeep <session>', { hidden: true }).action(upkeepCommand)
  program.command('wait <session> <call>', { hidden: true }).action(waitCommand)
}

function define(program: Command): void {
  program
    .description(
      `Shows and takes back what an agent did to a project, in DSH, ${AGENT_NAMES}. It works on this folder's workspace, across sessions.`,
    )
    .version(manifest.version)
    .addHelpText(
      'after',
      `${examples('log', 'undo', 'restore src/notes.md', 'purge --older-than 30d', "scan --cmd 'rm -rf build'")}\n\nExit codes: 0 success, 1 failure or a verdict other than allow, 2 bad usage.`,
    )

  defineHistory(program)
  program
    .command('list')
    .description('list the entries, newest first')
    .argument('[query]', 'part of a path')
    .option('-n, --limit <count>', 'show only the newest', parseCount)
    .addOption(all)
    .addOption(json)
    .addHelpText('after', examples('list .env', 'list --all --json'))
    .action(listCommand)

  program
    .command('restore')
    .description('bring entries back; a taken name gives "name (restored-1).ext"')
    .argument('<id|path...>', 'an id from list, or an original path')
    .option('--replace', 'move what has the name to the trash, and restore in its place')
    .addOption(json)
    .addHelpText('after', examples('restore w1-12-3', 'restore --replace src'))
    .action(restoreCommand)

  program
    .command('remove')
    .description('move files or folders to the trash')
    .argument('<path...>')
    .addOption(json)
    .addHelpText('after', examples('remove build old.log', 'remove -- -odd-name'))
    .action(removeCommand)

  program
    .command('purge')
    .description('delete entries for good, after asking')
    .argument('[id|path...]', "one entry, or every kept version of a path; with none, all of this project's")
    .option('--older-than <age>', 'only entries older than this: 90m, 12h, 30d or 2w', parseAge)
    .option('-y, --yes', 'do not ask')
    .addOption(all)
    .addOption(json)
    .addHelpText('after', examples('purge', 'purge .env', 'purge --all --older-than 30d --yes'))
    .action(purgeCommand)

  program
    .command('status')
    .description('say whether this project is protected, and show the space used, the settings and anything damaged')
    .addOption(all)
    .addOption(json)
    .addHelpText('after', examples('status --json'))
    .action(statusCommand)

  program
    .command('verify')
    .description('check all stored content against its hash')
    .addOption(all)
    .addOption(json)
    .addHelpText('after', examples('verify --all'))
    .action(verifyCommand)
  program
    .command('tidy')
    .description('fold moved files into the history, thin it to its budget and compact it')
    .addOption(all)
    .addOption(json)
    .addHelpText('after', examples('tidy'))
    .action(tidyCommand)
  program
    .command('scan')
    .description("show what a command would destroy and the guard's verdict, without running it")
    .requiredOption('--cmd <command>', 'the command')
    .addOption(new Option('--shell <shell>', 'its language').choices(SHELLS).default('bash'))
    .option('--protect <path>', 'deny the command if it reaches this path; may be repeated', collect)
    .addOption(json)
    .addHelpText(
      'after',
      examples("scan --cmd 'git clean -fdx' --protect .env", "scan --shell pwsh --cmd 'Remove-Item *.log' --json"),
    )
    .action(scanCommand)
  defineAgents(program)
}

export async function main(): Promise<void> {
  // `safety-trash list | head` is no error.
  process.stdout.on('error', (error) => process.exit(hasCode(error, 'EPIPE') ? 0 : 1))
  openDebugLog(storeHome())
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
