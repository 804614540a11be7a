/** What the handlers of events share, apart from `session.ts` so that a call that was never opened loads none of it. */
import { type Caller, userIn } from '../../calls/caller.ts'
import { noteText, userNote } from '../../calls/notes.ts'
import { SettingsLevels } from '../../settings/levels.ts'
import { Workspaces } from '../../store/workspaces.ts'
import type { Answer } from './agent.ts'
import type { Context } from './session.ts'

/** A hook is not told of the agent's sandbox, so a command is taken to reach anything. */
export const callerOf = ({ home, session }: Pick<Context, 'home' | 'session'>): Promise<Caller> =>
  userIn(session.workspace, session.id, new SettingsLevels(home, {}), new Workspaces(home))

/** The answer that gives the model `lines`, and the user those that report a gap in the protection. */
export function telling(lines: string[]): Answer | undefined {
  return lines.length > 0 ? { forModel: noteText(lines), forUser: userNote(lines) } : undefined
}
