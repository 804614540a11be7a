/** DSH's sessions: their titles, and going back in one. */
import { failureOf } from '../../src/base/errors.ts'
import type { TurnStart } from '../../src/service/api.ts'
import { currentText } from '../text/index.ts'
import { conversationRewinder, sessionList } from './places.ts'
import { call } from './transport.ts'
import type { ClientContext, Services, SessionList } from './types.ts'

type Scope = ClientContext & Pick<Services, 'sessions'>

export function installSessions(ctx: ClientContext): void {
  ctx.inject(['sessions'], (scope) => {
    const { sessions } = scope
    scope.effect(() => {
      const update = (): void => sessionList.set(withCurrent(sessions.list.getSnapshot()))
      update()
      conversationRewinder.set((session, start) => rewind(scope, session, start))
      return sessions.list.subscribe(update)
    })
  })
}

function withCurrent(list: SessionList): SessionList {
  return { ...list, current: list.current ?? Object.keys(list.byId).find((id) => list.byId[id]?.retainedBy?.mainView) }
}

async function rewind(ctx: Scope, parent: string, { forkAt, message }: TurnStart): Promise<void> {
  const { sessions } = ctx
  const session =
    forkAt === undefined
      ? await newSessionFor(ctx, parent)
      : await sessions.fork({ sessionId: parent, atSeq: forkAt, increaseTitle: true })
  try {
    await call('inheritSettings', { session, parent })
  } catch (error) {
    const text = currentText.get()
    // It may have more authority than its parent, so it is put out of the way. The cause to tell is the first one.
    await ctx
      .get('workspaces')
      ?.archiveSession(session)
      .catch(() => undefined)
    throw new Error(text.settings.notCarriedOver(text.failure(failureOf(error))), { cause: error })
  }
  if (sessions.open) sessions.open(session)
  else ctx.get('uiWorkspace')!.openSession(session)
  ctx.get('conversation')!.input.for(sessions.scope(session)).setDraft(message)
}

/** There is no fork before the first turn. A blank session that is there already will not do, since it may have settings of its own. */
async function newSessionFor(ctx: Scope, parent: string): Promise<string> {
  const workspaces = ctx.get('workspaces')!
  const { cwd } = sessionList.get().byId[parent] ?? {}
  const own = workspaces.list.getSnapshot().items.find(({ sessionIds }) => sessionIds.includes(parent))
  const { workspaceId } = own ?? (await workspaces.create({ path: cwd! }))
  return ctx.sessions.create({ workspaceId })
}
