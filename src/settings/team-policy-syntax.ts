/** Parses a team policy, and names the line of whatever is wrong in it. */
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml'
import { quoted } from '../base/text.ts'
import { checkRule, type CustomRule, CustomRuleSchema } from './guard.ts'
import type { TeamPolicy } from './team-policy.ts'

const MOST_RULES = 100

export function parseTeamPolicy(text: string): Omit<TeamPolicy, 'problem'> {
  const lineCounter = new LineCounter()
  const document = parseDocument(text, { lineCounter, prettyErrors: false })
  const fail = (where: unknown, message: string): never => {
    const offset = typeof where === 'number' ? where : isNode(where) ? where.range![0] : 0
    throw new Error(`line ${lineCounter.linePos(offset).line}: ${message}`)
  }
  for (const { pos, message } of document.errors) fail(pos[0], message)

  const isEmpty = (node: unknown): boolean => node === null || node === undefined || (isScalar(node) && node.value === null)
  const fieldsOf = (node: unknown, prefix: string, allowed: string[]): Map<string, unknown> => {
    if (isEmpty(node)) return new Map()
    if (!isMap(node)) return fail(node, `expected ${allowed.map((name) => `${name}:`).join(' or ')}`)
    const unknown = node.items.find(({ key }) => !allowed.includes(String(key)))?.key
    if (unknown) {
      fail(
        unknown,
        `${quoted(prefix + String(unknown))} cannot be set here; a project can only choose mode strict or review, and add guard.rules`,
      )
    }
    return new Map(node.items.map(({ key, value }) => [String(key), isEmpty(value) ? undefined : value]))
  }

  const top = fieldsOf(document.contents, '', ['mode', 'guard'])
  const mode = top.get('mode') === undefined ? undefined : String(top.get('mode'))
  if (mode !== undefined && mode !== 'strict' && mode !== 'review') {
    return fail(top.get('mode'), `mode must be strict or review here, but is ${quoted(mode)}`)
  }

  const list = fieldsOf(top.get('guard'), 'guard.', ['rules']).get('rules')
  if (list === undefined) return { mode, rules: [] }
  if (!isSeq(list) || list.items.length > MOST_RULES) {
    return fail(list, `guard.rules must be a list of at most ${MOST_RULES} rules`)
  }
  const rules = list.items.map((item) => {
    try {
      return checkRule(CustomRuleSchema(isNode(item) ? item.toJS(document) : item) as CustomRule)
    } catch (error) {
      return fail(item, (error as Error).message.replace(/^\$\./, ''))
    }
  })
  return { mode, rules }
}
