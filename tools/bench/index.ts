/** Runs all benchmarks, or those named as arguments. docs/benchmarks.md has the method and the current figures. */
import { calls, edits } from './calls.ts'
import { hook } from './hook.ts'
import { panel } from './panel.ts'
import { reading } from './reading.ts'
import { review } from './review.ts'
import { large, scans, tidying } from './scans.ts'
import { sizes } from './sizes.ts'
import { slow } from './slow.ts'
import { space } from './space.ts'
import { startUp } from './start-up.ts'
import { undo } from './undo.ts'

const BENCHMARKS = {
  calls,
  edits,
  reading,
  slow,
  scans,
  large,
  tidying,
  space,
  undo,
  panel,
  sizes,
  review,
  hook,
  'start-up': startUp,
}

const wanted = process.argv.slice(2)
for (const [name, run] of Object.entries(BENCHMARKS)) {
  if (wanted.length === 0 || wanted.includes(name)) await run()
}
