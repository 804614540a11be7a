/** What an entry in the table of methods is, and the parts that the entries' schemas are made of. */
import * as v from 'valibot'
import type { Caller } from '../calls/caller.ts'
import type { Engines } from '../calls/engine.ts'
import { ACTIONS, REASONS, SCOPES, TYPES } from '../views/trash/types.ts'
import type { Context } from './host.ts'

/**
 * The thread that runs a method. The `reader` never waits behind a scan. Each `workspace` has a thread that makes all
 * changes to it. An `action` runs there too, but first waits for the earlier actions of its session, and the browser
 * shows its progress. The `upkeep` thread purges and tidies.
 */
export type Place = 'reader' | 'workspace' | 'action' | 'upkeep'

/** What the host puts in place of the id in an input's `session`. */
export interface SessionFacts {
  caller: Caller
  /** The host's count of changes. */
  revision: number
  /** The root sessions in which an agent is at work. */
  running: string[]
}

type Schema<Entries extends v.ObjectEntries> = v.ObjectSchema<Entries, undefined>
type Checked<Entries extends v.ObjectEntries> = v.InferOutput<Schema<Entries>>

type Completed<Input> = Input extends { session: string } ? Omit<Input, 'session'> & SessionFacts : Input

/**
 * A function that a thread runs when it is asked by name. It takes and gives plain data. A host can ask for any of them
 * through `Service.ask`. A browser can ask only for one that has an `input` schema, which its input has to pass.
 */
export interface ThreadMethod<Input, Output> {
  place: Place
  run(engines: Engines, input: Input): Output
}

export function forHosts<Output, Input extends object = object>(
  place: Place,
  run: (engines: Engines, input: Input) => Output,
): ThreadMethod<Input, Output> {
  return { place, run }
}

export function forBrowsers<Entries extends v.ObjectEntries, Output>(
  place: Place,
  entries: Entries,
  run: (engines: Engines, input: Completed<Checked<Entries>>) => Output,
): ThreadMethod<Completed<Checked<Entries>>, Output> & { input: Schema<Entries> } {
  return { place, input: v.object(entries), run }
}

export const text = v.pipe(v.string(), v.maxLength(32_768), v.regex(/^[^\0]*$/))
export const texts = v.pipe(v.array(text), v.maxLength(1_000_000))
export const natural = v.pipe(v.number(), v.integer(), v.minValue(0))
export const ids = v.pipe(v.array(natural), v.maxLength(100_000))
export const flag = v.optional(v.boolean())
export const query = v.optional(text, '')
export const action = v.picklist(ACTIONS)

export const upTo = (most: number): v.GenericSchema<number> => v.pipe(natural, v.maxValue(most))

/** Unlike `v.record`, it keeps a key such as "constructor", which can be the name of a file. */
export const recordOf = <Value>(value: v.GenericSchema<Value>): v.GenericSchema<Record<string, Value>> =>
  v.custom((input) => typeof input === 'object' && input !== null && Object.values(input).every((each) => v.is(value, each)))

export const inSession = { session: text }
export const inScope = { ...inSession, scope: v.picklist(SCOPES) }
export const selection = { refs: texts, except: v.optional(texts) }
export const filter = {
  ...inScope,
  query,
  reason: v.optional(v.picklist(REASONS)),
  type: v.optional(v.picklist(TYPES)),
  opened: v.optional(texts),
}
const answer = v.optional(v.picklist(['keep', 'take']))
export const planQuestion = {
  target: v.union([
    v.object({ kind: v.picklist(['undo', 'redo']), steps: ids, hunks: v.optional(texts) }),
    v.pipe(
      v.object({
        kind: v.literal('rewind'),
        step: v.optional(natural),
        turn: v.optional(text),
        since: v.optional(natural),
        sent: v.optional(natural),
        mark: v.optional(text),
      }),
      v.check(({ step, turn, mark }) => (step ?? turn ?? mark) !== undefined),
    ),
  ]),
  discardsLaterWork: flag,
  except: v.optional(texts),
  choices: v.optional(recordOf(v.picklist(['keep', 'take', 'both']))),
  doubts: v.optional(v.object({ uncertain: answer, job: answer })),
  basis: v.optional(text),
}

/** A method that needs what only the host has: its sessions, its settings, or what waits for the user's answer. */
export interface HostMethod<Entries extends v.ObjectEntries, Output> {
  place: 'host'
  input: Schema<Entries>
  run(context: Context, input: Checked<Entries>): Output
}

export function inHost<Entries extends v.ObjectEntries, Output>(
  entries: Entries,
  run: (context: Context, input: Checked<Entries>) => Output,
): HostMethod<Entries, Output> {
  return { place: 'host', input: v.object(entries), run }
}
