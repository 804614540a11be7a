/** The commands for the store itself: status, verify and tidy. */
import { sentenceOf } from '../../base/errors.ts'
import { GAPS } from '../../base/sentences.ts'
import { counted, formatSize, quoted } from '../../base/text.ts'
import { type Damage, status, tidy, verify } from '../../operations/maintenance.ts'
import { flatten } from '../../settings/schema.ts'
import { withStore, withWritableStore } from './session.ts'
import { agentLine, agentStatuses } from './setup-command.ts'
import { print, printJson } from './terminal.ts'

interface Options {
  all?: boolean
  json?: boolean
}

function damageText({ path, step, gap, detail }: Damage): string {
  return gap ? `${quoted(path)} from before step ${step}: ${GAPS[gap]}.` : `${quoted(path)}: ${detail}`
}

function damageLines(damage: string[]): string[] {
  if (damage.length > 0) process.exitCode = 1
  return [damage.length > 0 ? 'Damaged:' : 'Nothing is damaged.', ...damage.map((line) => `  ${line}`)]
}

export function statusCommand({ all, json }: Options): Promise<void> {
  return withStore(({ engines, caller, configuration: { storeHome, workspace, settings, team, problems } }) => {
    const found = status(engines, { caller, all })
    const damage = [...problems.map(sentenceOf), ...found.damage.map(damageText)]
    const closing = damageLines(damage)
    const agents = agentStatuses(storeHome)
    if (json) {
      return printJson({
        store: storeHome,
        workspace,
        ...found,
        agents,
        settings,
        team: { mode: team.mode, rules: team.rules },
        damage,
      })
    }
    const teamText = `${team.mode ? `mode ${team.mode}, ` : ''}${counted(team.rules.length, 'rule')}`
    print([
      `Store:      ${storeHome}`,
      `Workspace:  ${all ? 'all' : workspace}`,
      `Trash:      ${counted(found.entries, 'entry', 'entries')}, ${formatSize(found.bytes)}`,
      `History:    ${counted(found.steps, 'step')}, ${formatSize(found.historyBytes)}${found.budget > 0 && !all ? ` of ${formatSize(found.budget)}` : ''}`,
      'Agents:',
      ...agents.map(agentLine),
      'Settings:',
      ...Object.entries(flatten(settings)).map(([field, value]) => `  ${field}: ${JSON.stringify(value)}`),
      ...(team.mode || team.rules.length > 0 ? [`Team policy: ${teamText}`] : []),
      ...closing,
    ])
  })
}

export function verifyCommand({ all, json }: Options): Promise<void> {
  return withWritableStore(({ engines, caller }) => {
    const verified = verify(engines, { caller, all })
    const closing = damageLines(verified.damage.map(damageText))
    if (json) return printJson(verified)
    const mended = verified.mended > 0 ? [`Mended ${verified.mended} from the files in the workspace.`] : []
    print([
      `Checked ${counted(verified.contents, 'stored file')} against ${verified.contents === 1 ? 'its hash' : 'their hashes'}.`,
      ...mended,
      ...closing,
    ])
  })
}

export function tidyCommand({ all, json }: Options): Promise<void> {
  return withWritableStore(({ engines, caller }) => {
    const sizes = tidy(engines, { caller, all })
    if (json) printJson(sizes)
    else print([`The history and the trash took ${formatSize(sizes.before)}, and now take ${formatSize(sizes.after)}.`])
  })
}
