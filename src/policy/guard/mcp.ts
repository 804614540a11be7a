/** What a call of an MCP tool would destroy, as far as its name and its arguments tell. No host passes on a tool's annotations. */
import { clipped } from '../../base/text.ts'
import type { RuleId } from '../../settings/rules/index.ts'
import { harmsInCode } from './code.ts'
import { isForTests } from './databases.ts'
import { type Harm, readSql } from './sql.ts'
import { DELETING, isDestroyingVerb, isHarmlessVerb, isLocalThing, isResource, wordsOf } from './vocabulary.ts'

export interface McpCall {
  /** `mcp__<server>__<tool>` */
  name: string
  /** They come from the model, and may be anything. */
  arguments: unknown
}

/** One text or number among the arguments, with the words of the nearest key joined by spaces. */
interface Argument {
  key: string
  value: string
}

const MOST_ARGUMENTS = 500
const DEEPEST = 6
const LONGEST_VALUE = 256 * 1024

function flattened(value: unknown, key: string = '', depth: number = 0, found: Argument[] = []): Argument[] {
  if (typeof value === 'string' || typeof value === 'number') found.push({ key, value: String(value).slice(0, LONGEST_VALUE) })
  if (typeof value !== 'object' || value === null || depth === DEEPEST) return found
  for (const [name, inner] of Object.entries(value)) {
    if (found.length < MOST_ARGUMENTS) flattened(inner, Array.isArray(value) ? key : wordsOf(name).join(' '), depth + 1, found)
  }
  return found
}

/** What these change is on this machine, and the scans around the call cover it. */
const LOCAL_SERVER =
  /\b(filesystem|fs|git|sqlite|duckdb|memory|serena|ide|jetbrains|playwright|puppeteer|browser|devtools|safety trash)\b/
const LOCAL_SUBJECT = /\b(files?|director(y|ies)|dir|folders?|paths?|lines?|symbols?|cells?|text)\b/
const REMOTE_KEY = /\b(id|ids|owner|repo|bucket|url|uri|host|key)\b/
const REMOTE_SERVER = /\b(s3|drive|gdrive|dropbox|box|onedrive|sharepoint|s?ftp|ssh|storage|nextcloud|webdav)\b/

const SQL_KEY = /\b(sql|statements?|ddl|cypher|cql)\b/
const RUNS_QUERIES = /\b(sql|query|execute|exec|run|migration|cypher|db|database|postgres(ql)?|mysql|write)\b/
const ONLY_LOOKS = /\b(search|docs?|documentation|explain|validate|format|lint|analy[sz]e|translate|generate)\b/
const COMMAND_KEY = /^(cli |shell )?(command|cmd)$/
const CHOOSES_VERB = /^(action|operation|op|method|verb|command|http method)$/

interface McpReading {
  /** Each source is the tool's name, with the statement or the arguments that say what would go. */
  breaches: { rule: RuleId; source: string }[]
  /** The shell commands that it is given, and whether they run on another machine. */
  commands: string[]
  isRemote: boolean
}

function harmsIn({ key, value }: Argument, names: string): Harm[] {
  if (ONLY_LOOKS.test(names)) return []
  if (SQL_KEY.test(key) || (/^(query|queries|command|script)$/.test(key) && RUNS_QUERIES.test(names))) {
    return readSql(value, /\b(postgres(ql)?|pg|supabase|neon|mssql)\b/.test(names) ? 'transactional' : 'other').harms
  }
  return key === 'code' && RUNS_QUERIES.test(names) ? harmsInCode(value) : []
}

function deletesRemotely(server: string, tool: string[], given: Argument[]): boolean {
  const chosen = given.filter(({ key, value }) => CHOOSES_VERB.test(key) && /^[\w-]{1,40}$/.test(value))
  const words = tool.some(isDestroyingVerb) ? tool : [...chosen.flatMap(({ value }) => wordsOf(value)), ...tool]
  const at = words.findIndex(isDestroyingVerb)
  // Most of what is cancelled can be started again, but a customer has to subscribe anew.
  if (words.includes('cancel') && words.some((word) => /^subscriptions?$/.test(word))) return true
  if (at < 0 || words.slice(0, at).some(isHarmlessVerb) || words.some(isLocalThing)) return false
  const keys = given.map(({ key }) => key).join(' ')
  const hasResource = words.some(isResource)
  const isAboutFiles = LOCAL_SUBJECT.test(words.join(' ')) || (!hasResource && chosen.length === 0 && LOCAL_SUBJECT.test(keys))
  if (isAboutFiles) return REMOTE_KEY.test(keys) || REMOTE_SERVER.test(server)
  if (words.some((word) => DELETING.has(word))) {
    return words.length > 1 || given.length > 0 || words[at]?.startsWith('flush') === true
  }
  // "Remove a label from an issue" leaves the issue.
  return words.includes('from') ? false : isResource(words[at + 1] ?? words[at - 1] ?? '')
}

const IDENTIFIES = /\b(ids?|names?|owner|repo|path|table|database|collection|bucket|project|kind|action|operation|method)$/
const MOST_SHOWN = 6

export function readMcpCall({ name, arguments: input }: McpCall): McpReading {
  const [, serverName = '', ...rest] = name.split('__')
  // "GitHub" is one word, and no server for local git.
  const server = wordsOf(serverName.toLowerCase()).join(' ')
  const tool = wordsOf(rest.join(' '))
  const names = `${server} ${tool.join(' ')}`
  const given = flattened(input)
  const runs =
    /\b(exec|execute|run|call|command|shell|bash|terminal|process|cli)\b/.test(tool.join(' ')) && !ONLY_LOOKS.test(names)
  const commands = runs ? given.filter(({ key }) => COMMAND_KEY.test(key)).map(({ value }) => value) : []
  const reading = { commands, isRemote: /\b(ssh|remote|pods?|container)\b/.test(names) }
  const databases = given.filter(({ key }) => /^(database|db)( name)?$/.test(key))
  const isOnTests = databases.length > 0 && databases.every(({ value }) => isForTests(value))
  if (LOCAL_SERVER.test(server)) return { ...reading, breaches: [] }

  const breaches: McpReading['breaches'] = given
    .flatMap((argument) => harmsIn(argument, names))
    .filter(({ database }) => (database === undefined ? !isOnTests : !isForTests(database)))
    .map(({ rule, line }) => ({ rule, source: `${name}: ${line}` }))
  if (!isOnTests && deletesRemotely(server, tool, given)) {
    // The other arguments may be long, or secret.
    const shown = given.filter(({ key }) => IDENTIFIES.test(key)).slice(0, MOST_SHOWN)
    const values = shown.map(({ key, value }) => `${key.replaceAll(' ', '_')}=${clipped(value, 60)}`)
    breaches.push({ rule: 'tool-delete', source: [name, ...values].join(' ') })
  }
  return { ...reading, breaches }
}
