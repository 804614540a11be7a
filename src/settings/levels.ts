/** The four levels of settings, and the files that hold the upper three. */
import { join } from 'node:path'
import { causeOf, TrashError } from '../errors.ts'
import { readText, writeWhole } from '../files/disk.ts'
import { quoted } from '../text.ts'
import { checkLevel, checkMerged, Config, type Level, type Settings } from './schema.ts'

/** Whose settings are meant. With no `session` it is the workspace's, and with neither the plugin preset. */
export interface Owner {
  workspace?: string
  session?: string
}

export type LevelName = 'config' | 'preset' | 'workspace' | 'session'

export interface Resolved {
  settings: Settings
  /** What each level sets, lowest first. */
  levels: [LevelName, Level][]
  /** One sentence for each file that could not be used. Such a level is skipped. */
  problems: string[]
}

export class SettingsLevels {
  readonly #folder: string
  readonly #config: Level

  /** `config` is the plugin's row in `cordis.patch.yml`. */
  constructor(home: string, config: unknown) {
    this.#folder = join(home, 'settings')
    this.#config = checkLevel(config)
    checkMerged(Config(this.#config))
  }

  /** Reads the files anew, so that a change by any process applies to the next call. */
  resolve(owner: Owner): Resolved {
    const problems: string[] = []
    const read = ([name, file]: [LevelName, string]): [LevelName, Level] => {
      try {
        const text = readText(file)
        return [name, text.trim() ? checkLevel(JSON.parse(text)) : {}]
      } catch (error) {
        problems.push(`The settings file ${quoted(file)} is invalid: ${causeOf(error)}.`)
        return [name, {}]
      }
    }
    const levels: Resolved['levels'] = [['config', this.#config], ...this.#filesOf(owner).map(read)]
    const settings = merge(levels.map(([, level]) => level))
    try {
      checkMerged(settings)
    } catch (error) {
      problems.push(`The settings in ${quoted(this.#folder)} are invalid: ${causeOf(error)}.`)
      settings.location = 'default'
    }
    return { settings, levels, problems }
  }

  /** The settings that `owner` would have with `level` as its own. */
  preview(owner: Owner, level: Level): Settings {
    const inherited = this.resolve(owner).levels.slice(0, -1).map(([, each]) => each)
    const settings = merge([...inherited, checkLevel(level)])
    checkMerged(settings)
    return settings
  }

  /** Replaces all that `owner` sets. */
  async save(owner: Owner, level: Level): Promise<void> {
    this.preview(owner, level)
    const [, file] = this.#filesOf(owner).at(-1)!
    await writeWhole(file, `${JSON.stringify(checkLevel(level), null, 2)}\n`).catch((error) => {
      throw new TrashError(`${quoted(file)} could not be written: ${causeOf(error)}`, { cause: error })
    })
  }

  #filesOf({ workspace, session }: Owner): [LevelName, string][] {
    const files: [LevelName, string][] = [['preset', join(this.#folder, 'preset.json')]]
    if (workspace) files.push(['workspace', join(this.#folder, `${workspace}.json`)])
    if (workspace && session) files.push(['session', join(this.#folder, workspace, `${encodeURIComponent(session)}.json`)])
    return files
  }
}

function merge(levels: Level[]): Settings {
  return Config(Object.assign({}, ...levels))
}
