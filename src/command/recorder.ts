/** Collects a `Reading` while a reader walks a command, and knows up to where its deletions are still plain. */
import { TrashError } from '../base/errors.ts'
import {
  type Actions,
  type Effect,
  type Reading,
  type Rest,
  RESTS,
  type SimpleCommand,
  type Target,
  type Write,
} from './reading.ts'

const MOST_STEPS = 500_000
const MOST_WRITES = 1000
export const DEEPEST = 100

/** What it will cost to look a target up on the disk. A glob costs more, and no system takes a path past these lengths. */
function stepsFor({ text, glob }: Target): number {
  if (glob === undefined) return text.length > 32_767 ? Infinity : 1 + text.length / 256
  return glob.length > 4096 ? Infinity : 50 + glob.length / 4
}

export class Recorder {
  readonly reading: Reading = {
    commands: [],
    passedOver: [],
    launched: { commands: [], effects: [], writes: [] },
    effects: [],
    writes: [],
    writesUnnamed: false,
    rest: 'nothing',
    folders: new Set(),
    runsOn: false,
    scripts: [],
  }
  /** PowerShell text that has yet to be parsed and read. */
  readonly deferred: { text: string; cwd: string | undefined }[] = []
  /** Whether any deletion has been seen, after which the disk may no longer be as it is now. */
  hasDeleted = false
  #branches = 0
  #depth = 0
  #steps = 0

  get isInBranch(): boolean {
    return this.#branches > 0
  }

  /** Notes a step that is more than a plain deletion. No later deletion is plain. */
  does(rest: Rest): void {
    this.reading.writesUnnamed ||= rest === 'anything'
    if (RESTS.indexOf(rest) > RESTS.indexOf(this.reading.rest)) this.reading.rest = rest
  }

  note(command: SimpleCommand): void {
    this.reading.commands.push(command)
    // The guard searches each of these, and one long text can be handed on many times.
    this.spend((command.cwd.length + command.source.length + (command.input?.length ?? 0)) / 256)
  }

  add(effect: Effect): void {
    const isAtStart = this.reading.rest === 'nothing' && !this.isInBranch
    const recorded = isAtStart ? effect : { ...effect, plain: undefined }
    if (!recorded.plain) this.reading.rest = 'anything'
    this.reading.effects.push(recorded)
    this.hasDeleted ||= effect.kind === 'delete'
    this.spend(effect.targets.reduce((steps, target) => steps + stepsFor(target), 0))
  }

  addWrite(write: Omit<Write, 'kind'>): void {
    this.reading.rest = 'anything'
    // Past this, the command is treated like any program, and is not refused for it.
    if (write.targets.length + this.reading.writes.length > MOST_WRITES) this.does('anything')
    else this.reading.writes.push({ ...write, kind: 'overwrite' })
  }

  /** Reads a part that may not run, may run twice or runs beside others. No deletion in it is plain. */
  branch<T>(read: () => T): T {
    this.#branches++
    const result = read()
    this.#branches--
    return result
  }

  /** Reads a part that should not run. Its commands go to `passedOver`, and its effects are forgotten. */
  passOver(read: () => unknown): void {
    const { passedOver, runsOn } = this.reading
    for (const command of this.#apart(read).commands) passedOver.push(command)
    this.reading.runsOn = runsOn
  }

  /** Reads what the runner in the command `source` starts. All of it goes to `launched`. */
  launch(source: string, read: () => unknown): void {
    const { launched, writes } = this.reading
    const firstWrite = writes.length
    const { commands, effects } = this.#apart(read)
    for (const command of commands) launched.commands.push({ ...command, source })
    for (const effect of effects) launched.effects.push({ ...effect, source })
    for (const write of writes.splice(firstWrite)) launched.writes.push({ ...write, source })
  }

  /** Reads a part, and takes its commands and effects out of the reading again. */
  #apart(read: () => unknown): Omit<Actions, 'writes'> {
    const { commands, effects } = this.reading
    const { hasDeleted, deferred } = this
    const before = { commands: commands.length, effects: effects.length, deferred: deferred.length }
    this.branch(read)
    deferred.length = before.deferred
    this.hasDeleted = hasDeleted
    return { commands: commands.splice(before.commands), effects: effects.splice(before.effects) }
  }

  /** Reads one level further in. */
  nested<T>(read: () => T): T {
    if (++this.#depth > DEEPEST) throw new TrashError('command-too-deep', { most: DEEPEST })
    this.spend(1)
    const result = read()
    this.#depth--
    return result
  }

  /** Counts work, since a short command can unfold into very much of it. */
  spend(steps: number): void {
    this.#steps += steps
    if (this.#steps > MOST_STEPS) throw new TrashError('command-too-complex')
  }
}
