/** A conflict in English. Nothing here needs Node, so the browser can import it. */
import { GAPS } from '../base/sentences.ts'
import { quoted } from '../base/text.ts'
import type { Conflict } from '../units/draft.ts'

export function conflictText({ cause, detail, gap }: Pick<Conflict, 'cause' | 'detail' | 'gap'>): string {
  switch (cause) {
    case 'changed':
      return 'it has changed since, and the two changes do not merge'
    case 'removed':
      return 'it has been deleted since'
    case 'taken':
      return 'something else has this name now'
    case 'moved':
      return detail === 'index' ? 'the same files have been staged again since' : `${quoted(detail ?? '')} has changed since`
    case 'uncertain':
      return 'it changed during the call, but someone else may have changed it'
    case 'job':
      return 'the job may or may not have changed it'
    case 'missing':
      if (detail) return `git has pruned what ${quoted(detail)} would go back to`
      return `its old version was not kept${gap ? `: ${GAPS[gap]}` : ''}`
  }
}
