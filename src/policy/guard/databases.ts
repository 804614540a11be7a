/** Which database a command works on. One that is for tests holds nothing to lose, and one that is a file is covered. */
import { type OptionSpec, parseOptions } from '../../command/options.ts'
import { isKnown, textsOf } from '../../command/reading.ts'
import type { GivenFiles, TextReader } from './files.ts'
import { assignedFor, type Invoked, optionValue } from './forms.ts'

/** `shop_test`, `test_shop` and `shop-test-2`, but not `latest` or `testimonials`. */
export const isForTests = (name: string): boolean => isKnown(name) && /(^|[_-])test(s|ing|db)?\d*([_-]|$)/i.test(name)

export interface Connection {
  /** The host and the port, as far as the command names them. */
  server: string
  database?: string
}

const POSTGRES = 'host|h= port|p= U|username= database|d|dbname= c|command= f|file= v|set|variable= o|output= P|pset= F= L='
const MYSQL = 'host|h= port|P= u|user= database|D= e|execute= S|socket='
const CONNECTS: [programs: RegExp, options: OptionSpec][] = [
  [/^(psql|pgcli|pg_restore)$/, POSTGRES],
  [/^(createdb|dropdb)$/, 'host|h= port|p= U|username= O|owner= T|template= E|encoding= l|locale= maintenance-db='],
  [/^(mysql|mariadb|mycli|mysqladmin|mariadb-admin)$/, MYSQL],
  [/^(mongosh|mongo)$/, 'host= port= u|username= p|password= eval= f|file= authenticationDatabase='],
]

function atAddress(address: string): Connection | undefined {
  const [, server, database] = /^[\w+:]+:\/\/(?:[^/]*@)?([^/?]*)\/([^/?]+)/.exec(address) ?? []
  return server === undefined ? undefined : { server, database }
}

export function connectionOf(command: Invoked): Connection {
  const { name, words } = command
  const spec = CONNECTS.find(([programs]) => programs.test(name))?.[1]
  if (!spec) return { server: name }
  // MySQL's password is joined to its option.
  const args = words.slice(1).filter(({ text }) => spec !== MYSQL || !text.startsWith('-p'))
  const { options, operands } = parseOptions(args, spec)
  const operand = name === 'pg_restore' ? undefined : textsOf(operands)[name.endsWith('admin') ? 1 : 0]
  const database = options.get('database')?.text ?? operand
  const host = options.get('host')?.text ?? assignedFor(command, 'PGHOST') ?? ''
  const port = options.get('port')?.text ?? assignedFor(command, 'PGPORT')
  return atAddress(database ?? '') ?? { server: port ? `${host}:${port}` : host, database }
}

const asIs: TextReader<string> = (text) => text

/** How a framework finds its database. */
interface Framework {
  programs: RegExp
  /** The variable that names its environment, if one called "test" always has a database of its own. */
  environment?: string
  /** It prefers `DATABASE_URL` to its own files. */
  takesUrl?: boolean
  /** Whether the project's files say that the database is SQLite. */
  isSqlite?(textOf: (file: string) => string): boolean
}

