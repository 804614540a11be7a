/** Moves this process's clock. The disk keeps its own, as a file server does. */
import type { TestContext } from 'node:test'

const realNow = Date.now
let ahead = 0

/** With `test`, the clock is right again after it. */
export function passDays(days: number, test?: TestContext): void {
  ahead += days * 86_400_000
  Date.now = () => realNow() + Math.round(ahead)
  test?.after(() => {
    ahead = 0
    Date.now = realNow
  })
}
