/** The guard: judges each simple command by the built-in rules and the user's own. */
import type { Reading, SimpleCommand } from '../../command/reading.ts'
import type { GuardSettings, RuleId } from '../../settings/guard.ts'
import { clipped, quoted } from '../../base/text.ts'
import type { Reach } from '../reach.ts'
import { matchAll } from './patterns.ts'
import { BUILTIN_RULES, invoked } from './rules.ts'

export interface Finding {
  /** A built-in rule's id, or a custom rule's pattern. */
  rule: string
  action: GuardSettings['action']
  /** The simple command, as written. */
  source: string
  /** Names the rule, and says what the command would do. */
  message: string
  advice: string
}

const RULES = Object.entries(BUILTIN_RULES)
/** For all custom rules together. */
const LONGEST_MS = 250
const SEVERITY = ['deny', 'ask', 'log']

/** The most severe finding comes first. */
export function judge({ commands }: Reading, reaches: Reach[], guard: GuardSettings, ignoresCase: boolean): Finding[] {
  if (!guard.enabled) return []
  const findings = new Map<string, Finding>()
  const found = (rule: string, level: string | undefined, source: string, reason: string, advice: string): void => {
    const message = `Guard rule ${quoted(rule)}: ${quoted(clipped(source, 120))} ${reason}.`
    findings.set(`${rule}\0${source}`, { rule, action: level === 'critical' ? 'deny' : guard.action, source, message, advice })
  }

  const rules = RULES.filter(([id]) =>
    Array.isArray(guard.disableBuiltin) ? !guard.disableBuiltin.includes(id as RuleId) : !guard.disableBuiltin,
  )
  for (const command of commands.map(invoked)) {
    for (const [id, rule] of rules) if (rule.command?.(command)) found(id, rule.level, command.source, rule.reason, rule.advice)
  }
  for (const reach of reaches) {
    for (const [id, rule] of rules) if (rule.effect?.(reach)) found(id, rule.level, reach.effect.source, rule.reason, rule.advice)
  }

  const deadline = performance.now() + LONGEST_MS
  for (const { pattern, reason, level } of guard.rules) {
    const texts = commands.map((command) => formsOf(command, /\\\||\[\|\]/.test(pattern)))
    const matches = performance.now() < deadline ? matchAll(pattern, ignoresCase, texts) : undefined
    // A pattern that cannot be decided counts as matching.
    const [why, advice] = matches
      ? [`is restricted: ${reason.replace(/\.$/, '')}`, 'Ask the user how to go on.']
      : ['took too long to check', 'Ask the user to simplify the pattern.']
    for (const { source } of matches ? commands.filter((_, at) => matches[at]) : commands.slice(0, 1)) {
      found(pattern, level, source, why, advice)
    }
  }

  let open = [...findings.values()]
  const bySource = Map.groupBy(open.length > 0 ? commands : [], ({ source }) => source)
  for (const pattern of open.length > 0 ? guard.allow : []) {
    const excused = matchAll(
      pattern,
      ignoresCase,
      open.map(({ source }) => [source, ...(bySource.get(source) ?? []).flatMap((command) => formsOf(command, false))]),
    )
    open = open.filter((_, at) => !excused?.[at])
  }
  return open.toSorted((a, b) => SEVERITY.indexOf(a.action) - SEVERITY.indexOf(b.action))
}

/** A command as written, and as its program gets it. A pattern with a pipe in it also sees the whole pipeline. */
function formsOf({ source, words, pipeline }: SimpleCommand, withPipeline: boolean): string[] {
  return [source, words.map(({ text }) => text).join(' '), ...(withPipeline && pipeline ? [pipeline] : [])]
}
