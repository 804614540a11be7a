/** Acts on the guard's findings: asks the user where it must, and records what became of each. */
import { TrashError } from '../../base/errors.ts'
import type { Finding } from '../../policy/guard/index.ts'
import type { GuardRecord } from '../../store/records.ts'
import { clipped } from '../../base/text.ts'
import type { SessionTrash } from '../../trash.ts'
import type { Execution } from './dsh.ts'
import type { Runtime } from './runtime.ts'

const MOST_RECORDED = 10
const MOST_SHOWN = 3

/** @throws TrashError if the user was needed and has not agreed. */
export async function seekConsent(exec: Execution, findings: Finding[], trash: SessionTrash, runtime: Runtime): Promise<void> {
  const asking = findings.filter(({ action }) => action === 'ask')
  const question =
    asking
      .slice(0, MOST_SHOWN)
      .map(({ message }) => message)
      .join(' ') + (asking.length > MOST_SHOWN ? ` And ${asking.length - MOST_SHOWN} more.` : '')
  const answer = asking.length > 0 ? await runtime.adapter.ask(exec, question) : 'yes'
  recordFindings(findings, answer === 'yes' ? 'approved' : answer === 'no' ? 'rejected' : 'denied', trash, runtime)
  if (answer === 'yes') return
  if (answer === 'no') throw new TrashError(`${question} The user was asked, and said no. Do not try another way.`)
  throw new TrashError(
    `${question} It needs the user's approval, and nobody can be asked in this session. ${asking[0]!.advice} Or tell the user, who can run it or allow it in the trash settings.`,
  )
}

export function recordFindings(
  findings: Finding[],
  outcome: GuardRecord['outcome'],
  { journal }: SessionTrash,
  runtime: Runtime,
): void {
  if (findings.length === 0) return
  const records = findings.slice(0, MOST_RECORDED).map(({ rule, source, action }): GuardRecord => ({
    type: 'guard',
    time: Date.now(),
    rule,
    source: clipped(source, 500),
    outcome: action === 'log' ? 'logged' : outcome,
  }))
  runtime.inBackground("recording the guard's finding", () => journal.append(records, { durable: false }))
}
