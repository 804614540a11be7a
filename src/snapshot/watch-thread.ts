/**
 * The thread that watches folders with inotify. It has an event loop of its own, so it reads the kernel's queue also while
 * the engine works, and it can answer an engine that waits without returning to its own loop.
 */
import { fstatSync, futimesSync, lstatSync, openSync, readFileSync, unlinkSync, watch, type FSWatcher } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { workerData } from 'node:worker_threads'
import { logFailure } from '../base/debug-log.ts'
import { hasCode } from '../base/errors.ts'
import { ABSENT } from '../base/files.ts'
import { raw } from '../base/names.ts'
import { FOLDER_ITSELF, type Lapse, type Report, type WantedWatch, type WatchSetup } from './watches.ts'

const { port, answers }: WatchSetup = workerData

/** After this many events a full scan is quicker, and a busy program stops costing an idle session anything. */
const MOST_EVENTS = 200_000

const watchers: FSWatcher[] = []
let names = new Map<number, Set<string>>()
let lapse: Lapse | undefined
let sinceReport = 0
let inOneRead = 0
let mostInOneRead = 0
/** A file with no name. Stamping it reads the clock that stamps all files, which is a few milliseconds behind the usual one. */
let clock = -1

function giveUp(cause: Lapse): void {
  lapse ??= cause
  names.clear()
  for (const watcher of watchers.splice(0)) watcher.close()
}

function fail(error: unknown): void {
  logFailure('watching folders', error)
  giveUp('failed')
}

/**
 * Node drops the event that tells of an overflow. But an overflow needs a full queue, and Node reads all of the queue in
 * one turn of the loop, so counting rules it out. Node also drops the events of closed watches, which would spoil the
 * count. That is why watches are only ever closed all together.
 */
function note(id: number, name: string): void {
  if (inOneRead++ === 0) setImmediate(() => (inOneRead = 0))
  if (inOneRead >= mostInOneRead || ++sinceReport > MOST_EVENTS) return giveUp('overflow')
  names.set(id, (names.get(id) ?? new Set<string>()).add(name))
}

function add({ id, path, inode }: WantedWatch): void {
  try {
    // An event about the folder itself carries the last name of this path, which no name in the folder can equal.
    const watcher = watch(raw(`${path}/${FOLDER_ITSELF}`), 'latin1', (_, name) => note(id, name ?? FOLDER_ITSELF))
    watchers.push(watcher.on('error', fail))
    if (lstatSync(raw(path)).ino !== inode) note(id, FOLDER_ITSELF)
  } catch (error) {
    if (hasCode(error, ...ABSENT, 'EACCES', 'EPERM')) note(id, FOLDER_ITSELF)
    else if (hasCode(error, 'ENOSPC', 'EMFILE', 'ENFILE', 'ENOMEM')) giveUp('out-of-watches')
    else throw error
  }
}

function report(): void {
  let time = 0
  orGiveUp(() => {
    futimesSync(clock, 0, 0)
    time = fstatSync(clock).ctimeMs
  })
  const answer = (): void => {
    port.postMessage((lapse ?? { time, names }) satisfies Report)
    names = new Map()
    sinceReport = 0
    Atomics.add(answers, 0, 1)
    Atomics.notify(answers, 0)
  }
  // Between two immediates the loop polls, and so reads every event that the kernel had queued before the question.
  setImmediate(() => setImmediate(answer))
}

/** An error would end the thread, and the engine would wait for its answer in vain. */
function orGiveUp(work: () => void): void {
  try {
    if (!lapse) work()
  } catch (error) {
    fail(error)
  }
}

orGiveUp(() => {
  mostInOneRead = Number(readFileSync('/proc/sys/fs/inotify/max_queued_events', 'latin1')) / 2
  const file = join(tmpdir(), `safety-trash-${crypto.randomUUID()}`)
  clock = openSync(file, 'wx', 0o600)
  unlinkSync(file)
})

port.on('message', (message: WantedWatch[] | 'report') => {
  if (message === 'report') report()
  else for (const wanted of message) orGiveUp(() => add(wanted))
})
