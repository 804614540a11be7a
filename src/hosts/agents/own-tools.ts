/**
 * Our tools in a terminal agent. The agent's own permissions decide whether one may be called. Our file calls are outside
 * its sandbox, so each call is also bounded here by what the agent itself may write.
 */
import { failure, sentenceOf, TrashError } from '../../base/errors.ts'
import { noteText } from '../../calls/notes.ts'
import { policyOf } from '../../policy/policy.ts'
import type { Service } from '../../service/service.ts'
import { TOOLS } from '../../service/tools.ts'
import type { Answer, BeforeCall, Fields, Serving, ServingTools } from './agent.ts'
import { callerOf } from './caller.ts'
import { agentIn, closeEarlierCalls } from './recording.ts'
import type { Context } from './session.ts'

/** A call's own request names no session, folder or mode. Its hook's event comes first, and does. */
interface Announced {
  context: Context
  event: BeforeCall
  raw: unknown
  /** The agent has asked the user, as a review demands. */
  isReviewed: boolean
}

const UNANNOUNCED =
  'The hooks of safety-trash do not run in this session, so nothing is recorded. Ask the user to run safety-trash status.'
const PLANNING = 'Nothing may be changed in plan mode. Put this into your plan.'
const MOST_IN_LABEL = 50

function labelOf(name: string, { paths, step }: Fields): string {
  const detail = [paths, step].flat().filter((each) => each !== undefined)
  return [name, ...detail.slice(0, MOST_IN_LABEL)].join(' ')
}

export const servesTools = (serving: Serving | undefined): serving is ServingTools =>
  serving !== undefined && 'rightsOf' in serving

export class OwnTools {
  readonly #serving: ServingTools
  readonly #service: Service
  readonly #folders: () => Promise<string[]>
  readonly #announced = new Map<string, Announced>()

  constructor(serving: ServingTools, service: Service, folders: () => Promise<string[]>) {
    this.#serving = serving
    this.#service = service
    this.#folders = folders
  }

  isCalledIn({ tool }: BeforeCall): boolean {
    return TOOLS.some(({ name }) => tool?.name === this.#serving.toolPrefix + name)
  }

  /** It never allows a call, since that would pass over the agent's own question. */
  async announce(context: Context, event: BeforeCall, raw: unknown): Promise<Answer | undefined> {
    const { configuration, sandbox } = await callerOf(context)
    const isRemoval = event.tool?.name === `${this.#serving.toolPrefix}safety_remove`
    const isReviewed = isRemoval && event.canAsk && !configuration.settings.bypass && policyOf(configuration, sandbox).isReviewed
    this.#announced.set(event.id, { context, event, raw, isReviewed })
    return isReviewed ? { decision: 'ask', reason: noteText([sentenceOf(failure('needs-review'))]) } : undefined
  }

  /** Returns the text for the model. @throws an error whose message is for the model. */
  async call(name: string, input: Fields, meta: Fields): Promise<string> {
    const tool = TOOLS.find((each) => each.name === name)
    if (!tool) throw new Error(`There is no tool ${name}.`)
    const id = this.#serving.callIdIn(meta) ?? ''
    const announced = this.#announced.get(id)
    if (!announced) throw new Error(UNANNOUNCED)
    this.#announced.delete(id)
    const { context, event, raw, isReviewed } = announced
    const { sandbox, isPlanning } = await this.#serving.rightsOf({ raw, meta, folders: this.#folders })
    if (isPlanning && !tool.isReadOnly) throw new Error(PLANNING)
    const user = { ...(await callerOf(context)), sandbox }
    const lines = user.configuration.settings.bypass ? [] : await closeEarlierCalls(context, user, event)
    const value = await tool.run(input, {
      service: this.#service,
      caller: agentIn(context, user, id, { name, label: labelOf(name, input) }),
      base: context.cwd,
      review: async () => {
        if (!isReviewed) throw new TrashError('review-unasked')
        return []
      },
    })
    return [...tool.render(value), ...lines.map((line) => noteText([line]))].join('\n')
  }
}
