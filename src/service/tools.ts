/** The agent's five tools, the same in every host. Each has checked arguments, and a result that is both data and a few lines of text. */
import z from '@deepseek-ai/schemastery'
import { attempt } from '../base/debug-log.ts'
import { placeOf } from '../base/files.ts'
import { Trees } from '../base/paths.ts'
import { quoted } from '../base/text.ts'
import { problemsText } from '../calls/admit.ts'
import type { AgentCaller } from '../calls/caller.ts'
import { PREFIX } from '../calls/notes.ts'
import { PathPatterns } from '../policy/path-patterns.ts'
import { type Policy, policyOf } from '../policy/policy.ts'
import { removablePlace } from '../policy/protected.ts'
import type { Subject } from '../policy/review/review.ts'
import type { Sandbox } from '../policy/sandbox.ts'
import type { TakenBack } from '../undo/take-back.ts'
import { type Line, stepLines } from '../views/history-text.ts'
import { planLines } from '../views/plan-text.ts'
import { listingLines } from '../views/list-text.ts'
import type { ShownChange, ShownStep } from '../views/log.ts'
import { removalResult, removalText, restoreResult, restoreText, resultLines } from '../views/results.ts'
import type { Service } from './service.ts'

/** What a model that has the tools is told once. It is constant, so that no change of settings costs the user their prompt cache. */
export const INSTRUCTIONS =
  'What you change is recorded, and what you delete or overwrite is kept, so deleting frees no disk space. ' +
  'When a file is missing or has lost content, call safety_list before recreating it. To take back a mistake, use safety_rewind. ' +
  `If ${PREFIX} refuses a command, follow its advice or ask the user. Do not work around a refusal.`

/** What a host gives a tool for one call. */
export interface ToolContext {
  service: Service
  /** Its sandbox bounds what the tool changes. */
  caller: AgentCaller
  /** The folder where the session works, which relative paths start from. */
  base: string
  /** Returns the paths that the user keeps. @throws TrashError if the deletion must not go ahead. */
  review(subject: Subject): Promise<string[]>
}

export interface AgentTool<Value = object> {
  name: string
  description: string
  /** As JSON Schema. */
  parameters: { type: 'object'; properties: Record<string, Parameter>; required: string[] }
  isReadOnly: boolean
  /** `input` is as the model gave it. The result is plain JSON. @throws an error whose message is for the model. */
  run(input: unknown, context: ToolContext): Promise<Value>
  render(value: Value): string[]
}

type Parameter = { type: string; description?: string; items?: Parameter }

interface ToolSpec<Args, Value> extends Pick<AgentTool<Value>, 'name' | 'description' | 'render'> {
  /** Each field's description is shown to the model. */
  args: z<never, Args>
  isReadOnly?: boolean
  run(args: Args, context: ToolContext): Promise<Value>
}

/** Paths or ids. */
const TEXTS = z.array(z.string().required()).max(10_000)

function parameterOf({ type, meta: { description }, inner }: z): Parameter {
  return { type, ...(typeof description === 'string' && { description }), ...(inner && { items: parameterOf(inner) }) }
}

function defineTool<Args, Value>({ args, isReadOnly = false, run, ...spec }: ToolSpec<Args, Value>): AgentTool<Value> {
  const fields = Object.entries(args.dict ?? {})
  const names = fields.map(([name]) => name)
  return {
    ...spec,
    isReadOnly,
    parameters: {
      type: 'object',
      properties: Object.fromEntries(fields.map(([name, schema]) => [name, parameterOf(schema)])),
      required: fields.filter(([, schema]) => schema.meta.required).map(([name]) => name),
    },
    async run(input, context) {
      const unknown = Object.keys(input ?? {}).find((name) => !names.includes(name))
      if (unknown !== undefined) throw new Error(`${spec.name} has no argument ${quoted(unknown)}; it takes ${names.join(', ')}`)
      const value = await run(args(structuredClone(input) as never), context)
      // DSH takes only lossless JSON, and a model's API only well-formed text.
      return JSON.parse(JSON.stringify(value, (_key, each) => (typeof each === 'string' ? each.toWellFormed() : each)))
    },
  }
}

const MOST_CHARACTERS = 24_000

/** However many files a step has, its text must not fill the model's context. */
function linesForModel(lines: Line[]): string[] {
  let length = 0
  const shown = lines.map(({ text, tail = '' }) => text + tail).filter((text) => (length += text.length) < MOST_CHARACTERS)
  return shown.length < lines.length ? [...shown, '… The rest is left out. Ask for one path.'] : shown
}

const removeTool = defineTool({
  name: 'safety_remove',
  description:
    'Delete files, folders or links by moving them to the trash. It frees no disk space. Use it when a shell deletion is refused.',
  args: z.object({
    paths: TEXTS.min(1).required().description('Literal paths, absolute or relative to the working directory. No globs.'),
  }),
  async run({ paths }: { paths: string[] }, { service, caller, base, review }) {
    const { configuration, sandbox } = caller
    if (configuration.settings.bypass) {
      throw new Error('The user has turned the trash off (bypass), so nothing was removed. Delete with the shell.')
    }
    if (configuration.problems.length > 0) throw new Error(problemsText(configuration))
    const policy = policyOf(configuration, sandbox)
    const targets = policy.isReviewed ? reviewable(paths, base, policy) : []
    const spared = targets.length > 0 ? await review({ targets, searches: [], unknown: [] }) : []
    const { removals, ended } = await service.ask('remove', { caller, paths, base })
    const { lines } = await service.ask('putBackSpared', { caller, ended, spared })
    const back = new Trees(spared)
    return { results: removals.filter(({ place = '' }) => !back.holds(place)).map(removalResult), notes: lines }
  },
  render: ({ results, notes }) => [...resultLines(results, removalText), ...notes],
})

