/**
 * Moves a workspace from format 1 into its history. No code outside this folder knows that format. All is imported
 * before anything is removed, and what has been imported is recognised, so a kill at any point only means another run.
 */
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { inspect, namesIn, stampOf } from '../../base/files.ts'
import { isAlive } from '../../base/owner.ts'
import { removeTree } from '../../base/tree.ts'
import { addGuardEvents } from '../guard-events.ts'
import type { History } from '../history.ts'
import { registerFolder, removeIfEmpty } from '../trash/session-folders.ts'
import { importInterruptedCall } from './copies.ts'
import { importCall } from './entries.ts'
import { upgradeFormat2 } from './format-2.ts'
import { readJournal } from './journal.ts'

export function hasFormat1(storeHome: string, workspace: string): boolean {
  return ['journals', 'net'].some((part) => inspect(join(storeHome, part, workspace)))
}

export function migrate(history: History): void {
  upgradeFormat2(history)
  const { storeHome, workspace } = history
  if (!hasFormat1(storeHome, workspace.id)) return
  const journalFolder = join(storeHome, 'journals', workspace.id)
  const cacheFolder = join(storeHome, 'net', workspace.id)
  history.exclusively(() => {
    const files = namesIn(journalFolder).flatMap((name) => {
      const session = /^((?:[\w.!~*'()-]|%[0-9A-F]{2})+)\.jsonl$/.exec(name)?.[1]
      return session ? { file: join(journalFolder, name), session, stamp: stampOf(join(journalFolder, name)) } : []
    })
    const journals = files.map(({ file, session }) => readJournal(file, decodeURIComponent(session), storeHome))
    const calls = journals.flatMap((journal) => [...journal.calls.values()].map((call) => ({ journal, call })))
    const caches = namesIn(cacheFolder).flatMap((name) => (isAlive(name) ? [] : join(cacheFolder, name)))
    const importAll = (): void => {
      for (const { session, folders, guardEvents } of journals) {
        for (const folder of folders) registerFolder(history, folder, session)
        addGuardEvents(history, session, guardEvents)
      }
      for (const [at, { journal, call }] of calls.toSorted((a, b) => a.call.time - b.call.time).entries()) {
        history.monitor.report('migrating', at, calls.length)
        importCall(history, journal, call)
      }
      for (const cache of caches) importInterruptedCall(history, cache)
    }
    history.write(importAll, { durable: true })
    for (const cache of caches) removeTree(cache, history.monitor)
    for (const { file, session, stamp } of files) {
      const markers = namesIn(join(storeHome, 'active')).filter((name) => name.endsWith(`,${workspace.id},${session}`))
      // An older install is still writing to it. What it adds is imported at the next start.
      if (markers.some((name) => isAlive(name.slice(0, name.indexOf(',')))) || stampOf(file) !== stamp) continue
      for (const path of [file, ...markers.map((name) => join(storeHome, 'active', name))]) rmSync(path, { force: true })
    }
    for (const folder of [journalFolder, cacheFolder, ...['journals', 'net', 'active'].map((part) => join(storeHome, part))]) {
      removeIfEmpty(folder)
    }
  })
}
