/** The guard: judges each simple command by the built-in rules and the user's own. */
import { createContext, runInContext } from 'node:vm'
import { unless } from '../../base/errors.ts'
import { clipped, quoted } from '../../base/text.ts'
import { type Reading, type SimpleCommand, textsOf } from '../../command/reading.ts'
import type { GuardSettings } from '../../settings/guard.ts'
import type { Reach } from '../reach.ts'
import { breachesIn } from './checks.ts'
import { type Invoked, invoked } from './forms.ts'
import { Launched } from './launchers.ts'

export interface Finding {
  /** A built-in rule's id, or a custom rule's pattern. */
  rule: string
  action: GuardSettings['action']
  /** The simple command, as written. */
  source: string
  /** Names the rule, and says what the command would do. */
  message: string
  advice: string
  command?: Invoked
}

/** What a built-in rule and a custom one both have to say for a finding. */
type Broken = { rule: string; isCritical?: boolean; reason: string; advice: string }

/** For all custom rules together. */
const LONGEST_MS = 250
const SEVERITY = ['deny', 'ask', 'log']

/** The most severe finding comes first. */
export function judge(reading: Reading, reaches: Reach[], guard: GuardSettings, ignoresCase: boolean): Finding[] {
  if (!guard.enabled) return []
  const findings = new Map<string, Finding>()
  const found = ({ rule, isCritical, reason, advice }: Broken, source: string, command?: Invoked): void => {
    const message = `Guard rule ${quoted(rule)}: ${quoted(clipped(source, 120))} ${reason}.`
    findings.set(`${rule}\0${source}`, { rule, action: isCritical ? 'deny' : guard.action, source, message, advice, command })
  }

  const launched = new Launched()
  for (const command of reading.commands.concat(reading.passedOver)) launched.add(invoked(command))
  const { commands } = launched
  const off = guard.disableBuiltin || []
  if (off !== true) {
    for (const { rule, source, command } of breachesIn(launched, reaches)) {
      if (!off.includes(rule.id)) found({ ...rule, rule: rule.id, reason: rule.reason[0] }, source, command)
    }
  }

  const deadline = performance.now() + LONGEST_MS
  for (const { pattern, reason, level } of guard.rules) {
    const texts = commands.map((command) => spellingsOf(command, /\\\||\[\|\]/.test(pattern)))
    const matches = performance.now() < deadline ? matchAll(pattern, ignoresCase, texts) : undefined
    // A pattern that cannot be decided counts as matching.
    const why = matches ? `is restricted: ${reason.replace(/\.$/, '')}` : 'took too long to check'
    const advice = matches ? 'Ask the user how to go on.' : 'Ask the user to simplify the pattern.'
    for (const { source } of matches ? commands.filter((_, at) => matches[at]) : commands.slice(0, 1)) {
      found({ rule: pattern, isCritical: level === 'critical', reason: why, advice }, source)
    }
  }

  let open = [...findings.values()]
  const bySource = Map.groupBy(open.length > 0 ? commands : [], ({ source }) => source)
  for (const pattern of open.length > 0 ? guard.allow : []) {
    const texts = open.map(({ source }) => [source, ...(bySource.get(source) ?? []).flatMap((each) => spellingsOf(each, false))])
    const excused = matchAll(pattern, ignoresCase, texts)
    open = open.filter((_, at) => !excused?.[at])
  }
  return open.toSorted((a, b) => SEVERITY.indexOf(a.action) - SEVERITY.indexOf(b.action))
}

/** A command as written, and as its program gets it. A pattern with a pipe in it also sees the whole pipeline. */
function spellingsOf({ source, words, pipeline }: SimpleCommand, withPipeline: boolean): string[] {
  return [source, textsOf(words).join(' '), ...(withPipeline && pipeline ? [pipeline] : [])]
}

/** For one pattern, since a regular expression can backtrack for ever. */
const LIMIT_MS = 50

/** Only `vm` can interrupt a running match. It is used for that alone: the code is ours. */
let context: { run?: () => unknown } | undefined

/** Which of `texts` the pattern matches, or undefined if it took too long. */
function matchAll(pattern: string, ignoresCase: boolean, texts: string[][]): boolean[] | undefined {
  const regex = new RegExp(pattern, ignoresCase ? 'i' : '')
  const sandbox = (context ??= createContext({}))
  sandbox.run = () => texts.map((forms) => forms.some((form) => regex.test(form)))
  return unless(['ERR_SCRIPT_EXECUTION_TIMEOUT'], () => runInContext('run()', sandbox, { timeout: LIMIT_MS }))
}
