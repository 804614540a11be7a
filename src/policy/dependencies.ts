/** The dependency folders that a command's package managers will change. Scans leave those out unless a call names them. */
import { dirname, join, resolve } from 'node:path'
import { inspectIfAllowed, realPath, realPlace, repositoryTop } from '../base/files.ts'
import { ancestors, isWithin } from '../base/paths.ts'
import { isKnown, type Named, type SimpleCommand, textsOf } from '../command/reading.ts'
import { toolUseOf } from '../command/tools.ts'
import type { Policy } from './policy.ts'
import { mightReach } from './sandbox.ts'

/** A package manager that is started like this only prints, edits the project's own files, or works somewhere else. */
const LEAVES_THEM_ALONE =
  /^\S+ (-v|pkg|version|lock)( |$)| (-[gh]|--(global|dry-run|help|version|package-lock-only|lockfile-only))( |$)/

const has = (folder: string, name: string): boolean => inspectIfAllowed(join(folder, name)) !== undefined

/** The packages of a monorepo share the folder at its top. */
function nodeModulesFor(cwd: string, { workspace }: Policy): string[] {
  const top = repositoryTop(cwd) ?? (isWithin(workspace, cwd) ? workspace : cwd)
  const packages = [cwd, ...ancestors(cwd)].filter((folder) => isWithin(top, folder) && has(folder, 'package.json'))
  return (packages.length > 0 ? packages : [cwd]).map((folder) => join(folder, 'node_modules'))
}

/** The one that the program lies in, as in `.venv/bin/pip`, or else those of the usual names. */
function virtualenvsFor({ words: [program], cwd }: SimpleCommand): string[] {
  const own = dirname(dirname(resolve(cwd, program?.text ?? '')))
  const isVirtualenv = (folder: string): boolean => has(folder, 'pyvenv.cfg')
  return isVirtualenv(own) ? [own] : ['.venv', 'venv', 'env'].map((name) => join(cwd, name)).filter(isVirtualenv)
}

function foldersOf(command: SimpleCommand, policy: Policy): string[] {
  const use = isKnown(command.cwd) ? toolUseOf(command) : undefined
  if (use?.kind === 'makes-virtualenv') return use.folders.map((folder) => resolve(command.cwd, folder))
  if (use?.kind !== 'installs' || LEAVES_THEM_ALONE.test(textsOf(command.words).join(' '))) {
    return []
  }
  if (use.isNode) return nodeModulesFor(realPath(command.cwd), policy)
  return use.names.includes('.venv') ? virtualenvsFor(command) : []
}

export function dependenciesOf(commands: SimpleCommand[], policy: Policy): Named[] {
  const folders = new Set(commands.flatMap((command) => foldersOf(command, policy)))
  // A link is replaced by some package managers, and followed by others.
  const places = [...folders].flatMap((folder) => [realPlace(folder), realPath(folder)])
  return [...new Set(places)]
    .filter((path) => mightReach(policy.sandbox, path) && !policy.unprotected.holds(path))
    .map((path) => ({ path, kind: 'overwrite', effort: 'small', isDependencies: true }))
}
