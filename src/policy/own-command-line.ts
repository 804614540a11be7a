/** Finds our own command line in an agent's command, where it could be a way round the rules for the agent's tools. */
import { programName } from '../command/programs/index.ts'
import { type Reading, type SimpleCommand, textsOf } from '../command/reading.ts'
import type { Finding } from './guard/index.ts'

/** What `command` passes to our own command line, if that is what it runs. */
export function commandLineArguments({ words }: SimpleCommand): string[] | undefined {
  const texts = textsOf(words)
  const isOurs = (text: string): boolean =>
    /^(dsh-)?safety-trash(@.*|\.cmd)?$/.test(programName(text)) || /safety-trash[/\\]lib[/\\]bin\.cjs$/.test(text)
  const at = texts.slice(0, 4).findIndex(isOurs)
  const isLaunched = /^(npx|pnpm|npm|yarn|bunx|node)$/.test(programName(texts[0] ?? ''))
  return at === 0 || (at > 0 && isLaunched) ? texts.slice(at + 1) : undefined
}

/** The denial of the first command that only the user may give. */
export function usersOnlyCommandIn({ commands }: Reading): Finding | undefined {
  const isUsersOnly = (command: SimpleCommand): boolean => {
    const args = commandLineArguments(command) ?? []
    return (
      /^(allow|purge|forget|setup|ui)$/.test(args[0] ?? '') ||
      / (--everything|--repair|--on-conflict[ =]take)( |$)/.test(` ${args.join(' ')}`)
    )
  }
  const source = commands.find(isUsersOnly)?.source
  if (source === undefined) return undefined
  const message =
    'Guard rule "wipe-trash": only the user may empty the trash, change its settings, allow a script or discard their own changes.'
  return { rule: 'wipe-trash', action: 'deny', source, message, advice: 'Tell them what you would need.' }
}
