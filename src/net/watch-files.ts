/** The open watches of one copy, each a small file that outlives a crash. */
import { readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { unless } from '../base/errors.ts'
import { ABSENT, readText } from '../base/files.ts'
import type { WatchSpec } from './protocol.ts'

const fileOf = (cache: string, id: string): string => join(cache, `${id}.watch`)

export function readWatches(cache: string): WatchSpec[] {
  const names = unless(ABSENT, () => readdirSync(cache))?.filter((name) => name.endsWith('.watch')) ?? []
  return names.flatMap((name) => {
    try {
      return JSON.parse(readText(join(cache, name))) as WatchSpec
    } catch {
      // Torn while it was being written, and so before its call began.
      rmSync(join(cache, name), { force: true })
      return []
    }
  })
}

export function writeWatch(cache: string, spec: WatchSpec): void {
  writeFileSync(fileOf(cache, spec.id), JSON.stringify(spec), { mode: 0o600 })
}

export function removeWatch(cache: string, id: string): void {
  rmSync(fileOf(cache, id), { force: true })
}
