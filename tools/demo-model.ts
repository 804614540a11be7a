/** The demo's model. Each move follows from the request alone, so a turn that was stopped leaves nothing behind. */
import { type ChatRequest, type ScriptedModel, textOf } from './harness/model.ts'
import { MISHAPS, type Turn, TURNS } from './harness/sample.ts'

const ANY_OTHER = 'All tidy, though I may have overdone it. Press **Undo** below, or open the **History** at the top right.'

/** What DSH and the plugin add to the conversation comes in the user's role too. */
const isTyped = (text: string): boolean => !/^(\[safety-trash\]|<|Current runtime context)/.test(text)

function turnFor(message: string): Turn {
  if (message.startsWith('$ ')) {
    return { message, calls: [{ command: message.slice(2), description: 'Run your command' }], answer: 'Done.' }
  }
  return TURNS.find((turn) => turn.message === message) ?? { message, calls: MISHAPS, answer: ANY_OTHER }
}

function nextMove({ messages }: ChatRequest): Turn['calls'][number] | string {
  const start = messages.findLastIndex((message) => message.role === 'user' && isTyped(textOf(message)))
  const { calls, answer } = turnFor(textOf(messages[start]!))
  return calls[messages.slice(start).filter(({ role }) => role === 'tool').length] ?? answer
}

/** Answers until the host has gone. `onAnswer` is told of the end of each turn. */
export async function converse(model: ScriptedModel, onAnswer: () => void = () => {}): Promise<never> {
  for (;;) {
    const move = nextMove(await model.request())
    if (typeof move !== 'string') await model.start('bash', move)
    else await model.say(move).then(onAnswer)
  }
}
