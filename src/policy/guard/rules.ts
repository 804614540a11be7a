/** The built-in rules, for what no trash can undo. docs/guard.md lists them for people. */
import { parseOptions } from '../../command/options.ts'
import { gitCallOf } from '../../command/programs/git.ts'
import { programName } from '../../command/programs/index.ts'
import { isDownloaded, isKnown, type SimpleCommand, targetOf, type Word } from '../../command/reading.ts'
import { unless } from '../../base/errors.ts'
import { realPath } from '../../base/files.ts'
import type { RuleId } from '../../settings/guard.ts'
import type { Reach } from '../reach.ts'

export interface Invoked extends SimpleCommand {
  /** In lower case, with no folder and no ".exe". */
  name: string
  args: Word[]
}

export interface BuiltinRule {
  level: 'critical' | 'medium'
  /** Follows the command's text in a message. */
  reason: string
  advice: string
  command?(command: Invoked): boolean
  effect?(reach: Reach): boolean
}

export const invoked = (command: SimpleCommand): Invoked => ({
  ...command,
  name: programName(command.words[0]?.text ?? '').toLowerCase(),
  args: command.words.slice(1),
})

const has = (args: Word[], pattern: RegExp): boolean => args.some(({ text }) => pattern.test(text))
const operandsOf = (args: Word[]): string[] => args.map(({ text }) => text).filter((text) => !text.startsWith('-'))

const HELP = /^(--help|--version|-h|-V|\/\?|-whatif)$/i
const DISK =
  /^(\/dev\/(r?disk|[hsv]d[a-z]|xvd|nvme\d|mmcblk|md|dm-|loop\d|mapper\/|nbd|mem$)|[/\\]{2}\.[/\\](physicaldrive|[a-z]:))/i

