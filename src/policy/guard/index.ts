/** The guard: judges each simple command, and each call of an MCP tool, by the built-in rules and the user's own. */
import { quoted, quotedSource } from '../../base/text.ts'
import { type Reading, type SimpleCommand, textsOf } from '../../command/reading.ts'
import type { GuardSettings, ScriptLine } from '../../settings/guard.ts'
import { ruleOf } from '../../settings/rules/index.ts'
import type { Policy } from '../policy.ts'
import type { Reach } from '../reach.ts'
import { despiteFailure } from './created.ts'
import { type Invoked, invoked } from './forms.ts'
import { Launched } from './launchers.ts'
import { type McpCall, readMcpCall } from './mcp.ts'
import { matchAll } from './patterns.ts'
import { type Breach, type Circumstances, survey } from './survey.ts'

export interface Finding extends Pick<Breach, 'given' | 'isByName'> {
  /** A built-in rule's id, or a custom rule's pattern. */
  rule: string
  action: GuardSettings['action']
  /** The simple command as written, or the line with the statement. */
  source: string
  /** The file that has that line. */
  file?: string
  /** Names the rule, and says what the command would do. */
  message: string
  advice: string
  /** For a custom rule, what its author wrote. */
  reason?: string
  command?: Invoked
  /** Set if it comes from a script that the user can allow. `how` says so in a sentence. */
  allowable?: { lines: ScriptLine[]; how: string }
}

export const adviceOn = ({ advice, allowable }: Finding): string => (allowable ? `${advice} ${allowable.how}` : advice)

/** What a built-in rule and a custom one both have to say for a finding. */
type Broken = { rule: string; isCritical?: boolean; reason: string; advice: string }

/** For all custom rules together. */
const LONGEST_MS = 250
const SEVERITY = ['deny', 'ask', 'log']

type GuardPolicy = Pick<Policy, 'guard' | 'workspace'>

function findingOf({ rule, isCritical, reason, advice }: Broken, found: Omit<Breach, 'rule'>, guard: GuardSettings): Finding {
  const { source, file } = found
  const message = `Guard rule ${quoted(rule)}: ${quotedSource(source)} ${file ? `in ${quoted(file)} ` : ''}${reason}.`
  return { ...found, rule, action: isCritical ? 'deny' : guard.action, message, advice }
}

function builtinFindings(breaches: Breach[], guard: GuardSettings): Finding[] {
  const off = guard.disableBuiltin || []
  return breaches.flatMap((breach) => {
    const rule = ruleOf(breach.rule)
    if (!rule || off === true || off.includes(rule.id)) return []
    return findingOf({ ...rule, rule: rule.id, reason: rule.reason[0] }, breach, guard)
  })
}

function customFindings(commands: Invoked[], guard: GuardSettings, ignoresCase: boolean): Finding[] {
  const deadline = performance.now() + LONGEST_MS
  return guard.rules.flatMap(({ pattern, reason, level }) => {
    const texts = commands.map((command) => spellingsOf(command, /\\\||\[\|\]/.test(pattern)))
    const matches = performance.now() < deadline ? matchAll(pattern, ignoresCase, texts) : undefined
    // A pattern that cannot be decided counts as matching.
    const why = matches ? `is restricted: ${reason.replace(/\.$/, '')}` : 'took too long to check'
    const advice = matches ? 'Ask the user how to go on.' : 'Ask the user to simplify the pattern.'
    const broken = { rule: pattern, isCritical: level === 'critical', reason: why, advice }
    const matching = matches ? commands.filter((_, at) => matches[at]) : commands.slice(0, 1)
    return matching.map(({ source }) => ({ ...findingOf(broken, { source }, guard), reason }))
  })
}

