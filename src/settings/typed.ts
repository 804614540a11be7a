/** Reads a value as people type it: in any letter case, with stray spaces, or as text where a number is meant. */
import type z from '@deepseek-ai/schemastery'
import { TrashError } from '../base/errors.ts'
import type { Expected } from '../base/sentences.ts'
import { clipped, printable } from '../base/text.ts'

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** Full-width forms become ASCII, and what cannot be seen goes. */
export const wordOf = (value: unknown): string =>
  String(value)
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim()
    .toLowerCase()

/** `value` as `schema` wants it. A field that is null is left out. @throws TrashError naming `field`. */
export function asTyped(value: unknown, schema: z, field: string = ''): unknown {
  const wrong = (expected: Expected, choices?: string[]): never => {
    throw new TrashError('wrong-value', { field, expected, choices, given: printable(clipped(JSON.stringify(value) ?? '', 80)) })
  }
  const word = typeof value === 'object' ? undefined : wordOf(value)
  const { inner, list: options = [] } = schema
  switch (schema.type) {
    case 'boolean':
      return word === 'true' || (word !== 'false' && wrong('boolean'))
    case 'number':
      return word && /^(\d{1,15}|\d{1,3}(,\d{3}){1,4})$/.test(word) ? Number(word.replaceAll(',', '')) : wrong('number')
    case 'string':
      return word === undefined ? wrong('text') : String(value)
    case 'array':
      if (!Array.isArray(value) || !inner) return wrong('list')
      return value.filter((item) => item !== null).map((item) => asTyped(item, inner, field))
    case 'object':
      return isObject(value) ? fieldsOf(value, schema, field) : wrong('object')
    default: {
      // A union offers either some words, or a list and one other type.
      const fitting = options.find(({ type }) => type !== 'const' && (type === 'array') === Array.isArray(value))
      if (fitting) return asTyped(value, fitting, field)
      const choices = options.map((option) => option.value as string)
      return choices.find((choice) => choice === word) ?? wrong('choice', choices)
    }
  }
}

function fieldsOf(written: Record<string, unknown>, { dict = {} }: z, field: string): object {
  const names = Object.keys(dict)
  const dotted = (name: string): string => (field ? `${field}.${name}` : name)
  const fields = new Map<string, unknown>()
  for (const [key, value] of Object.entries(written)) {
    const [name, schema] = Object.entries(dict).find(([each]) => each.toLowerCase() === wordOf(key)) ?? []
    if (!name || !schema) throw new TrashError('unknown-setting', { field: dotted(key), known: names.map(dotted) })
    if (fields.has(name)) throw new TrashError('set-twice', { field: dotted(name) })
    if (value !== null && value !== undefined) fields.set(name, asTyped(value, schema, dotted(name)))
  }
  const missing = names.find((name) => dict[name]?.meta.required && !fields.has(name))
  if (missing) throw new TrashError('not-set', { field: dotted(missing) })
  return Object.fromEntries(fields)
}
