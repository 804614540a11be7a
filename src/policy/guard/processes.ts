/** Whether a command ends processes wholesale, and so those of the user's other work too. */
import { parseOptions } from '../../command/options.ts'
import { isKnown, textsOf } from '../../command/reading.ts'
import { type Invoked, optionValue } from './forms.ts'

/** Many unrelated programs run under each of these names: editors, agents, browsers and servers. */
const SHARED_NAME =
  /^\^?(node|nodejs|bun|deno|python[\d.]*|java|ruby|php|dotnet|(ba|z)?sh|pwsh|powershell|ssh|sshd|tmux|code|electron|(google )?chrome|firefox|claude|codex|\.[*+]?|\*)(\.exe)?\$?$/i

const isShared = (name: string): boolean => SHARED_NAME.test(name)

/** For `pkill`, `pgrep` and `killall`. With no name, they take all of a user's processes. */
function choosesWidely({ name, words }: Invoked): boolean {
  const args = words.slice(1).filter(({ text }) => !/^-(\d+|[A-Z]{3,})$/.test(text))
  const narrowing = name === 'killall' ? '' : 'narrow|P|parent|g|pgroup|s|session|t|terminal|F|pidfile='
  const { options, operands } = parseOptions(
    args,
    `user|u|U|euid|uid= signal${name === 'killall' ? '|s' : ''}= one|n|newest ${narrowing}`,
  )
  if (options.has('narrow') || options.has('one')) return false
  return operands.length > 0 ? textsOf(operands).some(isShared) : options.has('user')
}

/** Whether a `ps` lists all of a user's processes, and its pipeline does no more than take out their numbers. */
function listsAll({ args, pipeline }: Invoked, near: Invoked[]): boolean {
  const keepsAll = ({ name, args: own }: Invoked): boolean =>
    /^(ps|cut|tr|sort|xargs|sudo|kill|whoami|id)$/.test(name) ||
    (name === 'grep' && own.includes('-v')) ||
    (name === 'awk' && /^(NR ?> ?1 ?)?\{ ?print \$\d ?\}$/.test(own[0] ?? ''))
  return (
    args.some((arg) => /^(-[a-z]*[eAuUx]|--user|a?u?x)/.test(arg)) &&
    near.filter((each) => each.pipeline === pipeline).every(keepsAll)
  )
}

function listsWidely(command: Invoked, near: Invoked[]): boolean {
  const { name, args, pipeline } = command
  if (name === 'pgrep' || name === 'pidof') return choosesWidely(command)
  if (name === 'get-process') return args.some(isShared)
  if (name !== 'ps' || !pipeline) return false
  const filters = near.filter((each) => each.pipeline === pipeline && /^e?grep$/.test(each.name) && !each.args.includes('-v'))
  if (filters.length === 0) return listsAll(command, near)
  return filters.every((filter) => filter.args.some((arg) => isShared(arg.replace(/[[\]]/g, ''))))
}

/** A project's own scripts and its tools' subcommands have these names too. */
function shutsDown({ words, args, isLaunched, place }: Invoked): boolean {
  const name = /^(?:(?:\/usr)?\/sbin\/)?(reboot|poweroff|shutdown)(?:\.exe)?$/.exec(words[0]?.text ?? '')?.[1]
  if (name === undefined || (isLaunched && !place)) return false
  return name !== 'shutdown' || args.some((arg) => /^(now|-[hrP]|\/[rs])$/.test(arg))
}

/** `near` are the commands around it in the same call. */
export function killsWidely(command: Invoked, near: Invoked[]): boolean {
  const { name, args, source, pipeline } = command
  if (shutsDown(command)) return true
  if (!/^(kill|pkill|killall|taskkill|stop-process)$/.test(name) || args.includes('-0') || args.includes('-l')) return false
  if (name === 'pkill' || name === 'killall') return choosesWidely(command)
  if (name === 'taskkill') return args.some((arg, at) => /^[/-]+im$/i.test(args[at - 1] ?? '') && isShared(arg))
  // As the first argument, -1 is a signal.
  if (args.slice(1).includes('-1') || (optionValue(args, ['--name']) ?? '').split(',').some(isShared)) return true
  if (name === 'kill' && args.every(isKnown) && !pipeline) return false
  return near.some((each) => (pipeline ?? source).includes(each.source) && listsWidely(each, near))
}
