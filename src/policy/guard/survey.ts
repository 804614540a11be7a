/** Goes through a call's commands in order: which built-in rules they break, leaving out what nobody would miss. */
import type { Reading } from '../../command/reading.ts'
import type { RuleId } from '../../settings/rules/index.ts'
import type { Reach } from '../reach.ts'
import { type Checked, rulesBrokenBy, rulesBrokenByEffect } from './checks.ts'
import { creationsOf, databaseKey, isAmong, touchesOnly } from './created.ts'
import { connectionOf, isForTests, usesDisposableDatabase } from './databases.ts'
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
const MOST_PIPED = 16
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

export function survey(
  { commands, remoteEffects, localEffects }: Launched,
  reading: Pick<Reading, 'effects' | 'writes'>,
  reaches: Reach[],
  { created: earlier = [], text = '' }: Circumstances,
): Survey {
  const files = new GivenFiles(reading, commands)
  const pipelines = Map.groupBy(commands, ({ pipeline }) => pipeline)
  const created = [...earlier]
  const { breaches, creations }: Survey = { breaches: [], creations: [] }
  const inOwn = new Set<string>()
  const inOthers = new Set<string>()
  for (const command of commands) {
    const { source, pipeline, place } = command
    const isInOwn = touchesOnly(created, command)
    if (place === 'remote') (isInOwn ? inOwn : inOthers).add(source)
    if (isDryRun(command)) continue
    const piped = (): Invoked[] => {
      const members = (pipeline && pipelines.get(pipeline)) || []
      return members.slice(0, Math.min(members.indexOf(command), MOST_PIPED))
    }
    const { harms, creates } = statementsOf(command, files, piped)
    const keys = creationsOf(command, creates, text)
    const isDisposable = (database: string | undefined): boolean => {
      const named = database ?? connectionOf(command).database
      if (named === undefined) return usesDisposableDatabase(command, commands, files)
      return isForTests(named) || isAmong(created, databaseKey(command, named))
    }
    for (const rule of rulesBrokenBy(command, commands, piped)) {
      const isSpared = isInOwn ? SPARED_IN_OWN.test(rule) : rule.startsWith('database-') && isDisposable(undefined)
      if (!isSpared) breaches.push({ rule, source, command })
    }
    for (const { rule, line, file, database } of isInOwn ? [] : harms) {
      // A long script that was typed is shown by its line too.
      const isShown = file === undefined && !source.includes('\n') && source.length <= LONGEST_SHOWN
      if (!isDisposable(database)) breaches.push({ rule, source: isShown ? source : line, file, command })
    }
    created.push(...keys)
    if (keys.length > 0) creations.push({ keys, command })
  }

  const effects: Checked[] = [
    ...reaches,
    ...localEffects.map(({ effect, cwd }) => ({ effect, hits: [], launchedIn: cwd })),
    ...remoteEffects
      .filter(({ source }) => !inOwn.has(source) || inOthers.has(source))
      .map((effect) => ({ effect, hits: [], isRemote: true })),
  ]
  for (const checked of effects) {
    for (const rule of rulesBrokenByEffect(checked)) breaches.push({ rule, source: checked.effect.source })
  }
  return { breaches, creations }
}
