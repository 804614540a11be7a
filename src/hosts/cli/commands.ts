/** The command line's commands, options and help. */
import { Argument, CommanderError, InvalidArgumentError, Option } from 'commander'
import manifest from '../../../package.json' with { type: 'json' }
import { openDebugLog } from '../../base/debug-log.ts'
import { causeOf, hasCode } from '../../base/errors.ts'
import { SHELLS } from '../../command/reading.ts'
import { storeHome } from '../../store/home.ts'
import type { Agent } from '../agents/agent.ts'
import { agentNamed, AGENTS } from '../agents/agents.ts'
import { upkeepCommand, waitCommand } from '../agents/background.ts'
import { hook } from '../agents/hook.ts'
import { allowCommand } from './allow.ts'
import { completeCommand, COMPLETED_SHELLS, completionCommand } from './completion.ts'
import { defineHistory } from './history-definitions.ts'
import { all, collect, command, examples, json, parseCount, program } from './program.ts'
import { scanCommand } from './scan.ts'
import { setupCommand } from './setup-command.ts'
import { forgetCommand, tidyCommand } from './space-commands.ts'
import { statusCommand } from './status-command.ts'
import { verifyCommand } from './verify-command.ts'
import { warn } from './terminal.ts'
import { listCommand, purgeCommand, removeCommand, restoreCommand } from './trash-commands.ts'
import { uiCommand } from './ui-command.ts'

const MINUTES = { m: 1, h: 60, d: 24 * 60, w: 7 * 24 * 60 }

function parseAge(text: string): number {
  const [, count, unit] = /^(\d+(?:\.\d+)?)\s*(|[mhdw]|(?:min|minute|hour|day|week)s?)$/.exec(text.trim().toLowerCase()) ?? []
  if (count === undefined) throw new InvalidArgumentError('Give a number of days, or a number and a unit: 90m, 12h, 30d or 2w.')
  return Number(count) * MINUTES[(unit?.[0] ?? 'd') as keyof typeof MINUTES] * 60_000
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text.trim()) || Number(text) > 65_535) throw new InvalidArgumentError('Give a port from 0 to 65535.')
  return Number(text)
}

const AGENT_IDS = AGENTS.map(({ id }) => id).join(', ')

function parseAgent(text: string): Agent {
  const agent = agentNamed(text)
  if (!agent) throw new InvalidArgumentError(`Give one of ${AGENT_IDS}.`)
  return agent
}

const shell = new Option('--shell <shell>', 'its language').choices(SHELLS).default('bash')

function defineAgents(): void {
  const agent = (name: string): Argument => new Argument(name, AGENT_IDS).argParser(parseAgent)
  command('setup', 'protect the terminal agents that are installed, after asking, or the one that you name', [
    'setup',
    `setup ${AGENTS[0].id}`,
    'setup --remove',
  ])
    .addArgument(agent('[agent]'))
    .option('--hooks', 'add hooks that start a process for each event, and no plugin')
    .option('--remove', 'take either out again')
    .option('-y, --yes', 'do not ask')
    .action(setupCommand)
  command('ui', 'open History, Trash and the settings in a browser', ['ui', 'ui --no-open --port 7311'])
    .option('--port <port>', 'listen on this port of 127.0.0.1, and not on a free one', parsePort)
    .option('--no-open', 'only print the address')
    .action(uiCommand)
  command('mcp', "serve one session's hooks and tools on standard input; it is what the plugin runs", [`mcp ${AGENTS[0].id}`])
    .addArgument(agent('[agent]'))
    .action(async (named?: Agent) => (await import('../agents/mcp.ts')).mcp(named))
  command('hook', 'handle the event on standard input, for an agent that has no plugin', [`hook ${AGENTS[0].id} < event.json`])
    .addArgument(agent('[agent]'))
    .action(async (named?: Agent) => process.exit(await hook(named)))
  program.command('upkeep <session>', { hidden: true }).action(upkeepCommand)
  program.command('wait <session> <call>', { hidden: true }).action(waitCommand)
}

