/** The `/trash` command, for interfaces that have no panel. */
import type { Context } from '@deepseek-ai/cordis'
import { selectItems } from '../../actions.ts'
import { causeOf } from '../../base/errors.ts'
import { listingLines, searchTrash } from '../../listing.ts'
import { outcomeLines, restoreResults, restoreText } from '../../outcomes.ts'
import { isEntryId } from '../../store/select.ts'
import type { SessionTrash } from '../../trash.ts'
import { restoreForUser } from '../../user-restore.ts'
import type { Runtime } from './runtime.ts'

const HINT = '[search] | restore <id or path> | replace <id or path>'
const LIMIT = 30

export function installCommand(ctx: Context, runtime: Runtime): void {
  ctx.inject(['commands'], (scope) => {
    scope.commands.register({
      name: 'trash',
      description: 'List or restore what the agent deleted or overwrote',
      input: { hint: HINT },
      handler: ({ agent, rawInput }) => {
        const run = runtime.trashOf(agent.session).then((trash) => runCommand(trash, rawInput.trim()))
        return runtime.track(run).catch((error) => ({ kind: 'error', text: causeOf(error) }))
      },
    })
  })
}

async function runCommand(trash: SessionTrash, input: string): Promise<{ kind: 'success' | 'error'; text: string }> {
  const [, word = 'list', rest = input] = /^(list|restore|replace)(?:\s+|$)(.*)$/is.exec(input) ?? []
  const verb = word.toLowerCase()
  const argument = rest.replace(/^(["'])(.*)\1$/s, '$2')
  const journals = await trash.store.journals(trash.journal.workspace)
  if (verb === 'list') {
    return { kind: 'success', text: listingLines(await searchTrash(journals, argument, LIMIT, trash.workspace)).join('\n') }
  }
  if (argument === '') return { kind: 'error', text: `Usage: /trash ${HINT}` }

  const words = argument.split(/\s+/)
  const { items, misses } = selectItems(words.every(isEntryId) ? { ids: words } : { paths: [argument] }, trash.workspace, [
    [trash.journal],
    journals,
  ])
  const results = restoreResults(await restoreForUser(trash, items, verb === 'replace'), misses, trash.workspace)
  return { kind: results.some(({ error }) => error) ? 'error' : 'success', text: outcomeLines(results, restoreText).join('\n') }
}
