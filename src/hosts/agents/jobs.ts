/**
 * Some agents send no event when a command in the background ends between two turns. Its job has to end then all the same,
 * since until it does, nothing that the user changes is surely theirs.
 */
import { setTimeout as sleep } from 'node:timers/promises'
import type { Caller } from '../../calls/caller.ts'
import { endLines, FROM_BACKGROUND } from '../../calls/notes.ts'
import { type OpenCall, SessionFiles } from '../../store/hook-sessions.ts'
import { leaveNotice } from '../../store/notices.ts'
import { agentNamed, isRunningJob } from './agents.ts'
import { LEASE_MS } from './recording.ts'
import type { Ask } from './runner.ts'
import { leaseIdOf } from './session.ts'

const PAUSE_MS = 1000

/** It returns early once the next turn has begun, or the session has ended. Their events then see to the job. */
export async function endJobWhenOver(ask: Ask, caller: Caller, job: OpenCall): Promise<void> {
  const { storeHome, workspace } = caller.configuration
  const files = new SessionFiles(storeHome, caller.session)
  const agent = agentNamed(files.session?.agent ?? '')
  if (!agent) return
  const expiry = Date.now() + LEASE_MS
  const isIdle = (): boolean => files.session?.isBetweenTurns === true && files.calls.some(({ id }) => id === job.id)
  while (isIdle() && isRunningJob(agent, job) && Date.now() < expiry) await sleep(PAUSE_MS)
  if (!isIdle() || !files.take(job.id)) return
  const ended = await ask('end', { caller, id: leaseIdOf(caller.session, job.id), needsStep: true })
  for (const line of endLines(ended, workspace, 'terminal')) leaveNotice(storeHome, caller.session, FROM_BACKGROUND + line)
}
