/** What can be set, and the checks that every level of settings passes. docs/settings.md describes each field. */
import { isAbsolute } from 'node:path'
import z from '@deepseek-ai/schemastery'
import { TrashError } from '../base/errors.ts'
import { checkPattern, checkRule, type GuardSettings } from './guard.ts'
import { RULE_IDS } from './rules/index.ts'
import { asTyped, isObject } from './typed.ts'

export interface Settings {
  bypass: boolean
  mode: 'recover' | 'strict' | 'review'
  location: 'default' | 'workspace' | 'custom'
  folder: string
  unprotectedPaths: string[]
  retentionDays: number
  totalMB: number
  net: { enabled: boolean; budgetMB: number; skip: string[]; outside: boolean }
  guard: GuardSettings
}

export const CustomRuleSchema = z.object({
  pattern: z.string().required().description('A regular expression, tried on each simple command.'),
  reason: z.string().required(),
  level: z.union(['critical', 'medium']),
})

const GuardSchema = z.object({
  enabled: z.boolean().default(true).description('Stop commands that no trash can undo.'),
  action: z.union(['ask', 'deny', 'log']).default('ask').description('What a medium rule does.'),
  rules: z.array(CustomRuleSchema.required()).default([]),
  allow: z.array(z.string()).default([]).description('Regular expressions for simple commands that no rule applies to.'),
  disableBuiltin: z.union([z.boolean(), z.array(z.union(RULE_IDS))]).default(false),
})

export const Config = z.object({
  bypass: z.boolean().default(false).description('Act as if the plugin were absent. What is already kept stays restorable.'),
  mode: z
    .union(['recover', 'strict', 'review'])
    .default('recover')
    .description('With strict, only deletions that can be moves may run. With review, the user confirms each.'),
  location: z.union(['default', 'workspace', 'custom']).default('default').description('Where kept files go.'),
  folder: z.string().default('').description('The folder for the custom location.'),
  unprotectedPaths: z.array(z.string()).default([]).description('Paths that are deleted for real.'),
  retentionDays: z.natural().default(0).description('Purge entries older than this. 0 keeps them for ever.'),
  totalMB: z
    .natural()
    .default(0)
    .description('The most space for all histories together. 0 is a quarter of the free space, up to 20 GB.'),
  net: z.object({
    enabled: z.boolean().default(true).description('Cover the whole workspace, so that any command can be taken back.'),
    budgetMB: z
      .natural()
      .default(0)
      .description("The most space for a workspace's history. 0 is a quarter of the free space, up to 10 GB."),
    skip: z.array(z.string()).default([]).description('Folders to leave out of the history: names, or paths.'),
    outside: z.boolean().default(true).description('Also cover what a command is likely to change outside the workspace.'),
  }),
  guard: GuardSchema,
}) as z<object, Settings>

// Cordis checks its config through this before the plugin sees it, and that is typed by people too.
Object.defineProperty(Config, '~standard', {
  value: {
    ...Config['~standard'],
    validate: (written: unknown) => ({ value: Config(asTyped(written ?? {}, Config) as object) }),
  },
})

/** Settings by the dotted names of their fields, each of which is inherited on its own. */
export type Values = Omit<Settings, 'net' | 'guard'> & Within<'net'> & Within<'guard'>
type Within<Group extends keyof Settings> = { [Key in keyof Settings[Group] & string as `${Group}.${Key}`]: Settings[Group][Key] }
export type Field = keyof Values

/** What one level sets. */
export type Level = Partial<Values>

export type LevelName = 'config' | 'preset' | 'workspace' | 'session'

/** The fields that `written` sets, by their dotted names. */
export function flatten(written: object): Level {
  const fields = Object.entries(written).flatMap(([key, value]): [string, unknown][] =>
    isObject(value) ? Object.entries(value).map(([inner, each]) => [`${key}.${inner}`, each]) : [[key, value]],
  )
  return Object.fromEntries(fields)
}

/** `level` as it is written in a file. */
export function nest(level: object): object {
  const written = new Map<string, unknown>()
  for (const [field, value] of Object.entries(level)) {
    const [key = '', inner] = field.split('.')
    written.set(key, inner === undefined ? value : { ...(written.get(key) as object), [inner]: value })
  }
  return Object.fromEntries(written)
}

export const DEFAULTS = flatten(Config({})) as Values

/**
 * Checks one level as it was written, and returns the fields that it sets, tidied.
 * @throws TrashError naming the field.
 */
export function checkLevel(written: unknown): Level {
  const level = flatten(asTyped(written ?? {}, Config) as object)
  if (level.folder) level.folder = checkFolder(level.folder.trim())
  for (const field of ['unprotectedPaths', 'net.skip'] as const) if (level[field]) level[field] = checkPaths(field, level[field])
  level['guard.rules'] &&= level['guard.rules'].map(checkRule)
  level['guard.allow'] &&= level['guard.allow']
    .filter((pattern) => pattern.trim())
    .map((pattern) => checkPattern('guard.allow', pattern))
  return level
}

function checkFolder(folder: string): string {
  if (folder === '' || isAbsolute(folder) || /^~([/\\]|$)/.test(folder)) return folder
  throw new TrashError('folder-not-absolute', { field: 'folder', path: folder })
}

const nonBlank = (lines: string[]): string[] => lines.map((line) => line.trim()).filter(Boolean)

function checkPaths(field: Field, paths: string[]): string[] {
  const pattern = paths.find((path) => /[*?]/.test(path))
  if (pattern) throw new TrashError('pattern-for-path', { field, path: pattern })
  return nonBlank(paths)
}

/** The settings that `levels` add up to, the last one winning. */
export function mergeLevels(levels: Level[]): Settings {
  return nest(Object.assign({}, DEFAULTS, ...levels)) as Settings
}

/** Checks what only makes sense once all levels are merged. */
export function checkMerged(settings: Settings): void {
  if (settings.location === 'custom' && !settings.folder) throw new TrashError('folder-not-set')
}
