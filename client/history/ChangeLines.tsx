/** The rows under a step: a file with its diff, a fold of many files, and what happened to a repository. */
import type { ReactElement } from 'react'
import { printable } from '../../src/base/text.ts'
import type { FileRow, FoldRow, GitRow, HistoryRow } from '../../src/service/api.ts'
import { DiffView } from '../diff/DiffView.tsx'
import { listOf } from '../text/format.ts'
import { useText } from '../text/index.ts'
import { Badge, IconButton } from '../ui/controls.tsx'
import { Icon, type IconName } from '../ui/Icon.tsx'
import { showVersions } from './model.ts'
import { LineCounts } from './Summary.tsx'
import { type LineProps, TreeLine } from './TreeLine.tsx'
import { WholePath } from './WholePath.tsx'

const ICONS: Record<FileRow['change'], IconName> = {
  created: 'plus',
  deleted: 'minus',
  modified: 'pencil',
  renamed: 'arrow',
  mode: 'sliders',
}

function ChangeIcon({ change }: Pick<FileRow, 'change'>): ReactElement {
  const label = useText().history.change[change]
  return (
    <span className="dst-change" data-change={change} role="img" aria-label={label} title={label}>
      <Icon name={ICONS[change]} size={12} />
    </span>
  )
}

function NotInGitBadge(): ReactElement {
  const t = useText()
  return (
    <Badge state="ask" title={t.history.notInGitHint}>
      {t.review.unsaved}
    </Badge>
  )
}

export function ChangeLine({ row, ...line }: LineProps & { row: HistoryRow }): ReactElement | null {
  if (row.row === 'file') return <FileLine row={row} {...line} />
  if (row.row === 'fold') return <FoldLine row={row} {...line} />
  return row.row === 'git' ? <GitLine row={row} {...line} /> : null
}

function FileLine({ row, ...line }: LineProps & { row: FileRow }): ReactElement {
  const t = useText()
  const { path, from, change, kind, steps, files, before, after, lines, isNotInGit, gap } = row
  const { session, isOpen, tabIndex } = line
  const isFolder = kind === 'folder'
  const versions = (
    <IconButton icon="history" label={t.versions.open} tabIndex={tabIndex} onClick={() => showVersions(session, path)} />
  )
  return (
    <>
      <TreeLine {...line} kind="file" canOpen={!isFolder || change === 'mode'} actions={!isFolder && versions}>
        <ChangeIcon change={change} />
        <WholePath path={path} from={from} isFolder={isFolder}>
          {gap ? (
            <Badge state="not-kept" title={t.gap[gap]}>
              {t.state['not-kept']}
            </Badge>
          ) : (
            isNotInGit && <NotInGitBadge />
          )}
        </WholePath>
        {files !== undefined && <span className="dst-hint">{t.files(files)}</span>}
        <LineCounts lines={lines} />
      </TreeLine>
      {isOpen && (
        <DiffView
          session={session}
          name={path}
          source={{ of: 'versions', path, before, after }}
          work={steps && { session, steps, path, change }}
        />
      )}
    </>
  )
}

function FoldLine({ row, ...line }: LineProps & { row: FoldRow }): ReactElement {
  const t = useText()
  const { fold, path, change, files, lines, notInGit } = row
  const isRoutine = fold === 'ignored' || fold === 'git'
  const text = fold === 'ignored' ? t.history.ignored(files) : fold === 'git' ? t.history.byGit(files) : t.files(files)
  return (
    <TreeLine {...line} kind="fold" isQuiet={isRoutine}>
      {isRoutine || !change ? <Icon name={fold === 'git' ? 'branch' : 'folder'} size={16} /> : <ChangeIcon change={change} />}
      {fold === 'folder' && <WholePath path={path} isFolder />}
      <span className={fold === 'folder' ? 'dst-hint' : 'dst-whole-path'}>
        {fold === 'folder' || path === '.' ? text : t.history.within(text, `${printable(path)}/`)}
      </span>
      {notInGit > 0 && <NotInGitBadge />}
      <LineCounts lines={lines} />
    </TreeLine>
  )
}

function GitLine({ row, ...line }: LineProps & { row: GitRow }): ReactElement {
  const t = useText()
  const text = printable(row.repository === '.' ? t.git(row) : t.history.within(t.git(row), `${row.repository}/`))
  const { files = 0, commit: { files: names = [] } = {} } = row
  const listed = listOf(names, files, t)
  return (
    <TreeLine {...line} kind="git" canOpen={false} isQuiet>
      <Icon name="branch" size={16} />
      <span className="dst-tree-text">
        <span className="dst-git-event">{text}</span>
        {files > 0 && (
          <span className="dst-hint dst-clipped" title={listed}>
            {t.files(files)} · {listed}
          </span>
        )}
      </span>
    </TreeLine>
  )
}
