/**
 * The methods that run in a thread. Hosts read this table too, for each method's schema and place. The plugin's bundle
 * leaves out the functions that it imports, so a schema may take its parts only from valibot and method.ts.
 */
import * as v from 'valibot'
import { noteGuardEvents, scanAfterWait, scanDuringWait } from '../calls/approval.ts'
import { begin } from '../calls/begin.ts'
import type { Caller } from '../calls/caller.ts'
import { open, prepare, refresh } from '../calls/catch-up.ts'
import { abandon, end } from '../calls/end.ts'
import { remove } from '../calls/remove.ts'
import { lastTurn, resume } from '../calls/resume.ts'
import { noteRun } from '../calls/run.ts'
import { expiring, sessions } from '../retention/expire.ts'
import { upkeep } from '../retention/upkeep.ts'
import { addMark, removeMark } from '../undo/marks.ts'
import { restore } from '../undo/restore.ts'
import { putBackSpared } from '../undo/spared.ts'
import { takeBack } from '../undo/take-back.ts'
import { diffPage, fileHunks } from '../views/history/diff-page.ts'
import { offeredPoints } from '../views/history/marks.ts'
import { applyPlan, planDiff, showPlan } from '../views/history/plans.ts'
import { comparison, historyRows, stepsSummary } from '../views/history/rows.ts'
import type { DiffPage } from '../views/history/types.ts'
import { fileVersions, restoreVersion } from '../views/history/versions.ts'
import { list } from '../views/list.ts'
import { log, showStep } from '../views/log.ts'
import { conversations, sessionFolder, stamp, summary } from '../views/summary.ts'
import { preview } from '../views/trash/preview.ts'
import { children, older, olderRefs, page, refs, stillShown } from '../views/trash/rows.ts'
import { amountOf, space } from '../views/trash/space.ts'
import { turnNews } from '../views/turn-news.ts'
import {
  action,
  filter,
  flag,
  forBrowsers,
  forHosts,
  ids,
  inScope,
  inSession,
  natural,
  planQuestion,
  query,
  recordOf,
  selection,
  text,
  texts,
  upTo,
} from './method.ts'
import { forgetWorkspaces, purgeWorkspace, repairWorkspace, spaceOfWorkspaces } from './space-actions.ts'
import { act } from './trash-actions.ts'

const limit = upTo(1_000_000)
const between = { from: text, to: text }

