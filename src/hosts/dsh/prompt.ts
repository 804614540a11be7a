/** What reaches the model outside tool calls: a section of the system prompt, and notices left since its last step. */
import type { Context } from '@deepseek-ai/cordis'
import { takeNotices } from '../../store/notices.ts'
import { noticeLines, PREFIX } from '../../calls/notes.ts'
import type { Runtime } from './runtime.ts'

export const REMOTE = 'Protection is off: this session works on another machine, so deleted and overwritten files are not kept.'

const PROMPT =
  'What you change is recorded, and what you delete or overwrite is kept, so deleting frees no disk space. ' +
  'When a file is missing or has lost content, call safety_list before recreating it. To take back a mistake, use safety_rewind. ' +
  `If ${PREFIX} refuses a command, follow its advice or ask the user. Do not work around a refusal.`

export function installPrompt(ctx: Context, runtime: Runtime): void {
  // Constant, so that no change of settings costs the user their prompt cache.
  ctx.inject(
    ['systemPrompt'],
    (scope) => void scope.systemPrompt.section({ name: 'safety-trash', order: 108, text: () => PROMPT }),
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