function formatsDisk({ name, args }: Invoked): boolean {
  if (has(args, HELP)) return false
  // An image file is a file like any other, and is kept.
  if (/^(mkfs(\..+)?|mke2fs|mkswap|mkntfs|newfs(_\w+)?)$/.test(name)) {
    return !has(args, /\.(img|raw|iso)$/) || has(args, /^\/dev\//) || args.some(({ text }) => !isKnown(text))
  }
  if (name === 'wipefs') return !has(args, /^(-\w*n|--no-act)/)
  if (name === 'diskutil') return has(args, /^(erase|zero|random|secureErase|partitionDisk|reformat|deleteContainer)/i)
  if (name === 'format' || name === 'format.com') return has(args, /^([a-z]:[/\\]?|[\uFFFE\uFFFF].*)$/i)
  return ['format-volume', 'clear-disk', 'blkdiscard'].includes(name)
}

function changesRoot({ name, args, cwd }: Invoked): boolean {
  if (!['chmod', 'chown', 'chgrp'].includes(name) || !has(args, /^(-[a-zA-Z]*R|--rec)/)) return false
  return args
    .flatMap((word) => [targetOf(cwd, word), targetOf(cwd, word).ifEmpty ?? []].flat())
    .some(({ text, glob }) => {
      const folder = glob === undefined ? text : text.replace(/\*+\/?$/, '')
      return isKnown(folder) && unless(['EACCES'], () => realPath(folder)) === '/'
    })
}

function runsDownload({ name, args, input = '' }: Invoked): boolean {
  if (['eval', 'source', '.', 'invoke-expression'].includes(name)) {
    return isDownloaded(args.length > 0 ? args.map(({ text }) => text).join() : input)
  }
  if (!/^((ba|da|a|k|z|fi)?sh|pwsh|powershell)$/.test(name)) return false
  const {
    options,
    operands: [script],
  } = parseOptions(args, 'c s o=', true)
  if (script && script.text !== '-' && !options.has('s')) return isDownloaded(script.text.trim().slice(0, 16))
  return isDownloaded(input)
}

function forcesPush(command: Invoked): boolean {
  if (command.name !== 'git') return false
  const { subcommand, args } = gitCallOf(command)
  const { options, operands } = parseOptions(args, 'f|force|mirror force-with-lease force-if-includes n|dry-run o|push-option=')
  return subcommand === 'push' && !options.has('n') && (options.has('f') || has(operands, /^\+/))
}

const PRIVATE_KEY =
  /(^|[/\\@=])(id_(rsa|dsa|ecdsa|ed25519)[\w-]*|ssh_host_\w+_key|[\w.-]*priv(ate|key)[\w.-]*\.(pem|key)|\.ssh[/\\](id_\w*)?\*)$/i
const SHOWS_FILES = new Set(
  'cat tac head tail less more nl base64 xxd od hexdump strings dd cp scp rsync tar zip curl get-content copy-item'.split(' '),
)
const TAKES_PATTERN_FIRST = new Set(['grep', 'egrep', 'rg', 'sed', 'awk'])

function readsKey({ name, args, inputFile }: Invoked): boolean {
  if (inputFile && PRIVATE_KEY.test(inputFile) && name !== 'ssh-add') return true
  if (!SHOWS_FILES.has(name) && !TAKES_PATTERN_FIRST.has(name)) return false
  // A key that only proves who is connecting is not shown.
  const shown = args.filter((_, at) => !/^(-i|--key)$/.test(args[at - 1]?.text ?? '') || TAKES_PATTERN_FIRST.has(name))
  return operandsOf(shown)
    .slice(TAKES_PATTERN_FIRST.has(name) ? 1 : 0)
    .some((text) => PRIVATE_KEY.test(text) && !/\s-i\s/.test(text))
}

function prunesDocker({ name, args }: Invoked): boolean {
  if (!/^(docker|podman)(-compose)?$/.test(name) || has(args, /^--help$/)) return false
  const words = parseOptions(args, 'H|host= c|context= config= l|log-level=', true)
    .operands.map(({ text }) => text)
    .join(' ')
  const isCompose = name.endsWith('-compose') || words.startsWith('compose ')
  return (
    /^(system prune|volume (rm|remove|prune))\b/.test(words) ||
    (isCompose && has(args, /^down$/) && has(args, /^(-v|--volumes)$/))
  )
}

function deletesFromCluster({ name, args }: Invoked): boolean {
  if (name !== 'kubectl' || has(args, /^(--help|-h|--dry-run(=(client|server))?)$/)) return false
  return (
    parseOptions(args, 'n|namespace= context= kubeconfig= cluster= user= s|server= as= token=', true).operands[0]?.text ===
    'delete'
  )
}

const BY_HAND = 'If it is really meant, the user must run it themselves.'

export const BUILTIN_RULES: Record<RuleId, BuiltinRule> = {
  'format-disk': { level: 'critical', reason: 'would erase a disk', advice: BY_HAND, command: formatsDisk },
  'write-device': {
    level: 'critical',
    reason: 'would write to a block device',
    advice: `Write to an image file instead. ${BY_HAND}`,
    effect: ({ effect, hits }) =>
      effect.kind === 'overwrite' &&
      ((effect.into ? [effect.into] : effect.targets).some(
        ({ text }) => DISK.test(text) || /^\/dev\/\w*[\uFFFE\uFFFF]/.test(text),
      ) ||
        hits.some(({ place, stats }) => DISK.test(place) || stats?.isBlockDevice())),
  },
  'fork-bomb': {
    level: 'critical',
    reason: 'starts copies of itself without end',
    advice: 'Give the recursion a limit.',
    command: ({ isForkBomb }) => Boolean(isForkBomb),
  },
  'chmod-root': {
    level: 'critical',
    reason: 'would change the owner or mode of every file on the system',
    advice: 'Name the one folder that needs it.',
    command: changesRoot,
  },
  'download-to-shell': {
    level: 'medium',
    reason: 'runs a download unread',
    advice: 'Save the script to a file and show it to the user first.',
    command: runsDownload,
  },
  'force-push': {
    level: 'medium',
    reason: 'can destroy commits on the remote',
    advice: 'Push to a new branch, or use --force-with-lease.',
    command: forcesPush,
  },
  'private-key': {
    level: 'medium',
    reason: 'reads a private key',
    advice: 'Use the public key, or hand the path to the program that needs it.',
    command: readsKey,
  },
  'docker-prune': {
    level: 'medium',
    reason: 'deletes Docker data, which the trash cannot keep',
    advice: 'Remove containers or images by name.',
    command: prunesDocker,
  },
  'kubectl-delete': {
    level: 'medium',
    reason: 'deletes from a cluster, which the trash cannot undo',
    advice: 'Show the user the result of --dry-run=client.',
    command: deletesFromCluster,
  },
  'sudo-delete': {
    level: 'medium',
    reason: 'deletes as another user, whose files the trash may be unable to keep',
    advice: 'Delete without sudo.',
    effect: ({ effect }) => effect.kind === 'delete' && Boolean(effect.isElevated),
  },
}
