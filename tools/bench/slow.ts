/** Looks for commands that are slow to judge: the known ones, and a piece of a real command repeated up to 100 KB. */
import { readFileSync } from 'node:fs'
import * as fc from 'fast-check'
import { BASH } from '../cases/guard.ts'
import { decideOn, newPolicy } from '../harness/policy.ts'
import { SLOW_COMMANDS } from '../harness/slow-commands.ts'
import { report, timed } from './measure.ts'

const SIZE = 100_000
const TRIES = Number(process.env.TRIES ?? 600)
const ENDINGS = ['', '!', "'", ' x']

const linesOf = (name: string): string[] =>
  readFileSync(new URL(`../cases/${name}`, import.meta.url), 'utf8')
    .trim()
    .split('\n')

export async function slow(): Promise<void> {
  const policy = { ...newPolicy({ ['a'.repeat(200)]: '', 'data/a.txt': '' }), isStrict: false }
  const timeOf = (command: string): Promise<number> => timed(() => decideOn(command, policy).catch(() => 'refused'))
  for (const [name, command] of Object.entries(SLOW_COMMANDS)) report(name, await timeOf(command), 'ms')

  const real = [
    ...linesOf('bash.jsonl').map((line): string => JSON.parse(line).command),
    ...linesOf('irreversible.txt'),
    ...Object.values(BASH).flat(2),
  ]
  const choice = fc.tuple(
    fc.constantFrom(...real),
    fc.nat(),
    fc.constantFrom(1, 1, 2, 3, 5, 8, 13, 30),
    fc.constantFrom(...ENDINGS),
  )
  const found: { ms: number; shown: string }[] = []
  for (const [command, offset, length, ending] of await fc.sample(choice, {
    numRuns: TRIES,
    seed: Number(process.env.SEED ?? 1),
  })) {
    const at = offset % command.length
    const piece = command.slice(at, at + length)
    const ms = await timeOf(command.slice(0, at) + piece.repeat(SIZE / piece.length) + ending + command.slice(at))
    found.push({ ms, shown: `${JSON.stringify(piece + ending)} at ${at} in ${JSON.stringify(command)}` })
  }
  for (const { ms, shown } of found.toSorted((a, b) => b.ms - a.ms).slice(0, 8)) report(`repeating ${shown}`, ms, 'ms')
}
