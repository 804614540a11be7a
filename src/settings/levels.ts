/** The four levels of settings, and the files that hold the upper three. */
import { join } from 'node:path'
import { unescape } from 'node:querystring'
import { errorOf, type Failure, failure, failureIn, TrashError } from '../base/errors.ts'
import { inspect, namesIn } from '../base/files.ts'
import { type LevelInForce, readLevel, writeLevel } from './level-file.ts'
import { checkLevel, checkMerged, type Field, type Level, type LevelName, mergeLevels, nest, type Settings } from './schema.ts'

/** Whose settings are meant. With no `session` it is the workspace's, and with neither the plugin preset. */
export interface Owner {
  workspace?: string
  session?: string
}

interface Resolved {
  settings: Settings
  /** What each level sets, lowest first. */
  levels: [LevelName, Level][]
  /** One for each file that is broken. Its last good settings stay in force. */
  problems: Failure[]
}

/** It bounds all workspaces together, so no single one can set it. */
const withoutTotal = (level: Level): Level => Object.fromEntries(Object.entries(level).filter(([field]) => field !== 'totalMB'))

export class SettingsLevels {
  readonly storeHome: string
  readonly #folder: string
  readonly #config: Level
  /** By file. */
  #unsaved = new Map<string, Level>()

  /** `config` is the plugin's row in `cordis.patch.yml`. */
  constructor(home: string, config: unknown) {
    this.storeHome = home
    this.#folder = join(home, 'settings')
    this.#config = checkLevel(config)
    checkMerged(mergeLevels([this.#config]))
  }

  /** Reads the files anew, so that a change by any process applies to the next call. */
  resolve(owner: Owner): Resolved {
    const problems: Failure[] = []
    const levels: Resolved['levels'] = [['config', this.#config]]
    for (const [name, file] of this.#filesOf(owner)) {
      const { level, problem } = this.#read(file)
      levels.push([name, name === 'preset' ? level : withoutTotal(level)])
      if (problem) problems.push(problem)
    }
    const settings = mergeLevels(levels.map(([, level]) => level))
    try {
      checkMerged(settings)
    } catch (error) {
      problems.push(failure('settings-conflict', { path: this.#folder }, error))
      settings.location = 'default'
    }
    return { settings, levels, problems }
  }

  /**
   * These levels with some fields of `owner`'s own changed, for `write` to save. A null makes a field inherited again.
   * @throws TrashError if that is invalid, here or for anyone who inherits from `owner`.
   */
  with(owner: Owner, changes: Partial<Record<Field, unknown>>): SettingsLevels {
    const file = this.#fileOf(owner)
    const changed = new SettingsLevels(this.storeHome, nest(this.#config))
    const { level, problem } = this.#read(file)
    // A broken file is left for its author to mend.
    if (problem) throw errorOf(problem)
    changed.#unsaved = new Map(this.#unsaved).set(file, checkLevel(nest({ ...level, ...changes })))
    const check = (levels: SettingsLevels, each: Owner): void =>
      checkMerged(mergeLevels(levels.resolve(each).levels.map(([, level]) => level)))
    check(changed, owner)
    if (this.#heirsOf(owner).some((heir) => failureIn(() => check(changed, heir)) && !failureIn(() => check(this, heir)))) {
      throw new TrashError('folder-still-needed')
    }
    return changed
  }

  write(): void {
    for (const [file, level] of this.#unsaved) {
      try {
        writeLevel(file, level)
      } catch (error) {
        throw new TrashError('not-written', { path: file }, error)
      }
    }
  }

  /** Gives `session` a copy of the settings of `parent`, unless it has its own. Later changes to either stay apart. */
  inherit(workspace: string, session: string, parent: string): void {
    const file = this.#fileOf({ workspace, session })
    if (!inspect(file)) writeLevel(file, readLevel(this.#fileOf({ workspace, session: parent })).level)
  }

  #read(file: string): LevelInForce {
    const level = this.#unsaved.get(file)
    return level ? { level } : readLevel(file)
  }

  /** The workspaces and sessions under `owner` that have settings of their own. */
  #heirsOf({ workspace, session }: Owner): Owner[] {
    if (session !== undefined) return []
    const stems = (folder: string): string[] => [...new Set(namesIn(folder).map((name) => name.replace(/\.json(\.good)?$/, '')))]
    return (workspace ? [workspace] : stems(this.#folder).filter((name) => /^w\d+$/.test(name))).flatMap((each) => [
      { workspace: each },
      ...stems(join(this.#folder, each)).map((name) => ({ workspace: each, session: unescape(name) })),
    ])
  }

  #filesOf({ workspace, session }: Owner): [LevelName, string][] {
    const files: [LevelName, string][] = [['preset', this.#fileOf({})]]
    if (workspace) files.push(['workspace', this.#fileOf({ workspace })])
    if (workspace && session) files.push(['session', this.#fileOf({ workspace, session })])
    return files
  }

  #fileOf({ workspace, session }: Owner): string {
    if (workspace && session) return join(this.#folder, workspace, `${encodeURIComponent(session)}.json`)
    return join(this.#folder, `${workspace || 'preset'}.json`)
  }
}
