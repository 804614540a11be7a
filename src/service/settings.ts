/** The settings screens' view of the levels, and saving from them. */
import type { Service } from './service.ts'
import { locationOf } from '../settings/configuration.ts'
import type { Owner, SettingsLevels } from '../settings/levels.ts'
import { DEFAULTS, type Field, flatten, type Values } from '../settings/schema.ts'
import type { Saved, SettingsView } from './api.ts'
import { assertUsableFolder } from './folder-check.ts'
import { promotionOf, switchedOff } from './session-only.ts'

export function viewSettings(levels: SettingsLevels, owner: Owner): SettingsView {
  const resolved = levels.resolve(owner)
  const sourceOf = (field: Field): SettingsView['sources'][Field] => {
    const [name, level] = resolved.levels.findLast(([, each]) => field in each) ?? []
    // Cordis hands over its config with the defaults filled in.
    return !name || (name === 'config' && JSON.stringify(level![field]) === JSON.stringify(DEFAULTS[field])) ? 'default' : name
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
export async function save(
  service: Service,
  changed: SettingsLevels,
  owner: Owner,
  isConfirmed: boolean = false,
): Promise<Saved> {
  const before = service.levels.resolve(owner).settings
  const after = changed.resolve(owner).settings
  const location = locationOf(after)
  if (location.kind === 'custom' && (before.location !== after.location || before.folder !== after.folder)) {
    await assertUsableFolder(
      location.folder,
      service.workspaces.all().map(({ path }) => path),
    )
  }
  const wouldPurge = isConfirmed ? undefined : await service.expiringUnder(changed)
  if (wouldPurge?.count) return { wouldPurge }
  changed.write()
  service.revisions.announce()
  service.scheduleUpkeep()
  return {}
}
