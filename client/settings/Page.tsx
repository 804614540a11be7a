/** The plugin's page in DSH's Settings. */
import { type ReactElement, useId, useState } from 'react'
import { printable } from '../../src/base/text.ts'
import { sessionList } from '../host/places.ts'
import { useCell } from '../state/cell.ts'
import { useQuery } from '../state/live.ts'
import { chooseLanguage, chosenLanguage, LANGUAGES, useText } from '../text/index.ts'
import { Placeholder, Select, Tabs } from '../ui/controls.tsx'
import { Pending } from '../ui/Pending.tsx'
import { Form } from './Form.tsx'

const TABS = ['pluginTab', 'workspaceTab'] as const

export function Page(): ReactElement {
  const { settings: t, trash, locale } = useText()
  const [tab, setTab] = useState<(typeof TABS)[number]>('pluginTab')

  return (
    <div className="dst dst-page" lang={locale}>
      <h2>{trash.title}</h2>
      <p className="dst-hint">{t.pageIntro}</p>
      <Tabs<(typeof TABS)[number]>
        label={t.title}
        tabs={TABS.map((each) => [each, t[each]])}
        value={tab}
        onChange={(chosen) => setTab(chosen)}
      />
      <div role="tabpanel" aria-label={t[tab]}>
        {tab === 'pluginTab' ? <Form owner={{}}>{() => <Language />}</Form> : <Workspaces />}
      </div>
    </div>
  )
}

function Language(): ReactElement {
  const t = useText().settings
  const id = useId()
  const options = LANGUAGES.map(({ text, name }): [string, string] => [text.locale, name])
  return (
    <div className="dst-field">
      <div className="dst-field-text dst-field-head">
        <label htmlFor={id}>{t.language}</label>
      </div>
      <Select id={id} value={useCell(chosenLanguage)} options={[['', t.followHost], ...options]} onChange={chooseLanguage} />
    </div>
  )
}

function Workspaces(): ReactElement {
  const t = useText().settings
  const id = useId()
  const { data: workspaces, failure } = useQuery('workspaces', { session: useCell(sessionList).current })
  const [chosen, setChosen] = useState<string>()
  if (!workspaces) return <Pending failure={failure} />
  const workspace = chosen ?? (workspaces.find(({ isCurrent }) => isCurrent) ?? workspaces[0])?.id
  if (!workspace) return <Placeholder icon="folder">{t.noWorkspaces}</Placeholder>
  return (
    <>
      <div className="dst-field" data-wide>
        <div className="dst-field-head">
          <label htmlFor={id}>{t.workspace}</label>
        </div>
        <Select
          id={id}
          value={workspace}
          options={workspaces.map((each) => [each.id, printable(each.path)])}
          onChange={setChosen}
        />
      </div>
      <Form key={workspace} owner={{ workspace }} />
    </>
  )
}
