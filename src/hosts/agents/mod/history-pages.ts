/** `/history`: the turns, what one of them changed, and a file's diff. */
import { clipped, oneLine } from '../../../base/text.ts'
import { commandText, type Line } from '../../../views/history-text.ts'
import type { Branch, BrowserTarget, HistoryRow, StepsRow, StepsSummary } from '../../../views/history/types.ts'
import { summaryText } from '../../../views/summary-text.ts'
import { CAUSES, markLine, rowLines, shortTime, tailOf } from '../../../views/timeline-text.ts'
import type { Button, Row } from './messages.ts'
import {
  type Action,
  backTo,
  BLANK,
  factsOf,
  heading,
  moreRow,
  ROWS_AT_ONCE,
  type Viewer,
  withDiff,
  workspaceOf,
} from './page.ts'
import { planPage } from './plan-pages.ts'

/** Each of these rows has its changes added up. */
const TURNS_AT_ONCE = 15
const LONGEST_AMOUNT = 32

/** Where a list stands, so that Back finds it as it was left. */
interface Position {
  limit: number
  /** The `ref` of a row. */
  focus?: string
}

/** Given the `ref` of a row, it shows the list with the focus there. */
type List = (focus: string | undefined) => Action

const levelOf = (viewer: Viewer, branch: Branch, limit: number): Promise<{ nodes: HistoryRow[]; total: number }> =>
  viewer.service.ask('history', { ...factsOf(viewer), ...branch, query: '', limit })

const summaryOf = (viewer: Viewer, { standing }: StepsRow): Promise<StepsSummary> =>
  viewer.service.ask('summary', { ...factsOf(viewer), steps: standing.steps })

function titleOf(viewer: Viewer, { row, cause, title, turnNumber }: StepsRow): string {
  if (row === 'turn') return `t${turnNumber ?? ''}  ${oneLine(title)}`
  const text = oneLine(commandText(title, workspaceOf(viewer)))
  return cause === 'outside' ? CAUSES.outside : CAUSES[cause] + text
}

async function rowOf(viewer: Viewer, node: HistoryRow, list: List): Promise<Row<Action>> {
  const back = list(node.ref)
  if (node.row === 'mark') return markLine(node, '')
  if (node.row === 'file' || node.row === 'fold' || node.row === 'git') {
    const workspace = workspaceOf(viewer)
    const [line = BLANK] = rowLines({ rows: [node], total: 1, ignored: [] }, '', { workspace, cwd: workspace })
    if (node.branch) return { ...line, action: foldPage(line, node.branch, back) }
    if (node.row !== 'file' || node.kind === 'folder') return line
    const source = { of: 'versions', path: node.path, before: node.before, after: node.after } as const
    const around = { head: [{ ...line, style: 'heading' as const }], rows: [], buttons: [backTo(back)] }
    return { ...line, action: withDiff(around, ({ service, caller }, page) => service.ask('diffPage', { caller, source, page })) }
  }
  const amount = summaryText({ ...(await summaryOf(viewer, node)), notInGit: { count: 0, names: [] } })
  const { state } = node.standing
  const other = node.otherSession === undefined ? '' : '  [other session]'
  return {
    text: `${shortTime(node.time)}  ${titleOf(viewer, node)}`,
    tail: `  ${clipped(amount, LONGEST_AMOUNT)}${tailOf({ state, isUncertain: node.isUncertain })}${other}`,
    style: state === 'undone' ? 'faint' : undefined,
    action: stepsPage(node, back),
  }
}

const rowsOf = (viewer: Viewer, nodes: HistoryRow[], list: List, focus: string | undefined): Promise<Row<Action>[]> =>
  Promise.all(nodes.map(async (node) => ({ ...(await rowOf(viewer, node, list)), hasFocus: node.ref === focus })))

