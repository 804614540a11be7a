/** Completions for shells. Each script passes the typed words to `safety-trash complete`, and neither side evaluates any. */
import type { Command } from 'commander'
import { attempt } from '../../base/debug-log.ts'
import { Store } from '../../store/store.ts'
import { recentPoints } from '../../views/recent-points.ts'
import { projectAt } from './project.ts'
import { print } from './terminal.ts'

/** Where nothing is offered, each shell completes file names. */
const SCRIPTS = {
  bash: `_safety_trash() {
  local word
  COMPREPLY=()
  while IFS= read -r word; do COMPREPLY+=("$word"); done < <(safety-trash complete -- "\${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -F _safety_trash safety-trash`,
  zsh: `_safety_trash() {
  local -a offered=(\${(f)"$(safety-trash complete -- "\${(@)words[2,CURRENT]}" 2>/dev/null)"})
  if (( $#offered )); then compadd -V points -a offered; else _files; fi
}
compdef _safety_trash safety-trash`,
  fish: `function __safety_trash
  set -l current (commandline -ct)
  set -g __safety_trash_offered (safety-trash complete -- (commandline -opc)[2..] "$current" 2>/dev/null)
  set -q __safety_trash_offered[1]
end
complete -c safety-trash -n __safety_trash -f -k -a '$__safety_trash_offered'`,
  pwsh: `Register-ArgumentCompleter -Native -CommandName safety-trash -ScriptBlock {
  param($current, $line, $cursor)
  $before = $line.CommandElements | Select-Object -Skip 1 | Where-Object { $_.Extent.EndOffset -lt $cursor } | ForEach-Object { "$_" }
  safety-trash complete '--' @($before) $current 2>$null
}`,
}

export type CompletedShell = keyof typeof SCRIPTS
export const COMPLETED_SHELLS = Object.keys(SCRIPTS)

export const completionCommand = (shell: CompletedShell): void => print(SCRIPTS[shell].split('\n'))

/** A mark's name that a shell would have to quote is not offered. */
async function pointsHere(): Promise<string[]> {
  const { workspace, storeHome } = (await projectAt(process.cwd())).configuration
  const store = new Store(storeHome)
  const points = attempt('listing points to complete', () => {
    const history = store.existing(store.workspaces.find(workspace))
    return history && recentPoints(history)
  })
  store.close()
  return (points ?? []).map(({ name }) => name).filter((name) => /^[\p{L}\d_.-]+$/u.test(name))
}

async function offersFor(program: Command, [name, ...before]: string[], current: string): Promise<string[]> {
  const help = program.createHelp()
  const command = program.commands.find((each) => each.name() === name)
  if (!command) return name === undefined ? help.visibleCommands(program).map((each) => each.name()) : []
  const takesValue = (word: string | undefined): Command['options'][number] | undefined =>
    command.options.find(({ long, short, required }) => required && word !== undefined && [long, short].includes(word))
  if (before.includes('--')) return []
  if (current.startsWith('-')) return help.visibleOptions(command).flatMap(({ long }) => long ?? [])
  const option = takesValue(before.at(-1))
  const operands = before.filter((word, at) => !word.startsWith('-') && !takesValue(before[at - 1]))
  const argument = command.registeredArguments[operands.length]
  const choices = (option ?? argument)?.argChoices
  const kind = option ? option.flags : (argument?.name() ?? '')
  if (choices || !/point|turn|name/.test(kind)) return choices ?? []
  // After two dots comes the second point.
  const [start = ''] = /^.*\.\./.exec(current) ?? []
  const isTurn = (point: string): boolean => /^t\d+$/.test(point)
  const points = (await pointsHere()).filter((point) => /point/.test(kind) || isTurn(point) === /turn/.test(kind))
  return [...points, ...(start ? ['now'] : [])].map((point) => start + point)
}

/** The last of `words` is the one that is being typed, and may be empty. */
export async function completeCommand(program: Command, words: string[]): Promise<void> {
  const current = words.at(-1) ?? ''
  print((await offersFor(program, words.slice(0, -1), current)).filter((offer) => offer.startsWith(current)))
}
