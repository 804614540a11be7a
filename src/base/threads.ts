/**
 * Starts and stops threads. Node aborts the whole process if a thread is stopped while it sets up zstd, so a thread is
 * stopped only between such calls, also when the thread or process that started it ends.
 */
import { getEnvironmentData, setEnvironmentData, Worker, type Transferable, type WorkerOptions } from 'node:worker_threads'
import { logFailure, shareDebugLog } from './debug-log.ts'
import { OWNER } from './owner.ts'

const KEY = 'dsh-safety-trash stop flags'
const Flag = { isStopping: 0, busy: 1 } as const
/** One call on one chunk takes milliseconds. */
const LONGEST_CALL_MS = 1000

/** The flags of this thread and of each one above it, since stopping a thread stops those that it started. */
const inheritedFlags = (): Int32Array[] => (getEnvironmentData(KEY) as Int32Array[] | undefined) ?? []
const running = new Map<Worker, Int32Array>()

/** Runs `work`, during which this thread is not stopped. In a thread that is about to be, it never returns. */
export function withoutStopping<Result>(work: () => Result): Result {
  const inherited = inheritedFlags()
  const count = (step: number): void => inherited.forEach((flags) => Atomics.add(flags, Flag.busy, step))
  count(1)
  const stopping = inherited.find((flags) => Atomics.load(flags, Flag.isStopping))
  if (stopping) {
    count(-1)
    Atomics.wait(stopping, Flag.isStopping, 1)
  }
  try {
    return work()
  } finally {
    count(-1)
  }
}

function waitUntilStoppable(flags: Int32Array): void {
  Atomics.store(flags, Flag.isStopping, 1)
  for (const end = Date.now() + LONGEST_CALL_MS; Atomics.load(flags, Flag.busy) > 0 && Date.now() < end;) {
    Atomics.wait(flags, Flag.isStopping, 1, 0.1)
  }
}

const beforeExit = (): void => running.forEach(waitUntilStoppable)

/** Runs the module `name` that lies beside the module at `url`: its source, or its bundle. */
export function startThread(name: string, url: string, options: WorkerOptions = {}): Worker {
  const flags = new Int32Array(new SharedArrayBuffer(8))
  const inherited = inheritedFlags()
  setEnvironmentData(KEY, [flags, ...inherited])
  shareDebugLog()
  const thread = new Worker(new URL(`${name}.${url.endsWith('.ts') ? 'ts' : 'cjs'}`, url), {
    name: `safety-trash ${OWNER}`,
    execArgv: ['--no-warnings'],
    ...options,
  })
  setEnvironmentData(KEY, inherited)
  if (running.size === 0) process.on('exit', beforeExit)
  running.set(thread, flags)
  return thread.once('exit', () => {
    running.delete(thread)
    if (running.size === 0) process.off('exit', beforeExit)
  })
}

/** Starts a thread whose work only saves time. Its failure is only logged, and it keeps no process alive. */
export function startHelper(name: string, url: string, workerData?: object, transferList?: Transferable[]): Worker {
  const thread = startThread(name, url, { workerData, transferList, resourceLimits: { maxYoungGenerationSizeMb: 2 } })
  thread.on('error', (error) => logFailure(`running ${name}`, error)).unref()
  return thread
}

export async function stopThread(thread: Worker): Promise<void> {
  const flags = running.get(thread)
  if (flags) waitUntilStoppable(flags)
  await thread.terminate()
}
