/** The Trash panel, and Undo in the chat. */
import { causeOf, sentenceOf, TrashError } from '../base/errors.ts'
import { shortPath } from '../base/paths.ts'
import type { Caller } from '../operations/caller.ts'
import { conflictText, limitText } from '../operations/history-text.ts'
import type { TakenBack } from '../operations/take-back.ts'
import type { Scope } from '../operations/view.ts'
import type { InScope, Outcome, Report, Status } from './api.ts'
import { openOnDesktop } from './desktop.ts'
import type { Handlers, WebHost } from './host.ts'
import { Watcher } from './watcher.ts'

const LONGEST_WAIT_MS = 25_000
const MOST_OUTCOMES = 500
const PROGRESS_EVERY_MS = 300

type Names = 'watch' | 'status' | 'usage' | 'list' | 'refs' | 'children' | 'preview' | 'act' | 'undo' | 'reveal'

export function trashHandlers(host: WebHost): Handlers<Names> {
  const { service, reviews } = host
  const { revisions } = service
  const { reader } = service.threads
  const watcher = new Watcher(service)
  const acting = new Set<string>()

  async function shown<Input extends InScope>({
    session,
    ...rest
  }: Input): Promise<Omit<Input, 'session'> & { caller: Caller; revision: number; scope: Scope }> {
    const caller = await host.userIn(session)
    watcher.show(caller, rest.scope)
    return { ...rest, caller, revision: revisions.current }
  }

  /** One at a time for each session, so that a double click cannot undo twice. */
  async function alone(session: string, work: (caller: Caller) => Promise<Outcome[]>): Promise<Report> {
    if (acting.has(session)) throw new TrashError('action-running')
    acting.add(session)
    const ticker = setInterval(() => revisions.announce(), PROGRESS_EVERY_MS)
    try {
      return reportOf(await work(await host.userIn(session)))
    } finally {
      clearInterval(ticker)
      acting.delete(session)
      revisions.announce()
    }
  }

  return {
    async watch({ revision }, signal) {
      reviews.noteBrowser()
      await watcher.waitAfter(revision, AbortSignal.any([signal, host.signal, AbortSignal.timeout(LONGEST_WAIT_MS)]))
      return { revision: revisions.current }
    },

    async status({ session }): Promise<Status> {
      const caller = await host.userIn(session)
      const { settings, problems } = caller.configuration
      const own = reviews.waiting.filter((waiting) => waiting.caller.session === caller.session)
      const { failure, progress } = service.threadOf(caller)
      const { coverage, ...summary } = await reader.ask('summary', { caller }).catch((error) => {
        problems.push(causeOf(error))
        return { count: 0, losses: {}, guard: { total: 0, events: [] }, coverage: undefined }
      })
      const isActing = acting.has(session)
      const isCopying =
        !isActing && (progress?.activity === 'copying' || progress?.activity === 'migrating') && progress.total > 100
      return {
        ...summary,
        protection: settings.bypass ? 'bypass' : host.isRemote(session) ? 'remote' : 'on',
        problems,
        reviews: own.map(({ review }) => review.state),
        reviewsElsewhere: reviews.waiting.length - own.length,
        progress: isActing && progress?.total ? progress : undefined,
        history: settings.net.enabled
          ? { coverage, progress: isCopying ? progress : undefined, failure: failure && sentenceOf(failure) }
          : undefined,
      }
    },

    usage: async ({ session }) => reader.ask('usage', { caller: await host.userIn(session) }),
    list: async (input) => reader.ask('page', await shown(input)),
    refs: async (input) => reader.ask('refs', await shown(input)),
    children: async (input) => reader.ask('children', await shown(input)),
    preview: (input) => reader.ask('preview', input),

    act: ({ session, ...input }) =>
      alone(session, async (caller) => {
        const results = await service.ask('act', { caller, ...input })
        return results.map(({ failure, ...rest }) => ({
          ...rest,
          error: failure && sentenceOf(failure),
          isHandPlaced: failure?.code === 'placed-by-hand',
        }))
      }),

    undo: ({ session, callId }) =>
      alone(session, async (caller) =>
        undoOutcomes(await service.ask('takeBack', { caller, target: { kind: 'call', call: callId } }), caller),
      ),

    async reveal({ session }) {
      const folder = await service.ask('sessionFolder', { caller: await host.userIn(session), creates: true })
      return { folder, error: await openOnDesktop(folder).then(() => undefined, causeOf) }
    },
  }
}

function undoOutcomes({ status, plan }: TakenBack, { configuration: { workspace } }: Caller): Outcome[] {
  const nameOf = (path: string): string => shortPath(workspace, path)
  if (status === 'conflict') {
    const command = `safety-trash undo ${plan.steps.at(-1)!.id} --on-conflict keep|take|both`
    return [
      ...plan.conflicts.map((conflict) => ({ name: nameOf(conflict.path), error: conflictText(conflict) })),
      { name: '', error: `Nothing was changed. Restore single files from the Trash panel, or run: ${command}` },
    ]
  }
  return [
    ...(status === 'done'
      ? plan.actions.map(({ path }) => ({ name: nameOf(path) }))
      : [{ name: '', error: 'There was nothing to change.' }]),
    ...plan.limits.map((limit) => ({ name: '', error: `Not taken back: ${limitText(limit, workspace)}.` })),
  ]
}

function reportOf(outcomes: Outcome[]): Report {
  const rank = ({ error, as }: Outcome): number => (error ? 0 : as ? 1 : 2)
  const failed = outcomes.filter(({ error }) => error).length
  return {
    succeeded: outcomes.length - failed,
    failed,
    outcomes: outcomes.toSorted((a, b) => rank(a) - rank(b)).slice(0, MOST_OUTCOMES),
  }
}
