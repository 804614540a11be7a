/** Answers the browser: each method of `Api`, after its input has been checked. */
import { join } from 'node:path'
import { placeOf } from '../actions.ts'
import type { Input, Method, NetStatus, Output, Reply, Report, SettingsOwner, Status } from './api.ts'
import { causeOf, TrashError } from '../base/errors.ts'
import { realPath } from '../base/files.ts'
import { shortPath } from '../base/paths.ts'
import { damageIn } from '../listing.ts'
import type { Owner } from '../settings/levels.ts'
import { teamPolicyOf } from '../settings/team-policy.ts'
import { prepareFolder } from '../store/locations.ts'
import { quoted } from '../base/text.ts'
import type { SessionTrash } from '../trash.ts'
import { verdictOn } from '../policy/verdict.ts'
import type { Runtime } from '../hosts/dsh/runtime.ts'
import { scheduleUpkeep } from '../hosts/dsh/upkeep.ts'
import { act, type OnProgress, undo } from './act.ts'
import { Catalog } from './catalog.ts'
import { openOnDesktop } from './desktop.ts'
import { listChildren } from './folders.ts'
import { INPUTS } from './inputs.ts'
import { lossesOf } from './losses.ts'
import { previewOf } from './preview.ts'
import { promoteSettings, saveSettings, viewSettings } from './settings.ts'

type Handlers = { [Name in Method]: (input: Input<Name>, signal: AbortSignal) => Promise<Output<Name>> }

const MOST_EVENTS = 100
const LONGEST_WAIT_MS = 25_000
/** How often a waiting browser makes the host look for changes by other processes. */
const LOOK_EVERY_MS = 2000

export function installBrowserApi(runtime: Runtime): void {
  const handlers = handlersOf(runtime)
  runtime.adapter.serve(async (payload, signal): Promise<Reply> => {
    const { method, input } = (payload ?? {}) as { method: Method; input: never }
    if (!Object.hasOwn(INPUTS, method)) return { error: 'There is no such method. Reload the page.' }
    try {
      return { output: await runtime.track<unknown>(handlers[method](INPUTS[method](input) as never, signal)) }
    } catch (error) {
      return { error: causeOf(error) }
    }
  })
}