/** A path that will be turned down anyway needs no review. */
function reviewable(paths: string[], base: string, policy: Policy): Subject['targets'] {
  const places = paths.flatMap((typed) => attempt('looking at a path to remove', () => removablePlace(typed, base, policy)) ?? [])
  return places.filter((path) => !policy.unprotected.holds(path)).map((path) => ({ path, depth: 'tree' }))
}

const listTool = defineTool({
  name: 'safety_list',
  description:
    'List the files and folders that were deleted or overwritten in this workspace and kept in the trash, newest first. ' +
    'Call it first when a file is missing or has lost content.',
  args: z.object({
    query: z.string().description('Part of a path, or a pattern such as *.log.'),
    limit: z.natural().min(1).max(1000).default(30).description('Default 30.'),
  }),
  isReadOnly: true,
  run: ({ query, limit }, { service, caller, base }) => service.ask('list', { caller, query, limit, base }),
  render: (listing) => listingLines(listing),
})

const NOT_FOUND = ['no-such-entry', 'nothing-kept']

const restoreTool = defineTool({
  name: 'safety_restore',
  description:
    'Bring deleted or overwritten files back from the trash, by original path or by id from safety_list. ' +
    'If the name is taken, the file comes back as "name (restored-1).ext".',
  args: z.object({
    ids: TEXTS.description('For an exact version.'),
    paths: TEXTS.description('Each as it was before its latest loss. A folder means all under it.'),
    replace: z.boolean().description('Restore in place, and move what has the name to the trash.'),
  }),
  async run({ ids, paths, replace }, { service, caller, base }) {
    if (ids.length + paths.length === 0) throw new Error('Give ids or paths. safety_list shows both.')
    const restored = await service.ask('restore', { caller, ids, paths, replace, base })
    const results = restored.map((each) => {
      const result = restoreResult(each, base)
      return NOT_FOUND.includes(each.failure?.code ?? '') ? { ...result, error: `${result.error}; see safety_list` } : result
    })
    return { results }
  },
  render: ({ results }) => resultLines(results, restoreText),
})

/** A diff would show the agent what its host keeps it from reading. */
function withoutUnreadable(step: ShownStep, { unreadable = [] }: Sandbox): ShownStep {
  const hidden = new PathPatterns(unreadable)
  const isHidden = ({ path, from = path }: ShownChange): boolean => hidden.holds(path) || hidden.holds(from)
  return { ...step, changes: step.changes.map((change) => (isHidden(change) ? { ...change, diff: undefined } : change)) }
}

const historyTool = defineTool({
  name: 'safety_history',
  description: 'List the numbered steps that changed this workspace, newest first: your calls, undos, and changes from outside.',
  args: z.object({
    path: z.string().description('Only this file or folder.'),
    step: z.natural().min(1).description("Show this step's diff."),
    limit: z.natural().min(1).max(200).default(15),
  }),
  isReadOnly: true,
  async run({ path: typed, step, limit }, { service, caller, base }) {
    const path = typed ? placeOf(typed, base) : undefined
    const steps = step
      ? [withoutUnreadable(await service.ask('showStep', { caller, step, path }), caller.sandbox)]
      : await service.ask('log', { caller, path, limit })
    const lines = steps.flatMap((each) => stepLines(each, { base, mostFiles: step ? 50 : 8, mostLines: path ? 400 : 80 }))
    return { lines: steps.length > 0 ? linesForModel(lines) : ['No step has changed anything here.'] }
  },
  render: ({ lines }) => lines,
})

function verdictOf({ status, step }: TakenBack): string {
  if (status === 'done') return `Done, as step ${step}. Read changed files again before you edit them.`
  if (status === 'conflict') {
    return 'Nothing was changed, because of the conflicts. Leave those paths out with paths, or ask the user.'
  }
  return status === 'planned' ? 'This is only the plan. Nothing was changed.' : 'There was nothing to change.'
}

const rewindTool = defineTool({
  name: 'safety_rewind',
  description:
    'Put files and git state back exactly as before one of your steps (see safety_history), taking back your later steps too. ' +
    "The user's own edits stay; a conflict with them changes nothing.",
  args: z.object({
    step: z.natural().min(1).required(),
    only: z.boolean().description('Undo this step alone.'),
    paths: TEXTS.description('Only these paths.'),
    dryRun: z.boolean(),
  }),
  async run(
    { step, only, paths, dryRun }: { step: number; only: boolean; paths: string[]; dryRun: boolean },
    { service, caller, base },
  ) {
    const places = paths.length > 0 ? paths.map((path) => placeOf(path, base)) : undefined
    const target = { kind: only ? 'undo' : 'rewind', step } as const
    const result = await service.ask('takeBack', { caller, target, paths: places, dryRun })
    const lines = linesForModel(planLines(result.plan, { base, mostFiles: 40, mostLines: 0 }))
    return { status: result.status, step: result.step, lines: [...lines, verdictOf(result)] }
  },
  render: ({ lines }) => lines,
})

export const TOOLS: AgentTool[] = [removeTool, listTool, restoreTool, historyTool, rewindTool]
