/** The commands that look at the history: log, diff and cat. */
import { once } from 'node:events'
import { placeOf } from '../../base/files.ts'
import { shortPath } from '../../base/paths.ts'
import { counted, localTime, oneLine, quoted } from '../../base/text.ts'
import type { Point } from '../../undo/points.ts'
import { type Line, linesIn, type Layout, stepLines, workLines } from '../../views/history-text.ts'
import { isoTime } from '../../views/list-text.ts'
import { fileAt, log, type ShownStep, type ShownWork, showSpan, type Span } from '../../views/log.ts'
import { outputLines, withoutOutput } from '../../views/output.ts'
import { linesText } from '../../views/summary-text.ts'
import { timelineLines } from '../../views/timeline-text.ts'
import { timelineOf } from '../../views/timeline.ts'
import { agentNamed } from '../agents/agents.ts'
import { type Opened, withStore } from './project.ts'
import { clearProgress, page, print, printJson } from './terminal.ts'

const USUAL_STEPS = 30
/** With `--since`, the point says how far back to go. */
const MOST_STEPS_SINCE = 2000

/** Paths are relative to the workspace. */
function workJson({ changes, git }: ShownWork, workspace: string): object {
  return {
    changes: changes.map((change) => ({
      ...change,
      path: shortPath(workspace, change.path),
      from: change.from && shortPath(workspace, change.from),
    })),
    git: git.map(({ repository, ...rest }) => ({ repository: shortPath(workspace, repository), ...rest })),
  }
}

function stepJson(step: ShownStep, workspace: string): object {
  const { id, time, actor, label, session, prompt, isUndone, isUncertain } = step
  return {
    step: id,
    time: isoTime(time),
    actor,
    label,
    turn: prompt?.number,
    prompt: prompt?.message,
    session,
    agent: prompt?.agent || undefined,
    undone: isUndone,
    uncertain: isUncertain,
    ...workJson(step, workspace),
  }
}

/** An agent has no way out of a pager. */
const show = ({ caller }: Opened, lines: Line[]): void => (caller.origin ? print : page)(lines)

const agentName = (id: string): string => agentNamed(id)?.name ?? id.toUpperCase()

export interface LogOptions {
  limit?: number
  since?: string
  stat?: boolean
  json?: boolean
}

export function logCommand(typed: string | undefined, { since, stat, json, ...options }: LogOptions): Promise<void> {
  return withStore((opened) => {
    const { engines, caller, cwd, listed } = opened
    const { workspace } = opened.configuration
    const path = typed === undefined ? (listed === workspace ? undefined : listed) : placeOf(typed, cwd)
    const limit = options.limit ?? (since === undefined ? USUAL_STEPS : MOST_STEPS_SINCE)
    if (json) return printJson(log(engines, { caller, path, since, limit }).map((step) => stepJson(step, workspace)))
    const timeline = timelineOf(engines, { caller, path, since, limit, byStep: stat })
    const none = `The history has no steps for ${quoted(path ?? workspace)}${since === undefined ? '' : ` since ${quoted(since)}`}.`
    show(opened, [
      ...(timeline.sections.length + timeline.routine > 0 ? [] : [{ text: none }]),
      ...timelineLines(timeline, { workspace, cwd, agentName }),
    ])
  })
}

export const pointText = ({ kind, name }: Point): string =>
  ({ step: `before step ${name}`, turn: `before ${name}`, mark: `the mark ${quoted(name)}`, time: name, now: 'now' })[kind]

function headingOf({ step, turn, points }: Span, layout: Layout): Line {
  const [ofStep] = step ? stepLines({ ...step, changes: [], git: [] }, layout) : []
  const text = turn ? `t${turn.number}  ${oneLine(turn.message)}` : `From ${points?.map(pointText).join(' to ')}`
  return ofStep ?? { text, tail: '', style: 'heading' }
}

export function diffCommand(
  typed: string | undefined,
  typedPath: string | undefined,
  { stat, json }: { stat?: boolean; json?: boolean },
): Promise<void> {
  return withStore((opened) => {
    const { engines, caller, cwd } = opened
    const { workspace } = opened.configuration
    const path = typedPath === undefined ? undefined : placeOf(typedPath, cwd)
    const span = showSpan(engines, { caller, typed, path })
    const { step, turn, points } = span
    const about = { turn: turn?.number, prompt: turn?.message, from: points?.[0].name, to: points?.[1].name }
    if (json) return printJson(step ? stepJson(step, workspace) : { ...about, ...workJson(span, workspace) })
    const layout = { base: cwd, mostFiles: Infinity, mostLines: stat ? 0 : Infinity, time: localTime }
    // Whoever names a path wants to see it, whatever it is.
    const { own, output } = path === undefined ? withoutOutput(span.changes, workspace) : { own: span.changes, output: [] }
    const lines = [...workLines({ ...span, changes: own }, layout), ...outputLines(output, layout)]
    const files = own.filter(({ kind }) => kind !== 'folder')
    const total = `${counted(files.length, 'file')} ${linesText(linesIn(files.map(({ diff }) => diff)))}`.trimEnd()
    const last = lines.length === 0 ? [{ text: 'Nothing differs.' }] : stat ? [{ text: total }] : []
    show(opened, [headingOf(span, layout), ...lines, ...last])
  })
}

export function catCommand(point: string, typed: string): Promise<void> {
  return withStore(async ({ engines, caller, cwd }) => {
    const blocks = fileAt(engines, { caller, point, path: placeOf(typed, cwd) })
    clearProgress()
    for (const block of blocks) if (!process.stdout.write(block)) await once(process.stdout, 'drain')
  })
}