export const THREAD_METHODS = {
  open: forHosts('workspace', open),
  prepare: forHosts('workspace', prepare),
  refresh: forHosts('workspace', refresh),
  begin: forHosts('workspace', begin),
  scanAfterWait: forHosts('workspace', scanAfterWait),
  scanDuringWait: forHosts('workspace', scanDuringWait),
  noteRun: forHosts('workspace', noteRun),
  end: forHosts('workspace', end),
  abandon: forHosts('workspace', abandon),
  resume: forHosts('workspace', resume),
  lastTurn: forHosts('workspace', lastTurn),
  turnNews: forHosts('workspace', turnNews),
  putBackSpared: forHosts('workspace', putBackSpared),
  noteGuardEvents: forHosts('workspace', noteGuardEvents),
  list: forHosts('workspace', list),
  remove: forHosts('workspace', remove),
  restore: forHosts('workspace', restore),
  log: forHosts('workspace', log),
  showStep: forHosts('workspace', showStep),
  takeBack: forHosts('workspace', takeBack),
  planDiff: forHosts('workspace', planDiff),
  createSessionFolder: forHosts('workspace', (engines, input: { caller: Caller }) =>
    sessionFolder(engines, { ...input, creates: true }),
  ),
  sessionFolder: forHosts('reader', sessionFolder),
  diffPage: forHosts('reader', diffPage),
  // Loading the grammars takes some 20 ms, so only a thread that needs them does it.
  colourLines: forHosts('reader', async (_engines, { lines, path }: Pick<DiffPage, 'lines' | 'path'>) =>
    (await import('../views/history/syntax.ts')).withColours(lines, path),
  ),
  stamp: forHosts('reader', stamp),
  sessions: forHosts('reader', sessions),
  expiring: forHosts('reader', expiring),
  sessionSummary: forHosts('reader', summary),
  upkeep: forHosts('upkeep', upkeep),
  forgetWorkspaces: forHosts('workspace', forgetWorkspaces),
  repairWorkspace: forHosts('workspace', repairWorkspace),

  /** The sessions that have steps in the workspace of `session`, the most recent first. */
  conversations: forBrowsers('reader', inSession, conversations),
  /** One level of the History view. */
  history: forBrowsers(
    'reader',
    {
      ...inSession,
      query,
      limit,
      steps: v.optional(ids),
      between: v.optional(v.object(between)),
      listsSteps: flag,
      fold: v.optional(text),
    },
    historyRows,
  ),
  summary: forBrowsers('reader', { ...inSession, steps: ids }, stepsSummary),
  comparison: forBrowsers('reader', { ...inSession, ...between }, comparison),
  points: forBrowsers('reader', inSession, offeredPoints),
  addMark: forBrowsers('action', { ...inSession, name: text }, addMark),
  removeMark: forBrowsers('action', { ...inSession, name: text }, removeMark),
  hunks: forBrowsers('reader', { ...inSession, steps: ids, path: text, change: text }, fileHunks),
  versions: forBrowsers('reader', { ...inSession, path: text, limit }, fileVersions),
  /** Puts back the version that `change` replaced. */
  restoreVersion: forBrowsers('action', { ...inSession, path: text, change: natural }, (engines, input) => {
    const [{ step, failure } = {}] = restoreVersion(engines, input)
    return { step, failure }
  }),
  plan: forBrowsers('workspace', { ...inSession, ...planQuestion }, showPlan),
  applyPlan: forBrowsers('action', { ...inSession, ...planQuestion, fingerprint: v.optional(text) }, applyPlan),

  space: forBrowsers('reader', inSession, space),
  /** What forgetting them would free. */
  spaceOfWorkspaces: forBrowsers('reader', { workspaces: texts }, spaceOfWorkspaces),
  purgeWorkspace: forBrowsers(
    'action',
    { ...inSession, workspace: text, shown: v.optional(v.object({ lastChanges: recordOf(natural), gone: texts })) },
    purgeWorkspace,
  ),
  /** Some rows of the Trash view's list. */
  page: forBrowsers('reader', { ...filter, offset: natural, limit: upTo(1000) }, page),
  older: forBrowsers('reader', { ...filter, ref: text, limit }, older),
  /** The refs of the entries in a range of the list's rows. */
  refs: forBrowsers('reader', { ...filter, offset: natural, limit }, refs),
  stillShown: forBrowsers('reader', { ...filter, among: texts, inFolders: v.boolean() }, stillShown),
  /** One level of the folder view. With no `folder`, the top of the scope. */
  children: forBrowsers(
    'reader',
    { ...inScope, query, offset: natural, limit: upTo(100_000), folder: v.optional(text) },
    children,
  ),
  preview: forBrowsers('reader', { ref: text }, preview),
  /** What deleting a selection would take. That is also the older entries beneath its rows, of which there are `older`. */
  deletion: forBrowsers('reader', { ...filter, ...selection }, (engines, { except, ...input }) => {
    const beneath = olderRefs(engines, input)
    const whole = { refs: [...input.refs, ...beneath], except }
    return { ...amountOf(engines, whole), older: beneath.length, selection: whole }
  }),
  act: forBrowsers('action', { ...inSession, ...selection, action, isBulk: flag }, act),
}

type Methods = typeof THREAD_METHODS
export type RequestName = keyof Methods
export type RequestInput<Name extends RequestName> = Parameters<Methods[Name]['run']>[1]
export type RequestOutput<Name extends RequestName> = Awaited<ReturnType<Methods[Name]['run']>>
