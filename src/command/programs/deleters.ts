/** Programs whose job is to delete what they are given. */
import { type ParsedOptions, parseOptions } from '../options.ts'
import { type Depth, isKnown, somethingBeside, type Word } from '../reading.ts'
import type { Program, Run } from './index.ts'

/** `rm` and `rmdir` themselves reject these operands. */
const isRejected = ({ text }: Word): boolean => /^$|(^|\/)\.\.?\/*$/.test(text)

function remove(run: Run, parsed: ParsedOptions, depth: Depth, isQuiet: boolean): void {
  const { options, operands } = parsed
  if (options.has('help') || options.has('version')) return run.only('reads')
  const targets = operands.filter((word) => !isRejected(word))
  const exposed = operands.slice(0, parsed.exposed).filter((word) => !isRejected(word)).length
  const unsure =
    Boolean(run.unsure) ||
    targets.length < operands.length ||
    targets.length === 0 ||
    (parsed.needsGnu && run.platform !== 'linux')
  const plain = isQuiet && !parsed.hasUnknownOption ? { ignoresMissing: options.has('f'), unsure } : undefined
  // A hole among the options may turn out to be -r.
  run.deletes(targets, parsed.hasUnknownOption && depth === 'file' ? 'tree' : depth, { plain, exposed })
  run.only('nothing')
}

const RM = 'f|force r|R|recursive d|dir i|I|interactive v|verbose x|one-file-system preserve-root no-preserve-root help version'

/** Node's tools for deleting match patterns themselves, also quoted ones, and take folders whole. */
function removesMatches(run: Run): void {
  const { options, operands } = parseOptions(run.args, 'none|h|help|version|dry-run')
  if (options.has('none')) return
  const asShellWord = (word: Word): Word => {
    if (word.glob !== undefined || !/[*?{]/.test(word.text)) return word
    const pattern = { text: word.text.replace('{', '*'), glob: word.text }
    return /\*\*|[{(]/.test(word.text) ? { text: somethingBeside(pattern) } : pattern
  }
  run.deletes(operands.filter(({ text }) => /^[^!]/.test(text)).map(asShellWord), 'tree')
}

export const DELETERS: Record<string, Program> = {
  'del-cli': removesMatches,
  rimraf: removesMatches,

  rm(run) {
    const parsed = parseOptions(run.args, RM)
    const { options } = parsed
    const depth = options.has('r') ? 'tree' : options.has('d') ? 'empty' : 'file'
    remove(run, parsed, depth, !options.has('v') && !options.has('i') && !options.has('x'))
  },

  rmdir(run) {
    const parsed = parseOptions(run.args, 'p|parents v|verbose ignore-fail-on-non-empty help version')
    // With a slash at its end a target matches only a folder, and rmdir removes nothing else.
    const operands = parsed.operands.map((word) =>
      word.text && isKnown(word.text) ? { text: `${word.text}/`, glob: word.glob && `${word.glob}/` } : word,
    )
    remove({ ...run, unsure: run.unsure || parsed.options.has('p') }, { ...parsed, operands }, 'empty', true)
  },

  unlink(run) {
    const parsed = parseOptions(run.args, 'help version')
    // It takes exactly one name, and a glob may give it more.
    const unsure = run.unsure || parsed.operands.length !== 1 || parsed.operands[0]?.glob !== undefined
    remove({ ...run, unsure }, parsed, 'file', true)
  },
}
