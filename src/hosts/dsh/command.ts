/** The `/trash` command, for interfaces that have no panel. */
import type { Context } from '@deepseek-ai/cordis'
import { causeOf } from '../../base/errors.ts'
import type { Caller } from '../../operations/caller.ts'
import { listingLines } from '../../operations/list-text.ts'
import { restoreResult, restoreText, resultLines } from '../../operations/results.ts'
import type { Service } from '../../operations/service.ts'
import { isEntryId } from '../../operations/view.ts'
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
        const run = runtime.userOf(agent.session).then((caller) => runCommand(runtime.service, caller, rawInput.trim()))
        return runtime.track(run).catch((error) => ({ kind: 'error', text: causeOf(error) }))
      },
    })
  })
}

async function runCommand(service: Service, caller: Caller, input: string): Promise<{ kind: 'success' | 'error'; text: string }> {
  const [, word = 'list', rest = input] = /^(list|restore|replace)(?:\s+|$)(.*)$/is.exec(input) ?? []
  const verb = word.toLowerCase()
  const argument = rest.replace(/^(["'])(.*)\1$/s, '$2')
  const base = caller.configuration.workspace
  if (verb === 'list') {
    return {
      kind: 'success',
      text: listingLines(await service.ask('list', { caller, query: argument, limit: LIMIT, base })).join('\n'),
    }
  }
  if (argument === '') return { kind: 'error', text: `Usage: /trash ${HINT}` }
  const words = argument.split(/\s+/)
  const asked = words.every(isEntryId) ? { ids: words } : { paths: [argument] }
  const restored = await service.ask('restore', { caller, base, replace: verb === 'replace', ...asked })
  const results = restored.map((each) => restoreResult(each, base))
  return { kind: results.some(({ error }) => error) ? 'error' : 'success', text: resultLines(results, restoreText).join('\n') }
}
