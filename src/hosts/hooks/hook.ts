/** A `PreToolUse` hook for Codex and Claude Code. It cannot keep files, so it sends deletions to `safety-trash remove`. */
import { readFileSync, writeSync } from 'node:fs'
import { UNCONFINED } from '../../policy/sandbox.ts'
import { DEFAULT_PWSH, type PowerShell } from '../../command/read.ts'
import { causeOf, sentenceOf } from '../../base/errors.ts'
import { toBytes } from '../../base/names.ts'
import { isWithin, shortPath } from '../../base/paths.ts'
import { printable } from '../../base/text.ts'
import { type Verdict, verdictOn } from '../../policy/verdict.ts'
import { projectAt } from '../cli/project.ts'

interface HookEvent {
  tool_name?: unknown
  tool_input?: { command?: unknown }
  cwd?: unknown
}

const MOST_PATHS = 40

/** Few commands need the parser, and the modules for starting a process are slow to load. */
let parser: Promise<PowerShell['parser']> | undefined
const powerShell: PowerShell = {
  executable: DEFAULT_PWSH,
  parser: {
    parse: async (...args) =>
      (await (parser ??= import('../../command/pwsh/parser.ts').then(({ PwshParser }) => new PwshParser()))).parse(...args),
  },
}

function bashQuoted(text: string): string {
  if (/^[\w@%+=:,./-]+$/.test(text)) return text
  if (printable(text) === text) return `'${text.replaceAll("'", String.raw`'\''`)}'`
  return `$'${[...toBytes(text)].map((byte) => (/[\w ./-]/.test(String.fromCharCode(byte)) ? String.fromCharCode(byte) : `\\x${byte.toString(16).padStart(2, '0')}`)).join('')}'`
}

/** PowerShell takes typographic quotes for quotes too. */
const pwshQuoted = (text: string): string => `'${text.replace(/['‘’‚‛]/g, '$&$&')}'`

function adviceFor({ targets, unresolved }: Verdict, cwd: string, quote: (text: string) => string): string {
  const deleted = targets.filter(({ action }) => action === 'delete')
  const isExact =
    unresolved.length === 0 && deleted.length > 0 && deleted.length <= MOST_PATHS && deleted.every(({ partly }) => !partly)
  if (!isExact) {
    return 'This would delete files for good. List them first, and then move them to the trash with: safety-trash remove <path>...'
  }
  const paths = deleted.map(({ path }) => (isWithin(cwd, path) ? shortPath(cwd, path).replace(/^[-~]/, './$&') : path))
  return `This would delete files for good. Move them to the trash instead, where they can be restored: safety-trash remove ${paths.map(quote).join(' ')}`
}

async function objectionTo({ tool_name: tool, tool_input: input, cwd: given }: HookEvent): Promise<string | undefined> {
  if (typeof input !== 'object' || input === null) throw new Error('it has no tool_input')
  // Codex sends a patch under the same key.
  if (input.command === undefined || tool === 'apply_patch') return undefined
  const command = Array.isArray(input.command) ? input.command.map((word) => bashQuoted(String(word))).join(' ') : input.command
  if (typeof command !== 'string') throw new Error('tool_input.command is not text')

  const { cwd, configuration } = await projectAt(typeof given === 'string' && given ? given : process.cwd())
  if (configuration.settings.bypass) return undefined
  const shell = /^(powershell|pwsh)$/i.test(String(tool)) ? 'pwsh' : 'bash'
  const verdict = await verdictOn({ command, shell, cwd, sandbox: UNCONFINED, powerShell }, configuration)
  if (verdict.verdict !== 'allow' && verdict.rule !== undefined) {
    return `${verdict.reason}${verdict.verdict === 'ask' ? ' Ask the user to run it.' : ''}`
  }
  if (verdict.deletes) {
    return [adviceFor(verdict, cwd, shell === 'pwsh' ? pwshQuoted : bashQuoted), ...configuration.problems.map(sentenceOf)].join(
      '\n',
    )
  }
  return verdict.verdict === 'deny' ? verdict.reason : undefined
}

/** Both agents take exit code 2 for a denial, so a failure here never lets a command through. */
export async function hook(): Promise<void> {
  try {
    const reason = await objectionTo(JSON.parse(new TextDecoder().decode(readFileSync(0))) ?? {})
    const output = { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason: reason?.toWellFormed() }
    if (reason) writeSync(1, `${JSON.stringify({ hookSpecificOutput: output })}\n`)
  } catch (error) {
    writeSync(2, `safety-trash hook: the event could not be read: ${printable(causeOf(error))}\n`)
    process.exitCode = 2
  }
}
