/** What can be set, and the checks that every level of settings passes. docs/settings.md describes each field. */
import { isAbsolute } from 'node:path'
import z from '@deepseek-ai/schemastery'
import { TrashError } from '../errors.ts'
import { quoted } from '../text.ts'

export interface Settings {
  bypass: boolean
  mode: 'recover' | 'strict'
  location: 'default' | 'workspace' | 'custom'
  folder: string
  unprotectedPaths: string[]
}

export const Config: z<Partial<Settings>, Settings> = z.object({
  bypass: z.boolean().default(false).description('Act as if the plugin were absent. What is already kept stays restorable.'),
  mode: z.union(['recover', 'strict']).default('recover').description('With strict, only deletions that can be moves may run.'),
  location: z.union(['default', 'workspace', 'custom']).default('default').description('Where kept files go.'),
  folder: z.string().default('').description('The folder for the custom location.'),
  unprotectedPaths: z.array(z.string()).default([]).description('Paths that are deleted for real.'),
})

/** What one level sets. A field that is absent is inherited. */
export type Level = Partial<Settings>

/**
 * Checks one level as it was written, and returns just the fields that it sets.
 * @throws TrashError naming the field.
 */
export function checkLevel(input: unknown): Level {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) throw new TrashError('settings must be an object')
  const fields = Object.keys(Config.dict!)
  const unknown = Object.keys(input).find((key) => !fields.includes(key))
  if (unknown !== undefined) throw new TrashError(`there is no setting ${quoted(unknown)}; the settings are ${fields.join(', ')}`)
  let checked: Settings
  try {
    checked = Config(input)
  } catch (error) {
    throw new TrashError((error as Error).message.replace(/^\$\./, ''), { cause: error })
  }
  checked.folder = checked.folder.trim()
  checked.unprotectedPaths = checked.unprotectedPaths.map((path) => path.trim()).filter(Boolean)
  if (checked.folder && !isAbsolute(checked.folder) && !/^~([/\\]|$)/.test(checked.folder)) {
    throw new TrashError(`folder must be an absolute path or start with ~/, but is ${quoted(checked.folder)}`)
  }
  const pattern = checked.unprotectedPaths.find((path) => /[*?]/.test(path))
  if (pattern) throw new TrashError(`unprotectedPaths takes plain paths, but ${quoted(pattern)} is a pattern; name the folder instead`)
  return Object.fromEntries(Object.entries(checked).filter(([key]) => (input as Record<string, unknown>)[key] != null))
}

/** Checks what only makes sense once all levels are merged. */
export function checkMerged(settings: Settings): void {
  if (settings.location === 'custom' && !settings.folder) throw new TrashError('location is "custom", so folder must be set')
}
