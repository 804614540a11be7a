/** Runs all benchmarks, or those named as arguments. docs/benchmarks.md has the method and the current figures. */
import { execFileSync } from 'node:child_process'
import { agentsAt } from './agents.ts'
import { dependencies, largeHome } from './beyond.ts'
import { calls, edits } from './calls.ts'
import { gitWork } from './git.ts'
import { hook } from './hook.ts'
import { memory } from './memory.ts'
import { panel } from './panel.ts'
import { peers } from './peers.ts'
import { reading } from './reading.ts'
import { review } from './review.ts'
import { firstScanAt, halfAMillion, scansAt, tidying } from './scans.ts'
import { sizes } from './sizes.ts'
import { slow } from './slow.ts'
import { space } from './space.ts'
import { startUp } from './start-up.ts'
import { exporting, longHistory, undo } from './undo.ts'
import { manyWorkspaces, year } from './year.ts'

const BENCHMARKS = {
  peers,
  calls,
  edits,
  reading,
  slow,
  'scans-8k': () => scansAt(8000),
  'scans-80k': () => scansAt(80_000),
  'scans-500k': halfAMillion,
  'first-scan-8k': () => firstScanAt(8000),
  'first-scan-80k': () => firstScanAt(80_000),
  tidying,
  git: gitWork,
  dependencies,
  home: largeHome,
  space,
  year,
  workspaces: manyWorkspaces,
  undo,
  points: longHistory,
  export: exporting,
  memory,
  panel,
  sizes,
  review,
  'agents-8k': () => agentsAt(8000),
  'agents-80k': () => agentsAt(80_000),
  'agents-500k': () => agentsAt(500_000),
  hook,
  'start-up': startUp,
}

const wanted = process.argv.slice(2)
const chosen = Object.entries(BENCHMARKS).filter(([name]) => wanted.length === 0 || wanted.some((each) => name.startsWith(each)))
if (chosen.length === 0) throw new Error(`The benchmarks are: ${Object.keys(BENCHMARKS).join(', ')}`)
for (const [name, run] of chosen) {
  if (chosen.length === 1) await run()
  // Memory that one has freed would serve the next, so each has a process of its own.
  else execFileSync(process.execPath, [...process.execArgv, import.meta.filename, name], { stdio: 'inherit' })
}
