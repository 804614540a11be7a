/** The Trash view. */
import type { Caller } from '../calls/caller.ts'
import type { Acted, ActionResult } from '../views/trash/types.ts'
import type { Actions } from './actions.ts'
import type { InScope, Report } from './api.ts'
import { openOnDesktop } from './desktop.ts'
import type { Handlers, WebHost } from './host.ts'
import type { Watcher } from './watcher.ts'

const MOST_OUTCOMES = 500

type Names = 'space' | 'stake' | 'list' | 'older' | 'refs' | 'stillShown' | 'children' | 'preview' | 'act' | 'reveal'

export function trashHandlers(host: WebHost, watcher: Watcher, actions: Actions): Handlers<Names> {
  const { service } = host
  const { reader } = service.threads

  async function shown<Input extends InScope>({
    session,
    ...rest
  }: Input): Promise<Omit<Input, 'session'> & { caller: Caller; revision: number }> {
    const caller = await host.userIn(session)
    watcher.show(caller, rest.scope)
    return { ...rest, caller, revision: service.revisions.current }
  }

  return {
    space: async ({ session, scope }) => reader.ask('space', { scope, caller: await host.userIn(session) }),
    list: async (input) => reader.ask('page', await shown(input)),
    older: async (input) => reader.ask('older', await shown(input)),
    refs: async (input) => reader.ask('refs', await shown(input)),
    stillShown: async (input) => reader.ask('refs', await shown(input)),
    children: async (input) => reader.ask('children', await shown(input)),
    preview: async (input) => ({ ...(await reader.ask('preview', input)), isFinal: true }),
    act: ({ session, ...input }) =>
      actions.run(session, async (caller) => reportOf(await service.ask('act', { caller, ...input }))),

    async stake({ refs, except, ...filter }) {
      const older = await reader.ask('olderRefs', { ...(await shown(filter)), refs })
      const selection = { refs: [...refs, ...older], except }
      return { ...(await reader.ask('amountOf', selection)), older: older.length, selection }
    },

    async reveal({ session }) {
      const folder = await service.ask('sessionFolder', { caller: await host.userIn(session), creates: true })
      return {
        folder,
        isOpen: await openOnDesktop(folder).then(
          () => true,
          () => false,
        ),
      }
    },
  }
}

function reportOf({ outcomes, holders, left = 0 }: Acted & { left?: number }): Report {
  const rank = ({ failure, as }: ActionResult): number => (failure ? 0 : as ? 1 : 2)
  const failed = outcomes.filter(({ failure }) => failure).length
  return {
    succeeded: outcomes.length - failed,
    failed,
    left,
    replaced: outcomes.filter(({ hasReplaced }) => hasReplaced).length,
    steps: [...new Set(outcomes.flatMap(({ step }) => step ?? []))],
    outcomes: outcomes.toSorted((a, b) => rank(a) - rank(b)).slice(0, MOST_OUTCOMES),
    holders: holders.slice(0, MOST_OUTCOMES),
    holderCount: holders.length,
  }
}
