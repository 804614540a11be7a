/**
 * What a command's scripts and runners add to a decision: more cover and more questions. Reading them is a guess, so they
 * refuse nothing.
 */
import { isWithin, shortPath } from '../base/paths.ts'
import { quoted, quotedSource } from '../base/text.ts'
import { mapYielding } from '../base/yielding.ts'
import { type Actions, type Effect, type Reading, sparesFolder, textsOf } from '../command/reading.ts'
import type { Finding } from './guard/index.ts'
import type { Policy } from './policy.ts'
import { wipeIn } from './protected.ts'
import type { Reach, Resolver } from './reach.ts'

/** Each target costs a look at the disk. */
const MOST_EFFECTS = 500

/** What some effects that are only guesses come to. */
export interface Guessed {
  reaches: Reach[]
  /** The questions about those that would wipe a protected place. */
  wipes: Finding[]
  /** The others. No copy could be made of a protected place. */
  coverable: Reach[]
}

/** A guess asks where the same command would be denied if it were typed, unless the user wants no questions at all. */
const softened = (finding: Finding, { guard }: Policy): Finding =>
  finding.action === 'deny' && guard.action !== 'deny' ? { ...finding, action: 'ask' } : finding

/** It takes only what the effects surely name. A path that is meant only if a variable is empty is merely unclear. */
export async function resolveGuesses(effects: Effect[], resolver: Resolver, policy: Policy): Promise<Guessed> {
  const reaches = await mapYielding(effects.slice(0, MOST_EFFECTS), (effect) =>
    resolver.reachOf({
      ...effect,
      plain: undefined,
      targets: effect.targets.map((target) => ({ ...target, ifEmpty: undefined })),
    }),
  )
  const wipes = await mapYielding(reaches, (reach) => wipeIn(reach, resolver, policy))
  return {
    reaches,
    wipes: wipes.flatMap((wipe) => (wipe ? softened(wipe, policy) : [])),
    coverable: reaches.filter((_, at) => !wipes[at]),
  }
}

/** The texts of the deleted targets that are covered with all that is in them, wherever they lie. */
export function coveredTargetsOf({ coverable }: Guessed, { coversWorkspace, coversOutside }: Policy): Set<string> {
  const isCovered = ({ effect: { kind, depth }, isExact }: Reach): boolean =>
    coversWorkspace && coversOutside && isExact && kind === 'delete' && depth !== 'some' && !sparesFolder(depth)
  return new Set(coverable.filter(isCovered).flatMap(({ effect }) => textsOf(effect.targets)))
}

/** `reading` with what its scripts do as if that had been typed too, for the guard. */
export function withScripts(reading: Reading): Reading {
  const all = [reading, ...reading.scripts.map((script) => script.reading)]
  const joined = (some: Actions[]): Actions => ({
    commands: some.flatMap(({ commands }) => commands),
    effects: some.flatMap(({ effects }) => effects),
    writes: some.flatMap(({ writes }) => writes),
  })
  return { ...reading, ...joined(all), launched: joined(all.map(({ launched }) => launched)) }
}

/** Says of each finding in a script which file has the line, and lets it ask where it would deny. */
export function placeFindings(findings: Finding[], reading: Reading, policy: Policy): Finding[] {
  const { workspace } = policy
  if (findings.length === 0 || reading.scripts.length === 0) return findings
  const typed = new Set([...reading.commands, ...reading.passedOver, ...reading.effects].map(({ source }) => source))
  const lines = reading.scripts.flatMap(({ reading: own }) => [...own.commands, ...own.effects])
  const files = new Map(lines.map(({ source, file }) => [source, file]))
  return findings.map((finding) => {
    const source = finding.command?.source ?? finding.source
    if (typed.has(source) || !files.has(source)) return finding
    const script = files.get(source)
    const { action } = softened(finding, policy)
    // A statement may be in a file of its own, which the finding names already.
    if (script === undefined || finding.file !== undefined) return { ...finding, action }
    const file = shortPath(workspace, script)
    const line = quotedSource(finding.source)
    // The message may go to the model, which is shown nothing of a file outside the workspace.
    const shown = isWithin(workspace, script) ? line : 'a line'
    return { ...finding, action, file, message: finding.message.replace(line, () => `${shown} in ${quoted(file)}`) }
  })
}
