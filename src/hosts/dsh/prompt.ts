/** What reaches the model outside tool calls: a section of the system prompt, and notices left since its last step. */
import type { Context } from '@deepseek-ai/cordis'
import { takeNotices } from '../../store/notices.ts'
import { noticeLines } from '../../calls/notes.ts'
import { INSTRUCTIONS } from '../../service/tools.ts'
import type { Runtime } from './runtime.ts'

export const REMOTE = 'Protection is off: this session works on another machine, so deleted and overwritten files are not kept.'

export function installPrompt(ctx: Context, runtime: Runtime): void {
  ctx.inject(
    ['systemPrompt'],
    (scope) => void scope.systemPrompt.section({ name: 'safety-trash', order: 108, text: () => INSTRUCTIONS }),
  )

  ctx.on('agent/pre-step', async ({ agent: { session } }, next) => {
    const decision = await next()
    if (decision.kind !== 'enter') return decision
    let notices: string[] = []
    try {
      notices = takeNotices(runtime.service.levels.storeHome, session.id)
    } catch (error) {
      runtime.warn('reading notices', error)
    }
    if (notices.length === 0) return decision
    const lines = noticeLines(notices, 'tools')
    return { ...decision, messages: [...decision.messages, runtime.adapter.message(session, lines)] }
  })
}
