/** Tells models that the user took something back. */
import { attempt } from '../base/debug-log.ts'
import { type Caller, CLI_SESSION } from '../calls/caller.ts'
import type { Step } from '../store/model.ts'
import { leaveNotice } from '../store/notices.ts'

/** To the session that the user is in, and to those that made `steps`. The agent needs no word of its own doing. */
export function tellSessions({ configuration, session, origin }: Caller, steps: Step[], line: string): void {
  if (origin) return
  for (const each of new Set([session, ...steps.flatMap((step) => step.session ?? [])])) {
    // The files are back all the same, and that is what the user must be told.
    if (each !== CLI_SESSION) attempt('leaving a notice', () => leaveNotice(configuration.storeHome, each, line))
  }
}
