import chat from '../chat/chat.css'
import diff from '../diff/diff.css'
import history from '../history/history.css'
import panel from '../panel/panel.css'
import plan from '../plan/plan.css'
import review from '../review/review.css'
import settings from '../settings/settings.css'
import space from '../space/space.css'
import trash from '../trash/trash.css'
import base from './base.css'

/** Returns what removes them again. */
export function addStyles(more: string = ''): () => void {
  const style = document.createElement('style')
  style.textContent = [base, panel, trash, space, diff, history, plan, chat, review, settings, more].join('')
  document.head.append(style)
  return () => style.remove()
}
