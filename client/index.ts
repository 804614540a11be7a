/** The browser half of the plugin. It only wires the parts together. */
import chatStyles from './chat/chat.css'
import { HeaderButtons } from './chat/HeaderButtons.tsx'
import { attempt, fill, installPanel, installUndo } from './host/adapter.tsx'
import { setConnection } from './host/transport.ts'
import type { ClientContext } from './host/types.ts'
import panelStyles from './trash/panel.css'
import reviewStyles from './review/review.css'
import { ReviewDock } from './review/ReviewDock.tsx'
import { Page } from './settings/Page.tsx'
import settingsStyles from './settings/settings.css'
import { startPolling } from './state/live.ts'
import { currentText, followLanguage } from './text/index.ts'
import baseStyles from './ui/base.css'

/** Only what every DSH has: one missing service here would stop the whole app from loading. */
export const inject = ['slots', 'locale', 'connection']

function addStyles(): () => void {
  const style = document.createElement('style')
  style.textContent = baseStyles + panelStyles + chatStyles + reviewStyles + settingsStyles
  document.head.append(style)
  return () => style.remove()
}

export function apply(ctx: ClientContext): void {
  setConnection(ctx.connection)
  for (const effect of [addStyles, () => followLanguage(ctx.locale), startPolling]) attempt(() => ctx.effect(effect))
  attempt(() => installPanel(ctx))
  attempt(() => installUndo(ctx))
  fill(ctx, { name: 'conversation.session.header.utilities', id: 'safety-trash', order: -10 }, HeaderButtons)
  fill(ctx, { name: 'conversation.input.dock', id: 'safety-trash', order: 10 }, ReviewDock)
  fill(ctx, { name: 'settings.section', id: 'safety-trash', order: 60, label: () => currentText.get().trash }, Page)
}
