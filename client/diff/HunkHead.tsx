/** The line above a hunk. In the diff of a step or a turn, it offers to undo that hunk alone. */
import type { ReactElement } from 'react'
import type { FileRow, ShownHunk } from '../../src/service/api.ts'
import { isWorking, takeBack } from '../plan/actions.ts'
import { useCell } from '../state/cell.ts'
import { useText } from '../text/index.ts'
import { Badge, Button } from '../ui/controls.tsx'
import { Icon } from '../ui/Icon.tsx'

/** What some steps did to one file. */
export interface FileWork extends Pick<FileRow, 'path' | 'change'> {
  session: string
  steps: number[]
}

export function HunkHead({ work, hunks, index }: { work: FileWork; hunks: ShownHunk[]; index: number }): ReactElement {
  const t = useText()
  const isBusy = useCell(isWorking)
  const { session, steps, path, change } = work
  const hunk = hunks[index]
  const place = t.diff.hunk(index + 1, hunks.length)
  const undo = (id: string): unknown =>
    takeBack({ session, verb: 'undo', subject: `${path} · ${place}`, target: { kind: 'undo', steps, hunks: [id] } })
  return (
    <div className="dst-hunk" role="group" aria-label={place} tabIndex={-1}>
      <span className="dst-spacer">{hunks.length > 1 && place}</span>
      {hunk?.isOut && <Badge state="restored">{t.chat.state.undone}</Badge>}
      {hunk?.isOut === false && (
        <Button look="quiet" aria-disabled={isBusy} onClick={() => undo(hunk.id)}>
          <Icon name="undo" size={14} />
          {t.diff.undoHunk[change === 'created' || change === 'deleted' ? change : 'edited']}
        </Button>
      )}
    </div>
  )
}
