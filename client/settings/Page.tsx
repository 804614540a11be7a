/** The plugin's page in DSH's Settings. */
import { type ReactElement, useState } from 'react'
import { printable } from '../../src/base/text.ts'
import { sessionList } from '../host/places.ts'
import { useCell } from '../state/cell.ts'
import { useQuery } from '../state/live.ts'
import { chosenLanguage, LANGUAGES, useText } from '../text/index.ts'
import { Pending } from '../ui/Pending.tsx'
import { Placeholder, Select, Tabs } from '../ui/controls.tsx'
import { Labelled } from './FieldRow.tsx'
import { Form } from './Form.tsx'

const TABS = ['pluginTab', 'workspaceTab'] as const

export function Page(): ReactElement {
  const { settings: t, trash, locale } = useText()
  const [tab, setTab] = useState<(typeof TABS)[number]>('pluginTab')

  return (
    <div className="dst dst-page" lang={locale}>
      <h2>{trash.title}</h2>
      <p className="dst-hint">{t.pageIntro}</p>
      <Tabs label={t.title} options={TABS.map((each) => [each, t[each]])} value={tab} onChange={setTab} />
      <div role="tabpanel" aria-label={t[tab]}>
        {tab === 'pluginTab' ? <Form owner={{}}>{() => <Language />}</Form> : <Workspaces />}
      </div>
    </div>
  )
}

function Language(): ReactElement {
  const t = useText().settings
  const chosen = useCell(chosenLanguage)
  const options = LANGUAGES.map(({ text, name }): [string, string] => [text.locale, name])
  return (
    <Labelled label={t.language}>
      {(id) => <Select id={id} value={chosen} options={[['', t.followHost], ...options]} onChange={chosenLanguage.set} />}
    </Labelled>
  )
}

function Workspaces(): ReactElement {
  const t = useText().settings
  const { data: workspaces, failure } = useQuery('workspaces', { session: useCell(sessionList).current })
  const [chosen, setChosen] = useState<string>()
  if (!workspaces) return <Pending failure={failure} />
  const workspace = chosen ?? (workspaces.find(({ isCurrent }) => isCurrent) ?? workspaces[0])?.id
  if (!workspace) return <Placeholder icon="folder">{t.noWorkspaces}</Placeholder>
  const options = workspaces.map(({ id, path }): [string, string] => [id, printable(path)])
  return (
    <>
      <Labelled label={t.workspace} isWide>
        {(id) => <Select id={id} value={workspace} options={options} onChange={setChosen} />}
      </Labelled>
      <Form key={workspace} owner={{ workspace }} />
    </>
  )
}
