/** A simple command as the rules see it. */
import { programName } from '../../command/programs/index.ts'
import type { SimpleCommand } from '../../command/reading.ts'

export interface Invoked extends SimpleCommand {
  /** In lower case, with no folder, version or extension. */
  name: string
  args: string[]
  /** Where it runs, if not here. A new container holds nothing yet, but can still reach servers. */
  place?: 'remote' | 'new-container'
  /** Another program starts it. */
  isLaunched?: boolean
}

const nameOf = (path: string): string =>
  programName(path)
    .toLowerCase()
    .replace(/@.*|\.(sh|cmd|bat|py|phar|c?js)$/s, '')
    .replace(/^(python|php|ruby)[\d.]+$/, '$1')

export const invoked = (command: SimpleCommand & Pick<Invoked, 'place' | 'isLaunched'>): Invoked => ({
  ...command,
  name: nameOf(command.words[0]?.text ?? ''),
  args: command.words.slice(1).map(({ text }) => text),
})