/** A few ignored files, such as `.env`, are listed by name. */
async function changesOf(
  viewer: Viewer,
  branch: Branch,
  page: (position: Position) => Action,
  { limit, focus }: Position,
): Promise<Row<Action>[]> {
  const { nodes, total } = await levelOf(viewer, branch, limit)
  const opened = await Promise.all(
    nodes.map(async (node) =>
      node.row === 'fold' && node.fold === 'ignored' && node.files <= 2
        ? (await levelOf(viewer, node.branch ?? {}, limit)).nodes
        : node,
    ),
  )
  const rows = await rowsOf(viewer, opened.flat(), (ref) => page({ limit, focus: ref }), focus)
  return total > nodes.length ? [...rows, moreRow(page({ limit: limit + ROWS_AT_ONCE, focus: nodes.at(-1)?.ref }))] : rows
}

function foldPage(line: Line, branch: Branch, back: Action, position: Position = { limit: ROWS_AT_ONCE }): Action {
  return async (viewer) => {
    const rows = await changesOf(viewer, branch, (next) => foldPage(line, branch, back, next), position)
    return { screen: { head: [{ ...line, style: 'heading' }], rows, buttons: [backTo(back)] } }
  }
}

/** A turn or a step. */
function stepsPage(node: StepsRow, back: Action, position: Position = { limit: ROWS_AT_ONCE }): Action {
  return async (viewer) => {
    const { steps, state } = node.standing
    const page = (next: Position): Action => stepsPage(node, back, next)
    const title = titleOf(viewer, node)
    const [summary, changes, calls] = await Promise.all([
      summaryOf(viewer, node),
      changesOf(viewer, { steps }, page, position),
      node.row === 'turn' ? levelOf(viewer, { steps, listsSteps: true }, position.limit) : { nodes: [], total: 0 },
    ])
    const listed = calls.nodes.filter(({ row }) => row !== 'total')
    const callRows = await rowsOf(viewer, listed, (focus) => page({ ...position, focus }), position.focus)
    if (calls.total > calls.nodes.length) {
      callRows.push(moreRow(page({ limit: position.limit + ROWS_AT_ONCE, focus: listed.at(-1)?.ref })))
    }
    const button = (hotkey: string, label: string, verb: string, target: BrowserTarget): Button<Action> => ({
      hotkey,
      label,
      action: planPage({ verb, subject: title, question: { target }, back: page(position), done: (news) => historyPage(news) }),
    })
    const buttons = [
      ...(state === 'undone' ? [] : [button('u', 'Undo', 'Undo', { kind: 'undo', steps })]),
      ...(state === 'in-effect' ? [] : [button('r', 'Redo', 'Redo', { kind: 'redo', steps })]),
      button('w', 'Rewind to before it', 'Rewind to before', { kind: 'rewind', step: steps[0] }),
      backTo(back),
    ]
    const head: Line[] = [
      { ...heading(title), tail: tailOf({ state, isUncertain: node.isUncertain }) },
      { text: summaryText(summary), style: 'faint' },
    ]
    const rows = callRows.length > 0 ? [...changes, BLANK, heading('Steps'), ...callRows] : changes
    return { screen: { head, rows, buttons } }
  }
}

/** `news` says what has just been done. */
export function historyPage(news?: string, { limit, focus }: Position = { limit: TURNS_AT_ONCE }): Action {
  return async (viewer) => {
    const { nodes, total } = await levelOf(viewer, {}, limit)
    const rows = await rowsOf(viewer, nodes, (ref) => historyPage(undefined, { limit, focus: ref }), focus)
    if (total > nodes.length) {
      rows.push(moreRow(historyPage(undefined, { limit: limit + TURNS_AT_ONCE, focus: nodes.at(-1)?.ref })))
    }
    const head: Line[] = [news ? { text: news, style: 'added' } : heading('What changed, newest first')]
    const nothing: Line = { text: 'Nothing has changed in this project yet.', style: 'faint' }
    return {
      screen: { head, rows: rows.length > 0 ? rows : [nothing], buttons: [], refresh: historyPage(undefined, { limit }) },
    }
  }
}
