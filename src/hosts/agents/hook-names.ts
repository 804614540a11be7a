/** What an agent shows of each hook: on the screen where the user trusts it, and while it runs. */

/** By the names of the events that most agents share. */
const PURPOSES: Record<string, string> = {
  SessionStart: 'copy the project',
  UserPromptSubmit: 'begin a turn',
  PreToolUse: 'keep what a call may destroy',
  PermissionRequest: 'keep what you save while you decide',
  PostToolUse: 'record what a call changed',
  PostToolUseFailure: 'record what a call changed',
  Stop: 'sum up the turn',
  SessionEnd: 'close the session',
}

export const hookNameOf = (event: string): string => ['safety-trash', PURPOSES[event] ?? []].flat().join(': ')