/** Whether `setting` is there, and each of its values is SQLite. */
function isOnlySqlite(text: string, setting: RegExp): boolean {
  const values = Array.from(text.replace(/^\s*(#|\/\/).*/gm, '').matchAll(setting), ([, value = '']) => value)
  return values.length > 0 && values.every((value) => /^["']?[\w.]*sqlite3?["']?,?\s*$/.test(value))
}

function isDjangoOnSqlite(textOf: (file: string) => string): boolean {
  const module = /DJANGO_SETTINGS_MODULE['"],\s*['"]([\w.]+)/.exec(textOf('manage.py'))?.[1]
  const settings = module ? textOf(`${module.replaceAll('.', '/')}.py`) : ''
  return isOnlySqlite(settings, /ENGINE['"]:\s*(.*)/g) && !/database_url|env\.db|import \*|DATABASES[[.]/i.test(settings)
}

const FRAMEWORKS: Framework[] = [
  {
    programs: /^prisma$/,
    takesUrl: true,
    isSqlite: (textOf) => isOnlySqlite(textOf('prisma/schema.prisma'), /datasource[^}]{0,400}?provider\s*=\s*("\w+")/g),
  },
  {
    programs: /^drizzle-kit$/,
    takesUrl: true,
    isSqlite: (textOf) => isOnlySqlite(textOf('drizzle.config.ts'), /\b(?:dialect|driver):\s*(['"][\w-]+['"])/g),
  },
  {
    programs: /^(rails|rake)$/,
    environment: 'RAILS_ENV',
    takesUrl: true,
    isSqlite: (textOf) => isOnlySqlite(textOf('config/database.yml'), /^\s*(?:adapter|url):\s*(.*)/gm),
  },
  { programs: /^artisan$/, isSqlite: (textOf) => isOnlySqlite(textOf('.env'), /^(?:DB_CONNECTION|DB_URL)=(.*)/gm) },
  { programs: /^manage$/, isSqlite: isDjangoOnSqlite },
  { programs: /^mix$/, environment: 'MIX_ENV' },
  { programs: /^(sequelize|sequelize-cli|knex)$/, environment: 'NODE_ENV' },
  { programs: /^(console|symfony)$/, environment: 'APP_ENV', takesUrl: true },
  { programs: /^(diesel|sqlx|dbmate|sea-orm-cli|alembic|flask|typeorm|python|node|tsx|ts-node|bun)$/, takesUrl: true },
]

const FILE_ADDRESS = /^(jdbc:)?(file|sqlite3?(\+\w+)?):/
const ADDRESS_OPTIONS = ['--url', '--database-url', '--database', '--db-url']
const CHOOSES_DATABASE = /\b(DATABASE_URL|DB_[A-Z]+|DJANGO_SETTINGS_MODULE)\b|\bdotenv|\benv-cmd|^(source|\.) (?!\S*activate$)/
/** It sets no variable that is set already. */
const LOADS_VARIABLES = /^(?:npx )?dotenv(?:-cli)? -e ([\w./-]+) -- /
/** Behind a script runner or a shell, the variables reach further commands. */
const LOADS_FOR_FRAMEWORK = new RegExp(`${LOADS_VARIABLES.source}(?=(npx )?(prisma|drizzle-kit|jest|vitest|mocha) )`)
const CHOOSES_FILES = /^--(schema|config|settings|env|database)(=|$)/

/** The environment wins over the project's files, and what a call puts there is not known. */
export const mayChooseDatabase = (commands: Invoked[]): boolean =>
  process.env.DATABASE_URL !== undefined ||
  commands.some(({ source }) => CHOOSES_DATABASE.test(source.replace(LOADS_FOR_FRAMEWORK, '')))

function isDisposableAddress(address: string, { place }: Invoked): boolean {
  return FILE_ADDRESS.test(address) ? !place : isForTests(atAddress(address)?.database ?? '')
}

function addressesIn(file: string, command: Invoked, files: GivenFiles): string[] {
  const text = files.read(command, file, asIs).join('\n')
  return Array.from(text.matchAll(/^(?:export )?DATABASE_URL=["']?([^"'\s]*)/gm), ([, address = '']) => address)
}

/** For a command that names no database: whether it works on a test database or an SQLite file. */
export function usesDisposableDatabase(command: Invoked, isOverridden: boolean, files: GivenFiles): boolean {
  const { name, args, place } = command
  const framework = FRAMEWORKS.find(({ programs }) => programs.test(name))
  const address = optionValue(args, ADDRESS_OPTIONS) ?? (framework?.takesUrl ? assignedFor(command, 'DATABASE_URL') : undefined)
  if (address !== undefined) return isDisposableAddress(address, command)
  if (!framework || isOverridden) return false
  const loadedFile = LOADS_VARIABLES.exec(command.source)?.[1]
  if (loadedFile !== undefined) {
    const loaded = framework.takesUrl && !place ? addressesIn(loadedFile, command, files) : []
    return loaded.length > 0 && loaded.every((each) => isDisposableAddress(each, command))
  }
  const { environment, isSqlite } = framework
  if (environment && (optionValue(args, ['--env', '--environment']) ?? assignedFor(command, environment)) === 'test') return true
  const textOf = (file: string): string => files.read(command, file, asIs).join('\n')
  return !place && !args.some((arg) => CHOOSES_FILES.test(arg)) && isSqlite?.(textOf) === true
}
