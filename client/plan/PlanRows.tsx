/** A plan's files: conflicts first, each with its choice, then what would change, each with a tick and a diff. */
import { type ReactElement, type ReactNode, useState } from 'react'
import { printable } from '../../src/base/text.ts'
import type { ShownPlan } from '../../src/service/api.ts'
import { DiffView } from '../diff/DiffView.tsx'
import { useCell } from '../state/cell.ts'
import { useText } from '../text/index.ts'
import { Checkbox, type Checked, Choices, Path } from '../ui/controls.tsx'
import { Icon, Twisty } from '../ui/Icon.tsx'
import { Rows, spaceTicks } from '../ui/Rows.tsx'
import type { Choice, PlanModel } from './model.ts'

const ROW_HEIGHT = 32
/** No path is empty. */
const IGNORED = ''

type Row = [key: string, render: (tabIndex: number) => ReactElement]

export function PlanRows({ model, plan }: { model: PlanModel; plan: ShownPlan }): ReactElement {
  const t = useText()
  const { session, target } = model.request
  const { unticked, choices, discardsLaterWork } = useCell(model.state)
  const [open, setOpen] = useState<ReadonlySet<string>>(new Set())
  const { ignored = [], plain = [] } = Object.groupBy(plan.actions, ({ isIgnored }) => (isIgnored ? 'ignored' : 'plain'))
  const isFolded = ignored.length > 3

  function ticksFor(items: { path: string }[]): { checked: Checked; onToggle(): void } {
    const paths = new Set(items.map(({ path }) => path))
    const left = unticked.intersection(paths).size
    return {
      checked: left === 0 || (left < paths.size && 'mixed'),
      onToggle: () => model.state.update({ unticked: left === 0 ? unticked.union(paths) : unticked.difference(paths) }),
    }
  }

  function line(
    key: string,
    tabIndex: number,
    { ticked, canOpen, label }: { ticked?: { path: string }[]; canOpen: boolean; label: string },
    children: ReactNode,
  ): ReactElement {
    const ticks = ticked && ticksFor(ticked)
    const toggleOpen = (): unknown => canOpen && setOpen(open.symmetricDifference(new Set([key])))
    return (
      <div className="dst-tree-line" data-kind="plan">
        {ticks ? <Checkbox label={t.select(printable(label))} tabIndex={-1} {...ticks} /> : <Icon name="warning" />}
        <button
          type="button"
          className="dst-tree-main"
          data-row-focus
          tabIndex={tabIndex}
          aria-expanded={canOpen ? open.has(key) : undefined}
          onClick={toggleOpen}
          {...(ticks && spaceTicks(ticks.onToggle))}
        >
          <Twisty canOpen={canOpen} />
          {children}
        </button>
      </div>
    )
  }

  const diffOf = (path: string): ReactNode =>
    open.has(path) && (
      <DiffView key={plan.fingerprint} session={session} name={path} source={{ of: 'plan', path, target, discardsLaterWork }} />
    )

  const conflictRow = (conflict: ShownPlan['conflicts'][number]): Row => {
    const { path, cause, isRepository } = conflict
    const offered: Choice[] = isRepository || cause === 'removed' ? ['keep', 'take'] : ['keep', 'take', 'both']
    const choose = (choice: Choice): void => model.state.update({ choices: new Map(choices).set(path, choice) })
    const render = (tabIndex: number): ReactElement => (
      <div className="dst-conflict" role="group" aria-label={printable(path)}>
        {line(path, tabIndex, { canOpen: !isRepository && cause !== 'missing', label: path }, <Path path={path} />)}
        <p className="dst-hint">{printable(t.plan.conflict(conflict))}</p>
        {cause !== 'missing' && (
          <Choices
            label={printable(path)}
            value={choices.get(path)}
            options={offered.map((each) => [each, t.plan.choice[each]])}
            onChange={choose}
          />
        )}
        {diffOf(path)}
      </div>
    )
    return [`conflict ${path}`, render]
  }

  const actionRow = (each: ShownPlan['actions'][number]): Row => {
    const { action, path, from, kind, files } = each
    const content = (
      <>
        <Path path={path} from={from} isFolder={kind === 'folder'} />
        <span className="dst-hint">{[files && t.files(files), t.plan.action[action]].filter(Boolean).join(' · ')}</span>
      </>
    )
    const render = (tabIndex: number): ReactElement => (
      <>
        {line(path, tabIndex, { ticked: [each], canOpen: kind !== 'folder' && action !== 'rename', label: path }, content)}
        {diffOf(path)}
      </>
    )
    return [`${action} ${path}`, render]
  }

  const repositoryRow = (each: ShownPlan['repositories'][number]): Row => {
    const text = printable(t.plan.repository(each.events.map(t.git)))
    const content = (
      <>
        <Path path={each.path} isFolder />
        <span className="dst-hint dst-clipped" title={text}>
          {text}
        </span>
      </>
    )
    return [
      `git ${each.path}`,
      (tabIndex) => line(each.path, tabIndex, { ticked: [each], canOpen: false, label: each.path }, content),
    ]
  }

  const ignoredText = t.history.ignored(ignored.reduce((sum, { files }) => sum + (files || 1), 0))
  const ignoredRow: Row = [
    IGNORED,
    (tabIndex) =>
      line(IGNORED, tabIndex, { ticked: ignored, canOpen: true, label: ignoredText }, <span data-soft>{ignoredText}</span>),
  ]
  const rows = [
    ...plan.conflicts.map(conflictRow),
    ...(isFolded ? plain : plan.actions).map(actionRow),
    ...plan.repositories.map(repositoryRow),
    ...(isFolded ? [ignoredRow, ...(open.has(IGNORED) ? ignored.map(actionRow) : [])] : []),
  ]
  const all = [...plan.actions, ...plan.repositories]
  return (
    <div className="dst-plan">
      {all.length > 1 && (
        <label className="dst-option">
          <Checkbox label={t.selectAll} {...ticksFor(all)} />
          <span className="dst-hint">{t.plan.ticked(all.filter(({ path }) => !unticked.has(path)).length, all.length)}</span>
        </label>
      )}
      <Rows
        label={t.plan.files}
        count={rows.length}
        rowHeight={ROW_HEIGHT}
        keyOf={(index) => rows[index]?.[0]}
        renderRow={(index, tabIndex) => rows[index]?.[1](tabIndex)}
      />
    </div>
  )
}
