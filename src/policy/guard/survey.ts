/** Goes through a call's commands in order: which built-in rules they break, leaving out what nobody would miss. */
import { realPath } from '../../base/files.ts'
import { isWithin } from '../../base/paths.ts'
import type { Reading, Script } from '../../command/reading.ts'
import { scriptsRunBy } from '../../command/scripts/follow.ts'
import type { RuleId } from '../../settings/rules/index.ts'
import type { Reach } from '../reach.ts'
import { type Checked, rulesBrokenBy, rulesBrokenByEffect } from './checks.ts'
import { usesOnlyFiles } from './code.ts'
import { creationsOf, databaseKey, isAmong, SWITCHED, touchesOnly } from './created.ts'
import { connectionOf, isForTests, mayChooseDatabase, usesDisposableDatabase } from './databases.ts'
import { GivenFiles } from './files.ts'
import { type Invoked, isDryRun } from './forms.ts'
import type { Launched } from './launchers.ts'
import { firstLauncherOf, statementsOf } from './statements.ts'

export interface Breach {
  rule: RuleId
  /** The simple command, or the line with the statement. */
  source: string
  /** The file that has that line, as the command names it. */
  file?: string
  command?: Invoked
  /** For a statement in a file: its absolute path, and what changes with any file that the command is given. */
  given?: { path: string; versions: string[] }
  /** Only the name of the script that the command runs speaks against it. */
  isByName?: boolean
}

/** A command in the session's own container can still reach a cloud or a remote repository. */
const SPARED_IN_OWN = /^(database-|docker-|kubectl-delete|delete-machine|remote-delete|kill-all|system-settings)/
/** How far a check looks before and after a command. This and the next bound the work on a very long call. */
const NEAR = 24
const MOST_CREATORS = 100
const LONGEST_SHOWN = 120

interface Survey {
  breaches: Breach[]
  /** The keys of what each command creates. */
  creations: { keys: string[]; command: Invoked }[]
}

/** What is known of a call besides its reading. */
export interface Circumstances {
  /** The keys of what the session has created in earlier calls, the oldest first. */
  created?: readonly string[]
  /** The whole command, as written. */
  text?: string
  /** For a shell that lives on between calls: the command as read in the folder where that shell probably is. */
  likely?: Reading
  /** The texts of the targets that are deleted behind a runner, and that the history will cover. */
  covered?: ReadonlySet<string>
}

