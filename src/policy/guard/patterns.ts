/** Tests the user's regular expressions under a time limit, since one can backtrack for ever. */
import { createContext, runInContext } from 'node:vm'
import { hasCode } from '../../base/errors.ts'

const LIMIT_MS = 50

/** Only `vm` can interrupt a running match. It is used for that alone: the code is ours. */
let context: { run?: () => unknown } | undefined

/** Which of `texts` the pattern matches, or undefined if it took too long. */
export function matchAll(pattern: string, ignoresCase: boolean, texts: string[][]): boolean[] | undefined {
  const regex = new RegExp(pattern, ignoresCase ? 'i' : '')
  context ??= createContext({})
  context.run = () => texts.map((forms) => forms.some((form) => regex.test(form)))
  try {
    return runInContext('run()', context, { timeout: LIMIT_MS })
  } catch (error) {
    if (hasCode(error, 'ERR_SCRIPT_EXECUTION_TIMEOUT')) return undefined
    throw error
  }
}
