/** Parses a team policy, and names the line of whatever is wrong in it. */
import z from '@deepseek-ai/schemastery'
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml'
import { TrashError, unless } from '../base/errors.ts'
import { checkRule, type CustomRule } from './guard.ts'
import { CustomRuleSchema } from './schema.ts'
import type { TeamPolicy } from './team-policy.ts'
import { asTyped, wordOf } from './typed.ts'

const MOST_RULES = 100
const ModeSchema = z.union(['strict', 'review'])

const isEmpty = (node: unknown): boolean => node === null || node === undefined || (isScalar(node) && node.value === null)

const tidied = (text: string): string => text.replace(/\r\n?/g, '\n').replace(/\p{Zs}/gu, ' ')

/** Every rule that can be read on its own, and the mode, from a text that may be broken anywhere. */
export function salvageTeamPolicy(text: string): Omit<TeamPolicy, 'problem'> {
  const rules: CustomRule[] = []
  const items = tidied(text).replaceAll('\t', '  ')
  for (const item of items.split(/^(?= *- )/m)) {
    visit(parseDocument(item), {
      Map(_key, map) {
        const fields = new Map(map.items.map(({ key, value }) => [wordOf(key), isScalar(value) ? String(value.value) : '']))
        const pattern = fields.get('pattern') ?? ''
        const reason = fields.get('reason') ?? 'The team policy says so'
        const level = wordOf(fields.get('level')) === 'critical' ? 'critical' : 'medium'
        unless(['pattern-empty', 'pattern-invalid'], () => rules.push(checkRule({ pattern, reason, level })))
      },
    })
  }
  const mode = /^mode: *['"]?(strict|review)\b/im.exec(text)?.[1]?.toLowerCase() as TeamPolicy['mode']
  return { mode, rules: rules.slice(0, MOST_RULES) }
}

export function parseTeamPolicy(text: string): Omit<TeamPolicy, 'problem'> {
  const lineCounter = new LineCounter()
  const document = parseDocument(tidied(text), { lineCounter, prettyErrors: false })
  const fail = (where: unknown, cause: unknown): never => {
    const offset = typeof where === 'number' ? where : isNode(where) && where.range ? where.range[0] : 0
    throw new TrashError('at-line', { line: lineCounter.linePos(offset).line }, cause)
  }
  for (const { pos, message } of document.errors) fail(pos[0], new TrashError('not-yaml', { detail: message }))

  const read = <Value>(node: unknown, check: (value: unknown) => Value): Value => {
    try {
      return check(isNode(node) ? node.toJS(document) : node)
    } catch (error) {
      return fail(node, error)
    }
  }
  const fieldsOf = (node: unknown, prefix: string, allowed: string[]): Map<string, unknown> => {
    if (!isEmpty(node) && !isMap(node)) read(node, (value) => asTyped(value, z.object({}), prefix.slice(0, -1)))
    const fields = new Map<string, unknown>()
    for (const { key, value } of isMap(node) ? node.items : []) {
      const name = wordOf(key)
      if (!allowed.includes(name)) fail(key, new TrashError('policy-loosens', { field: prefix + String(key) }))
      if (fields.has(name)) fail(key, new TrashError('set-twice', { field: prefix + name }))
      if (!isEmpty(value)) fields.set(name, value)
    }
    return fields
  }

  const top = fieldsOf(document.contents, '', ['mode', 'guard'])
  const mode = top.has('mode')
    ? read(top.get('mode'), (value) => asTyped(value, ModeSchema, 'mode') as TeamPolicy['mode'])
    : undefined
  const list = fieldsOf(top.get('guard'), 'guard.', ['rules']).get('rules')
  if (list !== undefined && !isSeq(list)) read(list, (value) => asTyped(value, z.array(CustomRuleSchema), 'guard.rules'))
  const items = isSeq(list) ? list.items.filter((item) => !isEmpty(item)) : []
  if (items.length > MOST_RULES) fail(list, new TrashError('too-many-rules', { most: MOST_RULES }))
  return {
    mode,
    rules: items.map((item) => read(item, (value) => checkRule(asTyped(value, CustomRuleSchema, 'guard.rules') as CustomRule))),
  }
}
