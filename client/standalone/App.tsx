/** The panel as a page of its own, with what DSH would have around it: the choice of a session, and the settings. */
import { type ReactElement, useEffect, useState } from 'react'
import { clipped, printable } from '../../src/base/text.ts'
import type { Output, PageData } from '../../src/service/api.ts'
import { sessionList } from '../host/places.ts'
import { Panel } from '../panel/Panel.tsx'
import { Page } from '../settings/Page.tsx'
import { SessionSettings } from '../settings/SessionSettings.tsx'
import { useQuery } from '../state/live.ts'
import { formatTime, useText } from '../text/index.ts'
import { Button, Select } from '../ui/controls.tsx'
import { Pending } from '../ui/Pending.tsx'

const titleOf = ({ agent = '', title }: Output<'conversations'>[number], names: PageData['agents']): string =>
  `${names[agent] ?? 'DSH'} · ${printable(clipped(title.replace(/\s+/g, ' '), 60))}`

export function App({ workspace, session: fallback, agents }: PageData): ReactElement {
  const t = useText()
  const { data: conversations, failure } = useQuery('conversations', { session: fallback })
  const { data: workspaces, failure: unreachable } = useQuery('workspaces', { session: fallback })
  const [chosen, setChosen] = useState<string>()
  const [showsSettings, setShowsSettings] = useState(false)
  const session = chosen ?? conversations?.[0]?.id ?? fallback
  // A session that starts later must not change the view under the user's hands.
  if (chosen === undefined && conversations?.[0]) setChosen(session)
  useEffect(() => {
    const byId = Object.fromEntries((conversations ?? []).map((each) => [each.id, { displayTitle: titleOf(each, agents) }]))
    sessionList.set({ current: session, byId })
  }, [conversations, session, agents])

  function body(): ReactElement {
    if (showsSettings) return <Page />
    if (workspaces?.every(({ isCurrent }) => !isCurrent)) return <Projects folder={workspace} workspaces={workspaces} />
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
        <h1 title={workspace}>{printable(nameOf(workspace))}</h1>
        {session !== fallback && !showsSettings && (
          <>
            <Select
              aria-label={t.standalone.session}
              value={session}
              options={(conversations ?? []).map((each) => [each.id, `${titleOf(each, agents)} · ${formatTime(each.time, t)}`])}
              onChange={setChosen}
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

export const nameOf = (workspace: string): string => workspace.replace(/^.*[/\\](?=.)/, '')

/** In a folder that has no history: the projects below it that have one. */
function Projects({ folder, workspaces }: { folder: string; workspaces: Output<'workspaces'> }): ReactElement {
  const t = useText().standalone
  const start = folder.replace(/[/\\]$/, '')
  const below = workspaces.filter(({ path }) => path.startsWith(`${start}/`) || path.startsWith(`${start}\\`))
  return (
    <div className="dst-page dst-projects">
      <h2>{t.noHistory}</h2>
      <p className="dst-hint">{below.length > 0 ? t.chooseProject : t.startsWithAgent}</p>
      {below.map(({ id, path }) => (
        <a key={id} href={`${id}/`}>
          <strong>{printable(nameOf(path))}</strong>
          <span className="dst-hint">{printable(path)}</span>
        </a>
      ))}
    </div>
  )
}
