/** The plugin's page in DSH's Settings. */
import { type KeyboardEvent, type ReactElement, useId, useState } from 'react'
import { printable } from '../../src/base/text.ts'
import { Pending } from '../trash/parts.tsx'
import { useCell } from '../state/cell.ts'
import { useQuery } from '../state/live.ts'
import { chooseLanguage, chosenLanguage, LANGUAGES, useText } from '../text/index.ts'
import { Placeholder, Select } from '../ui/controls.tsx'
import { Form } from './Form.tsx'

const TABS = ['pluginTab', 'workspaceTab'] as const

export function Page(): ReactElement {
  const { settings: t, trash, locale } = useText()
  const id = useId()
  const [tab, setTab] = useState<(typeof TABS)[number]>('pluginTab')

  function onKeyDown({ key }: KeyboardEvent): void {
    if (key !== 'ArrowLeft' && key !== 'ArrowRight') return
    const other = TABS.find((each) => each !== tab)!
    setTab(other)
    document.getElementById(id + other)?.focus()
  }

  return (
    <div className="dst dst-page" lang={locale}>
      <h2>{trash}</h2>
      <p className="dst-hint">{t.pageIntro}</p>
      <div className="dst-tabs" role="tablist" aria-label={t.title} onKeyDown={onKeyDown}>
        {TABS.map((each) => (
          <button
            key={each}
            id={id + each}
            type="button"
            role="tab"
            aria-selected={each === tab}
            tabIndex={each === tab ? 0 : -1}
            onClick={() => setTab(each)}
          >
            {t[each]}
          </button>
        ))}
      </div>
      <div role="tabpanel" aria-labelledby={id + tab}>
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
  const { data: workspaces, error } = useQuery('workspaces', {})
  const [chosen, setChosen] = useState<string>()
  if (!workspaces) return <Pending error={error} />
  const workspace = chosen ?? workspaces[0]?.id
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
