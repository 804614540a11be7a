/** What a command's scripts add to a decision: more cover and more questions. Reading them is a guess, so they refuse nothing. */
import { isWithin, shortPath } from '../base/paths.ts'
import { quoted, quotedSource } from '../base/text.ts'
import { mapYielding } from '../base/yielding.ts'
import type { Reading } from '../command/reading.ts'
import type { Finding } from './guard/index.ts'
import type { Policy } from './policy.ts'
import type { Reach, Resolver } from './reach.ts'

/** Each target costs a look at the disk. */
const MOST_EFFECTS = 500

/** What the scripts surely name. A path that is meant only if a variable is empty is merely unclear. */
export async function reachesOfScripts({ scripts }: Reading, resolver: Resolver): Promise<Reach[]> {
  const effects = scripts.flatMap(({ reading }) => reading.effects).slice(0, MOST_EFFECTS)
  return mapYielding(effects, (effect) =>
    resolver.reachOf({
      ...effect,
      plain: undefined,
      targets: effect.targets.map((target) => ({ ...target, ifEmpty: undefined })),
    }),
  )
}

/** `reading` with what its scripts do as if that had been typed too, for the guard. */
export function withScripts(reading: Reading): Reading {
  const all = [reading, ...reading.scripts.map((script) => script.reading)]
  return {
    ...reading,
    commands: all.flatMap(({ commands }) => commands),
    effects: all.flatMap(({ effects }) => effects),
    writes: all.flatMap(({ writes }) => writes),
  }
}

/** Says of each finding in a script which file has the line, and lets it ask where it would deny. */
export function placeFindings(findings: Finding[], reading: Reading, { workspace, guard }: Policy): Finding[] {
  if (findings.length === 0 || reading.scripts.length === 0) return findings
  const typed = new Set([...reading.commands, ...reading.passedOver, ...reading.effects].map(({ source }) => source))
  const lines = reading.scripts.flatMap(({ reading: own }) => [...own.commands, ...own.effects])
  const files = new Map(lines.map(({ source, file }) => [source, file]))
  return findings.map((finding) => {
    const source = finding.command?.source ?? finding.source
    if (typed.has(source) || !files.has(source)) return finding
    const script = files.get(source)
    const action = finding.action === 'deny' && guard.action !== 'deny' ? 'ask' : finding.action
    // A statement may be in a file of its own, which the finding names already.
    if (script === undefined || finding.file !== undefined) return { ...finding, action }
    const file = shortPath(workspace, script)
    const line = quotedSource(finding.source)
    // The message may go to the model, which is shown nothing of a file outside the workspace.
    const shown = isWithin(workspace, script) ? line : 'a line'
    return { ...finding, action, file, message: finding.message.replace(line, () => `${shown} in ${quoted(file)}`) }
  })
}
