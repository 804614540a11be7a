/** The settings screens' view of the levels, and saving from them. */
import type { Failure } from '../base/errors.ts'
import { realPath } from '../base/files.ts'
import { shortPath } from '../base/paths.ts'
import { underSettings, type Verdict, verdictOn } from '../calls/verdict.ts'
import type { ShellName } from '../command/reading.ts'
import type { Amount } from '../retention/purge.ts'
import { AllowedScripts } from '../settings/allowed-scripts.ts'
import { configurationOf, locationOf } from '../settings/configuration.ts'
import type { AllowedScript, ScriptName } from '../settings/guard.ts'
import type { Owner, SettingsLevels } from '../settings/levels.ts'
import { DEFAULTS, type Field, flatten, type LevelName, type Values } from '../settings/schema.ts'
import { hasHookSessions } from '../store/hook-sessions.ts'
import { assertUsableFolder } from './folder-check.ts'
import type { Context, WebHost } from './host.ts'
import type { Service } from './service.ts'
import { promotionOf, switchedOff } from './session-only.ts'

export interface Saved {
  /** If this is set, nothing was saved: the user has to confirm. */
  wouldPurge?: Amount
}

export interface SettingsView {
  level: LevelName
  values: Values
  sources: Record<Field, LevelName | 'default'>
  /** The session folder now in effect. */
  folder?: string
  /** They apply to a terminal agent, whose hooks cannot move files to the location. */
  hasHookSessions?: boolean
  /** What the project's own policy adds. */
  team?: { mode?: 'strict' | 'review'; rules: number }
  /** Those of the workspace. The plugin preset has none. */
  allowedScripts?: AllowedScript[]
  problems: Failure[]
}

export async function ownerOf(host: WebHost, { session, workspace }: Owner): Promise<Owner> {
  if (session === undefined) return { workspace }
  const caller = await host.userIn(session)
  return { workspace: host.service.workspaces.claim(caller.configuration.workspace).id, session: caller.session }
}

export async function showSettings({ host }: Context, input: Owner): Promise<SettingsView> {
  const { levels } = host.service
  const owner = await ownerOf(host, input)
  const view = {
    ...viewSettings(levels, owner),
    allowedScripts: allowedScriptsOf(host.service, owner)?.list(),
    hasHookSessions: hasHookSessions(levels.storeHome, input.session),
  }
  if (input.session === undefined) return view
  const caller = await host.userIn(input.session)
  const { mode, rules } = caller.configuration.team
  return { ...view, folder: await host.service.ask('sessionFolder', { caller }), team: { mode, rules: rules.length } }
}

function allowedScriptsOf({ levels, workspaces }: Service, { workspace = '' }: Owner): AllowedScripts | undefined {
  const path = workspaces.get(workspace)?.path
  return path === undefined ? undefined : new AllowedScripts(levels.storeHome, path)
}

export async function removeAllowedScript({ host }: Context, input: Owner & ScriptName): Promise<void> {
  allowedScriptsOf(host.service, await ownerOf(host, input))?.remove([input])
  host.service.revisions.announce()
}

/** What would become of a command. It is not run. */
export async function tryCommand(
  { host }: Context,
  { command, shell, ...input }: Owner & { command: string; shell: ShellName },
): Promise<Verdict> {
  const { levels, workspaces } = host.service
  const owner = await ownerOf(host, input)
  // The plugin preset has no workspace, so any will do.
  const workspace = (workspaces.get(owner.workspace ?? '') ?? workspaces.all()[0])?.path ?? realPath(process.cwd())
  const sandbox = { ...host.sandboxOf(input.session), roots: [workspace] }
  const question = { command, shell, cwd: workspace, sandbox, powerShell: host.powerShell() }
  const configuration = await configurationOf(workspace, levels, owner)
  const verdict = underSettings(await verdictOn(question, configuration), configuration)
  return { ...verdict, targets: verdict.targets.map((target) => ({ ...target, path: shortPath(workspace, target.path) })) }
}

function viewSettings(levels: SettingsLevels, owner: Owner): SettingsView {
  const resolved = levels.resolve(owner)
  const sourceOf = (field: Field): SettingsView['sources'][Field] => {
    const [name, level] = resolved.levels.findLast(([, each]) => field in each) ?? ['default', DEFAULTS]
    // Cordis hands over its config with the defaults filled in.
    return name === 'config' && JSON.stringify(level[field]) === JSON.stringify(DEFAULTS[field]) ? 'default' : name
  }
  const sources = Object.fromEntries(
    (Object.keys(DEFAULTS) as Field[]).map((field) => [field, sourceOf(field)]),
  ) as SettingsView['sources']
  return { level: resolved.levels.at(-1)![0], values: flatten(resolved.settings) as Values, sources, problems: resolved.problems }
}

const inheritedAgain = (fields: Field[]): Partial<Record<Field, null>> => Object.fromEntries(fields.map((field) => [field, null]))

/** The session's own settings, moved to its workspace as far as they may be. */
export function promoted(levels: SettingsLevels, owner: Owner): SettingsLevels {
  const view = viewSettings(levels, owner)
  const { moved } = promotionOf(view)
  return levels
    .with({ workspace: owner.workspace }, Object.fromEntries(moved.map((field) => [field, view.values[field]])))
    .with(owner, inheritedAgain(moved))
}

/** Gives a new session the settings of `parent`, except that protection is not switched off in it. */
export function inheritSettings(levels: SettingsLevels, owner: Required<Owner>, parent: string): void {
  const ownSwitches = (): Field[] => switchedOff(levels.resolve(owner).levels.at(-1)?.[1] ?? {})
  // A fork that is opened again keeps what the user has switched off in it since.
  const before = ownSwitches()
  levels.inherit(owner.workspace, owner.session, parent)
  const copied = ownSwitches().filter((field) => !before.includes(field))
  if (copied.length > 0) levels.with(owner, inheritedAgain(copied)).write()
}

/** Saves `changed`, unless that would purge entries and the user has yet to agree. */
export async function save(service: Service, changed: SettingsLevels, owner: Owner, isConfirmed?: boolean): Promise<Saved> {
  const before = service.levels.resolve(owner).settings
  const after = changed.resolve(owner).settings
  const location = locationOf(after)
  if (location.kind === 'custom' && (before.location !== after.location || before.folder !== after.folder)) {
    const workspaces = service.workspaces.all().map(({ path }) => path)
    await assertUsableFolder(location.folder, workspaces)
  }
  const wouldPurge = isConfirmed ? undefined : await service.expiringUnder(changed)
  if (wouldPurge?.count) return { wouldPurge }
  changed.write()
  service.revisions.announce()
  service.scheduleUpkeep()
  return {}
}
