/** What the statements that a database client is given would destroy. Scripts in files are not read. */
import { Forms, type Invoked } from './forms.ts'

/** The rule that a statement breaks. */
type Harm = 'database-drop' | 'database-all-rows' | 'database-flush'

type Language = (text: string) => Harm | undefined

/** Strings and comments. Each pattern also matches one that is never closed, or the search could take quadratic time. */
const SQL_INERT = /'(?:[^'\\]|\\.?)*'?|--[^\n]*|\/\*.*?(?:\*\/|$)|"[^"]*"?|`[^`]*`?/gs
const SCRIPT_INERT = /'(?:[^'\\]|\\.?)*'?|"(?:[^"\\]|\\.?)*"?|\/\/[^\n]*/gs

const withoutSpaces = (text: string): string => text.replace(/\s+/g, ' ').trim().toLowerCase()

function harmOfSql(statement: string): Harm | undefined {
  if (/^(drop (?!temp)|truncate |create or replace (table|database|schema) )/.test(statement)) return 'database-drop'
  const dropsData = / (drop (?!constraint|default|not null|index|key|foreign|primary|check)|truncate )/
  if (statement.startsWith('alter table ') && dropsData.test(statement)) return 'database-drop'
  const writes =
    /^(delete |update )/.test(statement) ||
    (/^(with|explain analyze|match) ?/.test(statement) && /[ ()](delete|update \S+ set) /.test(statement))
  const isNarrowed = /[ )]where[ (](?!(1 ?= ?1|true|1)$)| limit \d|\{/.test(statement)
  return writes && !isNarrowed ? 'database-all-rows' : undefined
}

/** `undoable` is what a rollback takes back. Most servers commit a DROP or a TRUNCATE at once. */
function harmOfSqlText(text: string, undoable: Harm[]): Harm | undefined {
  const bare = text.replace(SQL_INERT, (inert) => (/^[-/]/.test(inert) ? ' ' : '_'))
  // A client's own commands end with their line.
  const statements = bare
    .split(/;|^(?:\\|go\b|set \w+ (?:on|off)\b).*$/im)
    .map(withoutSpaces)
    .filter(Boolean)
  const isTrial =
    statements.at(-1) === 'rollback' && /^(begin|start transaction)/.test(statements[0] ?? '') && !statements.includes('commit')
  return statements.map(harmOfSql).find((harm) => harm && !(isTrial && undoable.includes(harm)))
}

const sql: Language = (text) => harmOfSqlText(text, ['database-all-rows'])
const transactionalSql: Language = (text) => harmOfSqlText(text, ['database-all-rows', 'database-drop'])

/** Mongo's shell, and the consoles of web frameworks. */
const script: Language = (text) => {
  const bare = text.replace(SCRIPT_INERT, '_').replace(/\s+/g, '')
  const drops = /\.(drop|dropDatabase|dropAllUsers|drop_all|drop_database)\(|::(truncate|dropAllTables)\(/
  if (drops.test(bare)) return 'database-drop'
  const all =
    /\.(deleteMany|remove)\((\{\})?[,)]|\.updateMany\(\{\},|\.objects\.all\(\)\.delete\(|(^|[;A-Z])\w{0,40}\.(delete|destroy)_all\b/
  return all.test(bare) ? 'database-all-rows' : undefined
}

const redis: Language = (text) => (/^[ \t]*flush(all|db)\b/im.test(text) ? 'database-flush' : undefined)

const CLIENTS = new Forms<Language>([
  ['psql|pgcli|sqlcmd|mssql-cli|invoke-sqlcmd', transactionalSql],
  ['mysql|mariadb|mycli|mysqlsh|sqlplus|usql|cqlsh|ycqlsh|ysqlsh|cypher-shell', sql],
  ['clickhouse-client|snowsql|trino|presto|beeline|hive|spark-sql|influx|db2|isql|vsql', sql],
  ['clickhouse client', sql],
  ['cockroach|snow|surreal|dolt sql', sql],
  // ClickHouse takes its statements over HTTP.
  ['curl ... *:8123*', sql],
  ['bq query', sql],
  ['heroku pg:psql|psql', transactionalSql],
  ['wrangler d1 execute !--local', sql],
  ['turso|supabase|prisma|wp db shell|query|execute', sql],
  ['pscale shell', sql],
  ['manage|rails dbshell|dbconsole|db', sql],
  ['aws athena|rds-data|redshift-data', sql],
  ['gcloud spanner databases', sql],
  ['mongosh|mongo', script],
  ['rails runner|r', script],
  ['manage shell|shell_plus', script],
  ['artisan tinker', script],
])

/** `printed` is what `echo` and `printf` send down the same pipeline. */
export function harmOfStatements(command: Invoked, printed: () => string[]): Harm | undefined {
  const { name, args, input, place } = command
  const piped = (): string[] => [input ?? '', ...printed().map((text) => text.replaceAll('\\n', '\n'))]
  if (/^(redis|valkey|keydb)-cli$/.test(name)) return piped().values().map(redis).find(Boolean)
  // A database that is a file is covered, but only on this machine.
  const language = place === 'remote' && /^(sqlite3|duckdb)$/.test(name) ? sql : CLIENTS.find(command)?.meaning
  if (!language) return undefined
  const given = args.map((arg) => arg.replace(/^--[\w-]+=|^-[ceqQ](?=\S+\s)/, ''))
  return [...given, ...piped()].values().map(language).find(Boolean)
}
