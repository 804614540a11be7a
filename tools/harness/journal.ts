/** What a journal has to cope with: writes that raise no event, a queue that overflows, and a thread that dies. */
import { execFileSync } from 'node:child_process'
import { linkSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import type { Worker } from 'node:worker_threads'
import { inspect } from '../../src/base/files.ts'
import { isFolder } from '../../src/snapshot/node.ts'
import type { Project } from './project.ts'

export const HAS_JOURNAL = { skip: process.platform !== 'linux' && 'only Linux has the journal' }

const python = (code: string, ...args: string[]): unknown => execFileSync('python3', ['-S', '-c', code, ...args])

/** Lets the clock that stamps files move on, as it does between a host's events. */
export const tick = (): unknown => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 12)

/** Ways to replace a file's first byte with no event. `outside` is a folder on the same filesystem. */
export const SILENT_WRITES = {
  mmap(path: string, byte: string): void {
    python("import mmap, sys; file = open(sys.argv[1], 'r+b'); mmap.mmap(file.fileno(), 0)[0] = ord(sys.argv[2])", path, byte)
  },
  'a new hard link'(path: string, byte: string, outside: string): void {
    const link = join(outside, crypto.randomUUID())
    linkSync(path, link)
    writeFileSync(link, byte, { flag: 'r+' })
    rmSync(link)
  },
}

const OVERFLOW = `
import os, signal, subprocess, sys, time
os.kill(os.getppid(), signal.SIGSTOP)
try:
    time.sleep(0.005)
    names = [os.path.join(sys.argv[1], name) for name in ('burst 1', 'burst 2')]
    files = [os.open(name, os.O_CREAT | os.O_WRONLY) for name in names]
    for n in range(int(open('/proc/sys/fs/inotify/max_queued_events').read()) + 100): os.utime(files[n % 2])
    for name in names: os.unlink(name)
    subprocess.run(['sh', '-c', sys.argv[2]], cwd=sys.argv[1], stderr=subprocess.DEVNULL)
finally:
    os.kill(os.getppid(), signal.SIGCONT)`

/** Stops this process until the kernel's queue is full and `command` has run in `folder`. So its events are really lost. */
export const withLostEvents = (folder: string, command: string): unknown => python(OVERFLOW, folder, command)

const threads = new Set<Worker>()
process.on('worker', (thread) => threads.add(thread.once('exit', () => threads.delete(thread))))

/** In a test with few files, the only threads are those that watch. */
export async function killThreads(): Promise<void> {
  await setImmediate()
  await Promise.all(threads.values().map((thread) => thread.terminate()))
}

/** How many inotify watches this process has. */
export function watchCount(): number {
  const infos = readdirSync('/proc/self/fdinfo').map((name) => join('/proc/self/fdinfo', name))
  return infos.filter(inspect).flatMap((info) => readFileSync(info, 'utf8').match(/^inotify /gm) ?? []).length
}

/** The paths in the workspace at which the snapshot differs from the disk. It does not scan. */
export function unseenIn({ engine, workspace }: Project): string[] {
  return engine.exclusively(() =>
    [...(engine.snapshot.find(workspace)?.walk() ?? [])].flatMap((node) => {
      const stats = inspect(node.path)
      if (!stats || !node.matches(stats)) return node.path
      const names = isFolder(node) && !node.gap ? readdirSync(node.path) : []
      return names.filter((name) => !node.children?.has(name)).map((name) => join(node.path, name))
    }),
  )
}
