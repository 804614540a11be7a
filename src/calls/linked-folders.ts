/** The folders that links in the workspace lead to, such as data on another disk. They are outer roots that are never paused. */
import { homedir, tmpdir } from 'node:os'
import { basename, relative, resolve } from 'node:path'
import { unless } from '../base/errors.ts'
import { inspectIfAllowed, realPath } from '../base/files.ts'
import { isWithin, outermost, Trees } from '../base/paths.ts'
import { mightReach, type Sandbox } from '../policy/sandbox.ts'
import type { Limits } from '../settings/configuration.ts'
import { isAtMost, LARGEST_OUTER_ROOT } from '../snapshot/added-cover.ts'
import { isTooWide } from '../snapshot/cover.ts'
import { linkedFoldersOf, saveLinkedFolders } from '../store/outer-roots.ts'
import { DEPENDENCY_FOLDERS } from '../store/rebuildable.ts'
import { DAY_MS } from '../store/use.ts'
import type { Engine } from './engine.ts'

/** Each costs a look at the disk in every call. */
const MOST_LINKS = 64

const OF_THE_SYSTEM =
  /^(\/(bin|boot|dev|etc|lib\w*|nix|proc|sbin|snap|sys|usr|var\/(cache|lib|log)|Applications|Library|System)|[a-z]:\\(Windows|Program Files[^\\]*|ProgramData))([/\\]|$)|^\/(opt|var|run)$/i

/** The home folder's hidden folders have caches and credentials. */
function isData(folder: string, workspace: string): boolean {
  const home = realPath(homedir())
  if (isTooWide(folder, home) || isWithin(folder, workspace) || folder === realPath(tmpdir())) return false
  const isOfPrograms = isWithin(home, folder)
    ? /^(\.|(Library|AppData)([/\\]|$))/.test(relative(home, folder))
    : OF_THE_SYSTEM.test(folder)
  return !isOfPrograms && !DEPENDENCY_FOLDERS.has(basename(folder)) && inspectIfAllowed(folder)?.isDirectory() === true
}

function targetsOfLinks({ history, snapshot }: Engine, roots: string[]): string[] {
  const inside = new Trees(roots)
  const leading = snapshot.links
    .values()
    .filter(({ path, name }) => inside.holds(path) && !DEPENDENCY_FOLDERS.has(name))
    .filter(({ prefix, target }) => target !== undefined && !inside.holds(resolve(prefix, target)))
    .take(MOST_LINKS)
  const targets = leading.flatMap(({ path }) => unless(['EACCES'], () => [realPath(path)]) ?? [])
  return outermost(targets.filter((folder) => !inside.holds(folder) && isData(folder, history.workspace.path)))
}

/**
 * Brings the list up to date from the snapshot, which has to be so itself. Returns the folders that are covered for a call
 * under `sandbox`, and those of them that have yet to be scanned.
 */
export function findLinkedFolders(engine: Engine, limits: Limits, sandbox: Sandbox): { linked: string[]; unscanned: string[] } {
  const { history } = engine
  const known = new Map(linkedFoldersOf(history).map((each) => [each.path, each]))
  const targets = limits.staysInside ? [] : targetsOfLinks(engine, engine.rootsFor([limits]))
  const unscanned: string[] = []
  const all = targets.flatMap((path) => {
    const last = known.get(path)
    // Measuring a large folder takes long, so that is tried again only once a day.
    if (last && Date.now() - (last.wasTooLarge ?? Infinity) < DAY_MS) return last
    if (!mightReach(sandbox, path)) return []
    if (!isAtMost(path, LARGEST_OUTER_ROOT, limits.skip, history.monitor)) return { path, wasTooLarge: Date.now() }
    unscanned.push(path)
    return { path }
  })
  if (JSON.stringify(all) !== JSON.stringify([...known.values()])) saveLinkedFolders(history, all)
  const linked = all.filter(({ path, wasTooLarge }) => !wasTooLarge && mightReach(sandbox, path)).map(({ path }) => path)
  return { linked, unscanned }
}
