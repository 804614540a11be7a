/** What the plugin adds to the chat: Undo under a call that lost files, a summary under a turn, and Rewind at a message. */
import type { ReactElement } from 'react'
import type { Standing } from '../../src/service/api.ts'
import { printable } from '../../src/base/text.ts'
import { reviewTurn } from '../history/model.ts'
import { isEmpty, NotInGit, Summary, TurnNumber } from '../history/Summary.tsx'
import { askToRewind, isWorking, toggleUndo } from '../plan/actions.ts'
import { useCell } from '../state/cell.ts'
import { useQuery } from '../state/live.ts'
import { useText } from '../text/index.ts'
import { Badge, Button } from '../ui/controls.tsx'
import { Icon } from '../ui/Icon.tsx'

interface InTurn {
  session: string
  turn: string
}

function UndoButton({ session, standing, subject }: { session: string; standing: Standing; subject: string }): ReactElement {
  const t = useText().chat
  const isBusy = useCell(isWorking)
  return (
    <>
      {standing.state !== 'in-effect' && (
        <Badge state="restored" role="status">
          {t.state[standing.state]}
        </Badge>
      )}
      <Button aria-disabled={isBusy} onClick={() => toggleUndo(session, standing, subject, { isQuiet: true })}>
        {standing.state === 'undone' ? t.redo : t.undo}
      </Button>
    </>
  )
}

export function CallLine({ session, turn, call }: InTurn & { call: string }): ReactElement | null {
  const t = useText()
  const { chat, isRoot } = useQuery('status', { session }).data ?? {}
  const loss = chat?.calls.findLast((each) => each.call === call && (!isRoot || (each.turn ?? turn) === turn))
  if (!loss) return null
  const { names, deleted, overwritten, notKept, isRestored, standing } = loss
  const counts = [deleted > 0 && t.chat.deleted(deleted), overwritten > 0 && t.chat.overwritten(overwritten)]
    .filter(Boolean)
    .join(' · ')
  const shown = names.map(printable).join(', ') + (deleted + overwritten > names.length ? ', …' : '')
  return (
    <div className="dst dst-chat-line dst-undo" lang={t.locale}>
      <Icon name="trash" size={14} />
      <span>{counts}</span>
      <span className="dst-clipped dst-undo-names">{shown}</span>
      {notKept > 0 && <Badge state="not-kept">{t.chat.notKept(notKept)}</Badge>}
      {isRestored && standing.state === 'in-effect' ? (
        <Badge state="restored" role="status">
          {t.state.restored}
        </Badge>
      ) : (
        notKept < deleted + overwritten && <UndoButton session={session} standing={standing} subject={`${counts} ${shown}`} />
      )}
    </div>
  )
}

export function TurnLine({ session, turn }: InTurn): ReactElement | null {
  const { chat, isRoot } = useQuery('status', { session }).data ?? {}
  const standing = isRoot ? chat?.turns.find((each) => each.turn === turn)?.standing : undefined
  return standing ? <TurnSummary session={session} standing={standing} /> : null
}

function TurnSummary({ session, standing }: { session: string; standing: Standing }): ReactElement | null {
  const t = useText()
  const { data: summary } = useQuery('summary', { session, steps: standing.steps })
  if (!summary || (isEmpty(summary) && standing.state === 'in-effect')) return null
  return (
    <div className="dst dst-chat-line dst-turn" role="group" aria-label={t.chat.turn} lang={t.locale}>
      <span className="dst-turn-facts">
        <Icon name="history" size={14} />
        <TurnNumber number={summary.turnNumber} />
        <Summary summary={summary} />
        {standing.state === 'in-effect' && <NotInGit summary={summary} />}
      </span>
      <Button onClick={() => reviewTurn(session, standing.steps)}>{t.chat.review}</Button>
      <UndoButton session={session} standing={standing} subject="" />
    </div>
  )
}

/** `sent` is the message's time. `since` is the same time, but set only for a message that was sent in the middle of a turn. */
type RewindProps = InTurn & { since?: number; sent?: number; message?: string }

export function RewindLine({ session, turn, since, sent, message }: RewindProps): ReactElement | null {
  const t = useText()
  if (!useQuery('status', { session }).data?.isRoot) return null
  return (
    <div className="dst dst-rewind" lang={t.locale}>
      <Button look="quiet" onClick={() => askToRewind(session, { turn, since, sent }, message ?? '')}>
        <Icon name="rewind" size={14} />
        {message === undefined ? t.history.rewind : t.chat.rewind}
      </Button>
    </div>
  )
}
