/** Loops that share the host's main thread. Work on the history has threads of its own, and needs none of this. */
import { readdir } from 'node:fs/promises'
import { setImmediate } from 'node:timers/promises'
import { ignoring } from './errors.ts'
import { ABSENT } from './files.ts'
import { fromBytes, raw } from './names.ts'

const SLICE_MS = 8
let sliceStarted = 0

/** Lets the rest of the process run if the current loop has had its share of time. */
export async function yieldIfDue(): Promise<void> {
  if (performance.now() - sliceStarted < SLICE_MS) return
  await setImmediate()
  sliceStarted = performance.now()
}

/** Maps `items` one after another without holding up the event loop. */
export async function mapYielding<Item, Result>(
  items: Iterable<Item>,
  act: (item: Item, at: number) => Result | Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = []
  for (const item of items) {
    if (results.length > 0) await yieldIfDue()
    results.push(await act(item, results.length))
  }
  return results
}

export async function namesInYielding(folder: string): Promise<string[]> {
  const names = await readdir(raw(folder), 'buffer').catch(ignoring(...ABSENT))
  return names?.map(fromBytes) ?? []
}

/** A folder that cannot be read has no names, as it has none for a shell's glob. */
export const namesIfReadable = (folder: string): Promise<string[]> => namesInYielding(folder).catch(() => [])
