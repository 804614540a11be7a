/** The four levels of settings, and the files that hold the upper three. */
import { join } from 'node:path'
import { causeOf, TrashError } from '../base/errors.ts'
import { readText } from '../base/files.ts'
import { quoted } from '../base/text.ts'
import { writeWhole } from '../base/writing.ts'
import { checkLevel, checkMerged, type Field, type Level, type LevelName, merge, nest, type Settings } from './schema.ts'

/** Whose settings are meant. With no `session` it is the workspace's, and with neither the plugin preset. */
export interface Owner {
  workspace?: string
  session?: string
}

export interface Resolved {
  settings: Settings
  /** What each level sets, lowest first. */
  levels: [LevelName, Level][]
  /** One sentence for each file that could not be used. Such a level is skipped. */
  problems: string[]
}

export class SettingsLevels {
  readonly storeHome: string
  readonly #folder: string
  readonly #config: Level

  /** `config` is the plugin's row in `cordis.patch.yml`. */
  constructor(home: string, config: unknown) {
    this.storeHome = home
    this.#folder = join(home, 'settings')
    this.#config = checkLevel(config)
    checkMerged(merge([this.#config]))
  }

  /** Reads the files anew, so that a change by any process applies to the next call. */
  resolve(owner: Owner): Resolved {
    const problems: string[] = []
    const levels: Resolved['levels'] = [['config', this.#config]]
    for (const [name, file] of this.#filesOf(owner)) {
      try {
        levels.push([name, readLevel(file)])
      } catch (error) {
        problems.push(causeOf(error))
        levels.push([name, {}])
      }
    }
    const settings = merge(levels.map(([, level]) => level))
    try {
      checkMerged(settings)
    } catch (error) {
      problems.push(`The settings in ${quoted(this.#folder)} are invalid: ${causeOf(error)}.`)
      settings.location = 'default'
    }
    return { settings, levels, problems }
  }

  /**
   * Changes fields of `owner`'s own level. A null makes the field inherited again. `approve` sees the settings that
   * would result, and may throw.
   */
  save(owner: Owner, changes: Partial<Record<Field, unknown>>, approve?: (settings: Settings) => void): void {
    const [, file] = this.#filesOf(owner).at(-1)!
    // Reading throws on a broken file, which is left for its author to mend.
    const level = checkLevel(nest({ ...readLevel(file), ...changes }))
    const settings = merge([
      ...this.resolve(owner)
        .levels.slice(0, -1)
        .map(([, inherited]) => inherited),
      level,
    ])
    checkMerged(settings)
    approve?.(settings)
    try {
      writeWhole(file, `${JSON.stringify(nest(level), null, 2)}\n`)
    } catch (error) {
      throw new TrashError('not-written', { path: file }, error)
    }
  }

  #filesOf({ workspace, session }: Owner): [LevelName, string][] {
    const files: [LevelName, string][] = [['preset', join(this.#folder, 'preset.json')]]
    if (workspace) files.push(['workspace', join(this.#folder, `${workspace}.json`)])
    if (workspace && session) files.push(['session', join(this.#folder, workspace, `${encodeURIComponent(session)}.json`)])
    return files
  }
}

function readLevel(file: string): Level {
  try {
    const text = readText(file)
    return text.trim() ? checkLevel(JSON.parse(text)) : {}
  } catch (error) {
    throw new TrashError('settings-invalid', { path: file }, error)
  }
}
