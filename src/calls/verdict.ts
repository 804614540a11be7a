/** What would become of a command, for a person who asks. Nothing is run and nothing changes. */
import { relative } from 'node:path'
import { type Failure, failure, sentenceOf } from '../base/errors.ts'
import { isWithin } from '../base/paths.ts'
import { quoted } from '../base/text.ts'
import { type PowerShell, readCommand, shellStartIn } from '../command/read.ts'
import { type ShellName, sparesFolder } from '../command/reading.ts'
import type { Reach } from '../policy/reach.ts'
import type { Sandbox } from '../policy/sandbox.ts'
import type { Configuration } from '../settings/configuration.ts'
import { type Admission, admit, type ReadCommand } from './admit.ts'

/** `rule` is the rule that has the last word, and always comes with a reason. With "allow" it only logs. */
export type Verdict = Judged & ({ rule: string; reason: string } | { rule?: undefined; reason?: string })

interface Judged {
  verdict: 'allow' | 'ask' | 'deny'
  /** The reason as data, unless a rule is the reason. */
  cause?: Failure
  /** It holds a recognised deletion of something protected. */
  deletes: boolean
  /** What exists now and would be destroyed. With `partly`, only some of what is in it. */
  targets: { path: string; action: 'delete' | 'overwrite'; partly: boolean }[]
  /** The deletions whose targets only running the command would tell, as written. */
  unresolved: string[]
}

export interface TriedCommand {
  command: string
  shell: ShellName
  cwd: string
  sandbox: Sandbox
  powerShell: PowerShell
  /** Real paths. The command is denied if it may reach one. */
  guarded?: string[]
}

const because = (cause: Failure): { reason: string; cause: Failure } => ({ reason: sentenceOf(cause), cause })

/** It judges the command also while the setting `bypass` is on. */
export function admissionOf(
  { command, shell, cwd, sandbox, powerShell }: TriedCommand,
  { settings, ...configuration }: Configuration,
): Promise<Admission> {
  const read = async (): Promise<ReadCommand> => ({
    shell,
    reading: await readCommand(command, shell, shellStartIn(cwd, process.env), powerShell),
  })
  return admit(
    { kind: 'command', command, read },
    {
      configuration: { ...configuration, settings: { ...settings, bypass: false } },
      sandbox,
      canMove: true,
      user: 'asked-by-host',
    },
  )
}

export async function verdictOn(tried: TriedCommand, configuration: Configuration): Promise<Verdict> {
  const admission = await admissionOf(tried, configuration)
  const verdict = verdictOf(admission)
  const reached = tried.guarded?.find((path) => admission.decision?.reaches.some((reach) => reaches(reach, path)))
  if (reached === undefined || verdict.verdict === 'deny') return verdict
  return { ...verdict, verdict: 'deny', rule: 'protect', reason: `The command may reach ${quoted(reached)}, which is protected.` }
}

/** What a host would do, which under `bypass` asks for no verdict. */
export function underSettings(verdict: Verdict, { settings }: Configuration): Verdict {
  return settings.bypass ? { ...verdict, verdict: 'allow', rule: undefined, ...because(failure('bypassed')) } : verdict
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

export function verdictOf(admission: Admission): Verdict {
  const { findings: [worst] = [], reaches: all = [], deletions = [] } = admission.decision ?? {}
  const targets = new Map<string, Verdict['targets'][number]>()
  for (const { effect, hits } of all) {
    for (const { place, stats, depth, isIfEmpty } of hits) {
      if (!stats || isIfEmpty || (stats.isDirectory() && sparesFolder(depth))) continue
      const partly = (depth === 'some' || depth === 'contents') && stats.isDirectory() && targets.get(place)?.partly !== false
      targets.set(place, { path: place, action: effect.kind, partly })
    }
  }
  const unresolved = new Set(deletions.filter(({ isAnywhere }) => isAnywhere).map(({ effect }) => effect.source))
  const found = { deletes: deletions.length > 0, targets: [...targets.values()], unresolved: [...unresolved] }
  if (admission.kind === 'refuse') {
    const { reason, cause } = admission
    return { verdict: 'deny', rule: worst?.action === 'deny' ? worst.rule : undefined, reason, cause, ...found }
  }
  // A command that could not be checked must not pass for harmless.
  if (admission.trouble) return { verdict: 'deny', reason: admission.trouble, ...found }
  if (admission.toAsk?.length === 0) return { verdict: 'ask', ...because(failure('needs-review')), ...found }
  const verdict = admission.toAsk ? 'ask' : 'allow'
  return worst ? { verdict, rule: worst.rule, reason: worst.message, ...found } : { verdict, ...found }
}
