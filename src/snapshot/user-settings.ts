/**
 * Which files in the home folder are the user's settings, or an agent's settings and memory. Programs keep their caches and
 * their own state in the same folders, and those must be neither copied nor taken back.
 */
import type { Stats } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { attempt } from '../base/debug-log.ts'
import { BLOCK } from '../base/descriptors.ts'
import { inspectIfAllowed, namesIn, realPath } from '../base/files.ts'
import { isWithin, Trees } from '../base/paths.ts'
import type { Gap } from '../base/sentences.ts'
import { credentialStoresIn, isPrivate } from '../policy/credentials.ts'
import type { UserSettings } from '../store/outer-roots.ts'

/** Why a file among the settings has no copy. */
export type SettingsGap = Extract<Gap, 'no-setting' | 'credential'>

export const isSettingsGap = (gap: Gap | undefined): gap is SettingsGap => gap === 'no-setting' || gap === 'credential'

const WORDS_OF_STATE = 'logs?|state|sessions?|transcripts?|chats|recent\\w*|update\\w*|versions?|last|lock|te?mp|trash|pid'
const STATE_FILE = new RegExp(`(^|[^a-z])(${WORDS_OF_STATE})([^a-z]|$)`, 'i')
const STATE_FOLDER = new RegExp(`^\\.?(${WORDS_OF_STATE}|git|node_modules|dconf|pulse|ibus)$`, 'i')
const STATE_ANYWHERE = /cache|history|hsts?$|telemetry|crash|singleton|storage|configstore|compdump|viminfo|xauthority|xsession/i
const NO_TEXT =
  /\.(jsonl|\w*db\d?|sqlite\d?|dat|bin|sw[a-p]|png|jpe?g|gif|ico|zip|gz|pyc|zwc|elc|so|DS_Store)$|-(wal|shm|journal)$/i
/** People write these, whatever they call them. */
const PROSE_OR_CODE = /\.(md|sh|bash|zsh|fish|lua|vim|el|py|[jt]s|conf|toml)$/

const isStateFile = (name: string): boolean =>
  !PROSE_OR_CODE.test(name) && [STATE_FILE, STATE_ANYWHERE, NO_TEXT].some((each) => each.test(name))

const isStateFolder = (name: string): boolean => STATE_FOLDER.test(name) || STATE_ANYWHERE.test(name)

/** Below a program's folder. */
const DEEPEST = 4

/** Answers for what lies under the tops of the user's settings. */
export class SettingsRules {
  readonly #stores: Trees
  readonly #folders: Set<string>

  constructor({ home, folders }: Pick<UserSettings, 'home' | 'folders'>) {
    this.#stores = new Trees(credentialStoresIn(home))
    this.#folders = new Set(folders)
  }

  isInStore(path: string): boolean {
    return this.#stores.holds(path)
  }

  /** For anything but a folder. */
  gapOf(path: string, name: string, stats: Stats): SettingsGap | undefined {
    if (isStateFile(name) || stats.size > BLOCK) return 'no-setting'
    if (!stats.isFile()) return stats.isSymbolicLink() ? undefined : 'no-setting'
    return isPrivate(stats) || this.isInStore(path) ? 'credential' : undefined
  }

