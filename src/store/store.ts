/** The store's front door: its home folder, the journals in it, and recovery at start-up. */
import * as fs from 'node:fs'
import { join } from 'node:path'
import { makePrivateFolder, mapYielding, namesIn, syncFolder } from '../base/files.ts'
import { isUnfinished, Journal } from './journal.ts'
import { Keeper } from './keeper.ts'
import { type Location, sessionFolder } from './locations.ts'
import { isAlive, OWNER } from './owner.ts'
import type { Origin } from './records.ts'
import { recoverJournal } from './recover.ts'
import { type Workspace, Workspaces } from './workspaces.ts'

export class Store {
  readonly home: string
  readonly workspaces: Workspaces
  /** Called whenever a journal turns out to have grown. */
  onChange: () => void = () => {}

  readonly #journals = new Map<string, Journal>()
  /** One marker for each journal that a process has written, so that start-up need not read all the others. */
  readonly #markers: string
  readonly #written = new Set<Journal>()

  /** `home` must be a real path. It is created on first use. */
  constructor(home: string) {
    this.home = home
    this.workspaces = new Workspaces(home)
    this.#markers = join(home, 'active')
  }

  /** The journal of one session. It is not read until it is refreshed or written. */
  journal(workspace: Workspace, session: string): Journal {
    const key = `${workspace.id}/${session}`
    let journal = this.#journals.get(key)
    if (!journal) {
      journal = new Journal(this.home, workspace, session, {
        willWrite: (written) => this.#mark(written),
        didChange: () => this.onChange(),
      })
      this.#journals.set(key, journal)
    }
    return journal
  }

  /** The journals of one workspace, or of all. They are not read. */
  async findJournals(workspace?: Workspace): Promise<Journal[]> {
    const journalsOf = async (each: Workspace): Promise<Journal[]> => {
      const sessions = (await namesIn(join(this.home, 'journals', each.id))).flatMap(
        (name) => /^((?:[\w.!~*'()-]|%[0-9A-F]{2})+)\.jsonl$/.exec(name)?.[1] ?? [],
      )
      return sessions.map((session) => this.journal(each, decodeURIComponent(session)))
    }
    return (await mapYielding(workspace ? [workspace] : this.workspaces.all(), journalsOf)).flat()
  }

  /** The same, read up to now. */
  async journals(workspace?: Workspace): Promise<Journal[]> {
    const journals = await this.findJournals(workspace)
    await mapYielding(journals, (journal) => journal.refresh())
    return journals
  }

  keeper(journal: Journal, location: Location, origin: Origin): Keeper {
    return new Keeper(journal, origin, location, (chosen) => sessionFolder(this.home, journal, chosen))
  }

  /**
   * Finishes the work of processes that have died.
   * @returns what failed. Those journals are tried again next time.
   */
  async recover(): Promise<unknown[]> {
    const failures: unknown[] = []
    for (const marker of await namesIn(this.#markers)) {
      const [, id, session] = /^[\d-]+,(w\d+),(.+)$/.exec(marker) ?? []
      if (!session || isAlive(marker.split(',')[0]!)) continue
      try {
        const workspace = this.workspaces.all().find((each) => each.id === id)
        if (workspace) await recoverJournal(this.journal(workspace, decodeURIComponent(session)))
        fs.rmSync(join(this.#markers, marker), { force: true })
      } catch (error) {
        failures.push(error)
      }
    }
    return failures
  }

  /** Spares the next start from checking the journals in which this process left nothing open. */
  close(): void {
    for (const journal of this.#written) {
      if (!journal.entries().some(isUnfinished)) fs.rmSync(this.#markerOf(journal), { force: true })
    }
  }

  #markerOf({ workspace, session }: Journal): string {
    return join(this.#markers, `${OWNER},${workspace.id},${encodeURIComponent(session)}`)
  }

  async #mark(journal: Journal): Promise<void> {
    makePrivateFolder(this.#markers)
    fs.writeFileSync(this.#markerOf(journal), '')
    await syncFolder(this.#markers)
    this.#written.add(journal)
  }
}
