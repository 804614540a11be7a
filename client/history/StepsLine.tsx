/** The row of a turn, of a step, or of what the user changed between turns. */
import type { ReactElement } from 'react'
import { printable } from '../../src/base/text.ts'
import type { StepsRow } from '../../src/service/api.ts'
import { useSessionTitle } from '../host/places.ts'
import { askToRewind, toggleUndo } from '../plan/actions.ts'
import { useQuery } from '../state/live.ts'
import { formatTime, messageTitle } from '../text/format.ts'
import { type Text, useText } from '../text/index.ts'
import { Badge, IconButton } from '../ui/controls.tsx'
import { Icon, type IconName } from '../ui/Icon.tsx'
import { compare, pointBefore } from './model.ts'
import { NotInGit, Summary, TurnNumber } from './Summary.tsx'
import { type LineProps, TreeLine } from './TreeLine.tsx'

const ICONS: Partial<Record<StepsRow['cause'], IconName>> = {
  outside: 'person',
  job: 'person',
  undo: 'undo',
  redo: 'redo',
  rewind: 'rewind',
  forward: 'redo',
  point: 'rewind',
  restore: 'undo',
}

/** A message keeps its words on one line. A command shows its line breaks as such. */
export function causeText({ cause, title }: Pick<StepsRow, 'cause' | 'title'>, t: Text): string {
  return t.history.cause[cause](cause === 'call' ? printable(title) : messageTitle(title))
}

function titleOf(row: StepsRow, t: Text): string {
  if (row.row === 'total') return t.history.total
  return row.row === 'turn' ? messageTitle(row.title) || t.history.turn(row.turn!) : causeText(row, t)
}

export function OtherSession({ session }: { session: string | undefined }): ReactElement | null {
  const t = useText()
  const title = useSessionTitle(session)
  if (session === undefined) return null
  return (
    <span className="dst-badge dst-clipped" data-state="own" title={title}>
      {t.history.otherSession(title && printable(title))}
    </span>
  )
}

export function StepsLine({ row, ...line }: LineProps & { row: StepsRow }): ReactElement {
  const t = useText()
  const { session, depth, tabIndex } = line
  const { cause, standing, time, turn, otherSession } = row
  const { data: summary } = useQuery('summary', { session, steps: standing.steps })
  const title = titleOf(row, t)
  const icon = ICONS[cause]
  const isUndone = standing.state === 'undone'
  const rewind = (): void => askToRewind(session, turn && !otherSession ? { turn } : { step: standing.steps[0] }, title)
  const actions = row.row !== 'total' && (
    <>
      <IconButton
        icon="compare"
        label={t.compare.sinceBefore}
        tabIndex={tabIndex}
        onClick={() => compare(session, pointBefore(row))}
      />
      <IconButton
        icon={isUndone ? 'redo' : 'undo'}
        label={isUndone ? t.chat.redo : t.chat.undo}
        tabIndex={tabIndex}
        onClick={() => toggleUndo(session, standing, title)}
      />
      {cause === 'call' && <IconButton icon="rewind" label={t.history.rewind} tabIndex={tabIndex} onClick={rewind} />}
    </>
  )
  const Title = row.row === 'step' && cause === 'call' && row.title ? 'code' : 'span'
  return (
    <TreeLine {...line} kind={row.row} isQuiet={isUndone || icon !== undefined} actions={actions}>
      <span className="dst-tree-text">
        <span className="dst-tree-title" title={row.title}>
          {icon && <Icon name={icon} size={14} />}
          <Title>{title}</Title>
        </span>
        {row.row !== 'total' && (
          <span className="dst-tree-facts">
            <TurnNumber number={row.turnNumber} />
            {row.row === 'step' && (
              <span className="dst-number">
                {t.history.step([...new Set([standing.steps[0], standing.steps.at(-1)])].join('–'))}
              </span>
            )}
            {depth === 0 && <time dateTime={new Date(time).toISOString()}>{formatTime(time, t)}</time>}
            {summary && <Summary summary={summary} />}
          </span>
        )}
        {summary && standing.state === 'in-effect' && row.row !== 'total' && !icon && <NotInGit summary={summary} />}
        <span className="dst-tree-badges">
          {depth === 0 && <OtherSession session={otherSession} />}
          {standing.state !== 'in-effect' && row.row !== 'total' && (
            <Badge state="restored">{t.chat.state[standing.state]}</Badge>
          )}
          {row.isUncertain && row.row === 'step' && cause === 'call' && (
            <Badge state="ask" title={t.history.uncertainHint}>
              {t.history.uncertain}
            </Badge>
          )}
        </span>
      </span>
    </TreeLine>
  )
}
