/** DSH's sessions: their titles, and going back in one. */
import type { TurnStart } from '../../src/web/api.ts'
import { conversationRewinder, sessionList } from './places.ts'
import { call } from './transport.ts'
import type { ClientContext, Services } from './types.ts'

export function installSessions(ctx: ClientContext): void {
  ctx.inject(['sessions'], (scope) => {
    const { sessions } = scope
    scope.effect(() => {
      const update = (): void => sessionList.set(sessions.list.getSnapshot())
      update()
      conversationRewinder.set((session, start) => rewind(scope, sessions, session, start))
      return sessions.list.subscribe(update)
    })
  })
}

async function rewind(
  ctx: ClientContext,
  sessions: Services['sessions'],
  parent: string,
  { forkAt, message }: TurnStart,
): Promise<void> {
  const session =
    forkAt === undefined
      ? await newSessionFor(ctx, parent)
      : await sessions.fork({ sessionId: parent, atSeq: forkAt, increaseTitle: true })
  if (sessions.open) sessions.open(session)
  else ctx.get('uiWorkspace')!.openSession(session)
  ctx.get('conversation')!.input.for(sessions.scope(session)).setDraft(message)
}

/** There is no fork before the first turn. */
async function newSessionFor(ctx: ClientContext, parent: string): Promise<string> {
  const workspaces = ctx.get('workspaces')!
  const { cwd } = sessionList.get().byId[parent] ?? {}
  const own = workspaces.list.getSnapshot().items.find(({ sessionIds }) => sessionIds.includes(parent))
  const { workspaceId } = own ?? (await workspaces.create({ path: cwd! }))
  const session = await (workspaces.connectWorkspace?.(workspaceId) ?? ctx.get('uiWorkspace')!.connectWorkspace(workspaceId))
  await call('inheritSettings', { session, parent })
  return session
}
