/** Which of a session's own settings may reach other sessions. The browser shows by the same rules, so nothing here needs Node. */
import type { Field, Level, Values } from '../settings/schema.ts'
import type { SettingsView } from './settings.ts'

/** The values that switch protection off, or a whole part of it. */
const OFF: Level = { bypass: true, 'net.enabled': false, 'guard.enabled': false }

/** The fields of `level` that have such a value. They never leave their session. */
export const switchedOff = (level: Level): Field[] => (Object.keys(OFF) as Field[]).filter((field) => level[field] === OFF[field])

/** The form leaves out a field that has no effect under `values`. */
function isShown(field: Field, values: Values): boolean {
  if (field === 'folder') return values.location === 'custom'
  const [group] = field.split('.')
  return group === 'net' || group === 'guard' ? field === `${group}.enabled` || values[`${group}.enabled`] : true
}

/** Divides a session's own fields into those that can become its workspace's default, and those that stay with it. */
export function promotionOf({ values, sources }: Pick<SettingsView, 'values' | 'sources'>): Record<'moved' | 'staying', Field[]> {
  const own = (Object.keys(sources) as Field[]).filter((field) => sources[field] === 'session')
  const staying = own.filter((field) => switchedOff(values).includes(field) || !isShown(field, values))
  return { moved: own.filter((field) => !staying.includes(field)), staying }
}