  /** Whether a scan goes into a folder below a top. It has to lie in one that was found to be small. */
  enters(folder: string): boolean {
    for (let inner = folder, depth = 0; depth <= DEEPEST && !isStateFolder(basename(inner)); inner = dirname(inner), depth++) {
      if (this.#folders.has(inner)) return true
    }
    return false
  }
}

/** A folder with more is a program's data, such as its plugins. */
const MOST_IN_FOLDER = 300
/** Without a journal, each call looks at every one of these paths twice. */
const MOST_IN_ALL = { paths: 1500, bytes: 16 << 20 }

/** In a hidden folder of the home folder, only these subfolders have what people and agents write. */
const WRITTEN_BY_PEOPLE = /^(agents|commands|skills|rules|hooks|memor(y|ies)|prompts|output-styles|snippets|config|conf\.d)$/
/** The profile of a browser, or of an application that is built on one. */
const PROFILE_MARKS = ['Local State', 'Cookies', 'Preferences', 'profiles.ini']
/** What the editors of VS Code's family keep in such a profile. */
const OF_EDITORS = ['settings.json', 'keybindings.json', 'snippets'].map((name) => join('User', name))

const listed = (folder: string): string[] => attempt('listing a folder of settings', () => namesIn(folder))?.toSorted() ?? []
const isFolder = (path: string): boolean => inspectIfAllowed(path)?.isDirectory() === true

/** The folders in which each program has a subfolder for its settings. */
function configFoldersIn(home: string): string[] {
  const { XDG_CONFIG_HOME, APPDATA } = process.env
  const all = [join(home, '.config'), XDG_CONFIG_HOME, APPDATA].flatMap((folder) => (folder ? realPath(folder) : []))
  return [...new Set(all)].filter((folder) => !isWithin(folder, home))
}

/** The hidden names in the home folder, and what is in the folders of settings. Listing them takes next to no time. */
export function placesOfSettings(home: string): string[] {
  const inside = (folder: string): string[] =>
    listed(folder).flatMap((name) => (isStateFile(name) || STATE_FOLDER.test(name) ? [] : join(folder, name)))
  return [...inside(home).filter((path) => basename(path).startsWith('.')), ...configFoldersIn(home).flatMap(inside)]
}

/** A path that would be covered, and what that would cost. */
interface Candidate {
  path: string
  /** Without this, it lies just below a top, and is entered from there. */
  isTop: boolean
  /** Its subfolders are entered too. */
  isDeep: boolean
  paths: number
  bytes: number
}

/** Looks through the home folder for what is small enough. `isWanted` can turn a path down. */
export function findUserSettings(home: string, isWanted: (path: string) => boolean): Pick<UserSettings, 'tops' | 'folders'> {
  const rules = new SettingsRules({ home, folders: [] })
  const configFolders = configFoldersIn(home)
  const found = new Map<string, Candidate>()
  const add = (path: string, { isTop, isDeep }: Pick<Candidate, 'isTop' | 'isDeep'>): void => {
    // People keep their dotfiles in a repository, and link to them.
    const real = attempt('following a link to settings', () => realPath(path)) ?? path
    for (const each of new Set([path, real])) {
      const size = isWanted(each) && !isWithin(each, home) && sizeOf(each, rules, isDeep ? DEEPEST : 0)
      if (size && !found.has(each)) found.set(each, { path: each, isTop: isTop || each !== path, isDeep, ...size })
    }
  }
  for (const folder of configFolders) add(folder, { isTop: true, isDeep: false })
  for (const path of placesOfSettings(home)) {
    if (configFolders.includes(dirname(path))) {
      const isProfile = listed(path).some((name) => PROFILE_MARKS.includes(name))
      if (isProfile) for (const name of OF_EDITORS) add(join(path, name), { isTop: true, isDeep: true })
      else add(path, { isTop: false, isDeep: true })
      continue
    }
    add(path, { isTop: true, isDeep: false })
    const folder = realPath(path)
    for (const name of configFolders.includes(folder) ? [] : listed(folder)) {
      const inner = join(folder, name)
      if (WRITTEN_BY_PEOPLE.test(name) || rules.isInStore(inner)) add(inner, { isTop: false, isDeep: true })
      // An agent's memory of a project lies among that project's transcripts.
      if (name === 'projects') for (const each of listed(inner)) add(join(inner, each, 'memory'), { isTop: true, isDeep: true })
    }
  }
  const chosen = withinBounds([...found.values()])
  return {
    tops: chosen.filter(({ isTop }) => isTop).map(({ path }) => path),
    folders: chosen.filter(({ isDeep, path }) => isDeep && isFolder(path)).map(({ path }) => path),
  }
}

/** Undefined if nothing is there, or too much. */
function sizeOf(top: string, rules: SettingsRules, deepest: number): Pick<Candidate, 'paths' | 'bytes'> | undefined {
  const size = { paths: 0, bytes: 0 }
  const fits = (path: string, depth: number): boolean => {
    const stats = inspectIfAllowed(path)
    if (!stats) return depth > 0
    const name = basename(path)
    if (stats.isFile() && rules.gapOf(path, name, stats) !== 'no-setting') size.bytes += stats.size
    const names = stats.isDirectory() && depth <= deepest && !isStateFolder(name) ? listed(path) : []
    return (size.paths += 1) + names.length <= MOST_IN_FOLDER && names.every((each) => fits(join(path, each), depth + 1))
  }
  return fits(top, 0) ? size : undefined
}

/** The tops come first, since a folder is reached through them, and then the small ones. */
function withinBounds(candidates: Candidate[]): Candidate[] {
  const left = { ...MOST_IN_ALL }
  return candidates
    .toSorted((a, b) => Number(a.isDeep) - Number(b.isDeep) || a.paths - b.paths)
    .filter(({ paths, bytes }) => {
      if (paths > left.paths || bytes > left.bytes) return false
      left.paths -= paths
      left.bytes -= bytes
      return true
    })
}
