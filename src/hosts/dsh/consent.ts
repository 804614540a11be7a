/** Acts on the guard's findings: asks the user where it must, and records what became of each. */
import { TrashError } from '../../base/errors.ts'
import type { Caller } from '../../calls/caller.ts'
import type { Finding } from '../../policy/guard/index.ts'
import { type Question, questionOn, questionText } from '../../policy/guard/question.ts'
import { type GuardEvent, guardEventsFor } from '../../store/guard-events.ts'
import type { Consent } from '../../service/reviews.ts'
import type { Execution } from './dsh.ts'
import type { Runtime } from './runtime.ts'
import { commandOf } from './shell-call.ts'

const OUTCOMES: Record<Consent, GuardEvent['outcome']> = { yes: 'approved', no: 'rejected', nobody: 'denied', stopped: 'stopped' }

/** @throws TrashError if the user was needed and has not agreed. */
export async function seekConsent(exec: Execution, findings: Finding[], caller: Caller, runtime: Runtime): Promise<void> {
  const asking = findings.filter(({ action, rule }) => action === 'ask' && !runtime.questions.isAllowed(caller.session, rule))
  if (asking.length === 0) return recordFindings(findings, 'approved', caller, runtime)
  const asked = await questionOn(asking, commandOf(exec)!, caller.configuration.workspace)
  const answer = await ask(exec, asked, caller, runtime)
  recordFindings(findings, OUTCOMES[answer], caller, runtime)
  // The model is not told what the query found: its sandbox may keep it from seeing that.
  const question = questionText({ ...asked, concerns: asked.concerns.map((concern) => ({ ...concern, doomed: [] })) })
  if (answer === 'no') throw new TrashError('guard-rejected', { question })
  if (answer === 'stopped') throw new TrashError('stopped')
  if (answer === 'nobody') throw new TrashError('guard-unasked', { question, advice: asking[0]!.advice })
}

/** A browser can be asked under full access too, where DSH itself asks nothing. */
async function ask(exec: Execution, question: Question, { session }: Caller, runtime: Runtime): Promise<Consent> {
  if (!runtime.reviews.hasBrowser) return runtime.adapter.ask(exec, questionText(question))
  const answer = await runtime.questions.ask(question, commandOf(exec)!, session, AbortSignal.any([exec.signal, runtime.signal]))
  return answer === 'once' || answer === 'session' ? 'yes' : answer
}

export function recordFindings(findings: Finding[], outcome: GuardEvent['outcome'], caller: Caller, runtime: Runtime): void {
  if (findings.length === 0) return
  const events = guardEventsFor(findings, outcome)
  runtime.inBackground("recording the guard's finding", () => runtime.service.ask('noteGuardEvents', { caller, events }))
}
