/** Timing and reporting for the benchmarks. */
import { execFileSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

/** The value that `share` of the values lie below. */
export function quantile(values: number[], share: number): number {
  const value = values.toSorted((a, b) => a - b)[Math.floor(values.length * share)]
  if (value === undefined) throw new Error('Nothing was measured.')
  return value
}

export const median = (values: number[]): number => quantile(values, 0.5)

/** `count` of the items, at even distances. */
export function spreadOver<Item>(items: Item[], count: number): Item[] {
  const places = new Set(Array.from({ length: count }, (_, n) => Math.floor((n * items.length) / count)))
  return items.filter((_, at) => places.has(at))
}

export async function timed(work: () => unknown): Promise<number> {
  const started = performance.now()
  await work()
  return performance.now() - started
}

/** A Node that does nothing. It gets no variables, since NODE_EXTRA_CA_CERTS would slow it down and so flatter the rest. */
export const timeBareNode = (): Promise<number> => timed(() => execFileSync(process.execPath, ['-e', '0'], { env: {} }))

/** The median of each side over `rounds` rounds. The sides take turns, so that load on the machine hits all alike. */
export async function inTurns<Side extends string>(
  rounds: number,
  sides: Record<Side, () => Promise<number>>,
): Promise<Record<Side, number>> {
  const runs = Object.entries<() => Promise<number>>(sides).map(([name, run]) => ({ name, run, times: [] as number[] }))
  for (let round = 0; round < rounds; round++) {
    for (const { run, times } of round % 2 ? runs.toReversed() : runs) times.push(await run())
  }
  return Object.fromEntries(runs.map(({ name, times }) => [name, median(times)])) as Record<Side, number>
}

const figure = (value: number): string => Number(value.toPrecision(3)).toLocaleString('en')

export function report(what: string, ours: number, unit: string, against?: { name: string; value: number }): void {
  const comparison = against ? `, ${against.name} ${figure(against.value)} ${unit}, ratio ${figure(ours / against.value)}` : ''
  console.log(`${what}: ${figure(ours)} ${unit}${comparison}`)
}

/** Writes `count` different files of 0.5 to 12 KB, 20 to a folder, three folders deep. */
export function fillTree(root: string, count: number): void {
  for (let n = 0; n < count; n++) {
    const folder = join(root, `a${Math.floor(n / 4000)}`, `b${Math.floor(n / 200)}`, `c${Math.floor(n / 20)}`)
    if (n % 20 === 0) mkdirSync(folder, { recursive: true })
    writeFileSync(
      join(folder, `file-${n}.js`),
      Buffer.from(crypto.getRandomValues(new Uint8Array(256 * (1 + (n % 24))))).toString('hex'),
    )
  }
}
