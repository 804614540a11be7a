/** What the statements that a database client or an interpreter is given would destroy: in arguments, input and files. */
import { globSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { isKnown } from '../../command/reading.ts'
import { printedBy } from '../../command/scripts/files.ts'
import { harmsInCode } from './code.ts'
import type { GivenFiles, TextReader } from './files.ts'
import { Forms, type Invoked } from './forms.ts'
import { type Harm, lineAt, readSql, type Statements } from './sql.ts'

type Language = TextReader<Statements>

const sql: Language = (text) => readSql(text, 'other')
const transactionalSql: Language = (text) => readSql(text, 'transactional')
const code: Language = (text) => ({ harms: harmsInCode(text) })
const redis: Language = (text) => {
  const at = text.search(/^[ \t]*flush(all|db)\b/im)
  return { harms: at < 0 ? [] : [{ rule: 'database-flush', line: lineAt(text, at) }] }
}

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
  ['turso|supabase|prisma|wp db shell|query|execute|import', sql],
  ['pscale shell', sql],
  ['manage|rails dbshell|dbconsole|db', sql],
  ['aws athena|rds-data|redshift-data', sql],
  ['gcloud spanner databases', sql],
  ['redis-cli|valkey-cli|keydb-cli', redis],
  ['mongosh|mongo', code],
  ['rails runner|r|console|c', code],
  ['manage|flask shell|shell_plus', code],
  ['artisan tinker', code],
])

const INTERPRETER = /^(python|py|node|nodejs|tsx|ts-node|bun|deno|ruby|php|perl)$/
const TAKES_CODE = /^(-[a-zA-Z]?[cerp]|--eval|--print|eval)$/
const PROGRAM_FILE = /\.(py|[cm]?[jt]s|rb|php|pl)$/
/** The program is only checked, or is an argument of a module or of the test runner. */
const RUNS_NO_FILE = /^(-[mcl]|--check|--test|test|check|lint|fmt|build|compile)$/

const TAKES_FILE = /^(-f|-i|--?(file|filename|inputfile|queries-file|ddl-file))$/i
const STATEMENTS_FILE = /^[^\s=]+\.(sql|cql|cypher|ddl|js|rb)$/i
const TAKES_OUTPUT = /^(-o|-L|--(output|log-file|tee|result-file))$/

interface Given {
  texts: string[]
  files: string[]
}

/** `--file=a` and `-fa.sql` become two arguments. */
const separated = (args: string[]): string[] =>
  args.flatMap((arg) => /^(--[\w-]+(?==)|-[ceqQ](?=\S+\s)|-f(?=\S+\.))=?(.*)$/s.exec(arg)?.slice(1) ?? arg)

function givenToClient({ args: written }: Invoked, language: Language): Given {
  if (language === redis) return { texts: [], files: [] }
  const args = separated(written)
  const isFile = (arg: string, at: number): boolean =>
    TAKES_FILE.test(args[at - 1] ?? '') || (STATEMENTS_FILE.test(arg) && !TAKES_OUTPUT.test(args[at - 1] ?? ''))
  return { texts: args, files: args.filter(isFile).map((arg) => arg.replace(/^@/, '')) }
}

function givenToInterpreter({ args: written }: Invoked): Given {
  const args = separated(written)
  const file = args.findIndex((arg) => PROGRAM_FILE.test(arg) && !/\s/.test(arg))
  const own = file < 0 ? args : args.slice(0, file)
  const program = args[file]
  // A dependency's own code is full of such calls, and makes them only when it is told to.
  const runsFile = program !== undefined && !program.includes('node_modules/') && !own.some((arg) => RUNS_NO_FILE.test(arg))
  return {
    texts: own.filter((_, at) => TAKES_CODE.test(own[at - 1] ?? '')),
    files: runsFile ? [program] : [],
  }
}

const MOST_MATCHES = 32

/** The files that `cat` prints. */
function catted({ name, words, cwd }: Invoked): string[] {
  if (!/^(cat|get-content)$/.test(name) || !isKnown(cwd)) return []
  return words.slice(1).flatMap(({ text, glob }) => {
    if (glob === undefined || glob.includes('**')) return text
    return attempt('listing SQL files', () => globSync(glob, { cwd }).toSorted().slice(0, MOST_MATCHES)) ?? []
  })
}

interface GivenHarm extends Harm {
  /** As the command names it. */
  file?: string
  /** That file's absolute path. */
  path?: string
}

interface GivenStatements {
  harms: GivenHarm[]
  creates: string[]
}

const NOTHING: GivenStatements = { harms: [], creates: [] }

/** The command on this machine that starts `command`, and whose input it gets. */
export const firstLauncherOf = (command: Invoked): Invoked => (command.outer ? firstLauncherOf(command.outer) : command)

/** `piped` are the commands that come before it in its pipeline. */
export function statementsOf(command: Invoked, files: GivenFiles, piped: Invoked[]): GivenStatements {
  const { name, place, input } = command
  // A database that is a file is covered, but only on this machine.
  const client = place === 'remote' && /^(sqlite3|duckdb)$/.test(name) ? sql : CLIENTS.find(command)?.meaning
  if (!client && !INTERPRETER.test(name)) return NOTHING
  const language = client ?? code
  const given = client ? givenToClient(command, client) : givenToInterpreter(command)
  const found: GivenStatements = { harms: [], creates: [] }
  const seen = new Set<string>()
  const take = ({ harms, creates = [], includes = [] }: Statements, file?: string, path?: string): void => {
    found.harms.push(...harms.map((harm) => ({ ...harm, file, path })))
    found.creates.push(...creates)
    // Some clients look beside the file that includes another, and some in their own folder.
    for (const included of place ? [] : includes) {
      for (const each of file ? [included, join(dirname(file), included)] : [included]) takeFile(command, each)
    }
  }
  const takeFile = (reader: Invoked, file: string): void => {
    if (seen.has(file)) return
    seen.add(file)
    for (const statements of files.read(reader, file, language)) take(statements, file, resolve(reader.cwd, file))
  }

  for (const text of given.texts) take(language(text))
  // A path on another machine or in a container is not the file of that name here.
  for (const file of place ? [] : given.files) takeFile(command, file)
  // A program that has its code already takes its input as data.
  if (!client && (given.texts.length > 0 || !command.args.every((arg) => /^-(?!m)/.test(arg)))) return found
  const outer = command.inputFile && !place ? command : firstLauncherOf(command)
  if (input) take(language(input))
  if (outer.inputFile) takeFile(outer, outer.inputFile)
  for (const before of piped) {
    take(language(printedBy(before) ?? ''))
    for (const file of [...catted(before), ...(before.inputFile ? [before.inputFile] : [])]) takeFile(before, file)
  }
  return found
}
