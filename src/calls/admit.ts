/**
 * Decides about a tool call, for every host: reads it, applies the settings and the guard, and asks the user where it
 * must. It changes nothing, since another plugin or the user may still say no.
 */
import { existsSync } from 'node:fs'
import { logFailure } from '../base/debug-log.ts'
import { type Failure, failure, failureOf, sentenceOf, TrashError } from '../base/errors.ts'
import { realPath, realPlace } from '../base/files.ts'
import type { Reading, ShellName } from '../command/reading.ts'
import { factsOf } from '../command/remote.ts'
import { claimsOf } from '../policy/claims.ts'
import { decide, type Decision, OPAQUE, reachesOf } from '../policy/decide.ts'
import { mentionsDeletion } from '../policy/deletion-words.ts'
import { adviceOn, createdBy, type Finding, judgeMcpCall } from '../policy/guard/index.ts'
import type { McpCall } from '../policy/guard/mcp.ts'
import { type Policy, policyOf } from '../policy/policy.ts'
import { reachesTrash } from '../policy/protected.ts'
import { namedBy, type Reach } from '../policy/reach.ts'
import { type Sandbox, UNCONFINED } from '../policy/sandbox.ts'
import type { Configuration } from '../settings/configuration.ts'
import { type GuardEvent, guardEventsFor } from '../store/guard-events.ts'
import type { Keeping } from './failing.ts'
import { notCheckedReason, notCoveredLine } from './notes.ts'

/** What a call may do, in the three kinds that every host's tools come down to. */
export type ToolCall =
  | { kind: 'command'; command: string; read(): Promise<ReadCommand> }
  /** With `isEdit`, the model has read the files, or the tool changes only the lines that it quotes. */
  | { kind: 'files'; paths: string[]; isEdit?: boolean }
  /** It runs code that cannot be read, as an MCP tool does. */
  | { kind: 'opaque'; folder: string; mcp?: McpCall }

export interface ReadCommand {
  reading: Reading
  shell: ShellName
  /** For a shell that lives on between calls: the command as read in the folder where that shell probably is. */
  likely?: { reading: Reading; folders: string[]; isSure: boolean }
}

export type Consent = 'yes' | 'no' | 'nobody' | 'stopped'

/** A user whom we can ask ourselves, and wait for. */
export interface User {
  /** Whether they have allowed a rule of the guard for the whole session. */
  isAllowed(rule: string): boolean
  ask(findings: Finding[]): Promise<Consent>
  /** Returns the paths that they keep. @throws TrashError if the deletion must not go ahead. */
  review(reaches: Reach[], policy: Policy): Promise<string[]>
}

/** What a host can do for one call. All that differs between hosts in a decision follows from this. */
export interface Host {
  configuration: Configuration
  /** Absent if it is not known. A deletion whose targets cannot be known is then covered as a script is. */
  sandbox?: Sandbox
  /** The command is sure to run at once, so its targets can be moved and stand-ins left for it. */
  canMove: boolean
  /** With `asked-by-host`, the host puts the question itself, after we have answered. */
  user: User | 'asked-by-host' | 'absent'
  /** The trash folders that the settings no longer name. It is asked only about a command that deletes. */
  sessionFolders?(): Promise<string[]>
  /** The `creates` of the session's earlier calls. */
  created?: readonly string[]
}

interface Refused {
  kind: 'refuse'
  /** For the model: the cause and the way forward. */
  reason: string
  /** The same as data, unless a rule of the guard is the reason. */
  cause?: Failure
}

export interface Admitted {
  kind: 'run'
  /** Absent if the call needs no `begin` and `end`. */
  keeping?: Keeping
  /** The call may run only if the host's own question gets a yes. With no findings, that question is the review. */
  toAsk?: Finding[]
  /** A line for the model, if the call runs uncovered. */
  trouble?: string
  /** The containers, databases and clusters that it has created if it ends with the status 0, as the guard's keys. */
  creates?: string[]
}

/** The answer about one call. The host records `guardEvents` once it is clear that the call is refused or runs. */
export type Admission = (Refused | Admitted) & { decision?: Decision; guardEvents?: GuardEvent[] }

const refuseFor = (cause: Failure): Refused => ({ kind: 'refuse', reason: sentenceOf(cause), cause })

const deletes = ({ effects }: Reading): boolean => effects.some(({ kind }) => kind === 'delete')

/** It never throws. A fault, also one in making `host`, neither lets a recognised deletion through nor blocks a harmless call. */
export async function admit(call: ToolCall, host: Host | Promise<Host>): Promise<Admission> {
  try {
    return await admitIn(await host, call)
  } catch (error) {
    return error instanceof TrashError ? refuseFor(error.failure) : afterFault(call, error)
  }
}

async function admitIn(host: Host, call: ToolCall): Promise<Admission> {
  const { configuration, sandbox = UNCONFINED } = host
  if (configuration.settings.bypass) return { kind: 'run' }
  if (call.kind === 'command') return admitCommand(host, call.command, await call.read())
  if (call.kind === 'opaque') return admitOpaque(host, call.folder, call.mcp)
  const write = filesToKeep(call.paths, policyOf(configuration, sandbox))
  return { kind: 'run', keeping: write.length > 0 ? { write, isEdit: call.isEdit } : undefined }
}

/** What a file tool's write to `paths` would change. @throws TrashError if that is in the trash. */
export function filesToKeep(paths: string[], policy: Policy): string[] {
  // A file tool may replace a link, or write through it.
  const places = [...new Set(paths.flatMap((path) => [realPlace(path), realPath(path)]))]
  const inTrash = places.find((place) => reachesTrash({ place, depth: 'file' }, policy))
  if (inTrash !== undefined) throw new TrashError('not-changeable', { path: inTrash }, new TrashError('in-the-trash'))
  return places.filter((place) => !policy.unprotected.holds(place))
}

