/** The one line that tells the user what a turn has changed, and how to take it back. */
import type { Caller } from '../../calls/caller.ts'
import { PREFIX } from '../../calls/notes.ts'
import { turnOf } from '../../store/hook-sessions.ts'
import { summaryText } from '../../views/summary-text.ts'
import { type Context, saveSession } from './session.ts'

/** Every agent lets the user send one of our commands as a prompt. */
export const howToRun = (command: string): string => `send: safety-trash ${command}`

/** With `goesOn`, work in the background may add to the turn. A turn that called no tool opens no history. */
export async function turnLine(context: Context, caller: Caller, goesOn: boolean): Promise<string | undefined> {
  const { session, runner } = context
  const turn = turnOf(session)
  if (!session.hasNews || turn === undefined) return undefined
  const news = await runner.ask('turnNews', { caller, turn, told: session.toldStep ?? 0 })
  saveSession(context, { hasNews: goesOn, toldStep: news?.lastStep ?? session.toldStep })
  const name = `t${news?.number}`
  return news && `${PREFIX} ${name} changed ${summaryText(news.summary)}. To take it back, ${howToRun(`undo ${name}`)}`
}
