/** Which built-in rules a command breaks: by their forms, and by checks for what the notation of forms cannot say. */
import { posix } from 'node:path'
import { unless } from '../../base/errors.ts'
import { realPath } from '../../base/files.ts'
import { parseOptions } from '../../command/options.ts'
import { RSYNC_OPTIONS, RSYNC_PRUNES } from '../../command/programs/overwriters.ts'
import { hasMatch, isDownloaded, isKnown, sparesFolder, type Target, targetOf } from '../../command/reading.ts'
import { type Rule, type RuleId, RULES } from '../../settings/rules/index.ts'
import type { Reach } from '../reach.ts'
import { Forms, type Invoked, isDryRun, optionValue } from './forms.ts'
import type { Launched } from './launchers.ts'
import { harmOfStatements } from './statements.ts'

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
  const isRoot = (folder: string): boolean => isKnown(folder) && unless(['EACCES'], () => realPath(folder)) === '/'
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
const SERVICE_PORT = /:(9200|8983|7700|8108|6333|5984|8123|8086|9090|15672|8200|8500|2379)\b/
const DELETING_PATH = /\/(_delete_by_query|delete_series)\b|[?&]action=delete\b/i
const DELETING_BODY = /\bmutation\b[^{]{0,200}\{\s{0,40}\w{0,40}(delete|destroy)|<delete>\s{0,40}<query>/i
const TAKES_VALUE = /^(-[a-zA-Z]*[HdouXFbcAewTm]|--(header|data.*|json|output|user|request|method|form|cookie|auth|write-out))$/

function deletesOnServer({ name, args }: Invoked): boolean {
  if (!CLIENT.test(name)) return false
  const operands = args.filter((arg, at) => !arg.startsWith('-') && !TAKES_VALUE.test(args[at - 1] ?? ''))
  const method = optionValue(args, ['-X', '--request', '--method']) ?? operands[0] ?? ''
  if (!/^delete$/i.test(method) && !args.some((arg) => DELETING_PATH.test(arg) || DELETING_BODY.test(arg))) return false
  const addresses = operands.filter((operand) => /[./:\uFFFE\uFFFF]|^localhost$/.test(operand))
  const local = addresses.filter((address) => LOCAL.test(address))
  return local.length === 0 || local.some((address) => SERVICE_PORT.test(address))
}

const COMMAND_CHECKS: [RuleId, (command: Invoked) => boolean][] = [
  ['format-disk', formatsDisk],
  ['fork-bomb', ({ isForkBomb }) => Boolean(isForkBomb)],
  ['chmod-root', changesSystem],
  ['download-to-shell', runsDownload],
  ['private-key', readsKey],
  ['remote-sync', prunesRemote],
  ['http-delete', deletesOnServer],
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

/** An effect on another machine has no hits. */
type Checked = Pick<Reach, 'effect' | 'hits'> & { isRemote?: boolean }

const EFFECT_CHECKS: [RuleId, (checked: Checked) => boolean][] = [
  ['write-device', writesDevice],
  ['wipe-system', wipesSystem],
  ['remote-delete', deletesRemotely],
  ['sudo-delete', ({ effect, isRemote }) => !isRemote && effect.kind === 'delete' && Boolean(effect.isElevated)],
]

interface Breach {
  rule: Rule
  source: string
  command?: Invoked
}

const formsOf = (key: 'forms' | 'remoteForms'): Forms<RuleId> =>
  new Forms(RULES.flatMap((rule) => (rule[key] ?? []).map((form): [string, RuleId] => [form, rule.id])))

const FORMS = formsOf('forms')
const REMOTE_FORMS = formsOf('remoteForms')

export function breachesIn({ commands, remoteEffects }: Launched, reaches: Reach[]): Breach[] {
  const printers = Map.groupBy(
    commands.filter(({ name, pipeline }) => pipeline && /^(echo|printf)$/.test(name)),
    ({ pipeline }) => pipeline,
  )
  const brokenBy = (command: Invoked): (RuleId | undefined)[] => {
    if (isDryRun(command)) return []
    return [
      ...COMMAND_CHECKS.map(([id, check]) => (check(command) ? id : undefined)),
      FORMS.find(command)?.meaning,
      command.place === 'remote' ? REMOTE_FORMS.find(command)?.meaning : undefined,
      harmOfStatements(command, () => printers.get(command.pipeline)?.[0]?.args ?? []),
    ]
  }
  const effects: Checked[] = [...reaches, ...remoteEffects.map((effect) => ({ effect, hits: [], isRemote: true }))]
  const breach = (id: RuleId | undefined, source: string, command?: Invoked): Breach[] =>
    id ? RULES.filter((rule) => rule.id === id).map((rule) => ({ rule, source, command })) : []
  return [
    ...commands.flatMap((command) => brokenBy(command).flatMap((id) => breach(id, command.source, command))),
    ...effects.flatMap((checked) =>
      EFFECT_CHECKS.flatMap(([id, check]) => (check(checked) ? breach(id, checked.effect.source) : [])),
    ),
  ]
}
