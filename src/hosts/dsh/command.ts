/** The `/trash` command, for interfaces that have no panel. */
import type { Context } from '@deepseek-ai/cordis'
import { causeOf } from '../../base/errors.ts'
import { localTime } from '../../base/text.ts'
import type { Caller } from '../../calls/caller.ts'
import { listingLines } from '../../views/list-text.ts'
import type { Restored } from '../../undo/restore.ts'
import { restoreResult, restoreText, resultLines } from '../../views/results.ts'
import type { Service } from '../../service/service.ts'
import { idsAndPaths } from '../../undo/select-entries.ts'
import type { CommandAnswer } from './dsh.ts'
import type { Runtime } from './runtime.ts'

const HINT = '[search] | restore <ids or paths> | replace <ids or paths> | help'
const LIMIT = 30

const HELP = `/trash [search]  lists the newest entries. To search for one of the words below: /trash list <word>
/trash restore <ids or paths>  brings them back, under another name if theirs is taken
/trash replace <ids or paths>  brings them back in place, and moves what is there to the trash
Separate several with spaces, and quote those that hold a space.`

export function installCommand(ctx: Context, runtime: Runtime): void {
  ctx.inject(['commands'], (scope) => {
    scope.commands.register({
      name: 'trash',
      description: 'List or restore what the agent deleted or overwrote',
      input: { hint: HINT },
      async handler({ agent, rawInput }) {
        const { session } = agent
        const base = runtime.adapter.startFolder(agent)
        const run = runtime.userOf(session).then((caller) => runCommand(runtime.service, caller, base, rawInput.trim()))
        const answer = await runtime.track(run).catch((error): CommandAnswer => ({ kind: 'error', text: causeOf(error) }))
        runtime.noteAnswer(session.id, answer.text)
        return answer
      },
    })
  })
}

const wordsOf = (text: string): string[] =>
  [...text.matchAll(/(["'])(.*?)\1(?!\S)|\S+/gs)].map(([word, , inner]) => inner ?? word)

async function runCommand(service: Service, caller: Caller, base: string, input: string): Promise<CommandAnswer> {
  if (/^(help|--help|-h|\?)$/i.test(input)) return { kind: 'success', text: HELP }
  const [, word = 'list', rest = input] = /^(list|restore|replace)(?:\s+|$)(.*)$/is.exec(input) ?? []
  const verb = word.toLowerCase()
  const words = wordsOf(rest)
  if (verb === 'list') {
    const listing = await service.ask('list', { caller, query: words.length === 1 ? words[0] : rest, limit: LIMIT, base })
    return { kind: 'success', text: listingLines(listing, localTime).join('\n') }
  }
  if (words.length === 0) return { kind: 'error', text: HELP }
  const restore = (asked: string[]): Promise<Restored[]> =>
    service.ask('restore', {
      caller,
      base,
      replace: verb === 'replace',
      ...idsAndPaths(asked),
    })
  // One name with spaces in it needs no quotes, if the trash has it.
  const asOne = words.length > 1 ? await restore([rest]) : []
  const isOne = asOne.some(({ path, failure }) => !failure || path !== rest)
  const results = (isOne ? asOne : await restore(words)).map((each) => restoreResult(each, base))
  return { kind: results.some(({ error }) => error) ? 'error' : 'success', text: resultLines(results, restoreText).join('\n') }
}