/** Puts to the user those of `findings` that ask, unless the host will. */
async function consentTo(findings: Finding[], { user }: Host): Promise<{ asking: Finding[]; consent: Consent }> {
  const asking = findings.filter(({ action, rule }) => action === 'ask' && (typeof user === 'string' || !user.isAllowed(rule)))
  if (asking.length === 0 || user === 'asked-by-host') return { asking, consent: 'yes' }
  return { asking, consent: user === 'absent' ? 'nobody' : await user.ask(asking) }
}

async function admitOpaque(host: Host, folder: string, mcp: McpCall | undefined): Promise<Admission> {
  const { configuration, sandbox = UNCONFINED, user, created } = host
  const findings = mcp ? judgeMcpCall(mcp, policyOf(configuration, sandbox), { created }) : []
  const [worst] = findings
  if (worst?.action === 'deny') {
    return { kind: 'refuse', reason: `${worst.message} ${worst.advice}`, guardEvents: guardEventsFor(findings, 'denied') }
  }
  const { asking, consent } = await consentTo(findings, host)
  const guardEvents = guardEventsFor(findings, OUTCOMES[consent])
  if (consent !== 'yes') return { guardEvents, ...refuseFor(objectionTo(asking, consent)) }
  const keeping = configuration.settings.net.enabled ? { scan: { ...OPAQUE, folders: [folder] } } : undefined
  return { kind: 'run', keeping, guardEvents, toAsk: user === 'asked-by-host' && asking.length > 0 ? asking : undefined }
}

async function admitCommand(host: Host, text: string, { reading, shell, likely }: ReadCommand): Promise<Admission> {
  const { configuration, sandbox, canMove, user } = host
  const folders = deletes(reading) ? await host.sessionFolders?.() : []
  const policy = { ...policyOf(configuration, sandbox ?? UNCONFINED, folders), isDeferred: !canMove, allowsUnresolved: !sandbox }
  const decision = await decide(reading, policy, shell === 'pwsh', { created: host.created, text, likely: likely?.reading })
  const { findings } = decision
  if (decision.kind === 'refuse') {
    const { reason, cause } = decision
    return { kind: 'refuse', reason, cause, decision, guardEvents: cause ? [] : guardEventsFor(findings, 'denied') }
  }
  const [problem] = configuration.problems
  if (problem && deletes(reading)) return { kind: 'refuse', reason: problemsText(configuration), cause: problem, decision }

  const { asking, consent } = await consentTo(findings, host)
  const found = { decision, guardEvents: guardEventsFor(findings, OUTCOMES[consent]), creates: createdBy(reading, text) }
  if (consent !== 'yes') return { ...found, ...refuseFor(objectionTo(asking, consent)) }

  // Nothing is moved on a guess at the shell's folder, but covering more does no harm.
  const guessed = likely ? await reachesOf(likely.reading) : []
  const named = await namedBy(guessed, policy)
  const { move, copy, scan: own } = decision
  const claims = own && likely ? await claimsOf(likely.reading, guessed) : own?.claims
  const scan = own && { ...own, claims, named: [...own.named, ...named], folders: [...own.folders, ...(likely?.folders ?? [])] }
  const keeping = scan || move.length + copy.length > 0 ? { move, copy, scan, facts: factsOf(reading.commands) } : undefined

  const needsReview = policy.isReviewed && decision.deletions.length > 0
  if (user === 'asked-by-host') {
    return { ...found, kind: 'run', keeping, toAsk: asking.length > 0 || needsReview ? asking : undefined }
  }
  if (!needsReview) return { ...found, kind: 'run', keeping }
  if (user === 'absent') return { ...found, ...refuseFor(failure('review-unasked')) }
  const spared = await user.review(likely?.isSure ? guessed : decision.reaches, policy)
  return { ...found, kind: 'run', keeping: keeping && { ...keeping, spared } }
}

/** Why no deletion runs while a settings file or the team policy is broken. */
export const problemsText = ({ problems }: Configuration): string =>
  `${problems.map(sentenceOf).join(' ')} Ask the user to correct it.`

const OUTCOMES: Record<Consent, GuardEvent['outcome']> = { yes: 'approved', no: 'rejected', nobody: 'denied', stopped: 'stopped' }
const MOST_REPEATED = 3

/**
 * What the model is told of findings that need the user's approval. That leaves out what the user is shown to be at stake,
 * since the model's sandbox may keep it from seeing that.
 */
export function explanationOf(asking: Finding[]): { question: string; advice: string } {
  const question = asking
    .slice(0, MOST_REPEATED)
    .map(({ message }) => message)
    .join(' ')
  // The advice on a script also says how the user can allow it for good.
  const advised = asking.find(({ allowable }) => allowable) ?? asking[0]
  return { question, advice: advised ? adviceOn(advised) : '' }
}

function objectionTo(asking: Finding[], consent: Exclude<Consent, 'yes'>): Failure {
  if (consent === 'stopped') return failure('stopped')
  const { question, advice } = explanationOf(asking)
  return consent === 'no' ? failure('guard-rejected', { question }) : failure('guard-unasked', { question, advice })
}

async function afterFault(call: ToolCall, error: unknown): Promise<Admission> {
  logFailure('deciding about a call', error)
  const isAtStake =
    call.kind === 'command'
      ? await call.read().then(
          ({ reading }) => deletes(reading),
          () => mentionsDeletion(call.command),
        )
      : call.kind === 'files' && call.paths.some((path) => existsSync(path))
  if (isAtStake) return { kind: 'refuse', reason: notCheckedReason(error) }
  return { kind: 'run', trouble: notCoveredLine(failureOf(error)) }
}
