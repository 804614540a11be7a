/** The guard's settings. Nothing here needs Node, so the browser can import it. */
import { TrashError } from '../base/errors.ts'

/** The built-in rules that can be turned off. `policy/guard/rules` says what each is. */
export const RULE_IDS = [
  'format-disk',
  'write-device',
  'fork-bomb',
  'chmod-root',
  'wipe-system',
  'delete-volume',
  'system-settings',
  'download-to-shell',
  'sudo-delete',
  'database-drop',
  'database-all-rows',
  'database-flush',
  'database-reset',
  'docker-prune',
  'docker-remove',
  'kubectl-delete',
  'delete-machine',
  'force-push',
  'delete-remote-ref',
  'delete-on-forge',
  'unpublish',
  'publish',
  'remote-delete',
  'remote-sync',
  'private-key',
  'delete-secret',
  'delete-data',
  'delete-backup',
  'http-delete',
  'storage-delete',
  'cloud-delete',
  'infrastructure-destroy',
  'unattended-apply',
] as const

export type RuleId = (typeof RULE_IDS)[number]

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
