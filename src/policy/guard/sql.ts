/** What a text of SQL would destroy. It finds statements by their first words, and does not parse them. */

/** The rule that a statement breaks. */
export type DatabaseRule = 'database-drop' | 'database-all-rows' | 'database-flush'

export interface Harm {
  /** Only a program can break the last two. */
  rule: DatabaseRule | 'service-delete' | 'http-delete'
  /** The line on which it starts, as written. */
  line: string
  /** Set if the text names the database, which is otherwise the one that the client connects to. */
  database?: string
}

export interface Statements {
  /** The first of each rule and database. */
  harms: Harm[]
  /** The databases that it creates, and would fail to if they were there. */
  creates?: string[]
  /** The files that it has the client read. */
  includes?: string[]
}

/** PostgreSQL and SQL Server can roll back a DROP, which most servers commit at once. They also have no escapes in strings. */
export type Dialect = 'transactional' | 'other'

/** Each pattern also matches what is never closed, or the search could take quadratic time. */
const ESCAPING_STRING = String.raw`'(?:[^'\\]|\\.?)*'?`
const INERT_ELSEWHERE = [
  String.raw`--[^\n]*|^#[^\n]*|/\*.*?(?:\*/|(?!.))`,
  '"[^"]*"?|`[^`]*`?',
  // The body of a function does not run now, and the rows of a dump are no SQL.
  String.raw`\bas\s{1,40}(\$\w{0,40}\$).*?(?:\1|(?!.))`,
  String.raw`(?<= from stdin;)\r?\n.*?(?:^\\\.|(?!.))`,
].join('|')
const INERT: Record<Dialect, RegExp> = {
  transactional: new RegExp(String.raw`\be${ESCAPING_STRING}|'[^']*'?|${INERT_ELSEWHERE}`, 'gims'),
  other: new RegExp(`${ESCAPING_STRING}|${INERT_ELSEWHERE}`, 'gims'),
}

/** Comments become spaces and strings underscores, so that everything keeps its place. A quoted name stays readable. */
function withoutInert(text: string, dialect: Dialect): string {
  return text.replace(INERT[dialect], (inert) => {
    if (/^["`][\w-]+["`]$/.test(inert)) return `"${inert.slice(1, -1)}"`
    return (/^[-/#\r\n]/.test(inert) ? ' ' : '_').repeat(inert.length)
  })
}

/** A client's own commands end with their line. */
const END = /;|^[ \t]*(?:\\|go\b|set \w+ (?:on|off)\b|use \S+[ \t]*$|source |:r |@|!source ).*$/gim
const INCLUDE = /^\s*(?:(?:\\(?:ir?|include|include_relative|\.)|!?source|:r)\s+|@@?)['"]?([^'";\s]+)/i
const SWITCH = /^(?:\\c|\\connect|use) "?([\w-]+)/

interface Statement {
  /** In lower case, with single spaces. */
  text: string
  at: number
}

function statementsIn(bare: string): Statement[] {
  const statements: Statement[] = []
  const add = (from: number, to: number): void => {
    const part = bare.slice(from, to)
    const text = part.replace(/\s+/g, ' ').trim().toLowerCase()
    if (text !== '' && text !== ';') statements.push({ text, at: from + part.search(/\S/) })
  }
  let from = 0
  for (const { 0: end, index } of bare.matchAll(END)) {
    add(from, index)
    from = index + end.length
    add(index, from)
  }
  add(from, bare.length)
  return statements
}

const HOLDS_NO_DATA =
  /^drop (temp|(materialized )?view |index |function |procedure |trigger |policy |rule |(type|extension) (?!.* cascade))/
const DROPS_PART = / (drop (?!constraint|default|not null|index|key|foreign|primary|check)|truncate )/

function ruleOf(statement: string): DatabaseRule | undefined {
  if (/^(drop |truncate |create or replace (table|database|schema) )/.test(statement)) {
    return HOLDS_NO_DATA.test(statement) ? undefined : 'database-drop'
  }
  if (statement.startsWith('alter table ') && DROPS_PART.test(statement)) return 'database-drop'
  const writes =
    /^(delete |update )/.test(statement) ||
    (/^(with|explain analyze|match) ?/.test(statement) && /[ ()](delete|update \S+ set) /.test(statement))
  const isNarrowed = /[ )]where[ (](?!(1 ?= ?1|true|1)$)| limit \d|\{/.test(statement)
  return writes && !isNarrowed ? 'database-all-rows' : undefined
}

const CREATES = /^create (?:(?:temp|temporary|unlogged) )?(table|database|schema) (?!if )([\w".#-]+)/
const TARGETS =
  /^(?:(?:drop|alter) (table|database|schema)(?: if exists)?|truncate(?: table)?|delete from|update) ([\w".#-]+(?: ?, ?[\w".#-]+)*)/

const unquoted = (name: string): string => name.replaceAll('"', '').trim()
const MOST_IN_LINE = 500
const MOST_BEFORE = 60

/** The line around a place in `text`. Of a very long one, it is the part from that place on. */
export function lineAt(text: string, at: number): string {
  const before = text.slice(Math.max(0, at - MOST_BEFORE), at)
  const lineBreak = before.lastIndexOf('\n')
  const from = lineBreak < 0 && at > MOST_BEFORE ? at : at - before.length + lineBreak + 1
  return text
    .slice(from, from + MOST_IN_LINE)
    .replace(/\n.*/s, '')
    .trim()
}

export function readSql(text: string, dialect: Dialect): Required<Statements> {
  const statements = statementsIn(withoutInert(text, dialect))
  const texts = statements.map((statement) => statement.text).filter((statement) => !statement.startsWith('\\'))
  const isTrial = texts.at(-1) === 'rollback' && /^(begin|start transaction)/.test(texts[0] ?? '') && !texts.includes('commit')
  const harms = new Map<string, Harm>()
  const creates: string[] = []
  const includes: string[] = []
  /** What the text has made itself holds nothing of the user's. */
  const own = new Set<string>()
  let current: string | undefined
  for (const { text: statement, at } of statements) {
    current = SWITCH.exec(statement)?.[1] ?? current
    const included = /^[\\@:!s]/.test(statement) ? INCLUDE.exec(text.slice(at, at + MOST_IN_LINE))?.[1] : undefined
    if (included) includes.push(included)
    const [, madeKind, made] = CREATES.exec(statement) ?? []
    if (made) own.add(`${madeKind} ${unquoted(made)}`)
    if (made && madeKind === 'database') creates.push(unquoted(made))

    const rule = ruleOf(statement)
    if (!rule || (isTrial && (rule === 'database-all-rows' || dialect === 'transactional'))) continue
    const [, kind = 'table', names = ''] = TARGETS.exec(statement) ?? []
    for (const name of names.split(',').map(unquoted)) {
      if (own.has(`${kind} ${name}`)) continue
      // In MySQL and its like, a schema is a database.
      const isDatabase = kind === 'database' || (kind === 'schema' && dialect === 'other')
      const qualifier = dialect === 'other' ? /^([\w-]+)\./.exec(name)?.[1] : undefined
      const database = isDatabase ? name : (qualifier ?? current)
      const key = `${rule} ${database}`
      if (!harms.has(key)) harms.set(key, { rule, line: lineAt(text, at), database })
    }
  }
  return { harms: [...harms.values()], creates, includes }
}
