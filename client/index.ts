/** The browser half of the plugin. It only wires the parts together. */
import { Dock, HeaderButtons } from './chat/HeaderButtons.tsx'
import { attempt, fill, installPanel } from './host/adapter.tsx'
import { installChatLines } from './host/chat-nodes.tsx'
import { installSessions } from './host/sessions.ts'
import { connectToDsh } from './host/transport.ts'
import type { ClientContext } from './host/types.ts'
import { mountOverlays } from './plan/Overlays.tsx'
import { ReviewDock } from './review/ReviewDock.tsx'
import { Page } from './settings/Page.tsx'
import { startPolling } from './state/live.ts'
import { currentText, followLanguage } from './text/index.ts'
import { preventDoublePresses } from './ui/double-press.ts'
import { addStyles } from './ui/styles.ts'

/** Only what every DSH has: one missing service here would stop the whole app from loading. */
export const inject = ['slots', 'locale', 'connection']

export function apply(ctx: ClientContext): void {
  connectToDsh(ctx.connection)
  for (const effect of [() => addStyles(), () => followLanguage(ctx.locale), startPolling, preventDoublePresses, mountOverlays]) {
    attempt(() => ctx.effect(effect))
  }
  for (const install of [installPanel, installChatLines, installSessions]) attempt(() => install(ctx))
  fill(ctx, { name: 'conversation.session.header.utilities', id: 'safety-trash', order: -10 }, HeaderButtons)
  fill(ctx, { name: 'conversation.input.dock', id: 'safety-trash', order: 10 }, ReviewDock)
  fill(ctx, { name: 'conversation.input.dock', id: 'safety-trash-status', order: 11 }, Dock)
  fill(ctx, { name: 'settings.section', id: 'safety-trash', order: 60, label: () => currentText.get().trash.title }, Page)
}
