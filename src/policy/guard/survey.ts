/** Goes through a call's commands in order: which built-in rules they break, leaving out what nobody would miss. */
import { realPath } from '../../base/files.ts'
import { isWithin } from '../../base/paths.ts'
import type { Reading } from '../../command/reading.ts'
import type { RuleId } from '../../settings/rules/index.ts'
import type { Reach } from '../reach.ts'
import { type Checked, rulesBrokenBy, rulesBrokenByEffect } from './checks.ts'
import { creationsOf, databaseKey, isAmong, SWITCHED, touchesOnly } from './created.ts'
import { connectionOf, isForTests, mayChooseDatabase, usesDisposableDatabase } from './databases.ts'
import { GivenFiles } from './files.ts'
import { type Invoked, isDryRun } from './forms.ts'
import type { Launched } from './launchers.ts'
import { statementsOf } from './statements.ts'

export interface Breach {
  rule: RuleId
  /** The simple command, or the line with the statement. */
  source: string
  /** The file that has that line, as the command names it. */
  file?: string
  command?: Invoked
}

/** A command in the session's own container can still reach a cloud or a remote repository. */
const SPARED_IN_OWN = /^(database-|docker-|kubectl-delete|delete-machine|remote-delete|kill-all|system-settings)/
/** How far a check looks before and after a command. This and the next bound the work on a very long call. */
const NEAR = 24
const MOST_CREATORS = 100
const LONGEST_SHOWN = 120

export interface Survey {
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
}

/** No line is quoted from a file outside `workspace`, since a denial goes to the model. */
export function survey(
  { commands, remoteEffects, localEffects }: Launched,
  reading: Pick<Reading, 'effects' | 'writes'>,
  reaches: Reach[],
  { created: earlier = [], text = '' }: Circumstances,
  workspace?: string,
): Survey {
  const files = new GivenFiles(reading, commands)
  let isOverridden: boolean | undefined
  const created = [...earlier]
  const { breaches, creations }: Survey = { breaches: [], creations: [] }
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
    const isDisposable = (database: string | undefined): boolean => {
      const named = database ?? connectionOf(command).database
      if (named === undefined) return usesDisposableDatabase(command, (isOverridden ??= mayChooseDatabase(commands)), files)
      return isForTests(named) || isAmong(created, databaseKey(command, named))
    }
    for (const rule of rulesBrokenBy(command, near, piped)) {
      const isSpared = isInOwn ? SPARED_IN_OWN.test(rule) : rule.startsWith('database-') && isDisposable(undefined)
      if (!isSpared) breaches.push({ rule, source, command })
    }
    for (const { rule, line, file, path, database } of isInOwn ? [] : harms) {
      if (isDisposable(database)) continue
      // A long script that was typed is shown by its line too.
      const showsLine =
        path === undefined
          ? source.includes('\n') || source.length > LONGEST_SHOWN
          : !workspace || isWithin(workspace, realPath(path))
      breaches.push(showsLine ? { rule, source: line, file, command } : { rule, source, command })
    }
    if (keys.length === 0) continue
    // A change of cluster after the last creator that counts would go unseen.
    if (creations.length === MOST_CREATORS - 1) keys.push(SWITCHED)
    created.push(...keys)
    creations.push({ keys, command })
  }

  const covered = new Set(reaches.flatMap(({ effect }) => (effect.kind === 'delete' ? effect.source : [])))
  const effects: Checked[] = [
    ...reaches,
    ...localEffects
      .filter(({ effect }) => !covered.has(effect.source))
      .map(({ effect, cwd }) => ({ effect, hits: [], launchedIn: cwd })),
    ...remoteEffects
      .filter(({ source }) => !inOwn.has(source) || inOthers.has(source))
      .map((effect) => ({ effect, hits: [], isRemote: true })),
  ]
  for (const checked of effects) {
    for (const rule of rulesBrokenByEffect(checked)) breaches.push({ rule, source: checked.effect.source })
  }
  return { breaches, creations }
}
