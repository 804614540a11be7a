/**
 * The table of methods: those that run in the host, joined with those that run in a thread. Adding a method is adding an
 * entry to one of the two. The browser's types are inferred from the table.
 */
import * as v from 'valibot'
import { logFailure } from '../base/debug-log.ts'
import { realPath } from '../base/files.ts'
import { SHELLS } from '../command/reading.ts'
import { REVIEW_FILTERS } from '../policy/review/view.ts'
import { openOnDesktop } from './desktop.ts'
import { diskOf } from './disk.ts'
import { flag, inHost, inSession, natural, planQuestion, query, recordOf, text, texts, upTo } from './method.ts'
import { GUARD_ANSWERS } from './questions.ts'
import { inheritSettings, ownerOf, promoted, removeAllowedScript, save, showSettings, tryCommand } from './settings.ts'
import { statusOf } from './status.ts'
import { THREAD_METHODS } from './thread-methods.ts'

const owner = { session: v.optional(text), workspace: v.optional(v.pipe(v.string(), v.regex(/^w\d+$/))) }
const versionAt = v.optional(v.object({ version: natural, path: text, moment: natural }))
const diffSource = v.variant('of', [
  v.object({ of: v.literal('versions'), path: text, before: versionAt, after: versionAt }),
  v.object({ of: v.literal('entry'), ref: text }),
  v.object({ of: v.literal('plan'), path: text, row: text, ...planQuestion }),
])

export const METHODS = {
  ...THREAD_METHODS,

  /** Answers once something has changed since `revision`, or after a while. */
  watch: inHost({ revision: v.number() }, async ({ host, watcher, signal }, { revision }) => {
    host.reviews.noteBrowser()
    await watcher.waitAfter(revision, [signal, host.signal])
    return { revision: host.service.revisions.current }
  }),
  status: inHost(inSession, statusOf),
  /** Records what the user has changed meanwhile. */
  scan: inHost(inSession, async ({ host, watcher }, { session }) => {
    if (!host.isRemote(session)) await watcher.scan(await host.userIn(session))
  }),
  diff: inHost({ ...inSession, source: diffSource, page: natural }, async ({ host }, { session, source, page }) => {
    const caller = await host.userIn(session)
    const shown = await (source.of === 'plan'
      ? host.service.ask('planDiff', { ...source, caller, page })
      : host.service.ask('diffPage', { caller, source, page }))
    return { ...shown, lines: await host.service.ask('colourLines', { lines: shown.lines, path: shown.path }) }
  }),
  /** Stops the session's running turn. */
  stop: inHost(inSession, ({ host }, { session }) => host.stop(session)),
  turnStart: inHost({ ...inSession, turn: text }, ({ host }, { session, turn }) => host.turnStart(session, turn)),
  /** Opens the session's trash folder in the file manager. */
  reveal: inHost(inSession, async ({ host }, { session }) => {
    const folder = await host.service.ask('createSessionFolder', { caller: await host.userIn(session) })
    try {
      await openOnDesktop(folder)
      return { folder, isOpen: true }
    } catch (error) {
      logFailure('opening the file manager', error)
      return { folder, isOpen: false }
    }
  }),

  /** The disk that the store is on. */
  disk: inHost({}, ({ host }) => diskOf(host.service.levels.storeHome)),
  forget: inHost({ ...inSession, workspaces: texts }, async ({ host }, { session, workspaces }) => {
    const caller = await host.userIn(session)
    return host.service.replacing(workspaces, () => host.service.ask('forgetWorkspaces', { caller, workspaces }))
  }),
  repair: inHost({ ...inSession, workspace: text }, async ({ host }, { session, workspace }) => {
    const caller = await host.userIn(session)
    return host.service.replacing([workspace], () => host.service.ask('repairWorkspace', { caller, workspace }))
  }),

  reviewRows: inHost(
    { review: text, offset: natural, limit: upTo(1000), query, only: v.optional(v.picklist(REVIEW_FILTERS)), toggled: texts },
    ({ host }, { review, toggled, offset, limit, ...filter }) => ({
      offset,
      ...host.reviews.get(review).review.tree.rows(filter, new Set(toggled), offset, limit),
    }),
  ),
  reviewKeep: inHost(
    { review: text, path: v.optional(text), typed: v.optional(text), name: v.optional(text), isKept: v.boolean() },
    ({ host }, { review, ...choice }) => host.reviews.keep(review, choice),
  ),
  reviewAnswer: inHost({ review: text, isConfirmed: v.boolean() }, ({ host: { reviews } }, { review, isConfirmed }) =>
    reviews.answer(reviews.get(review).review.id, isConfirmed ? 'yes' : 'no'),
  ),
  guardAnswer: inHost({ question: text, answer: v.picklist(GUARD_ANSWERS) }, ({ host }, { question, answer }) =>
    host.questions.settle(question, answer, host.service.levels.storeHome),
  ),

  workspaces: inHost({ session: v.optional(text) }, async ({ host }, input) => {
    const { workspaces } = host.service
    for (const path of host.folders()) workspaces.claim(realPath(path))
    // A session that has no workspace yet is a normal case. None is marked then.
    const current = await ownerOf(host, input).catch(() => undefined)
    return workspaces.all().map(({ id, path }) => ({ id, path, isCurrent: id === current?.workspace }))
  }),
  settings: inHost(owner, showSettings),
  /** `changes` are by field, as typed, and are checked as settings. A null resets the field to what is inherited. */
  saveSettings: inHost({ ...owner, changes: recordOf(v.unknown()), isConfirmed: flag }, async ({ host }, input) => {
    const saver = await ownerOf(host, input)
    return save(host.service, host.service.levels.with(saver, input.changes), saver, input.isConfirmed)
  }),
  /** Moves the session's own settings to its workspace. */
  promoteSettings: inHost({ ...inSession, isConfirmed: flag }, async ({ host }, input) => {
    const saver = await ownerOf(host, input)
    return save(host.service, promoted(host.service.levels, saver), saver, input.isConfirmed)
  }),
  /** For a new session that takes the place of `parent`. */
  inheritSettings: inHost({ ...inSession, parent: text }, async ({ host }, { session, parent }) => {
    const { levels, workspaces, revisions } = host.service
    await host.carryOver?.(session, parent)
    const { configuration } = await host.userIn(session)
    inheritSettings(levels, { workspace: workspaces.claim(configuration.workspace).id, session }, parent)
    revisions.announce()
  }),
  removeAllowedScript: inHost({ ...owner, file: text, name: v.optional(text) }, removeAllowedScript),
  tryCommand: inHost({ ...owner, command: text, shell: v.picklist(SHELLS) }, tryCommand),
}

type Methods = typeof METHODS

/** The names that a browser can call. */
export type Method = { [Name in keyof Methods]: Methods[Name] extends { input: object } ? Name : never }[keyof Methods]
export type Input<Name extends Method> = v.InferInput<Methods[Name]['input']>
export type Output<Name extends Method> = Awaited<ReturnType<Methods[Name]['run']>>