/** Leaves out repeats and what the user allows, and puts the most severe first. */
function standing(findings: Finding[], commands: Invoked[], guard: GuardSettings, ignoresCase: boolean): Finding[] {
  // Two commands that are given the same statement stay apart, since only one of them may be allowed.
  const keyOf = ({ rule, source, given, command }: Finding): string => [rule, source, given?.path, command?.source].join('\0')
  let open = [...new Map(findings.map((finding) => [keyOf(finding), finding])).values()]
  const bySource = Map.groupBy(open.length > 0 ? commands : [], ({ source }) => source)
  // A statement is also excused with the command that is given it.
  const textsFor = ({ source, command }: Finding): string[] => [
    source,
    ...(bySource.get(command?.source ?? source) ?? []).flatMap((each) => spellingsOf(each, false)),
  ]
  for (const pattern of open.length > 0 ? guard.allow : []) {
    const excused = matchAll(pattern, ignoresCase, open.map(textsFor))
    open = open.filter((_, at) => !excused?.[at])
  }
  return open.toSorted((a, b) => SEVERITY.indexOf(a.action) - SEVERITY.indexOf(b.action))
}

function launchedBy(commands: SimpleCommand[]): Launched {
  const launched = new Launched()
  for (const command of commands) launched.add(invoked(command))
  return launched
}

/** The most severe finding comes first. */
export function judge(
  reading: Reading,
  reaches: Reach[],
  { guard, workspace }: GuardPolicy,
  ignoresCase: boolean,
  circumstances: Circumstances,
): Finding[] {
  if (!guard.enabled) return []
  const launched = launchedBy(reading.commands.concat(reading.passedOver))
  const { commands } = launched
  const { breaches } = survey(launched, reading, reaches, circumstances, workspace)
  const findings = [...builtinFindings(breaches, guard), ...customFindings(commands, guard, ignoresCase)]
  return standing(findings, commands, guard, ignoresCase)
}

/** The user's own rules are about commands, and are not tried on a tool's name. */
export function judgeMcpCall(call: McpCall, { guard, workspace }: GuardPolicy, circumstances: Circumstances = {}): Finding[] {
  if (!guard.enabled) return []
  const { breaches, commands, isRemote } = readMcpCall(call)
  const launched = new Launched()
  for (const text of commands) launched.addText(text, `${call.name}: ${text}`, isRemote ? 'remote' : undefined)
  const inCommands = survey(launched, { effects: [], writes: [], scripts: [] }, [], circumstances, workspace).breaches
  return standing(builtinFindings([...breaches, ...inCommands], guard), [], guard, false)
}

const LONGEST_LIST = 50
const MAY_CREATE =
  /\b(docker|podman|nerdctl|kube\w+|oc|helm|kind|k3d|minikube|create\w*|get-credentials|update-kubeconfig|export)\b/i

/**
 * The keys of what a call has created if it ends with the status 0. That status speaks only for the commands at the end of
 * `text` that `&&` joins. Any other may have failed, because the user had something of that name.
 */
export function createdBy(reading: Reading, text: string): string[] {
  if (!MAY_CREATE.test(text)) return []
  const { creations } = survey(launchedBy(reading.commands), reading, [], { text })
  const sources = [...new Set(reading.commands.slice(-LONGEST_LIST).map(({ source }) => source))]
  const longestFirst = sources.filter(Boolean).toSorted((a, b) => b.length - a.length)
  const lastList = new Set<string>()
  let rest = `${text.trimEnd()} &&`
  while (creations.length > 0 && rest.endsWith('&&')) {
    const list = rest.slice(0, -2).trimEnd()
    const last = longestFirst.find((source) => list.endsWith(source))
    if (last === undefined) break
    lastList.add(last)
    rest = list.slice(0, -last.length).trimEnd()
  }
  return creations.flatMap(({ keys, command }) => (lastList.has(command.source) ? keys : despiteFailure(keys)))
}

/** A command as written, and as its program gets it. A pattern with a pipe in it also sees the whole pipeline. */
function spellingsOf({ source, words, pipeline }: SimpleCommand, withPipeline: boolean): string[] {
  return [source, textsOf(words).join(' '), ...(withPipeline && pipeline ? [pipeline] : [])]
}
