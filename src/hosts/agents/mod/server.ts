/**
 * Answers the mod, in the session's process. Whoever asks here acts as the user. The only way in is the pipe from Claude
 * Code, which lets mods call this tool and never the model. So there is no socket or secret that a command could find.
 */
import type { Implementation, Tool } from '@modelcontextprotocol/server'
import * as v from 'valibot'
import { logFailure } from '../../../base/debug-log.ts'
import { causeOf, failureIn } from '../../../base/errors.ts'
import { byName, clipped, printable } from '../../../base/text.ts'
import { text } from '../../../service/method.ts'
import { TerminalTurns } from '../../../service/terminal-turns.ts'
import type { Line } from '../../../views/history-text.ts'
import { assertUser } from '../../cli/agent.ts'
import { briefly } from '../between-calls.ts'
import { callerOf } from '../caller.ts'
import { claude } from '../claude.ts'
import { answerTo } from '../events.ts'
import type { ServiceRunner } from '../service-runner.ts'
import { type Context, contextOf, leaseIdOf } from '../session.ts'
import { historyPage } from './history-pages.ts'
import { MOD_TOOL, type Reply, type Request, type Screen } from './messages.ts'
import type { Action, Viewer } from './page.ts'
import { offerAfterRewind, takeBackPage } from './take-back-pages.ts'

const prompt = v.object({ id: text, text: v.string() })
const common = { session: text, project: text, isAtWork: v.boolean() }
const REQUEST: v.GenericSchema<Request> = v.variant('kind', [
  v.object({ ...common, kind: v.literal('history') }),
  v.object({ ...common, kind: v.literal('take-back'), prompts: v.array(prompt), rewound: v.optional(prompt) }),
  v.object({ ...common, kind: v.literal('press'), action: text }),
  v.object({ ...common, kind: v.literal('rewound'), prompt }),
  v.object({
    ...common,
    kind: v.literal('call'),
    id: text,
    state: v.picklist(['starts', 'rejected', 'stopped']),
    time: v.number(),
  }),
])

const LONGEST_LINE = 2000

const safe = <Each extends Line>(line: Each): Each => ({
  ...line,
  text: clipped(printable(line.text), LONGEST_LINE),
  tail: line.tail && printable(line.tail),
})

/** The mod's tool, for a client that is known to keep it from its model. Others load Claude Code's plugins too. */
export function modToolsFor(client: Implementation | undefined): Tool[] {
  const { serving, setup } = claude
  const isKnown = client && client.name === serving?.client && byName(client.version, setup.plugin?.oldestVersion ?? '') >= 0
  const description = 'Draws /history and /take-back for the user.'
  return isKnown ? [{ name: MOD_TOOL, description, inputSchema: { type: 'object' }, _meta: { ui: { visibility: ['app'] } } }] : []
}

export class ModServer {
  readonly #runner: ServiceRunner
  /** The latest screen, and its actions by their ids. */
  #shown: Screen<Action> | undefined
  #actions = new Map<string, Action>()
  /**
   * A command of the agent's can start a process like this one, which must then have no more authority than the command line.
   * Once this process has been seen outside all of the agent's calls, it is known to be the user's.
   */
  #isUsers = failureIn(assertUser) === undefined

  constructor(runner: ServiceRunner) {
    this.#runner = runner
  }

  /** Returns a reply as JSON. @throws if `input` is no request of the mod's, or cannot be answered at all. */
  async answer(input: unknown): Promise<string> {
    const request = v.parse(REQUEST, input)
    const { session, project } = request
    const given = { agent: claude, runner: this.#runner, home: this.#runner.service.levels.storeHome, time: Date.now() }
    const context = contextOf({ kind: 'other', session, project, cwd: project }, given)
    if (request.kind === 'call') return JSON.stringify(await this.#noteCall(context, request))

    if (!this.#isUsers) assertUser()
    this.#isUsers = true
    const viewer = await this.#viewerOf(context, request.isAtWork)
    const { service, caller } = viewer
    if (request.kind === 'rewound') {
      return JSON.stringify({ note: await offerAfterRewind(viewer, request.prompt) } satisfies Reply)
    }
    if (request.kind === 'press') return this.#send(await this.#press(viewer, request.action))
    // That finds what the user has saved meanwhile, and what an interrupted call did.
    if (!caller.configuration.settings.bypass) await briefly(context, () => service.ask('refresh', { caller }))
    return this.#send(await (request.kind === 'history' ? historyPage() : takeBackPage(request.prompts, request.rewound))(viewer))
  }

  /** The mod knows exactly whether its own session is at work, also after Esc. */
  async #viewerOf(context: Context, isAtWork: boolean): Promise<Viewer> {
    const { service } = this.#runner
    const { id, workspace } = context.session
    const others = new TerminalTurns(context.home, workspace).running.filter((session) => session !== id)
    const running = isAtWork ? [...others, id] : others
    return { service, caller: await callerOf(context), revision: service.revisions.current, running }
  }

  async #press(viewer: Viewer, id: string): Promise<Reply<Action>> {
    const action = this.#actions.get(id)
    const shown = this.#shown
    // As after this process was started again.
    if (!shown) return historyPage()(viewer)
    // The press was meant for an earlier screen.
    if (!action) return { screen: shown }
    // A second press of the same button does nothing.
    this.#actions.clear()
    try {
      return await action(viewer)
    } catch (error) {
      logFailure('answering the mod', error)
      const head = [...shown.head.filter(({ style }) => style !== 'removed'), { text: causeOf(error), style: 'removed' as const }]
      return { screen: { ...shown, head } }
    }
  }

  #send({ screen, note, rewindTo }: Reply<Action>): string {
    const actions = new Map<string, Action>()
    const prefix = crypto.randomUUID().slice(0, 8)
    const idOf = (action: Action): string => {
      const id = `${prefix}-${actions.size}`
      actions.set(id, action)
      return id
    }
    const sent: Screen | undefined = screen && {
      head: screen.head.map(safe),
      rows: screen.rows.map((row) => ({ ...safe(row), action: row.action && idOf(row.action) })),
      diff: screen.diff,
      buttons: screen.buttons.map((button) => ({ ...button, action: idOf(button.action) })),
      refresh: screen.refresh && idOf(screen.refresh),
    }
    this.#shown = screen
    this.#actions = actions
    return JSON.stringify({ screen: sent, note: note && printable(note), rewindTo } satisfies Reply)
  }

  async #noteCall(context: Context, { id, state, time }: Request & { kind: 'call' }): Promise<Reply> {
    const { files, session } = context
    const call = files.calls.find((each) => each.id === id)
    if (!call || call.isJob) return {}
    if (state === 'rejected') {
      await answerTo(context, { kind: 'after-call', id, isRejected: true, cwd: context.cwd })
      return {}
    }
    const caller = await callerOf(context)
    if (state === 'starts') {
      // That ends the scans during the wait.
      files.open({ ...call, hasWaited: false })
      this.#runner.quietCalls.delete(id)
    }
    await this.#runner.service.ask('noteRun', { caller, id: leaseIdOf(session.id, id), state, time })
    return {}
  }
}
