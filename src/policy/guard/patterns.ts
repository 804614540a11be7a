/** Tries the user's own patterns, within a time limit. */
import { createContext, runInContext } from 'node:vm'
import { unless } from '../../base/errors.ts'

/** For one pattern, since a regular expression can backtrack for ever. */
const LIMIT_MS = 50

/** Only `vm` can interrupt a running match. It is used for that alone: the code is ours. */
let context: { run?: () => unknown } | undefined

/** For each list in `texts`, whether the pattern matches any text in it. Undefined if that took too long. */
export function matchAll(pattern: string, ignoresCase: boolean, texts: string[][]): boolean[] | undefined {
  const regex = new RegExp(pattern, ignoresCase ? 'i' : '')
  const sandbox = (context ??= createContext({}))
  sandbox.run = () => texts.map((forms) => forms.some((form) => regex.test(form)))
  return unless(['ERR_SCRIPT_EXECUTION_TIMEOUT'], () => runInContext('run()', sandbox, { timeout: LIMIT_MS }))
}
