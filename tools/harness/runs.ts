/** How long the random tests run: briefly and with a fixed seed, or at length under `npm run soak`. */

export function runs(quick: number, long: number): { seed: number; numRuns: number } {
  return { seed: Number(process.env.SEED ?? 4), numRuns: process.env.SOAK ? long : quick }
}
