/** What keeps a page current. */
import { failureOf } from '../base/errors.ts'
import { Trees } from '../base/paths.ts'
import type { Progress } from '../base/progress.ts'
import { limitsOf } from '../settings/configuration.ts'
import type { Actions } from './actions.ts'
import type { Status } from './api.ts'
import type { Handlers, WebHost } from './host.ts'
import type { Watcher } from './watcher.ts'

const LONGEST_WAIT_MS = 25_000

export function statusHandlers(host: WebHost, watcher: Watcher, actions: Actions): Handlers<'watch' | 'scan' | 'status'> {
  const { service, reviews, questions } = host
  return {
    async watch({ revision }, signal) {
      reviews.noteBrowser()
      await watcher.waitAfter(revision, AbortSignal.any([signal, host.signal, AbortSignal.timeout(LONGEST_WAIT_MS)]))
      return { revision: service.revisions.current }
    },

    async scan({ session }) {
      if (!host.isRemote(session)) await watcher.scan(await host.userIn(session))
      return null
    },

    async status({ session }): Promise<Status> {
      const caller = await host.userIn(session)
      const { settings, problems } = caller.configuration
      const own = reviews.waiting.items.filter((waiting) => waiting.caller.session === caller.session)
      const asked = questions.waiting.items.filter((waiting) => waiting.session === caller.session)
      const { coverage, ...summary } = await service.threads.reader.ask('summary', { caller }).catch((error) => {
        problems.push(failureOf(error))
        return { count: 0, chat: { turns: [], calls: [] }, guard: { total: 0, events: [] }, coverage: undefined }
      })
      const { failure, progress } = service.threadOf(caller)
      const isUnprotected = new Trees(limitsOf(caller.configuration).unprotected).holds(caller.configuration.workspace)
      const isActing = actions.isRunningIn(session)
      return {
        ...summary,
        isRoot: caller.session === session,
        running: host.running(),
        answer: host.answerIn(session),
        protection: settings.bypass ? 'bypass' : host.isRemote(session) ? 'remote' : isUnprotected ? 'unprotected' : 'on',
        problems,
        reviews: own.map(({ review }) => review.state),
        questions: asked.map(({ id, command, concerns, more }) => ({ id, command, concerns, more })),
        reviewsElsewhere: reviews.waiting.items.length + questions.waiting.items.length - own.length - asked.length,
        progress: isActing && progress?.total ? progress : undefined,
        history: settings.net.enabled
          ? { coverage, progress: isActing ? undefined : ifFirstScan(progress, !coverage), failure }
          : undefined,
      }
    },
  }
}

/** Every call scans and copies a little. That is not worth showing. */
function ifFirstScan(progress: Progress | undefined, isNew: boolean): Progress | undefined {
  const isLong =
    progress?.activity === 'scanning' ? isNew : /^(copying|migrating)$/.test(progress?.activity ?? '') && progress!.total > 500
  return isLong ? progress : undefined
}
