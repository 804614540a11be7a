/** The engine's end of the thread that watches folders. */
import type { Stats } from 'node:fs'
import { MessageChannel, type MessagePort, receiveMessageOnPort, type Worker } from 'node:worker_threads'
import { fromBytes } from '../base/names.ts'
import { childPath } from '../base/paths.ts'
import { startHelper, stopThread } from '../base/threads.ts'

/** In place of a name: the folder was moved or deleted, got other rights or times, or could not be watched. */
export const FOLDER_ITSELF = '.'

export interface WatchSetup {
  port: MessagePort
  /** Counts the reports, so that the engine can wait for one. */
  answers: Int32Array
}

export interface WantedWatch {
  id: number
  path: string
  inode: number
}

/** Why events may have been lost. The watches are of no more use then. */
export type Lapse = 'overflow' | 'out-of-watches' | 'failed'

/** By a watch's id, the names that had an event. They are Latin-1, which loses no byte. */
export type Report = Lapse | { time: number; names: Map<number, Set<string>> }

/** What has had an event since the last report. */
export interface Events {
  /** By the clock that stamps files. Whatever changed before then is in this report or an earlier one. */
  time: number
  paths: string[]
  /** The folders that have lost their watch. */
  folders: string[]
}

/** A watch follows its folder through renames, so it counts for a path only while the same folder is there. */
export interface Watch {
  path: string
  inode: number
  device: number
  /** A scan has looked at all in the folder since the watch began, so no change can have fallen in between. */
  isConfirmed: boolean
}

/** Long enough to set up all watches on a busy machine. */
const PATIENCE_MS = 10_000

/** One inotify watch for each folder. After a lapse, close this and make another. */
export class Watches {
  readonly #thread: Worker
  readonly #port: MessagePort
  readonly #answers = new Int32Array(new SharedArrayBuffer(4))
  /** By their ids, with those that no longer count. */
  readonly #all: Watch[] = []
  readonly #byPath = new Map<string, Watch>()

  constructor() {
    const { port1, port2 } = new MessageChannel()
    this.#port = port1
    this.#thread = startHelper('watch-thread', import.meta.url, { port: port2, answers: this.#answers } satisfies WatchSetup, [
      port2,
    ])
  }

  /** How many have ever been added. Each may still take one of the user's watches. */
  get count(): number {
    return this.#all.length
  }

  paths(): Iterable<string> {
    return this.#byPath.keys()
  }

  /** The watch of the folder that `stats` describe, if it has one under `path`. */
  of(path: string, { ino, dev }: Stats): Watch | undefined {
    const watch = this.#byPath.get(path)
    return watch?.inode === ino && watch.device === dev ? watch : undefined
  }

  /** It does not wait. They have begun once the next `events` has returned. */
  add(watches: Watch[]): void {
    const wanted = watches.map((watch): WantedWatch => {
      this.#byPath.set(watch.path, watch)
      return { id: this.#all.push(watch) - 1, path: watch.path, inode: watch.inode }
    })
    if (wanted.length > 0) this.#port.postMessage(wanted)
  }

  events(): Events | Lapse {
    const report = this.#ask()
    if (typeof report === 'string') return report
    const events: Events = { time: report.time, paths: [], folders: [] }
    for (const [id, names] of report.names) {
      const watch = this.#all[id]
      if (!watch || this.#byPath.get(watch.path) !== watch) continue
      if (names.has(FOLDER_ITSELF)) {
        this.#byPath.delete(watch.path)
        events.folders.push(watch.path)
      } else for (const name of names) events.paths.push(childPath(watch.path, fromBytes(Buffer.from(name, 'latin1'))))
    }
    return events
  }

  close(): void {
    this.#port.close()
    void stopThread(this.#thread)
  }

  #ask(): Report {
    // A thread that has ended has no id.
    if (this.#thread.threadId < 0) return 'failed'
    const answered = Atomics.load(this.#answers, 0)
    this.#port.postMessage('report')
    Atomics.wait(this.#answers, 0, answered, PATIENCE_MS)
    return receiveMessageOnPort(this.#port)?.message ?? 'failed'
  }
}
