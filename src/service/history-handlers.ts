/** The History view, and undo and rewind from anywhere in the browser. */
import type { Handlers, WebHost } from './host.ts'
import type { Actions } from './actions.ts'

type Names =
  'conversations' | 'history' | 'summary' | 'versions' | 'restoreVersion' | 'diff' | 'plan' | 'takeBack' | 'stop' | 'turnStart'

export function historyHandlers(host: WebHost, actions: Actions): Handlers<Names> {
  const { service } = host
  const { reader } = service.threads
  return {
    conversations: async ({ session }) => reader.ask('conversations', { caller: await host.userIn(session) }),
    history: async ({ session, ...input }) => reader.ask('historyRows', { ...input, caller: await host.userIn(session) }),
    summary: async ({ session, steps }) => reader.ask('stepsSummary', { steps, caller: await host.userIn(session) }),
    versions: async ({ session, ...input }) => reader.ask('fileVersions', { ...input, caller: await host.userIn(session) }),

    restoreVersion: ({ session, ...input }) =>
      actions.run(session, async (caller) => {
        const [{ step, failure } = {}] = await service.ask('restoreVersion', { ...input, caller })
        return { step, failure }
      }),

    async diff({ session, source, page }) {
      const caller = await host.userIn(session)
      return source.of === 'plan'
        ? service.ask('planDiff', { ...source, caller, page })
        : reader.ask('diffPage', { caller, source, page })
    },

    plan: async ({ session, ...input }) => service.ask('showPlan', { ...input, caller: await host.userIn(session) }),

    takeBack: ({ session, ...input }) =>
      actions.run(session, (caller) => service.ask('applyPlan', { ...input, caller, running: host.running() })),

    async stop({ session }) {
      host.stop(session)
      return null
    },

    turnStart: ({ session, turn }) => host.turnStart(session, turn),
  }
}
