/** Works out what a command says it will write, directly or through the scripts that it runs. It changes nothing. */
import { dirname, join, resolve, sep } from 'node:path'
import { logFailure } from '../base/debug-log.ts'
import { inspect, inspectIfAllowed, realPath, realPathIfAllowed, repositoryTop } from '../base/files.ts'
import { ancestors, pathKey } from '../base/paths.ts'
import { worktreeAt, worktreesOf } from '../base/worktrees.ts'
import {
  type Claims,
  type Effect,
  type FolderClaim,
  GIT_WRITES,
  isKnown,
  type Reading,
  type Script,
  type SimpleCommand,
  somethingBeside,
  sparesFolder,
  targetOf,
  type Word,
  type Write,
} from '../command/reading.ts'
import { Files } from '../command/scripts/files.ts'
import { INSTALL_SCRIPTS, packageAt } from '../command/scripts/packages.ts'
import { type GitUse, isOtherWork, outputsOf, type ToolUse, toolUseOf, worktreeUseIn } from '../command/tools.ts'
import { type Reach, Resolver } from './reach.ts'

/** For one command, with all that it runs. */
const MOST_COMMANDS = 300

/** `reaches` are those of the reading's effects. It never throws: with fewer claims, a call still owns what it changes. */
export async function claimsOf(reading: Reading, reaches: Reach[]): Promise<Claims> {
  const collector = new Collector()
  try {
    const all = await collector.addReading(reading, reaches)
    await collector.addLaunched(reading)
    for (const script of reading.scripts) await collector.addScript(script)
    collector.narrowIfOtherWork()
    collector.claims.isComplete = !reading.writesUnnamed && all.every(({ isExact }) => isExact) && !dependOnEachOther(all)
  } catch (error) {
    logFailure('finding what a command names', error)
  }
  return collector.claims
}

/**
 * Targets are looked up before the command starts, but one part of it can change what another part's target means. A glob may
 * match a new file. After `rmdir d`, `cp a d` writes `d` and not `d/a`. After `mv link m`, a write to `m` goes through the link.
 */
function dependOnEachOther(parts: Reach[]): boolean {
  if (parts.length < 2) return false
  if (parts.some(({ effect }) => effect.targets.some(({ glob }) => glob !== undefined))) return true
  const placesOf = ({ hits }: Reach): string[] => [...new Set(hits.map(({ place }) => pathKey(place)))]
  const changes = parts.filter(changesFolderOrLink).flatMap((part) => placesOf(part).map((place) => ({ part, place })))
  const changesAt = Map.groupBy(changes, ({ place }) => place)
  const isChangedByOther = (own: Reach, place: string): boolean =>
    [place, ...ancestors(place)].some((path) => changesAt.get(path)?.some(({ part }) => part !== own))
  return changes.length > 0 && parts.some((part) => placesOf(part).some((place) => isChangedByOther(part, place)))
}

function changesFolderOrLink({ effect: { kind, depth, into, targets } }: Reach): boolean {
  // A deletion that is sure to take its whole target also claims all that is later made in its place.
  if (kind === 'delete') return depth === 'empty' || depth === 'some'
  return into !== undefined && targets.some(({ text }) => !inspectIfAllowed(text)?.isFile())
}

/** In a script, a path with a hole would claim its whole folder, and with that whatever the user saves there meanwhile. */
const isSpelledOut = ({ targets }: Effect): boolean => targets.every((target) => isKnown(target.text))

class Collector {
  readonly claims: Claims = { paths: [], folders: [], scripts: [], workedIn: [], isComplete: false }
  readonly #resolver = new Resolver()
  readonly #files = new Files()
  #commands = 0
  #hasOtherWork = false
  /** The folders of formatters that only lay files out. */
  readonly #laidOut: FolderClaim[] = []
  /** The folders of packages that have install scripts. */
  readonly #installed = new Set<FolderClaim>()

