/** The settings screens' view of the levels, and saving from them. */
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { SettingsChanges, SettingsView } from './api.ts'
import { locationOf } from '../settings/configuration.ts'
import { TrashError } from '../base/errors.ts'
import { realPath } from '../base/files.ts'
import { makePrivateFolder } from '../base/writing.ts'
import type { Owner, SettingsLevels } from '../settings/levels.ts'
import { DEFAULTS, type Field, flatten, type Settings, type Values } from '../settings/schema.ts'
import { isInTrashFolder } from '../settings/location.ts'
import { newToken } from '../base/owner.ts'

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

export function saveSettings(levels: SettingsLevels, owner: Owner, changes: SettingsChanges): void {
  levels.save(owner, changes, 'folder' in changes || 'location' in changes ? assertUsableFolder : undefined)
}

export function promoteSettings(levels: SettingsLevels, owner: Owner): void {
  const [, own] = levels.resolve(owner).levels.at(-1)!
  levels.save({ workspace: owner.workspace }, own)
  levels.save(owner, Object.fromEntries(Object.keys(own).map((field) => [field, null])))
}

function assertUsableFolder(settings: Settings): void {
  const location = locationOf(settings)
  if (location.kind !== 'custom') return
  const probe = join(location.folder, `.${newToken()}`)
  try {
    if (isInTrashFolder(realPath(location.folder))) throw new TrashError('in-the-trash')
    makePrivateFolder(location.folder)
    writeFileSync(probe, 'probe')
    rmSync(probe)
  } catch (error) {
    throw new TrashError('folder-unusable', { path: location.folder }, error)
  }
}
