/** How long the random tests run. The seed is fixed, except under `npm run soak`. `npm run test:quick` plays a tenth. */

export function runs(usual: number, soak: number): { seed: number; numRuns: number } {
  const lengths: Record<string, number> = { quick: Math.ceil(usual / 10), soak }
  return { seed: Number(process.env.SEED ?? 4), numRuns: lengths[process.env.TEST_TIER ?? ''] ?? usual }
}
