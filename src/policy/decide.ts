/** Turns a reading into a plan for keeping, or into a refusal. It looks at the disk and changes nothing. */
import { type Failure, failure, sentenceOf, unless } from '../base/errors.ts'
import { realPath } from '../base/files.ts'
import { VITAL_FOLDERS } from '../base/sentences.ts'
import { clipped, quoted } from '../base/text.ts'
import { mapYielding } from '../base/yielding.ts'
import { programName } from '../command/programs/index.ts'
import type { Claims, Named, Reading, SimpleCommand } from '../command/reading.ts'
import { claimsOf } from './claims.ts'
import { withoutAllowed } from './guard/allowing.ts'
import { adviceOn, type Finding, judge } from './guard/index.ts'
import type { Circumstances } from './guard/survey.ts'
import { likelyToChange } from './likely.ts'
import { planMoves } from './moves.ts'
import type { Policy } from './policy.ts'
import { reachesTrash, vitalFolderIn } from './protected.ts'
import { type Affected, namedBy, type Reach, Resolver } from './reach.ts'
import { isRoutine } from './routine.ts'
import { placeFindings, reachesOfScripts, withScripts } from './scripts.ts'
import { mightReach } from './sandbox.ts'

/** What the scans around a call have to know. The workspace is scanned before and after it, and `named` with it. */
export interface ScanPlan {
  named: Named[]
  /** Absent if nothing is known of what it writes. */
  claims?: Claims
  /** Where its programs start. */
  folders: string[]
  /** It holds a recognised deletion, so it must not run if the scan fails. */
  mustCover: boolean
  /** That deletion may be anywhere in the workspace. */
  mustCoverAll: boolean
  runsOn: boolean
  isRoutine?: boolean
}

/** The command may run, once `move` has been renamed into the trash and `copy` copied there. */
export interface Permission {
  kind: 'run'
  move: string[]
  copy: string[]
  /** Absent if the call changes nothing but what is moved and copied. */
  scan?: ScanPlan
}

export interface Refusal {
  kind: 'refuse'
  /** The cause and the way forward. */
  reason: string
  /** Set unless it is the guard that refuses. */
  cause?: Failure
}

export type Decision = (Permission | Refusal) & {
  /** What the guard has to say, the most severe first. A plan must not run until those that ask are approved. */
  findings: Finding[]
  reaches: Reach[]
  /** Those of `reaches` that may delete something which the settings protect. */
  deletions: Reach[]
}

const MOST_FOLDERS = 16

/** For a tool that runs code which cannot be read. */
export const OPAQUE: ScanPlan = { named: [], folders: [], mustCover: false, mustCoverAll: false, runsOn: false }

const refuse = (reason: string): Refusal => ({ kind: 'refuse', reason })
const refuseFor = (cause: Failure): Refusal => ({ kind: 'refuse', reason: sentenceOf(cause), cause })
const shown = ({ effect }: Reach): string => quoted(clipped(effect.source, 120))

export const reachesOf = ({ effects }: Reading, resolver: Resolver = new Resolver()): Promise<Reach[]> =>
  mapYielding(effects, (effect) => resolver.reachOf(effect))

/** The deletions that could destroy something which the settings protect. */
export const deletionsIn = (reaches: Reach[], { sandbox, unprotected }: Policy): Reach[] =>
  reaches.filter(({ effect, hits, isAnywhere }) => {
    if (effect.kind !== 'delete') return false
    if (isAnywhere) return sandbox.mode !== 'read-only'
    return hits.some(({ place }) => mightReach(sandbox, place) && !unprotected.holds(place))
  })

export async function decide(
  reading: Reading,
  policy: Policy,
  ignoresCase: boolean = false,
  circumstances: Circumstances = {},
): Promise<Decision> {
  const resolver = new Resolver()
  const reaches = await reachesOf(reading, resolver)
  // Without a folder no script is found. A guess at it is enough for a question.
  const followed = circumstances.likely ?? reading
  const whole = withScripts(followed)
  const harm = (await mapYielding(reaches, (reach) => protect(reach, resolver, policy))).find(Boolean) ?? ownCommandIn(whole)
  const ofScripts = await reachesOfScripts(followed, resolver)
  const harms = await mapYielding(ofScripts, (reach) => protect(reach, resolver, policy))
  const judged = harm ? [] : judge(whole, [...reaches, ...ofScripts], policy, ignoresCase, circumstances)
  const open = withoutAllowed(judged, followed, policy, ignoresCase ? 'pwsh' : 'bash', circumstances.text)
  const others = placeFindings([...harms.filter((each) => each !== undefined), ...open], followed, policy)
  const findings = harm
    ? [harm]
    : [...others.filter(({ action }) => action === 'deny'), ...others.filter(({ action }) => action !== 'deny')]
  const [worst] = findings
  // No copy could be made of what those rules stop.
  const coverable = ofScripts.filter((_, at) => !harms[at])
  return {
    ...(worst?.action === 'deny'
      ? refuse(`${worst.message} ${adviceOn(worst)}`)
      : await plan(reading, reaches, coverable, policy)),
    findings,
    reaches,
    deletions: deletionsIn(reaches, policy),
  }
}

