/** Reading and judging bash commands, side by side with cc-safety-net. Nothing is executed. */
import { readFileSync } from 'node:fs'
import { decideOn, newPolicy } from '../harness/policy.ts'
import { inTurns, median, report, timed } from './measure.ts'

export async function reading(): Promise<void> {
  const lines = readFileSync(new URL('../cases/bash.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n')
  const commands = lines.map((line): string => JSON.parse(line).command)
  const policy = { ...newPolicy({ 'a.txt': '', 'data/a.txt': '' }), isStrict: false }
  // It reads its settings from the home folder.
  const realHome = process.env.HOME
  process.env.HOME = policy.home
  const { checkCommand } = await import('../host/peers.ts')
  const typical = async (judge: (command: string) => unknown): Promise<number> => {
    const times: number[] = []
    for (const command of commands) times.push(1000 * (await timed(() => judge(command))))
    return median(times)
  }
  const times = await inTurns(21, {
    ours: () => typical((command) => decideOn(command, policy)),
    theirs: () => typical((command) => checkCommand({ command, cwd: policy.workspace })),
  })
  process.env.HOME = realHome
  report('reading and judging a bash command', times.ours, 'µs', { name: 'cc-safety-net', value: times.theirs })
}
