/** The state of a session, which a page loads again at every change. */
import { type Failure, failureOf } from '../base/errors.ts'
import { Trees } from '../base/paths.ts'
import type { Progress } from '../base/progress.ts'
import type { ReviewState } from '../policy/review/view.ts'
import { limitsOf } from '../settings/configuration.ts'
import type { Summary } from '../views/summary.ts'
import type { Coverage } from '../views/trash/types.ts'
import type { CommandOutput, Context } from './host.ts'
import type { GuardQuestion } from './questions.ts'

/** One answer serves all that is on a page about a session: the header's buttons, the chat's lines, the dock and the panel. */
export interface Status extends Omit<Summary, 'coverage'> {
  protection: 'on' | 'bypass' | 'remote' | 'unprotected'
  problems: Failure[]
  /** False for a subagent, whose turns are not those of `chat`. */
  isRoot: boolean
  /** The root sessions in which an agent is at work. */
  running: string[]
  answer?: CommandOutput
  progress?: { done: number; total: number }
  /** Absent if the settings leave the workspace as a whole uncovered. */
  history?: HistoryStatus
  /** The deletions and the guard's questions that wait for the user, and how many more do in other sessions. */
  reviews: ReviewState[]
  questions: GuardQuestion[]
  reviewsElsewhere: number
}

export interface HistoryStatus {
  /** Paths are relative to the workspace. Absent before the first scan. */
  coverage?: Coverage
  /** Set while the first scan, a large copy or a migration runs. */
  progress?: Progress
  failure?: Failure
}

export async function statusOf({ host, isActing }: Context, { session }: { session: string }): Promise<Status> {
  const { service, reviews, questions } = host
  const caller = await host.userIn(session)
  const { settings, problems } = caller.configuration
  const own = reviews.items.filter((waiting) => waiting.caller.session === caller.session)
  const asked = questions.items.filter((waiting) => waiting.session === caller.session)
  const { coverage, ...summary } = await service.ask('sessionSummary', { caller }).catch((error) => {
    problems.push(failureOf(error))
    return { count: 0, chat: { turns: [], calls: [] }, guard: { total: 0, events: [] }, coverage: undefined }
  })
  const { failure, progress } = service.threadOf(caller)
  const isUnprotected = new Trees(limitsOf(caller.configuration).unprotected).holds(caller.configuration.workspace)
  return {
    ...summary,
    isRoot: caller.session === session,
    running: host.running(),
    answer: host.answerIn(session),
    protection: settings.bypass ? 'bypass' : host.isRemote(session) ? 'remote' : isUnprotected ? 'unprotected' : 'on',
    problems,
    reviews: own.map(({ review }) => review.state),
    questions: asked.map(({ id, command, concerns, more, scripts }) => ({ id, command, concerns, more, scripts })),
    reviewsElsewhere: reviews.items.length + questions.items.length - own.length - asked.length,
    progress: isActing(session) && progress?.total ? progress : undefined,
    history: settings.net.enabled
      ? { coverage, progress: isActing(session) ? undefined : ifWorthShowing(progress, !coverage), failure }
      : undefined,
  }
}

/** Every call scans and copies a little. That is not worth showing. */
function ifWorthShowing(progress: Progress | undefined, isNew: boolean): Progress | undefined {
  if (progress?.activity === 'copying' || progress?.activity === 'migrating') return progress.total > 500 ? progress : undefined
  return progress?.activity === 'scanning' && isNew ? progress : undefined
}
