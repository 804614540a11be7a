import { deepStrictEqual, match } from 'node:assert'
import { setTimeout as sleep } from 'node:timers/promises'

/** Waits for `actual()` to equal, or to match, `expected`. It throws the last difference after a long while. */
export async function eventually(actual: () => unknown, expected: unknown): Promise<void> {
  for (const deadline = Date.now() + 60_000; ; await sleep(50)) {
    try {
      const value = await actual()
      return expected instanceof RegExp ? match(String(value), expected) : deepStrictEqual(value, expected)
    } catch (error) {
      if (Date.now() > deadline) throw error
    }
  }
}
