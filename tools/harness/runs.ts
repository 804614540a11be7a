/** What each tier plays: `npm run test:quick` a little, `npm test` each kind of case, and `npm run soak` every combination. */
import { test } from 'node:test'

const IS_SOAK = process.env.TEST_TIER === 'soak'

/** How long a random test runs. The seed is fixed, except in the soak. The quick tier plays a tenth. */
export function runs(usual: number, soak: number): { seed: number; numRuns: number } {
  const lengths: Record<string, number> = { quick: Math.ceil(usual / 10), soak }
  return { seed: Number(process.env.SEED ?? 4), numRuns: lengths[process.env.TEST_TIER ?? ''] ?? usual }
}

/** Gives `test` for a combination that `npm test` plays. Any other is played only in the soak. */
export const testOrSoak = (isUsual: boolean): typeof test | (() => void) => (isUsual || IS_SOAK ? test : (): void => {})

/** For a loop over many like cases: `npm test` plays each `usual`th one, and the soak plays all. */
export const strideOrSoak = (usual: number): number => (IS_SOAK ? 1 : usual)
