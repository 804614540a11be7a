/** The browser half of the plugin. It only wires the parts together. */
import chatStyles from './chat/chat.css'
import { Dock } from './chat/Dock.tsx'
import { HeaderButtons } from './chat/HeaderButtons.tsx'
import diffStyles from './diff/diff.css'
import historyStyles from './history/history.css'
import { attempt, fill, installPanel } from './host/adapter.tsx'
import { installChatLines } from './host/chat-nodes.tsx'
import { installSessions } from './host/sessions.ts'
import { setConnection } from './host/transport.ts'
import type { ClientContext } from './host/types.ts'
import panelStyles from './panel/panel.css'
import { mountOverlays } from './plan/Overlays.tsx'
import planStyles from './plan/plan.css'
import reviewStyles from './review/review.css'
import { ReviewDock } from './review/ReviewDock.tsx'
import { Page } from './settings/Page.tsx'
import settingsStyles from './settings/settings.css'
import { startPolling } from './state/live.ts'
import { currentText, followLanguage } from './text/index.ts'
import trashStyles from './trash/trash.css'
import baseStyles from './ui/base.css'

/** Only what every DSH has: one missing service here would stop the whole app from loading. */
export const inject = ['slots', 'locale', 'connection']

const STYLES = [
  baseStyles,
  panelStyles,
  trashStyles,
  diffStyles,
  historyStyles,
  planStyles,
  chatStyles,
  reviewStyles,
  settingsStyles,
]

function addStyles(): () => void {
  const style = document.createElement('style')
  style.textContent = STYLES.join('')
  document.head.append(style)
  return () => style.remove()
}

export function apply(ctx: ClientContext): void {
  setConnection(ctx.connection)
  for (const effect of [addStyles, () => followLanguage(ctx.locale), startPolling, mountOverlays]) {
    attempt(() => ctx.effect(effect))
  }
  for (const install of [installPanel, installChatLines, installSessions]) attempt(() => install(ctx))
  fill(ctx, { name: 'conversation.session.header.utilities', id: 'safety-trash', order: -10 }, HeaderButtons)
  fill(ctx, { name: 'conversation.input.dock', id: 'safety-trash', order: 10 }, ReviewDock)
  fill(ctx, { name: 'conversation.input.dock', id: 'safety-trash-status', order: 11 }, Dock)
  fill(ctx, { name: 'settings.section', id: 'safety-trash', order: 60, label: () => currentText.get().trash.title }, Page)
}
