/** Finds the calls in a program's text that would empty a database or delete in a service, and the SQL that it hands to a call. It interprets nothing. */
import { type DatabaseRule, type Harm, lineAt, readSql } from './sql.ts'

/** Each pattern also matches what is never closed, or the search could take quadratic time. */
const STRINGS = [
  String.raw`""".*?(?:"""|$)|'''.*?(?:'''|$)`,
  String.raw`'(?:[^'\\\n]|\\.?)*'?|"(?:[^"\\\n]|\\.?)*"?`,
  '`(?:[^`\\\\]|\\\\.?)*`?',
  // A here-document of Ruby or PHP.
  String.raw`<<[<~-]['"]?([A-Z]{2,20})\b.*?(?:\n[ \t]*\1\b|$)`,
].join('|')
/** One pattern serves every language: `#` and `//` start a comment only after a space, and `/*` only outside a string. */
const INERT = new RegExp(String.raw`${STRINGS}|(?<!\S)(?:#|//)[^\n]*|/\*.*?(?:\*/|$)`, 'gs')

const isComment = (inert: string): boolean => /^[#/]/.test(inert)

/** Makes one pattern of several. A space in them stands for any spaces or none. */
const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source.replaceAll(' ', String.raw`\s{0,80}`)).join('|'), 'g')

