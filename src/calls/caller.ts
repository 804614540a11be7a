/** Who asks for an operation, and with what authority. */
import { attempt } from '../base/debug-log.ts'
import { type Policy, policyOf } from '../policy/policy.ts'
import { type Sandbox, UNCONFINED } from '../policy/sandbox.ts'
import { type Configuration, configurationOf, type Limits, limitsOf, locationOf } from '../settings/configuration.ts'
import { SettingsLevels } from '../settings/levels.ts'
import type { Location } from '../settings/location.ts'
import type { Inherited } from '../store/conditions.ts'
import type { History } from '../store/history.ts'
import type { Origin } from '../store/model.ts'
import { sessionFolders } from '../store/trash/session-folders.ts'
import { Workspaces } from '../store/workspaces.ts'

/**
 * Whoever asks for an operation: the user, or an agent through one of its calls. It says which workspace and session are
 * meant, under which settings, and what may be changed. A host makes one for each request, so that changed settings apply.
 * It is plain data, so that it can cross to a thread.
 */
export interface Caller {
  configuration: Configuration
  /** The root session. */
  session: string
  /** For a fork, the turns that it took over. */
  inherited?: Inherited[]
  sandbox: Sandbox
  /** Set when it is the agent that asks, through a tool. */
  origin?: Origin
}

export type AgentCaller = Caller & { origin: Origin }

/** What the command line does is filed under this session, which has no model. */
export const CLI_SESSION = 'command-line'

const REMEMBERED = 'limits'

export const rememberedLimits = (history: History): Limits | undefined => history.getMeta(REMEMBERED)

const isOwn = ({ workspace }: History, { configuration }: Caller): boolean => workspace.path === configuration.workspace

/**
 * The command line cannot see what a profile or a session sets, and a caller from another workspace sees nothing of this
 * one's settings. So each history remembers the limits of its last call, and their scans leave out what that did.
 */
export function limitsFor(history: History, caller: Caller): Limits {
  const own = limitsOf(caller.configuration)
  const last = rememberedLimits(history)
  if (!last || (isOwn(history, caller) && caller.session !== CLI_SESSION)) return own
  if (!isOwn(history, caller)) return last
  return {
    coversWorkspace: own.coversWorkspace && last.coversWorkspace,
    staysInside: own.staysInside || last.staysInside,
    budget: own.budget || last.budget,
    skip: [...own.skip, ...last.skip],
    unprotected: [...own.unprotected, ...last.unprotected],
  }
}

export function rememberLimits(history: History, limits: Limits): void {
  if (JSON.stringify(rememberedLimits(history)) !== JSON.stringify(limits)) {
    history.exclusively(() => history.setMeta(REMEMBERED, limits))
  }
}

export const locationFor = (history: History, caller: Caller): Location =>
  isOwn(history, caller) ? locationOf(caller.configuration.settings) : { kind: 'default' }

export function policyFor(history: History, { configuration, sandbox }: Caller): Policy {
  const folders = sessionFolders(history).map(({ path }) => path)
  return policyOf({ ...configuration, workspace: history.workspace.path }, sandbox, folders)
}

/** The user, with their own authority. `workspace` is a real path. Nothing is created, so that looking starts no history. */
export async function userIn(
  workspace: string,
  session: string,
  levels: SettingsLevels,
  workspaces: Workspaces,
): Promise<Caller> {
  // With a broken store the lower levels of settings and the guard still hold, and `begin` reports the fault.
  const id = attempt('finding the workspace', () => workspaces.find(workspace)?.id)
  return { configuration: await configurationOf(workspace, levels, { workspace: id, session }), session, sandbox: UNCONFINED }
}
