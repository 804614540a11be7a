/**
 * The forms of bash that do no more than their programs do. Bash can run code from many places, such as a subscript,
 * `PS4` or `mapfile -C`, and no list of those is complete. So this lists what is harmless, and all else is scanned.
 */
import type { AndOr, Command, ParsedScript, PipelineNode, Redirection, Word, WordPart } from 'unbash'
import { BUILTINS } from './builtins.ts'

const PLAIN_BUILTINS = new Set(['cd', 'pwd', 'echo', 'true', 'false', ':', 'type'])

/** Written out, with or without quotes. */
const FILE_NAME = /^(['"]?)(?!\/dev|\/proc)[\w./@+ -]+\1$/

export function hasPlainForm({ commands }: ParsedScript): boolean {
  return commands.every(({ command, background }) => !background && isPlainNode(command))
}

function isPlainNode(node: PipelineNode | AndOr): boolean {
  if (node.type === 'AndOr' || node.type === 'Pipeline') return node.commands.every(isPlainNode)
  return node.type === 'Command' && isPlainCommand(node)
}

function isPlainCommand({ name, prefix, args, redirects }: Command): boolean {
  if (!name || prefix.length > 0 || !/^[\w./:-]+$/.test(name.text)) return false
  const isLookUp = name.text === 'command' && args[0]?.text === '-v'
  const isOtherBuiltin =
    (BUILTINS.has(name.text) && !PLAIN_BUILTINS.has(name.text)) ||
    /^(builtin|command|exec|export|local|declare|typeset|readonly)$/.test(name.text)
  return (
    (isLookUp || !isOtherBuiltin) &&
    args.every((arg) => arg.type === 'Word' && isPlainWord(arg)) &&
    redirects.every(isPlainRedirect)
  )
}

const isPlainWord = ({ parts = [] }: Pick<Word, 'parts'>): boolean => parts.every(isPlainPart)

function isPlainPart(part: WordPart): boolean {
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
    case 'SimpleExpansion':
      return true
    case 'DoubleQuoted':
    case 'Glob':
    case 'BraceExpansion':
      return isPlainWord(part)
    case 'ParameterExpansion':
      return /^\$\{\w+\}$/.test(part.text)
    default:
      return false
  }
}

/** Opening `/dev/stdout` or `/dev/fd/3` empties the file that it stands for. A write to any other file is read as one. */
function isPlainRedirect(redirect: Redirection): boolean {
  if (redirect.descriptor && redirect.descriptor.type !== 'FileDescriptor') return false
  if (redirect.type === 'HereDoc') return isPlainWord(redirect.body)
  const { operator, target } = redirect
  if (!target) return false
  if (operator === '<' || operator === '<<<') return isPlainWord(target)
  if (/^(&?>>?|>\|)$/.test(operator) && FILE_NAME.test(target.text)) return true
  return target.text === '/dev/null' || (operator.endsWith('&') && /^[12]$/.test(target.text))
}
