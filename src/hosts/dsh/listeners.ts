/** Where the plugin joins DSH's tool pipeline and its sessions. To follow one call, start here. */
import type { Context } from '@deepseek-ai/cordis'
import { failureIn, errorOf } from '../../base/errors.ts'
import { realPath } from '../../base/files.ts'
import { inheritSettings } from '../../service/settings.ts'
import { Admission } from './admission.ts'
import { Calls } from './calls.ts'
import { parentOf } from './conversations.ts'
import type { HostSession } from './dsh.ts'
import type { Runtime } from './runtime.ts'

export function installListeners(ctx: Context, runtime: Runtime): void {
  const admission = new Admission(runtime)
  const calls = new Calls(ctx, runtime)

  // Nothing on disk changes here: other plugins, guards and the user may still say no.
  ctx.on('tools/pre-execute', (exec, next) => admission.admit(exec, next))
  ctx.on('tools/execute', async (exec, next) => calls.run(exec, await admission.confirm(exec), next))

  // As added context, a note leaves the tool's own output and chat card alone, and also gets out of Code Mode.
  ctx.on('tools/post-execute', async (exec, _result, next) => {
    const decision = await next()
    const lines = calls.linesFor(exec)
    if (lines.length === 0) return decision
    const note = runtime.adapter.message(exec.agent?.session, lines)
    return { ...decision, additionalContexts: [...(decision.additionalContexts ?? []), note] }
  })

  // Prepended, because DSH's own listeners never pass these on.
  for (const event of ['fs/write-intent', 'fs/edit-intent', 'fs/delete-intent'] as const) {
    ctx.on(event, async (target, exec, next) => (exec?.callId ? calls.willWrite(exec, target).then(next) : next()), {
      prepend: true,
    })
  }
  // A call asks for more access from inside the tool. What the user edits while deciding is not its doing.
  ctx.on('approval/request', ({ agent, callId }, next) => next().finally(() => calls.afterApproval(agent.session, callId)), {
    prepend: true,
  })

  // The first scan starts with the session, so that it is usually over before the first command.
  ctx.on('agent/created', ({ agent }) => prepare(runtime, agent.session))
  ctx.on('session/event', (session, { type }) => {
    if (type === 'turn/start') prepare(runtime, session)
  })

  ctx.on('session/created', (session) => {
    const parent = parentOf(session)
    if (parent === undefined) return
    // Before the fork's first call, which must meet its parent's mode and guard rules.
    const { levels, workspaces } = runtime.service
    const failure = failureIn(() =>
      inheritSettings(
        levels,
        { workspace: workspaces.claim(realPath(runtime.adapter.projectOf(session))).id, session: session.id },
        parent,
      ),
    )
    if (failure) runtime.warn("taking over a session's settings", errorOf(failure))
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
