/** What would become of a command, for a person who asks. Nothing is run and nothing changes. */
import { relative } from 'node:path'
import { type Failure, failure, sentenceOf, TrashError } from '../base/errors.ts'
import { isWithin } from '../base/paths.ts'
import { quoted } from '../base/text.ts'
import { type PowerShell, readCommand, shellStartIn } from '../command/read.ts'
import { type ShellName, sparesFolder } from '../command/reading.ts'
import type { Configuration } from '../settings/configuration.ts'
import { decide, type Decision, needsKeeping } from './decide.ts'
import { type Policy, policyOf } from './policy.ts'
import type { Reach } from './reach.ts'
import type { Sandbox } from './sandbox.ts'

export interface Verdict {
  verdict: 'allow' | 'ask' | 'deny'
  /** The rule that has the last word. With "allow" it only logs. */
  rule?: string
  reason?: string
  /** The same as data, unless a rule is the reason. */
  cause?: Failure
  /** It holds a recognised deletion of something protected. */
  deletes: boolean
  /** What exists now and would be destroyed. With `partly`, only some of what is in it. */
  targets: { path: string; action: 'delete' | 'overwrite'; partly: boolean }[]
  /** The deletions whose targets only running the command would tell, as written. */
  unresolved: string[]
}

export interface Question {
  command: string
  shell: ShellName
  cwd: string
  sandbox: Sandbox
  powerShell: PowerShell
  /** Real paths. The command is denied if it may reach one. */
  guarded?: string[]
}

const because = (cause: Failure): Pick<Verdict, 'reason' | 'cause'> => ({ reason: sentenceOf(cause), cause })

export async function verdictOn(
  { command, shell, cwd, sandbox, powerShell, guarded = [] }: Question,
  configuration: Configuration,
): Promise<Verdict> {
  try {
    const reading = await readCommand(command, shell, shellStartIn(cwd, process.env), powerShell)
    const policy = policyOf(configuration, sandbox)
    const decision = await decide(reading, policy, shell === 'pwsh')
    const verdict = verdictOf(decision, policy)
    const reached = guarded.find((path) => decision.reaches.some((reach) => reaches(reach, path)))
    return reached === undefined || verdict.verdict === 'deny'
      ? verdict
      : { ...verdict, verdict: 'deny', rule: 'protect', reason: `The command may reach ${quoted(reached)}, which is protected.` }
  } catch (error) {
    if (!(error instanceof TrashError)) throw error
    return { verdict: 'deny', ...because(error.failure), deletes: false, targets: [], unresolved: [] }
  }
}

/** What a host would do, which looks at the settings before it asks for a verdict. */
export function underSettings(verdict: Verdict, { settings, problems: [problem] }: Configuration): Verdict {
  if (settings.bypass) return { ...verdict, verdict: 'allow', rule: undefined, ...because(failure('bypassed')) }
  return problem && verdict.deletes ? { ...verdict, verdict: 'deny', rule: undefined, ...because(problem) } : verdict
}

function reaches({ hits, isAnywhere }: Reach, path: string): boolean {
  return (
    isAnywhere ||
    hits.some(
      ({ place, depth, namesStart = '' }) =>
        isWithin(path, place) || (!sparesFolder(depth) && isWithin(place, path) && relative(place, path).startsWith(namesStart)),
    )
  )
}

export function verdictOf(decision: Decision, policy: Policy): Verdict {
  const [worst] = decision.findings
  const deletions = decision.reaches.filter((reach) => reach.effect.kind === 'delete' && needsKeeping(reach, policy))
  const targets = new Map<string, Verdict['targets'][number]>()
  for (const { effect, hits } of decision.reaches) {
    for (const { place, stats, depth, isIfEmpty } of hits) {
      if (!stats || isIfEmpty || (stats.isDirectory() && sparesFolder(depth))) continue
      targets.set(place, {
        path: place,
        action: effect.kind,
        partly: (depth === 'some' || depth === 'contents') && stats.isDirectory() && targets.get(place)?.partly !== false,
      })
    }
  }
  const unresolved = deletions.filter(({ isAnywhere }) => isAnywhere).map(({ effect }) => effect.source)
  const found = { deletes: deletions.length > 0, targets: [...targets.values()], unresolved: [...new Set(unresolved)] }
  if (decision.kind === 'refuse') {
    return {
      verdict: 'deny',
      rule: worst?.action === 'deny' ? worst.rule : undefined,
      reason: decision.reason,
      cause: decision.cause,
      ...found,
    }
  }
  if (worst?.action !== 'ask' && found.deletes && policy.isReviewed) {
    return { verdict: 'ask', ...because(failure('needs-review')), ...found }
  }
  return { verdict: worst?.action === 'ask' ? 'ask' : 'allow', rule: worst?.rule, reason: worst?.message, ...found }
}
