/** The Space view: what the store takes, on which disk, and for each workspace what can be freed. */
import { type KeyboardEvent, type ReactElement, useRef, useState } from 'react'
import { sumOf } from '../../src/base/lists.ts'
import { formatSize, printable } from '../../src/base/text.ts'
import { purgeableIn, type StoreSpace, type WorkspaceSpace } from '../../src/service/api.ts'
import { useQuery } from '../state/live.ts'
import { baseName, formatAge } from '../text/format.ts'
import { useText } from '../text/index.ts'
import { Badge, Button, IconButton, Placeholder } from '../ui/controls.tsx'
import { Twisty } from '../ui/Icon.tsx'
import { Pending } from '../ui/Pending.tsx'
import { useKeptFocus } from '../ui/useKeptFocus.ts'
import { type Freeing, type Question, useFreeing } from './useFreeing.ts'

const nameOf = ({ path }: WorkspaceSpace): string => printable(baseName(path))

export function SpaceView({ session }: { session: string }): ReactElement {
  const t = useText().space
  const { data: space, failure } = useQuery('space', { session })
  const freeing = useFreeing(session)
  const region = useRef<HTMLDivElement>(null)
  useKeptFocus(region)
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !freeing.stage || freeing.stage.is === 'working') return
    event.stopPropagation()
    freeing.dismiss()
  }
  return (
    <div ref={region} className="dst-view" tabIndex={-1} onKeyDown={onKeyDown}>
      {failure || !space ? (
        <Pending failure={failure} />
      ) : space.workspaces.length === 0 ? (
        <Placeholder icon="folder" title={t.empty}>
          {t.emptyHint}
        </Placeholder>
      ) : (
        <div className="dst-space">
          <Overview space={space} freeing={freeing} />
          <ul aria-label={t.workspaces}>
            {space.workspaces.map((workspace) => (
              <Row key={workspace.id} workspace={workspace} freeing={freeing} />
            ))}
          </ul>
        </div>
      )}
      <Footer freeing={freeing} />
    </div>
  )
}

function Overview({ space, freeing }: { space: StoreSpace; freeing: Freeing }): ReactElement {
  const t = useText().space
  const { data: disk } = useQuery('disk', {})
  const { bytes, histories, total, workspaces } = space
  const gone = workspaces.filter(({ state }) => state === 'gone')
  const limit = t.limit(formatSize(histories), formatSize(total ?? 0))
  return (
    <div className="dst-space-overview">
      <strong>{t.summary(formatSize(bytes), workspaces.length)}</strong>
      <progress aria-label={limit} value={histories} max={total} />
      <p className="dst-hint">{limit}</p>
      {disk && (
        <p className="dst-hint" title={space.store}>
          {t.disk(printable(disk.name), formatSize(disk.free), formatSize(disk.size))}
        </p>
      )}
      <p className="dst-hint">{t.freeable(formatSize(sumOf(workspaces, purgeableIn)))}</p>
      {gone.length > 0 && (
        <Button disabled={freeing.stage?.is === 'working'} onClick={() => freeing.askToForget(gone)}>
          {t.forgetGone(gone.length, formatSize(sumOf(gone, (each) => each.bytes)))}
        </Button>
      )}
    </div>
  )
}

