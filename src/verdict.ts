/** What would become of a command, for a person who asks. Nothing is run and nothing changes. */
import { type Circumstances, situationOf, surroundingsIn } from './circumstances.ts'
import { type PowerShell, readCommand, type ShellName } from './command/read.ts'
import type { Depth } from './command/reading.ts'
import { TrashError } from './errors.ts'
import { decide, type Decision } from './policy/decide.ts'
import type { Sandbox } from './policy/sandbox.ts'

export interface Verdict {
  verdict: 'allow' | 'ask' | 'deny'
  /** The rule that has the last word. With "allow" it only logs. */
  rule?: string
  reason?: string
  /** What exists now and would be destroyed. With `partly`, only some of what is in it. */
  targets: { path: string; action: 'delete' | 'overwrite'; partly: boolean }[]
  /** The deletions whose targets only running the command would tell, as written. */
  unresolved: string[]
}

export interface Question {
  command: string
  shell: ShellName
  cwd: string
  sandbox: Sandbox
  powerShell: PowerShell
}

export async function verdictOn({ command, shell, cwd, sandbox, powerShell }: Question, circumstances: Circumstances): Promise<Verdict> {
  try {
    const reading = await readCommand(command, shell, surroundingsIn(cwd, process.env), powerShell)
    return verdictOf(await decide(reading, situationOf(circumstances, sandbox), shell === 'pwsh'))
  } catch (error) {
    if (!(error instanceof TrashError)) throw error
    return { verdict: 'deny', reason: error.message, targets: [], unresolved: [] }
  }
}

const sparesFolder = (depth: Depth): boolean => depth === 'file' || depth === 'empty'

function verdictOf(decision: Decision): Verdict {
  const { findings: [worst], reaches } = decision
  const targets = new Map<string, Verdict['targets'][number]>()
  for (const { effect, hits } of reaches) {
    for (const { place, stats, depth, isIfEmpty } of hits) {
      if (!stats || isIfEmpty || (stats.isDirectory() && sparesFolder(depth))) continue
      targets.set(place, { path: place, action: effect.kind, partly: depth === 'some' && stats.isDirectory() && targets.get(place)?.partly !== false })
    }
  }
  const unresolved = reaches.filter(({ effect, isAnywhere }) => effect.kind === 'delete' && isAnywhere).map(({ effect }) => effect.source)
  const found = { targets: [...targets.values()], unresolved: [...new Set(unresolved)] }
  if (decision.kind === 'refuse') return { verdict: 'deny', rule: worst?.action === 'deny' ? worst.rule : undefined, reason: decision.reason, ...found }
  return { verdict: worst?.action === 'ask' ? 'ask' : 'allow', rule: worst?.rule, reason: worst?.message, ...found }
}
