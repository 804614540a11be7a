/** `undo --patch`: shows the hunks of a step or a turn one by one, and asks which to undo. */
import { createInterface } from 'node:readline/promises'
import { TrashError } from '../../base/errors.ts'
import { shortPath } from '../../base/paths.ts'
import { counted, quoted } from '../../base/text.ts'
import type { Engines } from '../../calls/engine.ts'
import { type FileHunks, type HunksRequest, listHunks } from '../../undo/hunks.ts'
import type { TakeBack } from '../../undo/take-back.ts'
import { diffLines } from '../../views/history-text.ts'
import { assertUser } from './agent.ts'
import { canAsk, print } from './terminal.ts'

const ANSWERS = {
  y: 'undo this hunk',
  n: 'leave this hunk',
  a: 'undo this hunk and the rest of the file',
  d: 'leave this hunk and the rest of the file',
  q: 'leave this hunk and all that follow, and go on to the plan',
}

type Answer = keyof typeof ANSWERS

const HELP = [
  ...Object.entries(ANSWERS).map(([key, meaning]) => `  ${key}  ${meaning}`),
  '  Nothing changes until you agree to the plan. Ctrl+C stops without one.',
]

type Ask = (question: string) => Promise<Answer>

/**
 * Returns what narrows the request to the hunks that the user chose. `base` is what paths are relative to.
 * @throws TrashError if there is no terminal or no hunk, or if the user breaks off or chooses none.
 */
export async function chooseHunks(
  engines: Engines,
  request: HunksRequest,
  base: string,
): Promise<Required<Pick<TakeBack, 'target' | 'hunks'>>> {
  assertUser()
  if (!canAsk()) throw new TrashError('patch-needs-terminal')
  const { steps, files } = listHunks(engines, request)
  const open = files.filter(({ hunks, hasRest }) => hasRest || hunks.some(({ isOut }) => !isOut))
  if (open.length === 0) throw new TrashError('no-hunks')
  const what = steps.length === 1 ? `Step ${steps[0]}` : `Steps ${steps[0]} to ${steps.at(-1)}`
  print([`${what}. Undoing a hunk removes its + lines and brings back its - lines.`])
  const hunks: string[] = []
  await asking(async (ask) => {
    for (const [at, file] of open.entries()) {
      print([
        '',
        { text: `${headingOf(file, base)}${open.length > 1 ? `  (file ${at + 1} of ${open.length})` : ''}`, style: 'heading' },
      ])
      const { chosen, last } = await chooseIn(file, ask)
      hunks.push(...chosen)
      if (last === 'q') return
    }
  })
  print([''])
  if (hunks.length === 0) throw new TrashError('declined')
  return { target: { kind: 'undo', steps }, hunks }
}

function headingOf({ type, path, from, hunks }: FileHunks, base: string): string {
  const names = [from, path].flatMap((each) => (each === undefined ? [] : quoted(shortPath(base, each))))
  const undone = hunks.filter(({ isOut }) => isOut).length
  return `${type} ${names.join(' to ')}${undone > 0 ? `, with ${counted(undone, 'hunk')} undone already` : ''}`
}

async function chooseIn({ id, type, from, hunks, hasRest }: FileHunks, ask: Ask): Promise<{ chosen: string[]; last?: Answer }> {
  const open = hunks.filter(({ isOut }) => !isOut)
  const question = type === 'created' ? 'Delete this file?' : type === 'deleted' ? 'Bring this file back?' : 'Undo this hunk?'
  const chosen: string[] = []
  let last: Answer | undefined
  for (const [at, hunk] of open.entries()) {
    if (last !== 'a') {
      print(diffLines({ notes: [], lines: hunk.lines }, { base: '', mostFiles: 1, mostLines: Infinity }))
      last = await ask(`(${at + 1}/${open.length}) ${question}`)
    }
    if (last === 'd' || last === 'q') return { chosen, last }
    if (last !== 'n') chosen.push(hunk.id)
  }
  // A file's id takes all its hunks along, so the name and the mode can go back only with the last of them.
  if (!hasRest || chosen.length < open.length) return { chosen }
  last = await ask(from === undefined ? 'Give it its old mode too?' : 'Give it its old name too?')
  return { chosen: last === 'y' || last === 'a' ? [id] : chosen, last }
}

const isAnswer = (text: string): text is Answer => Object.hasOwn(ANSWERS, text)

/** One reader serves all questions, so that answers which are typed ahead are not lost. */
async function asking(use: (ask: Ask) => Promise<void>): Promise<void> {
  const terminal = createInterface({ input: process.stdin, terminal: false })
  const lines = terminal[Symbol.asyncIterator]()
  const ask: Ask = async (question) => {
    for (;;) {
      process.stdout.write(`${question} [${Object.keys(ANSWERS)},?] `)
      const { value, done } = await lines.next()
      if (done) {
        print([''])
        throw new TrashError('declined')
      }
      const typed = value.trim().toLowerCase()
      const answer = ['yes', 'no', 'all', 'quit'].includes(typed) ? typed.charAt(0) : typed
      if (isAnswer(answer)) return answer
      print(HELP)
    }
  }
  await use(ask).finally(() => terminal.close())
}
