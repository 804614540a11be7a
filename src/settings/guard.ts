/** The guard's settings. Nothing here needs Node, so the browser can import it. */
import { TrashError } from '../base/errors.ts'
import type { RuleId } from './rules/index.ts'

export interface CustomRule {
  pattern: string
  reason: string
  /** A critical rule denies. A medium one, the default, follows `action`. */
  level?: 'critical' | 'medium'
}

export interface GuardSettings {
  enabled: boolean
  action: 'ask' | 'deny' | 'log'
  rules: CustomRule[]
  allow: string[]
  /** All built-in rules, or those listed. */
  disableBuiltin: boolean | RuleId[]
}

/** A script, an SQL file or a program file. */
export interface ScriptName {
  /** As `shortPath` gives it for the workspace. */
  file: string
  /** Which of a package's scripts it is. */
  name?: string
}

/** What the user can allow: one line that the guard would stop. The hash covers all that decides what the line does. */
export interface ScriptLine extends ScriptName {
  hash: string
}

export interface AllowedScript extends ScriptName {
  /** When it was last allowed, in milliseconds. */
  time: number
}

export const labelOf = ({ file, name }: ScriptName): string => (name === undefined ? file : `${file} (${name})`)

/**
 * A pattern that was pasted may hold spaces that no command has, and would then never match.
 * @throws TrashError naming the pattern.
 */
export function checkPattern(field: string, typed: string): string {
  const spaced = typed
    .replace(/\p{Zs}/gu, ' ')
    .replace(/[\u200B\u2060\uFEFF]/g, '')
    .trimStart()
  // A space after a backslash is meant.
  const pattern = spaced.trimEnd() + (/(?<!\\)\\ +$/.test(spaced) ? ' ' : '')
  if (pattern === '') throw new TrashError('pattern-empty', { field })
  try {
    RegExp(pattern)
    return pattern
  } catch (error) {
    throw new TrashError('pattern-invalid', { field, pattern, detail: (error as Error).message.replace(/^.*: /s, '') })
  }
}

export const checkRule = (rule: CustomRule): CustomRule => ({
  ...rule,
  pattern: checkPattern('guard.rules', rule.pattern),
  reason: rule.reason.trim(),
})

/** One rule for each pattern. Of two with the same pattern, the later one counts. */
export const distinctRules = (rules: CustomRule[]): CustomRule[] => [
  ...new Map(rules.map((rule) => [rule.pattern, rule])).values(),
]
