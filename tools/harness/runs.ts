/**
 * What each tier plays: `npm run test:quick` a little, `npm test` each feature once, `npm run test:full` every test and
 * combination, and `npm run soak` the random tests at length.
 */
import { test } from 'node:test'

const IS_FULL = process.env.TEST_TIER === 'full'

/** How long a random test runs. The seed is fixed, except in the soak. The quick tier plays a tenth. */
export function runs(usual: number, soak: number): { seed: number; numRuns: number } {
  const lengths: Record<string, number> = { quick: Math.ceil(usual / 10), soak }
  return { seed: Number(process.env.SEED ?? 4), numRuns: lengths[process.env.TEST_TIER ?? ''] ?? usual }
}

/** Gives `define`, such as `test`, in the full tier. In any other it gives a function that defines nothing. */
export const fullOnly = <Define>(define: Define): Define | (() => void) => (IS_FULL ? define : (): void => {})

/** For a loop over combinations, of which `npm test` plays those that are usual. */
export const testOrFull = (isUsual: boolean): typeof test | (() => void) => (isUsual ? test : fullOnly(test))

/** For a loop over many like cases: `npm test` plays each `usual`th one, and the full tier plays all. */
export const strideOrFull = (usual: number): number => (IS_FULL ? 1 : usual)
