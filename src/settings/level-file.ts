/** One settings file: JSON that may have comments and trailing commas. A slip in it must not switch its settings off. */
import { rmSync } from 'node:fs'
import { applyEdits, modify, parse, type ParseError, printParseErrorCode, stripComments } from 'jsonc-parser'
import { attempt } from '../base/debug-log.ts'
import { type Failure, failure, TrashError } from '../base/errors.ts'
import { readText } from '../base/files.ts'
import { writeWhole } from '../base/writing.ts'
import { type CustomRule, distinctRules } from './guard.ts'
import { checkLevel, type Field, type Level, nest } from './schema.ts'
import { isObject, wordOf } from './typed.ts'

export interface LevelInForce {
  level: Level
  /** What is wrong with the file. `level` is then its last good state, with the guard rules that can still be read. */
  problem?: Failure
}

const LENIENT = { allowTrailingComma: true, allowEmptyContent: true }

/** The last good state of a file is kept on disk, since each hook is a new process. */
const lastGoodFileOf = (file: string): string => `${file}.good`

/** @throws TrashError naming the line or the field. */
function parseLevel(text: string): Level {
  const errors: ParseError[] = []
  const written: unknown = parse(text, errors, LENIENT)
  const [first] = errors
  if (!first) return checkLevel(written)
  const detail = printParseErrorCode(first.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase()
  const line = text.slice(0, first.offset).split('\n').length
  throw new TrashError('at-line', { line }, new TrashError('not-json', { detail }))
}

/** The key of `written` that stands for `name`, in whichever letter case it was typed. */
const keyIn = (written: unknown, name: string): string =>
  (isObject(written) && Object.keys(written).find((key) => wordOf(key) === name.toLowerCase())) || name

const valueIn = (written: unknown, name: string): unknown => (isObject(written) ? written[keyIn(written, name)] : undefined)

/** Each guard rule that is valid on its own. Nothing else is taken from a broken file, since it might loosen. */
function readableRules(text: string): CustomRule[] {
  const written = valueIn(valueIn(parse(text, [], LENIENT), 'guard'), 'rules')
  const check = (rule: unknown): Level | undefined =>
    attempt('reading a guard rule', () => checkLevel({ guard: { rules: [rule] } }))
  return [written].flat().flatMap((rule) => check(rule)?.['guard.rules'] ?? [])
}

/** It also remembers a good file, for the day that it is broken. */
export function readLevel(file: string): LevelInForce {
  let text = ''
  try {
    text = readText(file)
    const level = parseLevel(text)
    attempt('remembering good settings', () => rememberGood(file, text))
    return { level }
  } catch (error) {
    const level = attempt('reading the last good settings', () => parseLevel(readText(lastGoodFileOf(file)))) ?? {}
    const rules = distinctRules([...readableRules(text), ...(level['guard.rules'] ?? [])])
    if (rules.length > 0) level['guard.rules'] = rules
    return { level, problem: failure('settings-invalid', { path: file }, error) }
  }
}

function rememberGood(file: string, text: string): void {
  const copy = lastGoodFileOf(file)
  if (readText(copy) === text) return
  if (text === '') rmSync(copy, { force: true })
  else writeWhole(copy, text)
}

/** In a file with comments, only the fields that differ are changed, so that the comments stay. */
export function writeLevel(file: string, level: Level): void {
  let text = readText(file)
  if (stripComments(text) === text) text = `${JSON.stringify(nest(level), null, 2)}\n`
  const before = parseLevel(text)
  for (const field of Object.keys({ ...before, ...level }) as Field[]) {
    if (JSON.stringify(before[field]) !== JSON.stringify(level[field])) text = withField(text, field, level[field] ?? null)
  }
  writeWhole(file, text)
  rememberGood(file, text)
}

/** A field that is inherited again is set to null, since removing it would take the comments around it too. */
function withField(text: string, field: Field, value: unknown): string {
  const written: unknown = parse(text, [], LENIENT)
  const [name = '', inner] = field.split('.')
  const group = valueIn(written, name)
  const edit = (path: string[], to: unknown): string =>
    applyEdits(text, modify(text, path, to, { formattingOptions: { insertSpaces: true, tabSize: 2 } }))
  if (!isObject(written)) return edit([], nest({ [field]: value }))
  if (inner === undefined) return edit([keyIn(written, name)], value)
  return isObject(group)
    ? edit([keyIn(written, name), keyIn(group, inner)], value)
    : edit([keyIn(written, name)], { [inner]: value })
}
