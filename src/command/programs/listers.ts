/** Programs that only read, and whose output may go on to name what another deletes. */
import { parseOptions } from '../options.ts'
import { SOME, somethingBeside } from '../reading.ts'
import type { Program } from './program.ts'

const reads: Program = (run) => run.only('reads')

/** Prints some of the lines that it is given. */
const filters: Program = (run) => {
  run.only('reads')
  return run.input
}

export const LISTERS: Record<string, Program> = {
  cat: (run) => (run.args.length === 0 ? filters(run) : reads(run)),
  grep: filters,
  head: filters,
  tail: filters,
  ls(run) {
    run.only('reads')
    const { operands } = parseOptions(run.args, '')
    return operands.length > 0 ? operands.map(somethingBeside).join('\n') : `./${SOME}`
  },
}