/** No line is quoted from a file outside `workspace`, since a denial goes to the model. */
export function survey(
  { commands, remoteEffects, localEffects }: Launched,
  reading: Pick<Reading, 'effects' | 'writes' | 'scripts'>,
  reaches: Reach[],
  { created: earlier = [], text = '', covered }: Circumstances,
  workspace?: string,
): Survey {
  const files = new GivenFiles(reading, commands)
  let isOverridden: boolean | undefined
  const created = [...earlier]
  /** Whether nobody would miss `database`, which is by default the one that `command` connects to. */
  const isOnDisposable = (command: Invoked, database: string | undefined = connectionOf(command).database): boolean =>
    database === undefined
      ? usesDisposableDatabase(command, (isOverridden ??= mayChooseDatabase(commands)), files)
      : isForTests(database)
  const isOnCreated = (command: Invoked, database: string | undefined = connectionOf(command).database): boolean =>
    database !== undefined && isAmong(created, databaseKey(command, database))
  const breaches: Breach[] = []
  const creations: Survey['creations'] = []
  // The sources of the commands that work in the session's own containers, and of those that work on any other machine.
  const inOwn = new Set<string>()
  const inOthers = new Set<string>()
  for (const [at, command] of commands.entries()) {
    const { source, pipeline, place } = command
    const isInOwn = touchesOnly(created, command)
    if (place === 'remote') (isInOwn ? inOwn : inOthers).add(source)
    if (isDryRun(command)) continue
    const near = commands.slice(Math.max(0, at - NEAR), at + NEAR)
    const piped = pipeline ? near.slice(0, Math.min(at, NEAR)).filter((each) => each.pipeline === pipeline) : []
    const { harms, creates } = statementsOf(command, files, piped)
    const keys = creations.length < MOST_CREATORS ? creationsOf(command, creates, text) : []
    for (const rule of rulesBrokenBy(command, near, piped)) {
      const isSpared = isInOwn
        ? SPARED_IN_OWN.test(rule)
        : rule.startsWith('database-') && (isOnDisposable(command) || isOnCreated(command))
      if (!isSpared) {
        breaches.push({ rule, source, command, isByName: rule === 'database-reset' && RUNS_SCRIPTS.test(command.name) })
      }
    }
    for (const { rule, line, file, path, database } of isInOwn ? [] : harms) {
      if (rule.startsWith('database-') && (isOnDisposable(command, database) || isOnCreated(command, database))) continue
      const readers = new Set([command, firstLauncherOf(command), ...piped])
      const given = path === undefined ? undefined : { path, versions: [...readers].flatMap((each) => files.versionsFor(each)) }
      // A long script that was typed is shown by its line too.
      const showsLine =
        path === undefined
          ? source.includes('\n') || source.length > LONGEST_SHOWN
          : !workspace || isWithin(workspace, realPath(path))
      breaches.push(showsLine ? { rule, source: line, file, command, given } : { rule, source, command, given })
    }
    if (keys.length === 0) continue
    // Past the limit no command is looked at for a change of cluster, so one has to be assumed.
    if (creations.length === MOST_CREATORS - 1) keys.push(SWITCHED)
    created.push(...keys)
    creations.push({ keys, command })
  }

  const alreadyRead = new Set(reaches.flatMap(({ effect }) => (effect.kind === 'delete' ? effect.source : [])))
  const effects: Checked[] = [
    ...reaches,
    ...localEffects
      .filter(({ effect }) => !alreadyRead.has(effect.source))
      .map(({ effect, cwd }) => ({ effect, hits: [], launchedIn: cwd, covered })),
    ...remoteEffects
      .filter(({ source }) => !inOwn.has(source) || inOthers.has(source))
      .map((effect) => ({ effect, hits: [], isRemote: true })),
  ]
  for (const checked of effects) {
    for (const rule of rulesBrokenByEffect(checked)) breaches.push({ rule, source: checked.effect.source })
  }
  const standing = breaches.filter(
    ({ isByName, command }) =>
      !isByName || !command || !explainsName(scriptsRunBy([command], reading.scripts), commands, breaches, isOnDisposable),
  )
  return { breaches: standing, creations }
}

const RUNS_SCRIPTS = /^(npm|pnpm|yarn|bun|make|just|task|composer)$/
const ONLY_FOR_FILES = /^(:|cd|cp|echo|mkdir|mv|printf|rimraf|rm|set|touch|true)$/
const NAMES_DATABASE_FILE = /^sqlite3?$|\.(db|sqlite3?)\*?$/

/**
 * Whether `scripts`, which a command such as `npm run db:reset` runs, show what its name means: they have a breach of their
 * own, work on a database that nobody would miss, or only handle files. Otherwise the reset is in code that was not read.
 */
function explainsName(
  scripts: Script[],
  all: Invoked[],
  breaches: Breach[],
  isOnDisposable: (command: Invoked) => boolean,
): boolean {
  const sources = new Set(scripts.flatMap(({ reading }) => reading.commands.map(({ source }) => source)))
  const commands = all.filter(({ source }) => sources.has(source))
  return (
    breaches.some(
      ({ rule, command, isByName }) => !isByName && rule.startsWith('database-') && command && sources.has(command.source),
    ) ||
    commands.some(
      (command) =>
        isOnDisposable(command) || (!command.place && command.words.some(({ text }) => NAMES_DATABASE_FILE.test(text))),
    ) ||
    scripts.some(({ language, text }) => language === 'program' && usesOnlyFiles(text)) ||
    (commands.length > 0 && commands.every(({ name }) => ONLY_FOR_FILES.test(name)))
  )
}
