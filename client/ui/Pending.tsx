/** Loading, or why that failed. */
import type { ReactElement } from 'react'
import type { Failure } from '../../src/service/api.ts'
import { reloadAll } from '../state/live.ts'
import { useText } from '../text/index.ts'
import { Button, Placeholder } from './controls.tsx'

export function Pending({ failure }: { failure?: Failure }): ReactElement {
  const t = useText()
  if (!failure) return <Placeholder>{t.loading}</Placeholder>
  return (
    <Placeholder icon="warning">
      <span role="alert">{t.failure(failure)}</span>
      <Button onClick={reloadAll}>{t.retry}</Button>
    </Placeholder>
  )
}
