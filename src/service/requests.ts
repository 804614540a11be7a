/** All that a host can ask a thread for. Each takes and gives plain data. */
import { noteGuardEvents, scanAfterWait } from '../calls/approval.ts'
import { begin } from '../calls/begin.ts'
import { open, prepare, refresh } from '../calls/catch-up.ts'
import { end } from '../calls/end.ts'
import type { Engines } from '../calls/engine.ts'
import { remove } from '../calls/remove.ts'
import { expiring, sessions } from '../retention/expire.ts'
import { recoverAll, upkeep } from '../retention/upkeep.ts'
import { restore } from '../undo/restore.ts'
import { putBackSpared } from '../undo/spared.ts'
import { takeBack } from '../undo/take-back.ts'
import { conversations } from '../views/history/conversations.ts'
import { diffPage } from '../views/history/diff-page.ts'
import { applyPlan, planDiff, showPlan } from '../views/history/plans.ts'
import { historyRows, stepsSummary } from '../views/history/rows.ts'
import { fileVersions, restoreVersion } from '../views/history/versions.ts'
import { list } from '../views/list.ts'
import { log, showStep } from '../views/log.ts'
import { sessionFolder, stamp, summary } from '../views/summary.ts'
import { preview } from '../views/trash/preview.ts'
import { children, older, olderRefs, page, refs } from '../views/trash/rows.ts'
import { amountOf, space } from '../views/trash/space.ts'
import { act } from './trash-actions.ts'

export const REQUESTS = {
  open,
  prepare,
  refresh,
  begin,
  scanAfterWait,
  end,
  putBackSpared,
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
