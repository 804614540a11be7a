/** Copies a file before a file tool replaces it, unless it holds only what the agent itself last wrote. */
import type { Context } from '@deepseek-ai/cordis'
import { causeOf } from '../../base/errors.ts'
import { inspect, realPlace, versionOf } from '../../base/files.ts'
import { reachesTrash } from '../../policy/protected.ts'
import type { Entry } from '../../store/journal.ts'
import type { Keeper } from '../../store/keeper.ts'
import type { Reason } from '../../store/records.ts'
import { quoted } from '../../base/text.ts'
import type { Execution, FsTarget } from './dsh.ts'
import { refusalText } from './notes.ts'
import { originOf } from './origin.ts'
import type { Runtime } from './runtime.ts'

interface Writing {
  keeper: Keeper
  /** The version of each file when the call first named it. */
  versions: Map<string, string | undefined>
  copied: Set<string>
}

export class Backups {
  readonly #runtime: Runtime
  readonly #calls = new WeakMap<Execution, Writing>()

  constructor(ctx: Context, runtime: Runtime) {
    this.#runtime = runtime
    const intents = [
      ['fs/write-intent', 'overwritten'],
      ['fs/edit-intent', 'overwritten'],
      ['fs/delete-intent', 'deleted'],
    ] as const
    for (const [event, reason] of intents) {
      // Prepended, because DSH's own listener never passes the event on.
      ctx.on(
        event,
        async (target, exec, next) => {
          if (exec?.callId) await this.#backUp(target, exec, reason)
          return next()
        },
        { prepend: true },
      )
    }
  }

  /** Drops the copies of files that the call left unchanged, and returns the other entries. */
  async settle(exec: Execution): Promise<Entry[]> {
    const writing = this.#calls.get(exec)
    if (!writing) return []
    const { keeper, versions } = writing
    const entries = await keeper.settle()
    for (const [path, before] of versions) {
      const after = versionOf(path)
      // A write of the very same bytes kept nothing, so they are still the user's.
      const isStillTheUsers = writing.copied.has(path) && !entries.some((entry) => entry.path === path)
      if (after !== before && !isStillTheUsers) this.#runtime.leftByTools.set(path, { journal: keeper.journal, version: after })
    }
    return entries
  }

  async #backUp(target: FsTarget, exec: Execution, reason: Reason): Promise<void> {
    const { adapter } = this.#runtime
    const named = adapter.isRemote(exec.agent) ? undefined : adapter.pathOf(target, exec.agent)
    if (named === undefined) return
    const path = realPlace(named)
    const version = versionOf(path)
    try {
      const trash = await this.#runtime.trashOf(exec.agent?.session)
      if (trash.settings.bypass) return
      const policy = trash.policy(adapter.sandboxOf(exec.agent))
      if (reachesTrash({ place: path, depth: 'file' }, policy)) {
        throw new Error(`${quoted(path)} belongs to the trash, which only the user may change`)
      }
      if (policy.unprotected.holds(path)) return

      const writing = this.#calls.get(exec) ?? { keeper: trash.keeper(originOf(exec)), versions: new Map(), copied: new Set() }
      this.#calls.set(exec, writing)
      if (!writing.versions.has(path)) writing.versions.set(path, version)
      const left = this.#runtime.leftByTools.get(path)
      const isTheAgents = reason === 'overwritten' && left?.journal === trash.journal && left.version === version
      // A patch announces each file twice.
      if (isTheAgents || writing.copied.has(path) || !inspect(path)?.isFile()) return
      writing.copied.add(path)
      await writing.keeper.copy([path], reason)
    } catch (error) {
      // A new file loses nothing, so a broken trash does not stand in its way.
      if (version === undefined && (error as NodeJS.ErrnoException).code) return
      throw new Error(refusalText(`${causeOf(error)}. Tell the user.`), { cause: error })
    }
  }
}