async function plan(reading: Reading, reaches: Reach[], ofScripts: Reach[], policy: Policy): Promise<Permission | Refusal> {
  const { move, copy, others } = await planMoves(reaches, reading.rest, policy)
  const { coversWorkspace, isStrict, sandbox } = policy
  const deletions = deletionsIn(others, policy)
  if (deletions[0] && (!coversWorkspace || isStrict)) {
    return refuseFor(failure('not-movable', { source: shown(deletions[0]) }))
  }
  const unresolved = deletions.find(({ isAnywhere }) => isAnywhere)
  if (unresolved && sandbox.mode === 'danger-full-access' && !policy.allowsUnresolved) {
    return refuseFor(failure('deletes-anywhere', { source: shown(unresolved) }))
  }
  if (!coversWorkspace || sandbox.mode === 'read-only' || (reading.rest !== 'anything' && others.length === 0)) {
    return { kind: 'run', move, copy }
  }

  const named = [...(await namedBy(others, policy)), ...(await likelyToChange(reading, ofScripts, policy))]
  const folders = [...reading.folders]
    .slice(0, MOST_FOLDERS)
    .map((folder) => unless(['EACCES'], () => realPath(folder)) ?? folder)
  const scan = {
    named,
    claims: await claimsOf(reading, reaches),
    folders,
    mustCover: deletions.length > 0,
    mustCoverAll: unresolved !== undefined,
    runsOn: reading.runsOn,
    isRoutine: isRoutine(reading),
  }
  return { kind: 'run', move, copy, scan }
}

/** These rules hold whatever the guard's settings say, because what they stop could not be kept. */
function protect(reach: Reach, resolver: Resolver, policy: Policy): Finding | undefined {
  const { effect, hits } = reach
  const harm = (rule: string, { place, isIfEmpty }: Affected, what: string): Finding => ({
    rule,
    action: 'deny',
    source: effect.source,
    message: `Guard rule "${rule}": ${isIfEmpty ? 'if a variable is empty, ' : ''}${shown(reach)} would ${what} (${quoted(place)}).`,
    advice: isIfEmpty
      ? 'Write the path out, or make the command stop when the variable is empty.'
      : 'Name the files or subfolders that should go instead.',
  })
  if (effect.kind === 'delete') {
    for (const affected of [...resolver.emptiedBy(effect), ...hits]) {
      const vital = vitalFolderIn(affected, policy)
      if (vital) return harm(vital, affected, `wipe ${VITAL_FOLDERS[vital]}`)
    }
  }
  const inTrash = hits.find((hit) =>
    reachesTrash(effect.kind === 'delete' ? hit : { ...hit, depth: 'file' }, policy, effect.sparesIgnored),
  )
  return inTrash && harm('wipe-trash', inTrash, 'reach the trash, which only the user may change')
}

/** What `command` passes to our own command line, if that is what it runs. */
export function commandLineArguments({ words }: SimpleCommand): string[] | undefined {
  const texts = words.map(({ text }) => text)
  const isOurs = (text: string): boolean =>
    /^(dsh-)?safety-trash(@.*|\.cmd)?$/.test(programName(text)) || /safety-trash[/\\]lib[/\\]bin\.cjs$/.test(text)
  const at = texts.slice(0, 4).findIndex(isOurs)
  const isLaunched = /^(npx|pnpm|npm|yarn|bunx|node)$/.test(programName(texts[0] ?? ''))
  return at === 0 || (at > 0 && isLaunched) ? texts.slice(at + 1) : undefined
}

/** Our own command line would be a way round the rules for the agent's tools. */
function ownCommandIn({ commands }: Reading): Finding | undefined {
  const isUsersOnly = (command: SimpleCommand): boolean => {
    const args = commandLineArguments(command) ?? []
    return (
      /^(allow|purge|forget|setup|ui)$/.test(args[0] ?? '') ||
      / (--everything|--repair|--on-conflict[ =]take)( |$)/.test(` ${args.join(' ')}`)
    )
  }
  const source = commands.find(isUsersOnly)?.source
  if (source === undefined) return undefined
  const message =
    'Guard rule "wipe-trash": only the user may empty the trash, change its settings, allow a script or discard their own changes.'
  return { rule: 'wipe-trash', action: 'deny', source, message, advice: 'Tell them what you would need.' }
}
