/** In a folder that has no history: the projects below it that have one. */
import type { ReactElement } from 'react'
import { printable } from '../../src/base/text.ts'
import type { Output } from '../../src/service/api.ts'
import { useText } from '../text/index.ts'

export const nameOf = (workspace: string): string => workspace.replace(/^.*[/\\](?=.)/, '')

export function Projects({ folder, workspaces }: { folder: string; workspaces: Output<'workspaces'> }): ReactElement {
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
