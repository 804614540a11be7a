/** Which built-in rules a reading breaks. */
import type { RuleId } from '../../settings/guard.ts'
import type { Reach } from '../reach.ts'
import { type Checked, COMMAND_CHECKS, EFFECT_CHECKS } from './checks.ts'
import { Forms, isDryRun } from './forms.ts'
import type { Invoked } from './invoked.ts'
import type { Launched } from './launchers.ts'
import { RULES } from './rules/index.ts'
import { type Harm, harmOfStatements } from './statements.ts'

export interface Breach {
  id: RuleId
  source: string
  command?: Invoked
}

const formsOf = (key: 'forms' | 'remoteForms'): Forms<RuleId> =>
  new Forms(RULES.flatMap((rule) => (rule[key] ?? []).map((form): [string, RuleId] => [form, rule.id])))

const [FORMS, REMOTE_FORMS] = [formsOf('forms'), formsOf('remoteForms')]
const BY_HARM: Record<Harm, RuleId> = { drop: 'database-drop', 'all-rows': 'database-all-rows', flush: 'database-flush' }

export function breachesIn({ commands, remoteEffects }: Launched, reaches: Reach[]): Breach[] {
  const printers = Map.groupBy(
    commands.filter(({ name, pipeline }) => pipeline && /^(echo|printf)$/.test(name)),
    ({ pipeline }) => pipeline,
  )
  const brokenBy = (command: Invoked): (RuleId | undefined)[] => {
    if (isDryRun(command)) return []
    const harm = harmOfStatements(command, () => printers.get(command.pipeline)?.[0]?.args ?? [])
    return [
      ...COMMAND_CHECKS.map(([id, check]) => (check(command) ? id : undefined)),
      FORMS.find(command)?.meaning,
      command.place === 'remote' ? REMOTE_FORMS.find(command)?.meaning : undefined,
      harm && BY_HARM[harm],
    ]
  }
  const effects: Checked[] = [...reaches, ...remoteEffects.map((effect) => ({ effect, hits: [], isRemote: true }))]
  return [
    ...commands.flatMap((command) => brokenBy(command).flatMap((id) => (id ? { id, source: command.source, command } : []))),
    ...effects.flatMap((checked) =>
      EFFECT_CHECKS.flatMap(([id, check]) => (check(checked) ? { id, source: checked.effect.source } : [])),
    ),
  ]
}
