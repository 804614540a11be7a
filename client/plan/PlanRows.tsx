/** A plan's files: first the questions and conflicts, each with its choice, then what would change, each with a tick and a diff. */
import { type ReactElement, type ReactNode, useState } from 'react'
import { sumOf } from '../../src/base/lists.ts'
import { printable } from '../../src/base/text.ts'
import type { Doubt, PlanRow, ShownAction, ShownConflict, ShownPlan } from '../../src/service/api.ts'
import { DiffView } from '../diff/DiffView.tsx'
import { WholePath } from '../history/WholePath.tsx'
import { useCell } from '../state/cell.ts'
import { useText } from '../text/index.ts'
import { Checkbox, type Checked, Choices } from '../ui/controls.tsx'
import { Icon, type IconName, Twisty } from '../ui/Icon.tsx'
import { Rows, spaceTicks } from '../ui/Rows.tsx'
import { type Choice, DOUBTS, isDoubt, type PlanModel } from './model.ts'

const ROW_HEIGHT = 32
const IGNORED = 'ignored'
/** A larger group of doubtful changes starts closed. */
const MOST_UNFOLDED = 5

type Tickable = { path: string; from?: string }

interface Line {
  ticked?: Tickable[]
  /** Of its tick. */
  label?: string
  icon?: IconName
  canOpen: boolean
  isOpen?: boolean
}

type Row = [key: string, render: (tabIndex: number) => ReactElement]

