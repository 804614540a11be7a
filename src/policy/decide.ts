/** Turns a reading into a plan for keeping, or into a refusal. It looks at the disk and changes nothing. */
import { type Failure, failure, sentenceOf } from '../base/errors.ts'
import { realPathIfAllowed } from '../base/files.ts'
import { quotedSource } from '../base/text.ts'
import { mapYielding } from '../base/yielding.ts'
import type { Claims, Named, Reading } from '../command/reading.ts'
import { claimsOf } from './claims.ts'
import { withoutAllowed } from './guard/allowing.ts'
import { adviceOn, type Finding, judge } from './guard/index.ts'
import type { Circumstances } from './guard/survey.ts'
import { likelyToChange } from './likely.ts'
import { planMoves } from './moves.ts'
import { usersOnlyCommandIn } from './own-command-line.ts'
import type { Policy } from './policy.ts'
import { wipeIn } from './protected.ts'
import { namedBy, type Reach, Resolver } from './reach.ts'
import { isRoutine } from './routine.ts'
import { coveredTargetsOf, placeFindings, resolveGuesses, withScripts } from './scripts.ts'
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
interface Permission {
  kind: 'run'
  move: string[]
  copy: string[]
  /** Absent if the call changes nothing but what is moved and copied. */
  scan?: ScanPlan
}

interface Refusal {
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

const refusalBy = (finding: Finding): Refusal => ({ kind: 'refuse', reason: `${finding.message} ${adviceOn(finding)}` })
const refuseFor = (cause: Failure): Refusal => ({ kind: 'refuse', reason: sentenceOf(cause), cause })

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
  const deletions = deletionsIn(reaches, policy)
  // Without a folder no script is found. A guess at it is enough for a question.
  const followed = circumstances.likely ?? reading
  const whole = withScripts(followed)
  const denial =
    (await mapYielding(reaches, (reach) => wipeIn(reach, resolver, policy))).find(Boolean) ?? usersOnlyCommandIn(whole)
  if (denial) return { ...refusalBy(denial), findings: [denial], reaches, deletions }

  const scriptEffects = followed.scripts.flatMap((script) => script.reading.effects)
  const ofScripts = await resolveGuesses(scriptEffects, resolver, policy)
  const ofRunners = await resolveGuesses(whole.launched.effects, resolver, policy)
  // The guard looks behind runners by itself, and only has to know what of that is covered.
  const covered = coveredTargetsOf(ofRunners, policy)
  const judged = judge(whole, [...reaches, ...ofScripts.reaches], policy, ignoresCase, { ...circumstances, covered })
  const open = withoutAllowed(judged, followed, policy, ignoresCase ? 'pwsh' : 'bash', circumstances.text)
  const isStoppedAlready = (wipe: Finding): boolean =>
    open.some(({ rule, source, action }) => rule === 'wrapped-delete' && source === wipe.source && action !== 'log')
  const wipes = [...ofScripts.wipes, ...ofRunners.wipes.filter((wipe) => !isStoppedAlready(wipe))]
  const placed = placeFindings([...wipes, ...open], followed, policy)
  const findings = [...placed.filter(({ action }) => action === 'deny'), ...placed.filter(({ action }) => action !== 'deny')]
  const [worst] = findings
  const coverable = [...ofScripts.coverable, ...ofRunners.coverable]
  return {
    ...(worst?.action === 'deny' ? refusalBy(worst) : await plan({ reading, followed, reaches, guessed: coverable }, policy)),
    findings,
    reaches,
    deletions,
  }
}

interface Resolved {
  reading: Reading
  /** The same command as read in the folder where its shell probably is, or else `reading` itself. */
  followed: Reading
  /** Of the effects of `reading`. */
  reaches: Reach[]
  /** What is to be covered for the scripts and runners of `followed`. */
  guessed: Reach[]
}

async function plan({ reading, followed, reaches, guessed }: Resolved, policy: Policy): Promise<Permission | Refusal> {
  const { move, copy, others } = await planMoves(reaches, reading.rest, policy)
  const { coversWorkspace, isStrict, sandbox } = policy
  const deletions = deletionsIn(others, policy)
  if (deletions[0] && (!coversWorkspace || isStrict)) {
    return refuseFor(failure('not-movable', { source: quotedSource(deletions[0].effect.source) }))
  }
  const unresolved = deletions.find(({ isAnywhere }) => isAnywhere)
  if (unresolved && sandbox.mode === 'danger-full-access' && !policy.allowsUnresolved) {
    return refuseFor(failure('deletes-anywhere', { source: quotedSource(unresolved.effect.source) }))
  }
  if (!coversWorkspace || sandbox.mode === 'read-only' || (reading.rest !== 'anything' && others.length === 0)) {
    return { kind: 'run', move, copy }
  }

  const named = [...(await namedBy(others, policy)), ...(await likelyToChange(followed, guessed, policy))]
  // The guess at the shell's folder may be wrong, and the command then takes other turns.
  if (followed !== reading) named.push(...(await likelyToChange(reading, [], policy)))
  const folders = [...reading.folders].slice(0, MOST_FOLDERS).map((folder) => realPathIfAllowed(folder) ?? folder)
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
