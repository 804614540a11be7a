/** The settings screens' view of the levels, and saving from them. */
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { TrashError } from '../base/errors.ts'
import { realPath } from '../base/files.ts'
import { newToken } from '../base/owner.ts'
import { pathKey } from '../base/paths.ts'
import { makePrivateFolder } from '../base/writing.ts'
import type { Service } from '../operations/service.ts'
import { locationOf } from '../settings/configuration.ts'
import type { Owner, SettingsLevels } from '../settings/levels.ts'
import { isInTrashFolder } from '../settings/location.ts'
import { DEFAULTS, type Field, flatten, type Settings, type Values } from '../settings/schema.ts'
import type { Saved, SettingsView } from './api.ts'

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

/** The session's own settings, moved to its workspace. */
export function promoted(levels: SettingsLevels, owner: Owner): SettingsLevels {
  const [, own] = levels.resolve(owner).levels.at(-1)!
  return levels
    .with({ workspace: owner.workspace }, own)
    .with(owner, Object.fromEntries(Object.keys(own).map((field) => [field, null])))
}

/** Saves `changed`, unless that would purge entries and the user has yet to agree. */
export async function save(
  service: Service,
  changed: SettingsLevels,
  owner: Owner,
  isConfirmed: boolean = false,
): Promise<Saved> {
  const [before, after] = [service.levels, changed].map((levels) => levels.resolve(owner).settings) as [Settings, Settings]
  if (before.location !== after.location || before.folder !== after.folder) assertUsableFolder(service, after)
  const wouldPurge = isConfirmed ? undefined : await service.expiringUnder(changed)
  if (wouldPurge?.count) return { wouldPurge }
  changed.write()
  service.revisions.announce()
  service.scheduleUpkeep()
  return {}
}

function assertUsableFolder({ workspaces }: Service, settings: Settings): void {
  const location = locationOf(settings)
  if (location.kind !== 'custom') return
  const probe = join(location.folder, `.${newToken()}`)
  try {
    const folder = realPath(location.folder)
    if (isInTrashFolder(folder)) throw new TrashError('in-the-trash')
    if (workspaces.all().some(({ path }) => pathKey(path) === pathKey(folder))) throw new TrashError('folder-is-workspace')
    makePrivateFolder(location.folder)
    writeFileSync(probe, 'probe')
    rmSync(probe)
  } catch (error) {
    throw new TrashError('folder-unusable', { path: location.folder }, error)
  }
}
