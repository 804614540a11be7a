/** The plugin's section of the system prompt. */
import type { Context } from '@deepseek-ai/cordis'
import { PROMPT } from './notes.ts'

export function installPrompt(ctx: Context): void {
  // Constant, so that no change of settings costs the user their prompt cache.
  ctx.inject(['systemPrompt'], (scope) => void scope.systemPrompt.section({ name: 'safety-trash', order: 108, text: () => PROMPT }))
}
