/** The command line's root, and what the definitions of its commands share. */
import { Command, InvalidArgumentError, Option } from 'commander'

export function parseCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text.trim())) throw new InvalidArgumentError('Give a whole number of 1 or more.')
  return Number(text)
}

export const collect = (value: string, values: string[] = []): string[] => [...values, value]

export const examples = (lines: string[]): string => `\nExamples:\n${lines.map((line) => `  safety-trash ${line}`).join('\n')}`

export const all = new Option('-a, --all', "all workspaces, not just this folder's")
export const json = new Option('--json', 'print JSON')

export const program = new Command('safety-trash').exitOverride().showHelpAfterError('(See --help.)')

/** Adds a command, whose help ends in the examples `uses`. */
export const command = (name: string, description: string, uses: string[]): Command =>
  program.command(name).description(description).addHelpText('after', examples(uses))
