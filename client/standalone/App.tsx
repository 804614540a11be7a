/** The panel as a page of its own, with what DSH would have around it: the choice of a project and a session, and the settings. */
import { type ReactElement, useEffect } from 'react'
import { clipped, oneLine, printable } from '../../src/base/text.ts'
import type { Output, PageData } from '../../src/service/api.ts'
import { sessionList } from '../host/places.ts'
import { Panel } from '../panel/Panel.tsx'
import { Page } from '../settings/Page.tsx'
import { SessionSettings } from '../settings/SessionSettings.tsx'
import { useQuery } from '../state/live.ts'
import { baseName, formatTime } from '../text/format.ts'
import { type Text, useText } from '../text/index.ts'
import { Button, Select } from '../ui/controls.tsx'
import { Pending } from '../ui/Pending.tsx'
import { usePlace } from './place.ts'

function titleOf({ id, agent, title }: Output<'conversations'>[number], names: PageData['agents'], t: Text): string {
  const subject = title === undefined ? `${t.standalone.unchanged} · ${id.slice(-6)}` : clipped(oneLine(title), 60)
  return printable(agent && names[agent] ? `${names[agent]} · ${subject}` : subject)
}

/** The page's own address starts with the token, and may go on with a workspace. */
const addressOf = (workspace: string): string => `/${location.pathname.split('/')[1]}/${workspace}/`

export function App({ workspace, session: fallback, agents }: PageData): ReactElement {
  const t = useText()
  const { data: conversations, failure } = useQuery('conversations', { session: fallback })
  const { data: workspaces, failure: unreachable } = useQuery('workspaces', { session: fallback })
  const { session, chooseSession, showsSettings, setShowsSettings } = usePlace(
    conversations?.map(({ id }) => id),
    fallback,
  )
  useEffect(() => {
    const byId = Object.fromEntries((conversations ?? []).map((each) => [each.id, { displayTitle: titleOf(each, agents, t) }]))
    sessionList.set({ current: session, byId })
  }, [conversations, session, agents, t])
  useEffect(() => void (document.documentElement.lang = t.locale), [t])
  const current = workspaces?.find(({ isCurrent }) => isCurrent)

  function body(): ReactElement {
    if (showsSettings) return <Page />
    if (workspaces && !current) return <Projects folder={workspace} workspaces={workspaces} />
    // The Space view can repair a damaged history.
    return conversations || failure?.code === 'history-damaged' ? (
      <Panel sessionId={session} />
    ) : (
      <Pending failure={workspaces ? failure : unreachable} />
    )
  }

  return (
    <div className="dst dst-app" lang={t.locale}>
      <header>
        <h1 title={workspace}>
          {current && workspaces && workspaces.length > 1 ? (
            <ProjectChoice current={current.id} workspaces={workspaces} />
          ) : (
            printable(baseName(workspace))
          )}
        </h1>
        {session !== fallback && !showsSettings && (
          <>
            <Select
              aria-label={t.standalone.session}
              value={session}
              options={(conversations ?? []).map((each) => [
                each.id,
                titleOf(each, agents, t) + (each.time ? ` · ${formatTime(each.time, t)}` : ''),
              ])}
              onChange={chooseSession}
            />
            <SessionSettings session={session} />
          </>
        )}
        <Button onClick={() => setShowsSettings(!showsSettings)}>
          {showsSettings ? t.panelTitle : t.standalone.allSettings}
        </Button>
      </header>
      <main>{body()}</main>
    </div>
  )
}

/** Two projects of one name are told apart by their paths. */
function ProjectChoice({ current, workspaces }: { current: string; workspaces: Output<'workspaces'> }): ReactElement {
  const t = useText().standalone
  const byName = Map.groupBy(workspaces, ({ path }) => baseName(path))
  const labelOf = (path: string): string => printable(byName.get(baseName(path))?.length === 1 ? baseName(path) : path)
  return (
    <Select
      aria-label={t.project}
      value={current}
      options={workspaces.map(({ id, path }) => [id, labelOf(path)])}
      onChange={(id) => location.assign(addressOf(id))}
    />
  )
}

/** In a folder that has no history: the projects that have one, and first those below it. */
function Projects({ folder, workspaces }: { folder: string; workspaces: Output<'workspaces'> }): ReactElement {
  const t = useText().standalone
  const start = folder.replace(/[/\\]$/, '')
  const isBelow = (path: string): boolean => path.startsWith(`${start}/`) || path.startsWith(`${start}\\`)
  const projects = workspaces.toSorted((a, b) => Number(isBelow(b.path)) - Number(isBelow(a.path)))
  return (
    <div className="dst-page dst-projects">
      <h2>{t.noHistory}</h2>
      <p className="dst-hint">{projects.length > 0 ? t.chooseProject : t.startsWithAgent}</p>
      {projects.map(({ id, path }) => (
        <a key={id} href={addressOf(id)}>
          <strong>{printable(baseName(path))}</strong>
          <span className="dst-hint">{printable(path)}</span>
        </a>
      ))}
    </div>
  )
}