function define(): void {
  program
    .description(
      "Shows and takes back what an agent did to a project, in DSH or a terminal agent. It works on this folder's workspace, across sessions.",
    )
    .version(manifest.version)
    .addHelpText(
      'after',
      `${examples(['log', 'undo --turn', 'rewind 2h', 'bisect t3 -- npm test', 'restore src/notes.md', 'purge --older-than 30d', "scan --cmd 'rm -rf build'"])}\n\nExit codes: 0 success, 1 failure or a verdict other than allow, 2 bad usage.`,
    )

  defineHistory()
  command('list', 'list the entries, newest first', ['list .env', 'list --all --json'])
    .argument('[query]', "part of a path, or a pattern such as '*.log'")
    .option('-n, --limit <count>', 'show only the newest', parseCount)
    .addOption(all)
    .addOption(json)
    .action(listCommand)

  command('restore', 'bring entries back; a taken name gives "name (restored-1).ext"', [
    'restore w1-12-3',
    'restore --replace src',
  ])
    .argument('<id|path...>', 'an id from list, or an original path')
    .option('--replace', 'move what has the name to the trash, and restore in its place')
    .addOption(json)
    .action(restoreCommand)

  command('remove', 'move files or folders to the trash', ['remove build old.log', 'remove -- -odd-name'])
    .argument('<path...>')
    .addOption(json)
    .action(removeCommand)

  command('purge', 'delete entries for good, after asking', ['purge', 'purge .env', 'purge --all --older-than 30d --yes'])
    .argument('[id|path...]', "one entry, or every kept version of a path; with none, all of this project's")
    .option('--older-than <age>', 'only entries older than this: 90m, 12h, 30d or 2w', parseAge)
    .option('-y, --yes', 'do not ask')
    .addOption(all)
    .addOption(json)
    .action(purgeCommand)

  command('forget', "delete a workspace's whole history and trash, after asking; its files stay", [
    'forget',
    'forget ~/old-project',
  ])
    .argument('[folder]', "a path from status --all, which need not exist any more; with none, this folder's workspace")
    .option('-y, --yes', 'do not ask')
    .addOption(json)
    .action(forgetCommand)

  command('status', 'say whether this project is protected, and show the space used, the settings and anything damaged', [
    'status --all',
    'status --json',
  ])
    .addOption(all)
    .addOption(json)
    .action(statusCommand)

  command('verify', 'check the history, and all stored content against its hash', ['verify --all', 'verify --repair'])
    .option('--repair', 'save what can be read of a damaged history, and set the rest aside')
    .addOption(all)
    .addOption(json)
    .action(verifyCommand)
  command('tidy', 'do the hourly upkeep now: expire, fold, thin to the limits and compact', ['tidy'])
    .addOption(all)
    .addOption(json)
    .action(tidyCommand)
  command('scan', "show what a command would destroy and the guard's verdict, without running it", [
    "scan --cmd 'git clean -fdx' --protect .env",
    "scan --shell pwsh --cmd 'Remove-Item *.log' --json",
  ])
    .requiredOption('--cmd <command>', 'the command')
    .addOption(shell)
    .option('--protect <path>', 'deny the command if it reaches this path; may be repeated', collect)
    .addOption(json)
    .action(scanCommand)
  command('allow', "allow a command's scripts in this workspace until they change, after asking; nothing is run", [
    "allow 'npm run db:reset'",
    'allow',
    'allow --once 3fa2c1',
    'allow --remove scripts/reset.sh',
  ])
    .argument('[command]', 'the command that the guard stopped; with none, list what is allowed')
    .addOption(shell)
    .option('--once <code>', 'let through one call that the guard has stopped with this code')
    .option('--remove <file>', 'ask about this script again')
    .option('-y, --yes', 'do not ask')
    .addOption(json)
    .action(allowCommand)
  defineAgents()
  command('completion', 'print the script that completes commands, turns and marks in a shell', ['completion bash >> ~/.bashrc'])
    .addArgument(new Argument('<shell>').choices(COMPLETED_SHELLS))
    .action(completionCommand)
  program.command('complete [words...]', { hidden: true }).action((words: string[]) => completeCommand(program, words))
}

export async function main(): Promise<void> {
  // `safety-trash list | head` is no error.
  process.stdout.on('error', (error) => process.exit(hasCode(error, 'EPIPE') ? 0 : 1))
  openDebugLog(storeHome())
  define()
  try {
    await program.parseAsync()
  } catch (error) {
    if (error instanceof CommanderError) return void (process.exitCode = error.exitCode === 0 ? 0 : 2)
    warn([`safety-trash: ${causeOf(error)}`])
    process.exitCode = 1
  }
}