function Row({ workspace, freeing }: { workspace: WorkspaceSpace; freeing: Freeing }): ReactElement {
  const text = useText()
  const t = text.space
  const [isOpen, setIsOpen] = useState(false)
  const { path, bytes, plain, old, lastUse, state, isCurrent, failure } = workspace
  const isDamaged = failure?.code === 'history-damaged'
  const disabled = freeing.stage?.is === 'working'
  const part = (name: string, size: number): ReactElement => (
    <p>
      <span>{name}</span> <span>{formatSize(size)}</span>
    </p>
  )
  return (
    <li>
      <button type="button" className="dst-space-row" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
        <Twisty canOpen />
        <span className="dst-space-name">
          <span>
            <strong className="dst-clipped">{nameOf(workspace)}</strong>
            {isCurrent && <Badge state="own">{t.current}</Badge>}
            {state !== 'active' && <Badge>{t.state[state]}</Badge>}
            {failure && <Badge state="not-kept">{isDamaged ? t.damaged : t.unusable}</Badge>}
          </span>
          <span className="dst-hint dst-clipped" title={new Date(lastUse).toLocaleString(text.locale)}>
            {t.lastUse(formatAge(lastUse, text))}
            {!isOpen && ` · ${printable(path)}`}
          </span>
        </span>
        <span>{formatSize(bytes)}</span>
      </button>
      {isOpen && (
        <div className="dst-space-parts">
          <code>{printable(path)}</code>
          {failure ? (
            <p>{isDamaged ? t.damagedHint : text.failure(failure)}</p>
          ) : (
            <>
              {part(t.old, plain + old)}
              {part(t.present, bytes - plain - old)}
            </>
          )}
          <div className="dst-actions">
            {isDamaged && (
              <Button look="primary" disabled={disabled} onClick={() => freeing.repair(workspace)}>
                {t.repair}
              </Button>
            )}
            {!failure && state !== 'gone' && (
              <Button disabled={disabled} onClick={() => freeing.askToEmpty(workspace)}>
                {t.emptyTrash}
              </Button>
            )}
            <Button disabled={disabled} onClick={() => freeing.askToForget([workspace])}>
              {t.forget}
            </Button>
          </div>
        </div>
      )}
    </li>
  )
}

function Footer({ freeing }: { freeing: Freeing }): ReactElement | null {
  const t = useText()
  const { stage } = freeing
  if (!stage) return null
  if (stage.is === 'forgetting' || stage.is === 'emptying') return <Asking question={stage} freeing={freeing} />
  if (stage.is === 'working') {
    return (
      <div className="dst-footer" role="status">
        <span>{t.working}</span>
        <progress aria-label={t.working} />
      </div>
    )
  }
  const said =
    stage.is === 'failed'
      ? t.failure(stage.failure)
      : stage.is === 'freed'
        ? t.space.freed(formatSize(stage.bytes))
        : t.space.repaired(stage.repaired?.steps)
  return (
    <div className="dst-footer" role={stage.is === 'failed' ? 'alert' : 'status'}>
      <div className="dst-footer-head">
        <strong className="dst-spacer">{said}</strong>
        <IconButton icon="close" label={t.dismiss} onClick={freeing.dismiss} />
      </div>
    </div>
  )
}

const MOST_NAMED = 3

function Asking({ question, freeing }: { question: Question; freeing: Freeing }): ReactElement {
  const t = useText()
  function wording(): Record<'title' | 'hint' | 'button', string> {
    if (question.is === 'forgetting') {
      const { workspaces, bytes } = question
      return {
        title: t.space.forgetTitle(workspaces.slice(0, MOST_NAMED).map(nameOf), workspaces.length),
        hint: t.space.forgetHint,
        button: t.space.confirmForget(formatSize(bytes)),
      }
    }
    const { count, bytes, gone } = question.counted
    return {
      title: `${t.space.emptyTrash} · ${nameOf(question.workspace)}`,
      hint: gone.length > 0 ? `${t.deleteHint} ${t.space.alsoGone(gone.length)}` : t.deleteHint,
      button: count > 0 ? t.confirmDelete(count, 0, formatSize(bytes)) : t.space.confirmOthers(formatSize(bytes)),
    }
  }
  const { title, hint, button } = wording()
  return (
    <div className="dst-footer" role="alert">
      <strong>{title}</strong>
      <p className="dst-hint">{hint}</p>
      <div className="dst-actions" data-layout="confirm">
        <Button look="danger" onClick={() => freeing.confirm(question)}>
          {button}
        </Button>
        <Button autoFocus onClick={freeing.dismiss}>
          {t.cancel}
        </Button>
      </div>
    </div>
  )
}
