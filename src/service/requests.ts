/** All that a host can ask a thread for. Each takes and gives plain data. */
import type { Engines } from '../calls/engines.ts'
import { afterApproval, begin, end, noteGuardEvents, open, prepare, refresh } from '../calls/calls.ts'
import { conversations } from '../views/history/conversations.ts'
import { diffPage } from '../views/history/diff-page.ts'
import { applyPlan, planDiff, showPlan } from '../views/history/plans.ts'
import { historyRows, stepsSummary } from '../views/history/rows.ts'
import { fileVersions, restoreVersion } from '../views/history/versions.ts'
import { list } from '../views/list.ts'
import { log, showStep } from '../views/log.ts'
import { recoverAll, sessions, upkeep } from '../retention/maintenance.ts'
import { act } from './trash-actions.ts'
import { preview } from '../views/trash/preview.ts'
import { children, older, olderRefs, page, refs } from '../views/trash/rows.ts'
import { amountOf, space } from '../views/trash/space.ts'
import { sessionFolder, stamp, summary } from '../views/summary.ts'
import { expiring } from '../retention/purge-requests.ts'
import { remove } from '../calls/remove.ts'
import { restore } from '../undo/restore.ts'
import { takeBack } from '../undo/take-back.ts'

export const REQUESTS = {
  open,
  prepare,
  refresh,
  begin,
  afterApproval,
  end,
  noteGuardEvents,
  list,
  remove,
  restore,
  log,
  showStep,
  takeBack,
  conversations,
  historyRows,
  stepsSummary,
  fileVersions,
  restoreVersion,
  diffPage,
  showPlan,
  planDiff,
  applyPlan,
  page,
  older,
  olderRefs,
  amountOf,
  refs,
  children,
  preview,
  act,
  summary,
  space,
  stamp,
  sessionFolder,
  recoverAll,
  sessions,
  expiring,
  upkeep,
}

export type RequestName = keyof typeof REQUESTS
export type RequestInput<Name extends RequestName> =
  Parameters<(typeof REQUESTS)[Name]> extends [Engines, infer Input extends object] ? Input : object
export type RequestOutput<Name extends RequestName> = Awaited<ReturnType<(typeof REQUESTS)[Name]>>
