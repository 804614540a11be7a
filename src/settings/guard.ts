/** The guard's settings. */
import z from '@deepseek-ai/schemastery'
import { TrashError } from '../base/errors.ts'
import { RULE_IDS } from './guard-rules.ts'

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

export const CustomRuleSchema = z.object({
  pattern: z.string().required().description('A regular expression, tried on each simple command.'),
  reason: z.string().required(),
  level: z.union(['critical', 'medium']),
})

export const GuardSchema = z.object({
  enabled: z.boolean().default(true).description('Stop commands that no trash can undo.'),
  action: z.union(['ask', 'deny', 'log']).default('ask').description('What a medium rule does.'),
  rules: z.array(CustomRuleSchema.required()).default([]),
  allow: z.array(z.string()).default([]).description('Regular expressions for simple commands that no rule applies to.'),
  disableBuiltin: z.union([z.boolean(), z.array(z.union(RULE_IDS))]).default(false),
})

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
