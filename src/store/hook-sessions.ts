/**
 * What hooks remember between events, each of which may be a new process. These are plain files, so that a call which
 * changes nothing need not open a history.
 */
import { appendFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { unless } from '../base/errors.ts'
import { inspect, namesIn, readText } from '../base/files.ts'
import { makePrivateFolder } from '../base/writing.ts'
import type { GuardEvent } from './guard-events.ts'
import { DAY_MS } from './use.ts'

export interface HookSession {
  id: string
  /** The agent's id. */
  agent: string
  /** Real paths, fixed at its first event. */
  workspace: string
  start: string
  /** The number of its newest turn, or 0 before the first. */
  turn: number
  /** `turn` has been compared with the history, so 0 does not mean that the session was forgotten. */
  isNumbered?: boolean
  /** The agent's own ids for its last few turns, if it sends any. */
  turnIds?: string[]
  /** The newest turn is over, and the start of no other has been seen. */
  isBetweenTurns?: boolean
  /** A call of the newest turn may have changed something that the user has yet to be told of. */
  hasNews?: boolean
  /** The last step that they have been told of. */
  toldStep?: number
  /** False while only pre-tool events have come, which may be all that is configured. */
  hasAllEvents: boolean
}

/** As a step records it. */
export const turnOf = ({ turn }: HookSession): string | undefined => (turn > 0 ? String(turn) : undefined)

/** A call whose post-tool event has yet to come. */
export interface OpenCall {
  id: string
  /** The agent's own log of the session, which tells of calls that end with no event. */
  transcript?: string
  /** Its command names `safety-trash`. */
  runsCommandLine?: boolean
  isRoutine?: boolean
  /** Its command leaves a process running. */
  runsOn?: boolean
  /** It has returned, and the agent says when its command ends. */
  isJob?: boolean
  subagent?: string
  /** The agent has asked the user to approve it. */
  hasWaited?: boolean
  /** What the user is being asked about. */
  asked?: GuardEvent[]
  /** The guard's keys for what it has created if it succeeds. */
  creates?: string[]
  /** Where its command started. */
  folder?: string
  /** The agent's own name for its command, once the call has returned and the agent can write to that. */
  handle?: string
  /** When the agent last wrote to its running command, as far as that has been taken in. */
  writtenToAt?: number
}

const IDLE_MS = 30 * DAY_MS

const ALLOWED_MS = 3_600_000

const sessionsFolder = (home: string): string => join(home, 'hooks', 'sessions')

/** Nothing here is worth a sync, but a reader must never see half a file. */
function write(file: string, value: unknown): void {
  const draft = `${file}.${process.pid}`
  makePrivateFolder(dirname(file))
  writeFileSync(draft, JSON.stringify(value), { mode: 0o600 })
  renameSync(draft, file)
}

/** A power cut may leave a file empty. */
const read = <Value>(file: string): Value | undefined =>
  JSON.parse(unless(['ENOENT'], () => readText(file)) || 'null') ?? undefined

export class SessionFiles {
  readonly #folder: string

  constructor(home: string, session: string) {
    this.#folder = join(sessionsFolder(home), `s-${encodeURIComponent(session)}`)
  }

  get session(): HookSession | undefined {
    return read(join(this.#folder, 'session.json'))
  }

  save(session: HookSession): void {
    write(join(this.#folder, 'session.json'), session)
  }

  /** What the user wrote to begin the running turn. */
  get message(): string | undefined {
    return read(join(this.#folder, 'message.json'))
  }

  setMessage(message: string | undefined): void {
    if (message === undefined) rmSync(join(this.#folder, 'message.json'), { force: true })
    else write(join(this.#folder, 'message.json'), message)
  }

  get calls(): OpenCall[] {
    const names = namesIn(this.#folder).filter((name) => /^call-.*\.json$/.test(name))
    return names.flatMap((name) => read<OpenCall>(join(this.#folder, name)) ?? [])
  }

  open(call: OpenCall): void {
    write(this.#fileOf(call.id), call)
  }

  /** Forgets a call. Of two hooks that are configured for one event, only one gets it. */
  take(id: string): OpenCall | undefined {
    const call = read<OpenCall>(this.#fileOf(id))
    return call && unless(['ENOENT'], () => (rmSync(this.#fileOf(id)), call))
  }

  /** The guard's keys for what the session has created, the oldest first. */
  get created(): string[] {
    return readText(join(this.#folder, 'created')).split('\n').filter(Boolean)
  }

  noteCreated(keys: string[]): void {
    appendFileSync(join(this.#folder, 'created'), keys.map((key) => `${key}\n`).join(''), { mode: 0o600 })
  }

  /** Notes that the guard has stopped a call, so that the user can allow it by `code`. */
  noteStopped(code: string): void {
    write(join(this.#folder, `stopped-${code}`), true)
  }

  /** Whether the user has allowed that call, which they have then done for this one time. */
  takeAllowance(code: string): boolean {
    const file = join(this.#folder, `allowed-${code}`)
    const age = Date.now() - (inspect(file)?.ctimeMs ?? 0)
    return unless(['ENOENT'], () => (rmSync(file), age < ALLOWED_MS)) ?? false
  }

  /** While the process with this id lives, the session has a process of its own. The plugin's shell script reads this. */
  setLauncher(pid: number | undefined): void {
    if (pid === undefined) rmSync(join(this.#folder, 'launcher'), { force: true })
    else write(join(this.#folder, 'launcher'), pid)
  }

  /** The session's own process notes the events that it answers, so that a hook which gets them too passes them over. */
  noteServed(event: string): void {
    appendFileSync(join(this.#folder, 'served'), `${event}\n`, { mode: 0o600 })
  }

  isServed(event: string): boolean {
    return readText(join(this.#folder, 'served')).split('\n').includes(event)
  }

  forgetServed(): void {
    rmSync(join(this.#folder, 'served'), { force: true })
  }

  /** If the session goes on, it starts again as if it were new. */
  remove(): void {
    rmSync(this.#folder, { recursive: true, force: true })
  }

  #fileOf(call: string): string {
    return join(this.#folder, `call-${encodeURIComponent(call)}.json`)
  }
}

const allFolders = (home: string): string[] => namesIn(sessionsFolder(home)).map((name) => join(sessionsFolder(home), name))

/** Allows the call that was stopped with `code`, once. Returns its session, or undefined if there is none. */
export function allowStopped(home: string, code: string): string | undefined {
  const folder = /^\w+$/.test(code) ? allFolders(home).find((each) => inspect(join(each, `stopped-${code}`))) : undefined
  if (folder === undefined) return undefined
  renameSync(join(folder, `stopped-${code}`), join(folder, `allowed-${code}`))
  return read<HookSession>(join(folder, 'session.json'))?.id
}

/** Whether `session` is one of a terminal agent or, with none, whether there is any. */
export const hasHookSessions = (home: string, session?: string): boolean =>
  session === undefined ? allFolders(home).length > 0 : new SessionFiles(home, session).session !== undefined

export const allHookSessions = (home: string): HookSession[] =>
  allFolders(home).flatMap((folder) => read<HookSession>(join(folder, 'session.json')) ?? [])

export const hookSessionsIn = (home: string, workspace: string): string[] =>
  allHookSessions(home).flatMap((session) => (session.workspace === workspace ? session.id : []))

/** A message, or a command that the user was asked about, may hold what is being purged. */
export function forgetHookTexts(home: string, session: string): void {
  const files = new SessionFiles(home, session)
  files.setMessage(undefined)
  for (const call of files.calls) if (call.asked?.length) files.open({ ...call, asked: [] })
}

/** Removes the files of sessions that have long been idle. One that is resumed later starts again as if it were new. */
export function forgetIdleSessions(home: string): void {
  for (const folder of allFolders(home)) {
    if (Date.now() - (inspect(folder)?.mtimeMs ?? 0) > IDLE_MS) rmSync(folder, { recursive: true, force: true })
  }
}

/** When something last happened. A stamp is `upkeep`, or the id of an agent whose hook was called. */
export const timeOf = (home: string, stamp: string): number | undefined => inspect(join(home, 'hooks', stamp))?.mtimeMs

export function setStamp(home: string, stamp: string): void {
  makePrivateFolder(join(home, 'hooks'))
  writeFileSync(join(home, 'hooks', stamp), '\n', { mode: 0o600 })
}
