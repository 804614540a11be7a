/** What happens as a session starts, and as a turn starts or ends. */
import type { Context } from '@deepseek-ai/cordis'
import { realPath } from '../../base/files.ts'
import { inheritSettings } from '../../service/settings.ts'
import { parentOf } from './conversations.ts'
import type { HostSession } from './dsh.ts'
import type { Runtime } from './runtime.ts'

export function installSessions(ctx: Context, runtime: Runtime): void {
  // The first scan starts with the session, so that it is usually over before the first command.
  ctx.on('agent/created', ({ agent }) => prepare(runtime, agent.session))
  ctx.on('session/event', (session, { type }) => {
    if (type === 'turn/start' || type === 'turn/end') prepare(runtime, session)
  })

  ctx.on('session/created', (session) => {
    const parent = parentOf(session)
    if (parent === undefined) return
    // Before the fork's first call, which must meet its parent's mode and guard rules.
    const { levels, workspaces } = runtime.service
    try {
      const workspace = workspaces.claim(realPath(runtime.adapter.projectOf(session))).id
      inheritSettings(levels, { workspace, session: session.id }, parent)
    } catch (error) {
      runtime.warn("taking over a session's settings", error)
    }
  })
}

function prepare(runtime: Runtime, session: HostSession): void {
  if (session.header.origin === 'subagent') return
  runtime.inBackground('scanning the workspace', async () => {
    if (runtime.isRemote(session.id)) return
    const caller = await runtime.userOf(session)
    if (!caller.configuration.settings.bypass) {
      await Promise.all([runtime.opened(caller), runtime.service.ask('prepare', { caller })])
    }
  })
}
