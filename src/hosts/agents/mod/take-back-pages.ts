/** `/take-back`: the conversation's prompts, and what Claude Code's own rewind has left. */
import { open } from 'node:fs/promises'
import { join } from 'node:path'
import { attempt } from '../../../base/debug-log.ts'
import { inspect, namesIn } from '../../../base/files.ts'
import { counted, nameSome, oneLine } from '../../../base/text.ts'
import type { PlanQuestion } from '../../../views/history/types.ts'
import { shortTime } from '../../../views/timeline-text.ts'
import { claude } from '../claude.ts'
import { usersFolderOf } from '../configuration-file.ts'
import type { Prompt, Row } from './messages.ts'
import { type Action, heading, moreRow, ROWS_AT_ONCE, type Viewer } from './page.ts'
import { planOf, planPage } from './plan-pages.ts'

interface TimedPrompt extends Prompt {
  /** When the model began to answer. A call that was interrupted before is recorded only after the prompt itself. */
  answered: number
}

/** Claude Code files these as the user's messages too. */
const NO_PROMPT = /^\s*(<(command-name|local-command|task-notification|bash-std|system-reminder)|\[Request interrupted|$)/

/** Those of `prompts` that the user wrote. Only the transcript has their times. */
async function timed(session: string, prompts: Prompt[]): Promise<TimedPrompt[]> {
  const projects = join(usersFolderOf(claude.setup), 'projects')
  const file = namesIn(projects)
    .map((name) => join(projects, name, `${encodeURIComponent(session)}.jsonl`))
    .find((each) => inspect(each))
  if (file === undefined) return []
  const wanted = new Set(prompts.flatMap(({ id, text }) => (NO_PROMPT.test(text) ? [] : id)))
  const times = new Map<string, number>()
  let unanswered: string[] = []
  for await (const line of (await open(file)).readLines()) {
    const mayCount = unanswered.length > 0 || (line.includes('"type":"user"') && !line.includes('"type":"tool_result"'))
    // The last line may be half written.
    const { type, uuid, timestamp, isMeta } = (mayCount && attempt('reading a transcript', () => JSON.parse(line))) || {}
    if (type === 'user' && !isMeta && wanted.has(uuid) && !times.has(uuid)) unanswered.push(uuid)
    if (type !== 'assistant') continue
    for (const id of unanswered) times.set(id, Date.parse(timestamp))
    unanswered = []
  }
  for (const id of unanswered) times.set(id, Date.now())
  return prompts.flatMap((prompt) => {
    const answered = times.get(prompt.id)
    return answered ? { ...prompt, answered } : []
  })
}

/** A skill that the user has called is filed as markup. */
function titleOf({ text }: Prompt): string {
  const call = text.startsWith('<command-message>') && text.match(/(?<=<command-(name|args)>)[^<]*/g)
  return oneLine(call ? call.join(' ') : text)
}

const questionFor = ({ answered }: TimedPrompt): PlanQuestion => ({ target: { kind: 'rewind', turn: '1', since: answered } })

const closing =
  (news: string): Action =>
  async () => ({ note: `${news} /history can bring them back.` })

function promptsPage(prompts: TimedPrompt[], focus?: string, limit: number = ROWS_AT_ONCE): Action {
  const rowOf = (prompt: TimedPrompt): Row<Action> => ({
    text: `${shortTime(prompt.answered)}  ${titleOf(prompt)}`,
    tail: '',
    hasFocus: prompt.id === focus,
    action: planPage({
      verb: 'Rewind to before:',
      subject: titleOf(prompt),
      question: questionFor(prompt),
      prompt: prompt.id,
      back: promptsPage(prompts, prompt.id, limit),
      done: closing,
    }),
  })
  return async () => {
    const rows = prompts.slice(0, limit).map(rowOf)
    if (prompts.length > limit) rows.push(moreRow(promptsPage(prompts, prompts[limit]?.id, limit + ROWS_AT_ONCE)))
    if (rows.length === 0) {
      rows.push({ text: 'This conversation has no prompt to go back to. /history has all steps.', style: 'faint' })
    }
    return { screen: { head: [heading('Rewind to before which prompt?')], rows, buttons: [] } }
  }
}

/** The paths that a rewind to before `prompt` would still change. */
async function leftAfter(viewer: Viewer, prompt: TimedPrompt): Promise<string[]> {
  const { actions, repositories, conflicts } = await planOf(viewer, questionFor(prompt))
  return [...conflicts.filter(({ choice }) => !choice), ...actions, ...repositories].map(({ path }) => path)
}

/** After Claude Code's own rewind, it starts with the plan for what that has left. */
export function takeBackPage(prompts: Prompt[], rewound: Prompt | undefined): Action {
  return async (viewer) => {
    const all = await timed(viewer.caller.session, rewound ? [...prompts, rewound] : prompts)
    const gone = all.find(({ id }) => id === rewound?.id)
    const list = promptsPage(all.filter((each) => each !== gone).toReversed())
    if (!gone || (await leftAfter(viewer, gone)).length === 0) return list(viewer)
    const planning = { verb: 'What /rewind left of:', subject: titleOf(gone), question: questionFor(gone) }
    return planPage({ ...planning, back: list, done: closing })(viewer)
  }
}

/** Undefined if the files are as they were before `prompt`. */
export async function offerAfterRewind(viewer: Viewer, prompt: Prompt): Promise<string | undefined> {
  const [gone] = await timed(viewer.caller.session, [prompt])
  const paths = gone ? await leftAfter(viewer, gone) : []
  if (paths.length === 0) return undefined
  return `/rewind left ${counted(paths.length, 'change')} in place: ${nameSome(paths)}. /take-back shows the plan.`
}
