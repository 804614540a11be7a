/** What takes the space on the disk, and what freeing each part would lose. Measuring is slow, so it waits to be opened. */
import type { ReactElement } from 'react'
import { formatSize, printable } from '../../src/base/text.ts'
import type { Scope } from '../../src/service/api.ts'
import { useSessionTitle } from '../host/places.ts'
import { Fold } from '../panel/folds.tsx'
import { useQuery } from '../state/live.ts'
import { useText } from '../text/index.ts'

export function Space(props: { session: string; scope: Scope }): ReactElement {
  return (
    <Fold summary={useText().space.title} tone="plain">
      <Parts key={props.scope} {...props} />
    </Fold>
  )
}

function Parts({ session, scope }: { session: string; scope: Scope }): ReactElement {
  const t = useText()
  const { data, failure } = useQuery('space', { session, scope })
  if (failure || !data) return <p>{failure ? t.failure(failure) : t.loading}</p>
  return (
    <>
      {data.map(({ workspace, present, old, sessions }) => (
        <section key={workspace} className="dst-space">
          <Part isTotal name={printable(workspace)} bytes={sessions.reduce((sum, { bytes }) => sum + bytes, present + old)} />
          {sessions.map((each) => (
            <SessionPart key={each.session} {...each} />
          ))}
          <Part name={t.space.old} bytes={old} />
          <Part name={t.space.present} bytes={present} />
        </section>
      ))}
      <p>{t.space.hint}</p>
    </>
  )
}

function SessionPart({ session, bytes }: { session: string; bytes: number }): ReactElement {
  const t = useText()
  const title = useSessionTitle(session)
  return <Part name={t.space.session(title && printable(title))} bytes={bytes} />
}

function Part({ name, bytes, isTotal }: { name: string; bytes: number; isTotal?: boolean }): ReactElement {
  const Size = isTotal ? 'strong' : 'span'
  return (
    <p>
      <Size>{name}</Size> <Size>{formatSize(bytes)}</Size>
    </p>
  )
}
