/** The line under a call that lost files, with its Undo button. */
import { type ReactElement, useState } from 'react'
import type { CallLoss, Outcome } from '../../src/web/api.ts'
import { printable } from '../../src/base/text.ts'
import { call, messageOf } from '../host/transport.ts'
import { Outcomes } from '../trash/Footer.tsx'
import { reloadAll, useQuery } from '../state/live.ts'
import { useText } from '../text/index.ts'
import { Button } from '../ui/controls.tsx'
import { Icon } from '../ui/Icon.tsx'

export function CallUndo({ session, callId }: { session: string; callId: string }): ReactElement | null {
  const losses = useQuery('status', { session }).data?.losses
  return losses && Object.hasOwn(losses, callId) ? <Line session={session} callId={callId} loss={losses[callId]!} /> : null
}

export function TurnUndo({ session, callIds }: { session: string; callIds: string[] }): ReactElement {
  return (
    <>
      {callIds.map((callId) => (
        <CallUndo key={callId} session={session} callId={callId} />
      ))}
    </>
  )
}

function Line({ session, callId, loss }: { session: string; callId: string; loss: CallLoss }): ReactElement {
  const t = useText()
  const [isBusy, setIsBusy] = useState(false)
  const [failures, setFailures] = useState<Outcome[]>([])

  async function toggle(): Promise<void> {
    if (isBusy) return
    setIsBusy(true)
    const { outcomes } = await call('undo', { session, callId }).catch((error) => ({
      outcomes: [{ name: '', error: messageOf(error) }],
    }))
    await reloadAll()
    setFailures(outcomes.filter(({ error }) => error))
    setIsBusy(false)
  }

  const { names, deleted, overwritten, notKept, state } = loss
  const counts = [deleted > 0 && t.chat.deleted(deleted), overwritten > 0 && t.chat.overwritten(overwritten)]
    .filter(Boolean)
    .join(' · ')
  return (
    <div className="dst dst-undo" lang={t.locale}>
      <div className="dst-undo-line">
        <Icon name="trash" size={14} />
        <span>{counts}</span>
        <span className="dst-undo-names">
          {names.map(printable).join(', ')}
          {deleted + overwritten > names.length && ', …'}
        </span>
        {notKept > 0 && (
          <span className="dst-badge" data-state="not-kept">
            {t.chat.notKept(notKept)}
          </span>
        )}
        {(state === 'undone' || state === 'restored') && (
          <span className="dst-badge" data-state="restored" role="status">
            {t.chat[state]}
          </span>
        )}
        {(state === 'undoable' || state === 'undone') && (
          <Button aria-disabled={isBusy} onClick={(event) => event.detail > 1 || toggle()}>
            {isBusy ? t.working : state === 'undone' ? t.chat.redo : t.chat.undo}
          </Button>
        )}
      </div>
      {failures.length > 0 && (
        <div role="alert">
          <Outcomes outcomes={failures} />
        </div>
      )}
    </div>
  )
}
