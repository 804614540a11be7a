/** Acts on the guard's findings: asks the user where it must, and records what became of each. */
import { TrashError } from '../../base/errors.ts'
import type { Finding } from '../../policy/guard/index.ts'
import { type GuardEvent, guardEventsFor } from '../../store/guard-events.ts'
import type { Caller } from '../../operations/caller.ts'
import type { Execution } from './dsh.ts'
import type { Runtime } from './runtime.ts'

const MOST_SHOWN = 3

/** @throws TrashError if the user was needed and has not agreed. */
export async function seekConsent(exec: Execution, findings: Finding[], caller: Caller, runtime: Runtime): Promise<void> {
  const asking = findings.filter(({ action }) => action === 'ask')
  const question =
    asking
      .slice(0, MOST_SHOWN)
      .map(({ message }) => message)
      .join(' ') + (asking.length > MOST_SHOWN ? ` And ${asking.length - MOST_SHOWN} more.` : '')
  const answer = asking.length > 0 ? await runtime.adapter.ask(exec, question) : 'yes'
  recordFindings(findings, answer === 'yes' ? 'approved' : answer === 'no' ? 'rejected' : 'denied', caller, runtime)
  if (answer === 'yes') return
  if (answer === 'no') throw new TrashError('guard-rejected', { question })
  throw new TrashError('guard-unasked', { question, advice: asking[0]!.advice })
}

export function recordFindings(findings: Finding[], outcome: GuardEvent['outcome'], caller: Caller, runtime: Runtime): void {
  if (findings.length === 0) return
  const events = guardEventsFor(findings, outcome)
  runtime.inBackground("recording the guard's finding", () => runtime.service.ask('noteGuardEvents', { caller, events }))
}