export function PlanRows({ model, plan }: { model: PlanModel; plan: ShownPlan }): ReactElement {
  const t = useText()
  const { session } = model.request
  const { unticked, choices, doubts, question, activity } = useCell(model.state)
  const [toggled, setToggled] = useState<ReadonlySet<string>>(new Set())
  const { ignored = [], plain = [] } = Object.groupBy(plan.actions, ({ isIgnored }) => (isIgnored ? 'ignored' : 'plain'))
  const isFolded = ignored.length > 3

  function ticksFor(items: Tickable[]): { checked: Checked; onToggle(): void } {
    const left = items.filter(({ path }) => unticked.has(path)).length
    const onToggle = (): void => {
      const next = new Map(unticked)
      for (const { path, from = path } of items) {
        if (left === 0) next.set(path, from)
        else next.delete(path)
      }
      void model.decide({ unticked: next })
    }
    return { checked: left === 0 || (left < items.length && 'mixed'), onToggle }
  }

  function line(
    key: string,
    tabIndex: number,
    { ticked, icon, canOpen, isOpen = toggled.has(key), label = '' }: Line,
    children: ReactNode,
  ): ReactElement {
    const ticks = ticked && ticksFor(ticked)
    const toggleOpen = (): unknown => canOpen && setToggled(toggled.symmetricDifference(new Set([key])))
    return (
      <div className="dst-tree-line" data-kind="plan">
        {ticks && <Checkbox label={t.select(printable(label))} tabIndex={-1} {...ticks} />}
        {icon && <Icon name={icon} />}
        <button
          type="button"
          className="dst-tree-main"
          data-row-focus
          tabIndex={tabIndex}
          aria-expanded={canOpen ? isOpen : undefined}
          onClick={toggleOpen}
          {...(ticks && spaceTicks(ticks.onToggle))}
        >
          <Twisty canOpen={canOpen} />
          {children}
        </button>
      </div>
    )
  }

  const diffOf = (key: string, source: PlanRow, isOffer: boolean): ReactNode =>
    toggled.has(key) &&
    question && (
      <DiffView session={session} name={source.path} isOffer={isOffer} source={{ of: 'plan', ...source, ...question }} />
    )

  /** One question for the whole group, and then its files to look at. */
  function doubtRows(doubt: Doubt): Row[] {
    const members = plan.conflicts.filter(({ cause }) => cause === doubt)
    if (members.length === 0) return []
    const text = t.plan.doubt[doubt]
    const title = text.title(members.length)
    const isOpen = toggled.has(doubt) === members.length > MOST_UNFOLDED
    const answer = doubts[doubt] ?? (members.every(({ choice }) => choice === 'keep') ? 'keep' : undefined)
    const head = (tabIndex: number): ReactElement => (
      <div className="dst-conflict dst-doubt" data-doubt={doubt} role="group" aria-label={`${title} ${text.hint}`}>
        {line(doubt, tabIndex, { icon: doubt === 'job' ? 'history' : 'person', canOpen: true, isOpen }, <strong>{title}</strong>)}
        <p className="dst-hint">{text.hint}</p>
        <Choices
          label={title}
          value={answer}
          options={(['keep', 'take'] as const).map((each) => [each, text[each]])}
          onChange={(chosen) => model.decide({ doubts: { ...doubts, [doubt]: chosen } })}
        />
      </div>
    )
    const memberRow = ({ path, isRepository, choice }: ShownConflict): Row => {
      const key = `${doubt} ${path}`
      const content = (
        <>
          <WholePath path={path} />
          {(choice === 'keep' || choice === 'take') && <span className="dst-hint">{t.plan.doubt.outcome[choice]}</span>}
        </>
      )
      const render = (tabIndex: number): ReactElement => (
        <div className="dst-doubt dst-doubt-file" data-doubt={doubt}>
          {line(key, tabIndex, { canOpen: !isRepository }, content)}
          {diffOf(key, { path, row: doubt }, true)}
        </div>
      )
      return [key, render]
    }
    return [[doubt, head], ...(isOpen ? members.map(memberRow) : [])]
  }

  const conflictRow = (conflict: ShownConflict): Row => {
    const { path, cause, isRepository, taking, beside, dropped = [] } = conflict
    const key = `conflict ${path}`
    const { keep, take } = t.plan.choice[taking]
    const options: [Choice, string][] = [
      ['keep', keep],
      ['take', conflict.isOfHunks ? t.plan.choice.takeLines : take],
    ]
    if (taking === 'replaces' && !isRepository) options.push(['both', t.plan.choice.both])
    const choose = (choice: Choice): unknown => model.decide({ choices: new Map(choices).set(path, choice) })
    const render = (tabIndex: number): ReactElement => (
      <div className="dst-conflict" role="group" aria-label={printable(path)}>
        {line(key, tabIndex, { icon: 'warning', canOpen: !isRepository && cause !== 'missing' }, <WholePath path={path} />)}
        <p className="dst-hint">{printable(t.plan.conflict(conflict))}</p>
        {dropped.map((each) => (
          <p key={each.name} className="dst-hint">
            {printable(t.plan.dropped(each))}
          </p>
        ))}
        {cause !== 'missing' && <Choices label={printable(path)} value={choices.get(path)} options={options} onChange={choose} />}
        <p className="dst-hint" role="status">
          {beside !== undefined && t.plan.beside(printable(beside))}
        </p>
        {diffOf(key, { path, row: cause }, true)}
      </div>
    )
    return [key, render]
  }

  const actionRow = (each: ShownAction): Row => {
    const { action, path, from, kind, files, isForward } = each
    const key = `${action} ${path}`
    const isLeft = unticked.has(path)
    const does = each.isOfHunks ? t.plan.hunksGoBack : (isForward ? t.plan.forward : t.plan.action)[action]
    const what = isLeft ? t.plan.unticked : does
    const content = (
      <>
        <WholePath path={path} from={from} isFolder={kind === 'folder'} />
        <span className="dst-hint">{[files && t.files(files), what].filter(Boolean).join(' · ')}</span>
      </>
    )
    const canOpen = !isLeft && kind !== 'folder' && action !== 'rename'
    const render = (tabIndex: number): ReactElement => (
      <>
        {line(key, tabIndex, { ticked: [each], canOpen, label: path }, content)}
        {canOpen && diffOf(key, { path, row: action }, false)}
      </>
    )
    return [key, render]
  }

  const repositoryRows = (each: ShownPlan['repositories'][number]): Row[] => {
    const { path, events } = each
    const isLeft = unticked.has(path)
    const content = (
      <>
        <WholePath path={path} isFolder />
        <span className="dst-hint">{isLeft ? t.plan.unticked : t.plan.repository}</span>
      </>
    )
    const eventRows = (isLeft ? [] : events).map((event, at): Row => [
      `git ${at} ${path}`,
      (tabIndex) => (
        <p className="dst-plan-event" data-row-focus tabIndex={tabIndex}>
          {printable(t.plan.event(t.git(event), event.isForward))}
        </p>
      ),
    ])
    return [
      [`git ${path}`, (tabIndex) => line(path, tabIndex, { ticked: [each], canOpen: false, label: path }, content)],
      ...eventRows,
    ]
  }

  const ignoredText = t.history.ignored(sumOf(ignored, ({ files }) => files || 1))
  const ignoredRow: Row = [
    IGNORED,
    (tabIndex) =>
      line(IGNORED, tabIndex, { ticked: ignored, canOpen: true, label: ignoredText }, <span data-soft>{ignoredText}</span>),
  ]
  const rows = [
    ...DOUBTS.flatMap(doubtRows),
    ...plan.conflicts.filter((each) => !isDoubt(each)).map(conflictRow),
    ...(isFolded ? plain : plan.actions).map(actionRow),
    ...plan.repositories.flatMap(repositoryRows),
    ...(isFolded ? [ignoredRow, ...(toggled.has(IGNORED) ? ignored.map(actionRow) : [])] : []),
  ]
  const all = [...plan.actions, ...plan.repositories]
  return (
    <div className="dst-plan" data-planning={activity === 'planning'}>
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