function handlersOf(runtime: Runtime): Handlers {
  const { adapter, changes, levels, reviews, store } = runtime
  const catalog = new Catalog(runtime)
  const progressOf = new Map<string, Status['progress']>()

  async function trashOf(id: string): Promise<SessionTrash> {
    const session = await adapter.findSession(id)
    if (!session) throw new TrashError('DSH does not know this session. Reload the page.')
    return runtime.trashOf(session)
  }

  async function ownerOf({ session, workspace }: SettingsOwner): Promise<Owner> {
    if (session === undefined) return { workspace }
    const { journal } = await trashOf(session)
    return { workspace: journal.workspace.id, session: journal.session }
  }

  /** One at a time for each session, so that a double click cannot undo twice. */
  async function withProgress(
    session: string,
    work: (trash: SessionTrash, onProgress: OnProgress) => Promise<Report>,
  ): Promise<Report> {
    if (progressOf.has(session)) throw new TrashError('The trash is still busy with the last action.')
    progressOf.set(session, undefined)
    try {
      return await work(await trashOf(session), (done, total) => {
        progressOf.set(session, { done, total })
        changes.announce()
      })
    } finally {
      progressOf.delete(session)
      catalog.lookAround(true)
      changes.announce()
    }
  }

  function settingsChanged(): null {
    changes.announce()
    scheduleUpkeep(runtime)
    return null
  }

  return {
    async watch({ revision }, signal) {
      reviews.noteBrowser()
      const timer = setInterval(() => {
        runtime.inBackground('reading the journals', () => store.journals())
        catalog.lookAround()
      }, LOOK_EVERY_MS)
      await changes.after(revision, AbortSignal.any([signal, runtime.signal, AbortSignal.timeout(LONGEST_WAIT_MS)]))
      clearInterval(timer)
      return { revision: changes.revision }
    },

    async status({ session }) {
      const { journal, settings, problems } = await trashOf(session)
      const { own = [], others = [] } = Object.groupBy(reviews.waiting, (waiting) =>
        waiting.journal === journal ? 'own' : 'others',
      )
      const isRemote = adapter.isRemote(adapter.service('agents')?.get(session))
      return {
        count: journal.entries().reduce((count, { state }) => count + Number(state === 'kept'), 0),
        protection: settings.bypass ? 'bypass' : isRemote ? 'remote' : 'on',
        problems: [...problems, ...damageIn(journal)],
        reviews: own.map(({ review }) => review.state),
        reviewsElsewhere: others.length,
        guard: { total: journal.guardEvents.length, events: journal.guardEvents.slice(-MOST_EVENTS).toReversed() },
        losses: lossesOf(journal),
        progress: progressOf.get(session),
        net: settings.net.enabled ? shorten(runtime.nets.statusOf(journal.workspace) ?? {}, journal.workspace.path) : undefined,
      }
    },

    usage: async ({ session }) => catalog.usage(await trashOf(session)),
    list: async (input) => catalog.page(await trashOf(input.session), input),
    refs: async (input) => catalog.refs(await trashOf(input.session), input),

    async children({ session, scope, folder, ...range }) {
      const journals = await catalog.journalsOf(await trashOf(session), scope)
      catalog.show(journals)
      return listChildren(await catalog.finder(), journals, folder, range)
    },

    preview: async ({ ref }) => previewOf(await (await catalog.finder()).find(ref)),

    act: ({ session, action, ...selection }) =>
      withProgress(session, async (trash, onProgress) =>
        act(trash, action, await (await catalog.finder()).expand(selection), onProgress),
      ),

    undo: ({ session, callId }) => withProgress(session, (trash, onProgress) => undo(trash, callId, onProgress)),

    reviewRows: async ({ review, toggled, offset, limit, ...filter }) => ({
      offset,
      ...reviews.get(review).review.tree.rows(filter, new Set(toggled), offset, limit),
    }),

    async reviewKeep({ review, path = '', name, isKept }) {
      const {
        review: { tree },
        journal,
      } = reviews.get(review)
      if (name !== undefined) tree.keepNamed(name)
      else if (!tree.keep(path, isKept) && !tree.keep(placeOf(path.trim(), journal.workspace.path), isKept)) {
        throw new TrashError(`${quoted(path)} is not among what would be deleted.`)
      }
      changes.announce()
      return null
    },

    async reviewAnswer({ review, isConfirmed }) {
      reviews.get(review).answer(isConfirmed)
      return null
    },

    async reveal({ session }) {
      const trash = await trashOf(session)
      await prepareFolder(trash.journal, trash.folder)
      const folder = join(trash.folder, 'files')
      return { folder, error: await openOnDesktop(folder).then(() => undefined, causeOf) }
    },

    async workspaces() {
      for (const { path } of adapter.service('workspaceRegistry')?.list() ?? []) store.workspaces.claim(realPath(path))
      return store.workspaces.all()
    },

    async settings(input) {
      const trash = input.session === undefined ? undefined : await trashOf(input.session)
      return {
        ...viewSettings(levels, await ownerOf(input)),
        folder: trash?.folder,
        team: trash && { mode: trash.team.mode, rules: trash.team.rules.length },
      }
    },

    async saveSettings(input) {
      saveSettings(levels, await ownerOf(input), input.changes)
      return settingsChanged()
    },

    async tryCommand({ command, shell, ...input }) {
      const owner = await ownerOf(input)
      const known = store.workspaces.all()
      // The plugin preset has no workspace, so any will do.
      const workspace = (known.find(({ id }) => id === owner.workspace) ?? known[0])?.path ?? realPath(process.cwd())
      const sandbox = {
        ...adapter.sandboxOf(input.session === undefined ? undefined : adapter.service('agents')?.get(input.session)),
        roots: [workspace],
      }
      const question = { command, shell, cwd: workspace, sandbox, powerShell: runtime.powerShell() }
      const verdict = await verdictOn(question, {
        settings: levels.resolve(owner).settings,
        team: await teamPolicyOf(workspace),
        workspace,
        storeHome: store.home,
      })
      return { ...verdict, targets: verdict.targets.map((target) => ({ ...target, path: shortPath(workspace, target.path) })) }
    },

    async promoteSettings(input) {
      promoteSettings(levels, await ownerOf(input))
      return settingsChanged()
    },
  }
}

function shorten({ coverage, ...status }: NetStatus, workspace: string): NetStatus {
  const short = (paths: string[]): string[] => paths.map((path) => shortPath(workspace, path))
  const gaps = coverage?.gaps.map((gap) => ({ ...gap, examples: short(gap.examples) })) ?? []
  return { ...status, coverage: coverage && { ...coverage, gaps, projects: coverage.projects && short(coverage.projects) } }
}
