/** The commands for the store itself: status, verify and tidy. */
import { debugLogIn } from '../../base/debug-log.ts'
import { errorOf, type Failure, failureIn, sentenceOf, TrashError } from '../../base/errors.ts'
import { freeSpace, inspect } from '../../base/files.ts'
import { GAPS } from '../../base/sentences.ts'
import { counted, formatSize, quoted } from '../../base/text.ts'
import { tidy } from '../../retention/upkeep.ts'
import { type Damage, status, type StoreStatus, verify } from '../../retention/verify.ts'
import { flatten } from '../../settings/schema.ts'
import { whyNotWritable } from '../../store/home.ts'
import { AGENTS } from '../agents/agents.ts'
import { isoTime } from '../../views/list-text.ts'
import { healthOf } from '../agents/health.ts'
import { agentLine, dshProfiles, protectionOf } from './protection.ts'
import { withStore, withWritableStore } from './session.ts'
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

const NO_HISTORY: StoreStatus = { entries: 0, bytes: 0, steps: 0, historyBytes: 0, budget: 0, folders: [], damage: [] }
/** With less than this, the store has already given up the room that it holds back. */
const LEAST_ROOM = 1 << 20

/** Why no call could be recorded in the store now, whatever the history is like. */
function whyStoreIsUnusable(path: string): Failure | undefined {
  const isFull = inspect(path) && freeSpace(path) < LEAST_ROOM
  const cause = isFull ? { code: 'ENOSPC', values: {} } : whyNotWritable(path)
  return cause && new TrashError('store-not-writable', { path }, errorOf(cause)).failure
}

export function statusCommand({ all, json }: Options): Promise<void> {
  return withStore(async ({ engines, caller, configuration }) => {
    const { storeHome, workspace, settings, team, problems } = configuration
    let found = NO_HISTORY
    const historyFailure = failureIn(() => (found = status(engines, { caller, all })))
    const agents = await Promise.all(AGENTS.map((agent) => healthOf(agent, storeHome, workspace)))
    // The agent's sandbox may keep this command from the store, but not the hooks.
    const storeFailure = historyFailure ?? (caller.origin ? undefined : whyStoreIsUnusable(storeHome))
    const profiles = await dshProfiles(storeHome)
    const protection = protectionOf(configuration, agents, profiles, storeFailure)
    const damage = [...[historyFailure ?? [], problems].flat().map(sentenceOf), ...found.damage.map(damageText)]
    const closing = damageLines(damage)
    if (json) {
      return printJson({
        protection,
        store: storeHome,
        debugLog: debugLogIn(storeHome),
        workspace,
        ...found,
        agents: agents.map(({ agent, lastCall, ...health }) => ({
          agent: agent.id,
          ...health,
          error: health.setUp ? undefined : health.obstacle?.cause,
          lastCall: lastCall && isoTime(lastCall),
        })),
        settings,
        team: { mode: team.mode, rules: team.rules },
        damage,
      })
    }
    const teamText = `${team.mode ? `mode ${team.mode}, ` : ''}${counted(team.rules.length, 'rule')}`
    const hasObstacle =
      storeFailure !== undefined || agents.some(({ obstacle }) => obstacle) || profiles.some(({ offIn }) => offIn)
    print([
      { text: protection.text, style: protection.state === 'on' ? 'heading' : 'warning' },
      `Store:      ${storeHome}`,
      `Debug log:  ${debugLogIn(storeHome)}`,
      `Workspace:  ${all ? 'all' : workspace}`,
      `Trash:      ${counted(found.entries, 'entry', 'entries')}, ${formatSize(found.bytes)}`,
      `History:    ${counted(found.steps, 'step')}, ${formatSize(found.historyBytes)}${found.budget > 0 && !all ? ` of ${formatSize(found.budget)}` : ''}`,
      'Agents:',
      `  DSH: ${profiles.length > 0 ? `set up in ${profiles.map(({ name }) => name).join(', ')}` : 'not set up'}`,
      ...agents.map(agentLine),
      'Settings:',
      ...Object.entries(flatten(settings)).map(([field, value]) => `  ${field}: ${JSON.stringify(value)}`),
      ...(team.mode || team.rules.length > 0 ? [`Team policy: ${teamText}`] : []),
      // As the last word, "Nothing is damaged" would make light of what the first line says.
      ...(hasObstacle && damage.length === 0 ? [] : closing),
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