/** They are tried on the text with its strings blanked to underscores. */
const CALLS: [DatabaseRule, RegExp][] = [
  [
    'database-drop',
    anyOf(
      /(\.|->|::)(drop_?[dD]atabase|drop_?[cC]ollection|drop_all|dropAll(Tables|Users|Schemas)|drop_tables?|dropTable(IfExists)?)\b/,
      /\.drop\( \)|__table__\.drop\(|\bSchema::drop(IfExists)?\(/,
      /(::|\b(table|knex|db|query)\( _* \) (\.|->)|\bconnection\.)truncate(_tables)?\b|\b[A-Z]\w{0,40}\.truncate\( [{)]/,
      /\.sync\( \{ force : true|\.synchronize\( true/,
    ),
  ],
  [
    'database-all-rows',
    anyOf(
      /(\.|->)delete_?[mM]any\( (\{ (where : \{ \} )?\} |\[ \] )?[,)]|\.remove\( \{ \}|\.update_?[mM]any\( \{ \} ,/,
      /(\.objects\.all\(\)|\.query|\.query\( [\w.]{1,80} \)|::query\(\)|\b(table|knex)\( _* \)) (\.|->)del(ete)?\( (synchronize_session=\w+)?\)/,
      /\b[A-Z]\w{0,40}(\.all|\.unscoped)?\.(delete|destroy)_all\b/,
      /\.destroy\( \{ (truncate : true|where : \{ \})|\.deleteFrom\( _* \) \.execute\(/,
      /\.(execute|exec)\( delete\( [\w.]{1,80} \) \)/,
    ),
  ],
  ['database-flush', anyOf(/(\.|->)flush(all|_?db|D[bB])\b/)],
]

/** These mean something harmless, such as `Map.delete`, unless the text also names the library. */
const LIBRARY_CALLS: [library: RegExp, rule: Harm['rule'], call: RegExp][] = [
  [/redis|valkey|memcache/i, 'database-flush', anyOf(/(\.|->)flush(All|_all)\b/)],
  [/drizzle/, 'database-all-rows', anyOf(/\b(db|tx)\.delete\( [\w.]{1,80} \)(?! \.where)/)],
  [/\bdb\.\w+\.remove/, 'database-all-rows', anyOf(/\bdb\.\w{1,80}\.remove\( \)/)],
]

/** The libraries of clouds, clusters and hosted services, as a program imports them. */
const SERVICE_LIBRARY =
  /\b(import|from|require|use)[\s('"]{1,4}@?(boto3|aws-sdk|google[./-]cloud|azure|kubernetes|stripe|octokit|github|gitlab|twilio|cloudflare|pinecone|(elastic|open)search|elastic|algoliasearch|firebase[-_]admin|launchdarkly|datadog|huggingface_hub)/i
const DELETED_THINGS =
  '(bucket|object|table|stack|cluster|instance|db_?instance|volume|snapshot|namespace|deployment|repo|repository|project|user|customer|subscription|secret|queue|topic|function|dataset|blob|index|zone|monitor)(e?s)?'
const DELETES_IN_SERVICE = new RegExp(
  [
    String.raw`(\.|->|\bnew\s{1,8})(begin_?)?(delete|terminate|purge)_?(namespaced_?)?${DELETED_THINGS}(command)?\(`,
    String.raw`(\.|->|::)${DELETED_THINGS}(\([^()\n]{0,80}\))?(\.all\(\))?(\.|->)(begin_?)?(del|delete)\(`,
  ].join('|'),
  'gi',
)

/** A request with the method DELETE to an address that is spelled out, and is not on this machine. */
const REMOTE_ADDRESS = String.raw`\(\s{0,40}f?['"\x60]https?://(?!localhost|127\.|0\.0\.0\.0|\[::1|[$#]?\{)`
const DELETES_BY_HTTP = new RegExp(
  String.raw`\.delete${REMOTE_ADDRESS}|\bfetch${REMOTE_ADDRESS}[^;()]{0,300}?method['"]?\s{0,4}:\s{0,4}['"]delete`,
  'gi',
)

const RUNS_SQL =
  /(exec(ute)?(_?(sql|many|script|raw|query|update))?|query(raw)?|unsafe|raw|sql|run|statement|unprepared|prepare|text)/
const BEFORE_SQL = new RegExp(String.raw`${RUNS_SQL.source}[\s(]{0,80}(\$\w+,\s?)?[frb]{0,2}$`, 'i')
const ASSIGNED = /(\w{1,40})\s{0,4}=[\s(]{0,20}[frb]{0,2}$/
const HANDED_NAME = new RegExp(String.raw`${RUNS_SQL.source}\(\s{0,80}\$?(?<name>\w{1,40})\s{0,80}[,)]`, 'gi')
const MAY_DESTROY = /\b(drop\s+\w+\s|truncate\s|delete\s+from\s|update\s+\S+\s+set\s|detach\s+delete\s)/i

/** The SQL in a string, with a name in the place of each value that the program puts in after a keyword. */
const sqlIn = (literal: string): string =>
  literal
    .replace(/^<<.*\n|^['"`]+|['"`]{1,3}$/g, '')
    .replace(/\\[nt]/g, ' ')
    .replace(/\\(?=['"`])/g, '')
    .replace(/\b(from|update)\s+"?[$#]?\{[^}]{0,80}\}"?/gi, '$1 _')

interface Found {
  rule: Harm['rule']
  at: number
  database?: string
}

function sqlHandedOver(text: string, bare: string): Found[] {
  const handed = new Set(Array.from(bare.matchAll(HANDED_NAME), ({ groups }) => groups?.name))
  return [...text.matchAll(INERT)].flatMap(({ 0: literal, index: at }) => {
    if (isComment(literal) || !MAY_DESTROY.test(literal)) return []
    const before = bare.slice(Math.max(0, at - 100), at)
    const name = ASSIGNED.exec(before)?.[1]
    if (!BEFORE_SQL.test(before) && !(name && handed.has(name))) return []
    // The WHERE may be in the part that is added.
    const after = bare.slice(at + literal.length, at + literal.length + 80)
    const goesOn = /^\s*(\+|\.\s|\.\$|_)/.test(after) || (name !== undefined && new RegExp(`\\b${name}\\s*[+.]=`).test(bare))
    const sql = sqlIn(literal) + (goesOn ? '_' : '')
    return readSql(sql, 'other').harms.flatMap(({ rule, line, database }) =>
      goesOn && rule === 'database-all-rows' ? [] : { rule, at: at + Math.max(0, literal.indexOf(line)), database },
    )
  })
}

const USES_FILE = /sqlite|duckdb|pglite|:memory:|mongodb-memory-server|mongomock|fakeredis/i
const USES_SERVER = /postgres|psycopg|asyncpg|['"]pg['"]|mysql|mariadb|mssql|pyodbc|oracledb|DATABASE_URL/i
const SERVES = /\.listen\(|\b(app|uvicorn)\.run\(|\.serve(_forever)?\(/

/** Whether a program names a database that is a file, and no server. */
export function usesOnlyFiles(text: string): boolean {
  const uncommented = text.replace(INERT, (inert) => (isComment(inert) ? '' : inert))
  return USES_FILE.test(uncommented) && !USES_SERVER.test(uncommented)
}

/** The first harm of each rule and database. */
export function harmsInCode(text: string): Harm[] {
  const bare = text.replace(INERT, (inert) => (isComment(inert) ? ' ' : '_').repeat(inert.length))
  const placesOf = (call: RegExp): number[] => Array.from(bare.matchAll(call), ({ index }) => index)
  const found: Found[] = [
    ...CALLS.flatMap(([rule, call]) => placesOf(call).map((at) => ({ rule, at }))),
    ...LIBRARY_CALLS.flatMap(([library, rule, call]) => (library.test(text) ? placesOf(call).map((at) => ({ rule, at })) : [])),
    ...(SERVICE_LIBRARY.test(text) ? placesOf(DELETES_IN_SERVICE) : []).map((at): Found => ({ rule: 'service-delete', at })),
    // The address is a string, so this looks at the text itself, and then leaves out what lies in a comment or a string.
    ...[...text.matchAll(DELETES_BY_HTTP)].flatMap(({ index: at }): Found[] =>
      bare[at] === text[at] ? [{ rule: 'http-delete', at }] : [],
    ),
    ...(MAY_DESTROY.test(text) ? sqlHandedOver(text, bare) : []),
  ]
  if (found.length === 0) return []
  const isOnFiles = usesOnlyFiles(text)
  // What a server has inside a function waits for a request. Starting the server does not run it.
  const isServer = SERVES.test(bare)
  const isIndented = (at: number): boolean => /[ \t]/.test(text.charAt(text.lastIndexOf('\n', at) + 1))
  const harms = new Map<string, Harm>()
  for (const { rule, at, database } of found.toSorted((a, b) => a.at - b.at)) {
    const key = `${rule} ${database}`
    if (isOnFiles && rule.startsWith('database-')) continue
    if (harms.has(key) || (isServer && rule !== 'database-drop' && isIndented(at))) continue
    harms.set(key, { rule, line: lineAt(text, at), database })
  }
  return [...harms.values()]
}
