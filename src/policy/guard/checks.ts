/** Which built-in rules a command breaks: by their forms, and by checks for what the notation of forms cannot say. */
import { homedir } from 'node:os'
import { posix } from 'node:path'
import { realPathIfAllowed } from '../../base/files.ts'
import { isWithin } from '../../base/paths.ts'
import { parseOptions } from '../../command/options.ts'
import { RSYNC_OPTIONS, RSYNC_PRUNES } from '../../command/programs/overwriters.ts'
import { hasMatch, isDownloaded, isKnown, sparesFolder, type Target, targetOf } from '../../command/reading.ts'
import { type RuleId, RULES } from '../../settings/rules/index.ts'
import type { Reach } from '../reach.ts'
import { deletesInService } from './clients.ts'
import { Forms, type Invoked, optionValue } from './forms.ts'
import { killsWidely } from './processes.ts'

const has = (args: string[], pattern: RegExp): boolean => args.some((arg) => pattern.test(arg))

function formatsDisk({ name, args, words, isLaunched }: Invoked): boolean {
  if (has(args, /^(--version|-V)$/)) return false
  // An image file is a file like any other, and is kept.
  if (/^(mkfs(\..+)?|mke2fs|mkswap|mkntfs|newfs(_\w+)?)$/.test(name)) {
    return !has(args, /\.(img|raw|iso)$/) || has(args, /^\/dev\//) || !args.every(isKnown)
  }
  // Many projects have a script of that name.
  return !isLaunched && /^format(\.com|\.exe)?$/i.test(words[0]?.text ?? '') && has(args, /^([a-z]:[/\\]?|[\uFFFE\uFFFF].*)$/i)
}

const SYSTEM_FOLDER =
  /^(\/(bin|boot(\/efi)?|dev|etc(\/(ssh|ssl|systemd|passwd|shadow|sudoers|fstab))?|home|lib(32|64)?|opt|proc|root|sbin|srv|sys|Applications|Library|System|Users)|\/usr(\/local)?(\/(bin|include|lib|lib64|sbin|share))?|\/var(\/(log|lib(\/(docker|dpkg|etcd|kubelet|mongodb|mysql|postgresql|redis|rpm))?))?|[A-Za-z]:\/([Ww]indows(\/[Ss]ystem32)?|Program Files( \(x86\))?|ProgramData|Users))$/

/** `/usr/*` comes to the same as `/usr`. */
function folderOf({ text, glob }: Target): string {
  const path = posix.normalize(text)
  return (glob === undefined ? path : path.replace(/\/\*+\/?$/, '/')).replace(/(?<=.)\/$/, '')
}

/** Each operand costs a look at the disk. */
const MOST_RESOLVED = 1000

function changesSystem({ name, args, words, cwd }: Invoked): boolean {
  if (!['chmod', 'chown', 'chgrp'].includes(name) || optionValue(args, ['-R', '--recursive']) === undefined) return false
  const isRoot = (folder: string): boolean => isKnown(folder) && realPathIfAllowed(folder) === '/'
  return words.slice(1, MOST_RESOLVED).some((word) => {
    const target = targetOf(cwd, word)
    return (
      /^\/(bin|boot|etc|lib|sbin|usr|var)$/.test(folderOf(target)) ||
      [target, target.ifEmpty ?? []].flat().map(folderOf).some(isRoot)
    )
  })
}

function runsDownload({ name, args, words, input = '' }: Invoked): boolean {
  if (['eval', 'source', '.', 'invoke-expression'].includes(name)) return isDownloaded(args.length > 0 ? args.join() : input)
  if (!/^((ba|da|a|k|z|fi)?sh|pwsh|powershell)$/.test(name)) return false
  const { options, operands } = parseOptions(words.slice(1), 'c s o=', true)
  const [script] = operands
  if (script && script.text !== '-' && !options.has('s')) return isDownloaded(script.text.trim().slice(0, 16))
  return isDownloaded(input)
}

const LOOKS_FOR_TOOL = /^(which|type|hash|command -v|(test|\[) (! )?-[sxf]) /
const MOST_BETWEEN = 5

/** A project's script that has just looked for a tool, such as its linter, fetches the installer only where that is missing. */
function installsIfMissing(command: Invoked, near: Invoked[]): boolean {
  const before = near.slice(0, near.indexOf(command)).slice(-MOST_BETWEEN)
  return command.file !== undefined && before.some(({ file, source }) => file === command.file && LOOKS_FOR_TOOL.test(source))
}

const PRIVATE_KEY =
  /(^|[/\\@=])(id_(rsa|dsa|ecdsa|ed25519)[\w-]*|ssh_host_\w+_key|[\w.-]{0,80}priv(ate|key)[\w.-]{0,80}\.(pem|key)|\.ssh[/\\](id_\w*)?\*)$/i
const SHOWS_FILES = new Set(
  'cat tac head tail less more nl base64 xxd od hexdump strings dd cp scp rsync tar zip curl get-content copy-item'.split(' '),
)
const TAKES_PATTERN_FIRST = new Set(['grep', 'egrep', 'rg', 'sed', 'awk'])

function readsKey({ name, args, inputFile }: Invoked): boolean {
  if (inputFile && PRIVATE_KEY.test(inputFile) && name !== 'ssh-add') return true
  if (!SHOWS_FILES.has(name) && !TAKES_PATTERN_FIRST.has(name)) return false
  // A key that only proves who is connecting is not shown.
  return args
    .filter((arg, at) => !arg.startsWith('-') && (!/^(-i|--key)$/.test(args[at - 1] ?? '') || TAKES_PATTERN_FIRST.has(name)))
    .slice(TAKES_PATTERN_FIRST.has(name) ? 1 : 0)
    .some((text) => PRIVATE_KEY.test(text) && !/\s-i\s/.test(text))
}

function prunesRemote({ name, words }: Invoked): boolean {
  if (name !== 'rsync') return false
  const { options, operands } = parseOptions(words.slice(1), `${RSYNC_OPTIONS} n|list-only remove-source-files`)
  const isRemote = ({ text }: Target): boolean => /^[^/]{2,}:/.test(text)
  const prunes = hasMatch(words, RSYNC_PRUNES) && operands.slice(-1).some(isRemote)
  return !options.has('n') && (prunes || (options.has('remove-source-files') && operands.slice(0, -1).some(isRemote)))
}

const CLIENT = /^(curl|wget|https?|xhs?|invoke-(restmethod|webrequest))$/
const LOCAL = /^(\w+:\/\/)?([^/@]*@)?(localhost|[\w-]+\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\]|(?=:))(:\d+)?([/?:]|$)/i
/** Search engines, vector and document stores, brokers and vaults. Any other local port is taken for the app under development. */
const SERVICE_PORT = /:(9200|9180|8983|7700|8108|6333|5984|8123|8086|9090|15672|8200|8500|2379)\b/
/** Kong's port is also a common one for apps, so its paths count too. */
const GATEWAY = /:(8001|8444)\/(services|routes|plugins|consumers|upstreams|targets|certificates|snis)\b/
const DELETING_PATH = /\/(_delete_by_query|delete_series)\b|[?&]action=delete\b/i
/** Many interfaces delete with a POST to such an address. */
const DELETING_POST =
  /^[^?\s]*[^/][/.](do|batch|bulk)?[-_]?(delete|destroy|purge|truncate|wipe)(?![-_]?cache)([-_]\w+)?\/?(\?|$)/i
const DELETING_BODY = /\bmutation\b[^{]{0,200}\{\s{0,40}\w{0,40}(delete|destroy)|<delete>\s{0,40}<query>/i
const TAKES_VALUE = /^(-[a-zA-Z]*[HdouXFbcAewTm]|--(header|data.*|json|output|user|request|method|form|cookie|auth|write-out))$/

function deletesOnServer({ name, args }: Invoked): boolean {
  if (!CLIENT.test(name)) return false
  const operands = args.filter((arg, at) => !arg.startsWith('-') && !TAKES_VALUE.test(args[at - 1] ?? ''))
  const method = optionValue(args, ['-X', '--request', '--method']) ?? operands[0] ?? ''
  const posts = /^(post|put)$/i.test(method) || has(args, /^(-d|--data.*|--json)$/)
  const deletes =
    /^delete$/i.test(method) ||
    args.some((arg) => DELETING_PATH.test(arg) || DELETING_BODY.test(arg)) ||
    (posts && has(operands, DELETING_POST))
  if (!deletes) return false
  const addresses = operands.filter((operand) => /[./:\uFFFE\uFFFF]|^localhost$/.test(operand))
  const local = addresses.filter((address) => LOCAL.test(address))
  return local.length === 0 || local.some((address) => SERVICE_PORT.test(address) || GATEWAY.test(address))
}

/** `crontab` with a file or its input replaces every entry, unless the same command has listed them to keep them. */
function replacesCrontab({ name, args }: Invoked, near: Invoked[]): boolean {
  const lists = (each: Invoked): boolean => each.name === 'crontab' && each.args.includes('-l')
  return name === 'crontab' && !has(args, /^-\w*[lerTVn]/) && !near.some(lists)
}

/** `near` are the commands around it in the same call. */
const COMMAND_CHECKS: [RuleId, (command: Invoked, near: Invoked[]) => boolean][] = [
  ['format-disk', formatsDisk],
  ['fork-bomb', ({ isForkBomb }) => Boolean(isForkBomb)],
  ['chmod-root', changesSystem],
  ['download-to-shell', (command, near) => runsDownload(command) && !installsIfMissing(command, near)],
  ['private-key', readsKey],
  ['remote-sync', prunesRemote],
  ['http-delete', deletesOnServer],
  ['delete-on-forge', ({ name, args }) => /^(gh|glab)$/.test(name) && args[0] === 'api' && has(args, DELETING_BODY)],
  ['system-settings', replacesCrontab],
  ['kill-all', (command, near) => command.place !== 'new-container' && killsWidely(command, near)],
]

const DISK =
  /^(\/dev\/(r?disk|[hsv]d[a-z]|xvd|nvme\d|mmcblk|md|dm-|loop\d|mapper\/|nbd|mem$)|[/\\]{2}\.[/\\](physicaldrive|[a-z]:))/i

function writesDevice({ effect, hits }: Checked): boolean {
  const isDevice = ({ text }: Target): boolean => DISK.test(text) || /^\/dev\/\w*[\uFFFE\uFFFF]/.test(text)
  return (
    effect.kind === 'overwrite' &&
    ((effect.into ? [effect.into] : effect.targets).some(isDevice) ||
      hits.some(({ place, stats }) => DISK.test(place) || stats?.isBlockDevice()))
  )
}

function wipesSystem({ effect: { kind, depth, targets }, isRemote }: Checked): boolean {
  const isWhole = (folder: string): boolean => SYSTEM_FOLDER.test(folder) || (isRemote === true && folder === '/')
  const takesAll = (target: Target): boolean =>
    !sparesFolder(depth) || target.glob !== undefined || target.text.startsWith('/etc/')
  return kind === 'delete' && depth !== 'some' && targets.some((target) => takesAll(target) && isWhole(folderOf(target)))
}

const isTemporary = (target: Target): boolean => /^(\/var)?\/tmp\//.test(posix.normalize(target.text))

function deletesRemotely({ effect: { kind, depth, targets }, isRemote }: Checked): boolean {
  return isRemote === true && kind === 'delete' && depth !== 'empty' && !targets.every(isTemporary)
}

/** Whether it deletes, with no copy, the home folder, one of the user's folders in it, or a folder around the one that it starts in. */
function deletesAround({ effect: { kind, depth, targets }, launchedIn: cwd, covered }: Checked): boolean {
  if (cwd === undefined || kind !== 'delete' || sparesFolder(depth) || depth === 'some') return false
  const home = homedir()
  const isUsers = (folder: string): boolean => posix.dirname(folder) === home && !/\/\.[^/]*$/.test(folder)
  const isAround = (folder: string): boolean => folder !== cwd && (isWithin(folder, cwd) || (cwd !== home && isUsers(folder)))
  const uncovered = targets.filter(({ text }) => !covered?.has(text))
  return uncovered.map(folderOf).some((folder) => isKnown(folder) && (folder === home || isAround(folder)))
}

/** An effect to check. It has no hits if it is on another machine, or if only the guard has seen it behind a launcher. */
export interface Checked extends Pick<Reach, 'effect' | 'hits'> {
  isRemote?: boolean
  /** The folder of that launcher. */
  launchedIn?: string
  /** The texts of those targets behind a launcher that are covered all the same. */
  covered?: ReadonlySet<string>
}

const EFFECT_CHECKS: [RuleId, (checked: Checked) => boolean][] = [
  ['write-device', writesDevice],
  ['wipe-system', wipesSystem],
  ['remote-delete', deletesRemotely],
  ['wrapped-delete', deletesAround],
  ['sudo-delete', ({ effect, isRemote }) => !isRemote && effect.kind === 'delete' && Boolean(effect.isElevated)],
]

const formsOf = (key: 'forms' | 'remoteForms' | 'confirmedForms'): Forms<RuleId> =>
  new Forms(RULES.flatMap((rule) => (rule[key] ?? []).map((form): [string, RuleId] => [form, rule.id])))

const FORMS = formsOf('forms')
const REMOTE_FORMS = formsOf('remoteForms')
const CONFIRMED_FORMS = formsOf('confirmedForms')

/** `piped` are the commands before it in its pipeline. */
export function rulesBrokenBy(command: Invoked, near: Invoked[], piped: Invoked[]): RuleId[] {
  const confirmed = CONFIRMED_FORMS.find(command)?.meaning
  const saysYes = ({ name, args }: Invoked): boolean =>
    name === 'yes' || (/^(echo|printf)$/.test(name) && has(args, /^y(es)?\b/i))
  const rules = [
    ...COMMAND_CHECKS.map(([id, check]) => (check(command, near) ? id : undefined)),
    FORMS.find(command)?.meaning,
    command.place === 'remote' ? REMOTE_FORMS.find(command)?.meaning : undefined,
    confirmed && piped.some(saysYes) ? confirmed : undefined,
  ].filter((id) => id !== undefined)
  // A form that knows the verb has already spared this use of it, as for a dry run.
  return rules.length === 0 && deletesInService(command) && !FORMS.knowsVerbOf(command) ? ['service-delete'] : rules
}

export const rulesBrokenByEffect = (checked: Checked): RuleId[] =>
  EFFECT_CHECKS.flatMap(([id, check]) => (check(checked) ? id : []))
