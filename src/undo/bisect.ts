/** Finds the step after which a command fails, by trying points in a scratch copy. */
import { readFileSync, symlinkSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, resolve } from 'node:path'
import { attempt } from '../base/debug-log.ts'
import { withLocalFile } from '../base/descriptors.ts'
import { TrashError } from '../base/errors.ts'
import { inspectIfAllowed } from '../base/files.ts'
import { ancestors, isWithin } from '../base/paths.ts'
import { makePrivateFolder } from '../base/writing.ts'
import type { Caller } from '../calls/caller.ts'
import type { Engines } from '../calls/engine.ts'
import { historyToLookAt } from '../calls/sources.ts'
import { Node } from '../snapshot/node.ts'
import type { Version } from '../store/model.ts'
import { type Adapter, Copy, type Lacking } from './copy.ts'
import { Past } from './past.ts'
import type { Point } from './points.ts'

export type Outcome = 'passes' | 'fails' | 'unclear'

/** One run of the command. */
export interface Trial {
  copy: Copy
  /** The step after which the copy is. Absent at the good point. */
  step?: number
  isNow: boolean
  /** How many more runs it may take. */
  left: number
}

export interface Bisecting {
  caller: Caller
  good: string
  /** An empty folder. The caller removes it. */
  scratch: string
  run(trial: Trial): Promise<Outcome>
}

export interface Bisected {
  /** With `found`, `steps` has the one step. It has more if the command could not tell for those between. */
  status: 'found' | 'passes-now' | 'fails-at-start' | 'unclear-at-ends'
  good: Point
  steps: number[]
  /** What the copy lacked in any run, which may be why the command failed. */
  lacking: Lacking[]
}

export async function bisect(engines: Engines, { caller, good, scratch, run }: Bisecting): Promise<Bisected> {
  const history = historyToLookAt(engines.store, caller)
  const workspace = history.workspace.path
  const past = new Past(engines.of(history), caller, good)
  // Calls that overlap take turns in the history, so a step may end more than once.
  const ends = past.changes.filter(({ step }, at) => past.changes[at + 1]?.step !== step)
  if (ends.length === 0) throw new TrashError('nothing-since', { name: past.start.name })
  past.addDependencies()
  const folder = folderIn(scratch, workspace)
  const copy = new Copy(history, folder, adapterFor(workspace, folder))
  const lacking = new Map<string, Lacking>()
  // The place of a point is its index in `ends`, and the good point has -1.
  let passing = -1
  let failing = ends.length - 1
  const unclear = new Set<number>()
  const tryAt = (place: number, extraRuns: number = 0): Promise<Outcome> => {
    const end = ends[place]
    const written = history.read(() => copy.write(past.filesBefore(end ? end.id + 1 : past.start.change)))
    for (const each of written.lacking) lacking.set(each.path, each)
    const left = Math.ceil(Math.log2(failing - passing)) - 1 + extraRuns
    return run({ copy, step: end?.step, isNow: place === ends.length - 1, left })
  }
  const result = (status: Bisected['status']): Bisected => ({
    status,
    good: past.start,
    steps: status === 'found' ? [...new Set(ends.slice(passing + 1, failing + 1).map(({ step }) => step))] : [],
    lacking: [...lacking.values()],
  })

  const now = await tryAt(failing, 2)
  if (now !== 'fails') return result(now === 'passes' ? 'passes-now' : 'unclear-at-ends')
  const atStart = await tryAt(passing, 1)
  if (atStart !== 'passes') return result(atStart === 'fails' ? 'fails-at-start' : 'unclear-at-ends')
  for (;;) {
    const open = Array.from({ length: failing - passing - 1 }, (_, n) => passing + 1 + n).filter((place) => !unclear.has(place))
    const middle = open[Math.floor((open.length - 1) / 2)]
    if (middle === undefined) return result('found')
    const outcome = await tryAt(middle)
    if (outcome === 'passes') passing = middle
    else if (outcome === 'fails') failing = middle
    else unclear.add(middle)
  }
}

/** The copy has the workspace's name. A package of a monorepo finds its dependencies in a folder above, and so must the copy. */
function folderIn(scratch: string, workspace: string): string {
  const folder = join(scratch, 'copy', basename(workspace))
  makePrivateFolder(folder)
  const above = ancestors(workspace)
    .map((each) => join(each, 'node_modules'))
    .find(inspectIfAllowed)
  if (above) symlinkSync(above, join(scratch, 'node_modules'), 'junction')
  return folder
}

/** Installers write the project's absolute path into these: scripts that start tools, and what makes Python import the sources. */
const HAS_OWN_PATH = /[/\\](\.?bin|Scripts)[/\\][^/\\]+$|\.(pth|egg-link)$|__editable__[^/\\]*\.py$/
const LARGEST_ADAPTED = 256 << 10

/** Whatever leads into the workspace has to lead into the copy, or the command would run today's code and write there. */
function adapterFor(workspace: string, folder: string): Adapter {
  const moved = (path: string): string => (isWithin(workspace, path) ? folder + path.slice(workspace.length) : path)
  return {
    adapt(path: string, version: Version) {
      const { target, kind, size } = version
      if (target !== undefined) {
        const real = resolve(dirname(path), target)
        const isPortable = !isAbsolute(target) && isWithin(workspace, real)
        return isPortable
          ? undefined
          : { version: { ...(version instanceof Node ? version.toVersion() : version), target: moved(real) } }
      }
      if (!(version instanceof Node) || kind !== 'file' || size > LARGEST_ADAPTED || !HAS_OWN_PATH.test(path)) return undefined
      const text = attempt('reading a script among dependencies', () => withLocalFile(path, (file) => readFileSync(file, 'utf8')))
      if (!text?.includes(workspace) || /[\0\uFFFD]/.test(text)) return undefined
      return { version, bytes: Buffer.from(withPathMoved(text, workspace, folder)) }
    },
  }
}

/** `text` with the path `from` replaced, except where it is only the start of a longer name. */
export function withPathMoved(text: string, from: string, to: string): string {
  return text.replaceAll(from, (found, at: number) => (/[\p{L}\d_.-]/u.test(text.charAt(at + found.length)) ? found : to))
}
