/** What each terminal agent's file has to say about it. */

/** One hook in an agent's configuration. With `args`, `command` is a program, and no shell reads it. */
export interface HookEntry {
  command: string
  args?: string[]
}

/** Where one of our hooks stands in the configuration. */
export interface HookPlace {
  event: string
  group: number
  index: number
}

/** Why an agent does not run our hooks, and what the user can do about it. */
export interface Obstacle {
  cause: string
  remedy: string
}

export interface Installation {
  /** The configuration that holds our hooks. */
  file: string
  /** The agent's own folder in the user's home. */
  usersFolder: string
  places: HookPlace[]
  workspace: string
  lastCall?: number
}

export interface AgentFacts {
  name: string
  /** Its configuration is `file` in the folder that `variable` names, or else in `folder` under the home folder. */
  variable: string
  folder: string
  file: string
  /** A project may have hooks too, in these files under its own `folder`. */
  projectFiles: string[]
  /** What the user is told after `setup`. */
  afterSetup: string
  /** In its commands' environment, this has the session's id. */
  sessionVariable: string
  /** Set only for the commands of its tool calls, and not for those that the user types within it. */
  callVariable?: string
  /** The tools that can change files. */
  matcher: string
  toolEvents: string[]
  otherEvents: string[]
  /** Its sandbox keeps these empty in the workspace while a command runs. */
  placeholders: string[]
  /** The hook that runs a program with these arguments on Windows, where no one quoting suits every shell. */
  windowsEntry(program: string, args: string[]): HookEntry
  /** What in its own settings keeps the hooks from running. */
  obstacleTo(installation: Installation): Promise<Obstacle | undefined>
}