  /**
   * Where the command also does other work, such as tests, a formatter or an install claims less. It would otherwise claim
   * all that the user saves while that work runs.
   */
  narrowIfOtherWork(): void {
    if (!this.#hasOtherWork) return
    for (const claim of this.#laidOut) claim.isLayout = true
    this.claims.folders = this.claims.folders.filter((claim) => !this.#installed.has(claim))
  }

  async addScript({ file, language, text, cwd, reading }: Script): Promise<void> {
    this.#workIn(cwd)
    // Of a package or a Makefile, only the part that runs may speak for a change.
    const isWhole = file !== undefined && (language !== 'bash' || !/(\.json|file)$/i.test(file))
    if (isWhole && !this.claims.scripts.includes(file)) this.claims.scripts.push(file)
    if (language === 'program') this.#addGit(worktreeUseIn(text, cwd))
    const spelledOut = { ...reading, effects: reading.effects.filter(isSpelledOut), writes: reading.writes.filter(isSpelledOut) }
    await this.addReading(spelledOut, undefined, language !== 'program')
    await this.addLaunched(reading)
  }

  async addLaunched({ launched: { effects, writes } }: Reading): Promise<void> {
    for (const write of [...effects, ...writes].filter(isSpelledOut)) await this.#addWrite(write)
  }

  /**
   * Returns the reaches of all that the reading itself names. `reaches` are those of its effects, if they are known already.
   * Edits are told from replacements only with `isShell`, since a program may have read what it writes.
   */
  async addReading(reading: Reading, reaches?: Reach[], isShell: boolean = true): Promise<Reach[]> {
    const all = [...(reaches ?? [])]
    for (const reach of all) this.#addReach(reach)
    for (const effect of reaches ? [] : reading.effects) all.push(await this.#addWrite(effect))
    for (const { effect, hits } of isShell ? all.filter((reach) => reach.effect.kind === 'overwrite') : []) {
      const paths = (this.claims[effect.isEdit ? 'edited' : 'replaced'] ??= [])
      for (const { place } of hits) paths.push(place)
    }
    for (const write of reading.writes) all.push(await this.#addWrite(write))
    for (const command of reading.writesUnnamed ? reading.commands : []) {
      if (isKnown(command.cwd) && ++this.#commands <= MOST_COMMANDS) await this.#addCommand(command)
    }
    return all
  }

  async #addWrite(write: Write): Promise<Reach> {
    const reach = await this.#resolver.reachOf(write)
    this.#addReach(reach, write.type)
    return reach
  }

  #addReach({ effect, hits }: Reach, type: FolderClaim['type'] = effect.kind === 'delete' ? 'deleted' : undefined): void {
    // What git writes is told by its index.
    if (effect.isRepositoryWide && effect.kind === 'overwrite') return
    for (const { place, stats, depth, isIfEmpty } of hits) {
      if (isIfEmpty || (stats?.isDirectory() && depth === 'file')) continue
      if (depth === 'some' || (stats?.isDirectory() && sparesFolder(depth))) this.claims.folders.push({ path: place, type })
      else this.claims.paths.push(place)
    }
  }

  async #addCommand(command: SimpleCommand): Promise<void> {
    const use = toolUseOf(command)
    this.#hasOtherWork ||= isOtherWork(command)
    if (use ? use.kind !== 'git' : isOtherWork(command)) this.#workIn(command.cwd)
    if (use) await this.#addUse(use, command.cwd)
    await this.#addSomeOf(outputsOf(command), command.cwd)
  }

  #workIn(folder: string | undefined): void {
    const real = folder !== undefined && isKnown(folder) ? realPathIfAllowed(folder) : undefined
    if (real !== undefined && !this.claims.workedIn.includes(real)) this.claims.workedIn.push(real)
  }

  #addGit(use: GitUse | undefined): void {
    if (!use) return
    const { writes, cwd, gitDir, worktrees: named } = use
    const { claims } = this
    claims.git = GIT_WRITES.findLast((each) => each === writes || each === claims.git)
    this.#workIn(cwd)
    this.#workIn(gitDir)
    const start = gitDir ?? cwd
    const worktree = isKnown(start) && (writes === 'files' || named) ? worktreeAt(realPath(start)) : undefined
    // It writes all over its worktree, also from a subfolder.
    if (writes === 'files') this.#workIn(worktree?.top)
    if (!worktree || !named) return
    const tops = worktreesOf(worktree.common)
      .slice(1)
      .flatMap(({ top }) => top ?? [])
    claims.worktrees = { ...claims.worktrees, [worktree.common]: tops }
    // Git also knows a worktree by the end of its path.
    const means = (top: string, { text, glob }: Word): boolean =>
      !isKnown(text) || glob !== undefined || top === realPath(resolve(cwd, text)) || top.endsWith(join(sep, text))
    for (const top of tops) if (named.some((word) => means(top, word))) this.#workIn(top)
  }

  async #addSomeOf(words: Word[], cwd: string, type?: FolderClaim['type']): Promise<void> {
    const targets = words.map((word) => targetOf(cwd, word))
    if (targets.length > 0) await this.#addWrite({ kind: 'overwrite', source: '', depth: 'some', targets, type })
  }

  async #addUse(use: ToolUse, cwd: string): Promise<void> {
    switch (use.kind) {
      case 'formats': {
        // It matches patterns itself. An operand that is no path is the value of an option.
        const paths = use.operands.flatMap(({ text }) => {
          const pattern = { text: text.replace('{', '*'), glob: text }
          if (/[*{]|\.\.\.$/.test(text) || !isKnown(text)) return { text: somethingBeside(pattern) }
          return inspect(resolve(cwd, text)) ? { text } : []
        })
        const first = this.claims.folders.length
        await this.#addSomeOf(paths.length > 0 ? paths : [{ text: '.' }], cwd, 'modified')
        if (use.isLayout) this.#laidOut.push(...this.claims.folders.slice(first))
        return
      }
      case 'installs': {
        const found = use.isNode ? packageAt({ files: this.#files }, cwd) : undefined
        const folder = found ? dirname(found.file) : cwd
        this.claims.folders.push({ path: realPath(repositoryTop(cwd) ?? folder), names: use.names })
        if (!INSTALL_SCRIPTS.some((name) => found?.scripts.has(name))) return
        const whole = { path: realPath(folder) }
        this.claims.folders.push(whole)
        this.#installed.add(whole)
        return
      }
      case 'makes-virtualenv':
        return this.#addSomeOf(
          use.folders.map((text) => ({ text })),
          cwd,
        )
      case 'patches':
        return this.#addSomeOf([{ text: '.' }], cwd)
      case 'git':
        return this.#addGit(use)
    }
  }
}
