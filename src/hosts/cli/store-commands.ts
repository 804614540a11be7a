/** The commands for the store itself: status and verify. */
import { dirname, join } from 'node:path'
import { debugLogIn } from '../../base/debug-log.ts'
import { errorOf, type Failure, failure, sentenceOf } from '../../base/errors.ts'
import { freeSpace, inspect, namesIn, readText } from '../../base/files.ts'
import { Trees } from '../../base/paths.ts'
import { GAPS } from '../../base/sentences.ts'
import { counted, formatSize, localTime, quoted } from '../../base/text.ts'
import type { Caller } from '../../calls/caller.ts'
import type { Engines } from '../../calls/engine.ts'
import { ownHistory } from '../../calls/sources.ts'
import { type Damage, type Repaired, status, verify } from '../../retention/verify.ts'
import { diskOf } from '../../service/disk.ts'
import { type Configuration, limitsOf } from '../../settings/configuration.ts'
import { flatten } from '../../settings/schema.ts'
import { wordOf } from '../../settings/typed.ts'
import { type Finding, findingIn } from '../../store/finding.ts'
import { whyNotWritable } from '../../store/home.ts'
import { sizeOfHistories, totalOf } from '../../store/total.ts'
import { isoTime } from '../../views/list-text.ts'
import { space } from '../../views/trash/space.ts'
import { purgeableIn } from '../../views/trash/types.ts'
import { AGENTS } from '../agents/agents.ts'
import { type AgentHealth, healthOf } from '../agents/health.ts'
import { assertUser } from './agent.ts'
import { withStore, withWritableStore } from './session.ts'
import { diskText, workspaceLines } from './space-commands.ts'
import { print, printJson } from './terminal.ts'

export interface StoreOptions {
  all?: boolean
  json?: boolean
}

function damageText({ path, step, gap, detail }: Damage): string {
  return gap ? `${quoted(path)} from before step ${step}: ${GAPS[gap]}.` : `${quoted(path)}: ${detail}.`
}

function damageLines(damage: string[]): string[] {
  if (damage.length > 0) process.exitCode = 1
  return [damage.length > 0 ? 'Damaged:' : 'Nothing is damaged.', ...damage.map((line) => `  ${line}`)]
}

/** With less than this, the store has already given up the room that it holds back. */
const LEAST_ROOM = 1 << 20

/** Why no call could be recorded in the store now, whatever the history is like. */
function whyStoreIsUnusable(path: string): Failure | undefined {
  const isFull = inspect(path) && freeSpace(path) < LEAST_ROOM
  const cause = isFull ? { code: 'ENOSPC', values: {} } : whyNotWritable(path)
  return cause && failure('store-not-writable', { path }, errorOf(cause))
}

const FINDINGS: Record<Finding | 'no-session', string> = {
  journal: 'found with the journal of watched folders',
  small: 'found by scans, which are quick in a project this small',
  filesystem: 'found by scans, since this filesystem may not tell of every change',
  'out-of-watches': 'found by scans, since there are too few watches. Raising fs.inotify.max_user_watches makes calls quicker.',
  failed: 'found by scans, since watching folders has failed',
  'no-session': 'found by scans, since no running session keeps a journal',
}

function findingFor({ store }: Engines, caller: Caller): Finding | undefined {
  const history = ownHistory(store, caller)
  return history && findingIn(history)
}

export function statusCommand({ all, json }: StoreOptions): Promise<void> {
  return withStore(async ({ engines, caller, configuration }) => {
    const { storeHome, workspace, settings, team, problems } = configuration
    const found = status(engines, { caller, all })
    const finding = (found.damage.length === 0 && findingFor(engines, caller)) || 'no-session'
    const historyFailure = found.damage.find(({ path }) => path === workspace)?.failure
    // The agent's sandbox may keep it from knowing of other projects.
    const everywhere = all && !caller.origin ? space(engines, { caller }) : undefined
    const disk = await diskOf(storeHome)
    const used = sizeOfHistories(storeHome)
    const total = inspect(storeHome) && totalOf(storeHome, used)
    const agents = await Promise.all(AGENTS.map((agent) => healthOf(agent, storeHome, workspace)))
    // The agent's sandbox may keep this command from the store, but not the hooks.
    const storeFailure = historyFailure ?? (caller.origin ? undefined : whyStoreIsUnusable(storeHome))
    const profiles = await dshProfiles(storeHome)
    const protection = protectionOf(configuration, agents, profiles, storeFailure)
    const damage = [...problems.map(sentenceOf), ...found.damage.map(damageText)]
    const closing = damageLines(damage)
    const notes = locationLines(configuration, agents)
    if (json) {
      return printJson({
        protection,
        store: storeHome,
        debugLog: debugLogIn(storeHome),
        workspace,
        ...found,
        // What the setting net.budgetMB bounds.
        netBytes: found.historyBytes,
        finding,
        disk,
        allHistoryBytes: used,
        total,
        workspaces: everywhere?.workspaces.map((each) => ({
          id: each.id,
          path: each.path,
          bytes: each.bytes,
          purgeFrees: purgeableIn(each),
          lastUse: isoTime(each.lastUse),
          exists: each.state !== 'gone',
          error: each.failure && sentenceOf(each.failure),
        })),
        notes,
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
      ...(disk ? [`Disk:       ${diskText(disk)}`] : []),
      `Debug log:  ${debugLogIn(storeHome)}`,
      `Workspace:  ${all ? 'all' : workspace}`,
      `Trash:      ${counted(found.entries, 'entry', 'entries')}, ${formatSize(found.bytes)}`,
      `History:    ${counted(found.steps, 'step')}, ${formatSize(found.historyBytes)}${found.budget > 0 && !all ? ` of ${formatSize(found.budget)}` : ''}`,
      `Changes:    ${FINDINGS[finding]}`,
      ...(total ? [`In all:     ${formatSize(used)} of ${formatSize(total)}, in the histories of all workspaces`] : []),
      ...(everywhere ? workspaceLines(everywhere) : []),
      'Agents:',
      ...agentLines(profiles, agents),
      'Settings:',
      ...Object.entries(flatten(settings)).map(([field, value]) => `  ${field}: ${JSON.stringify(value)}`),
      ...notes.map((text) => ({ text, style: 'warning' as const })),
      ...(team.mode || team.rules.length > 0 ? [`Team policy: ${teamText}`] : []),
      // As the last word, "Nothing is damaged" would make light of what the first line says.
      ...(hasObstacle && damage.length === 0 ? [] : closing),
    ])
  })
}

function repairedLines({ workspace, steps, entries, lost, setAside }: Repaired): string[] {
  const saved =
    steps > 0 ? `${counted(steps, 'step')} and ${counted(entries, 'entry', 'entries')} were saved` : 'No step could be saved'
  const losses =
    lost > 0 ? [`${counted(lost, 'old version')} could not be read, and ${lost === 1 ? 'is' : 'are'} listed as not kept.`] : []
  const aside = setAside ? [`The damaged file is in ${quoted(setAside)}, until you purge or forget this workspace.`] : []
  return [`Repaired the history of ${quoted(workspace)}. ${saved}.`, ...losses, ...aside]
}

export function verifyCommand({ all, json, repair }: StoreOptions & { repair?: boolean }): Promise<void> {
  if (repair) assertUser()
  return withWritableStore(({ engines, caller }) => {
    const verified = verify(engines, { caller, all, repair })
    const closing = damageLines(verified.damage.map(damageText))
    if (json) return printJson(verified)
    const mended = verified.mended > 0 ? [`Mended ${verified.mended} from the files in the workspace.`] : []
    print([
      ...verified.repaired.flatMap(repairedLines),
      `Checked ${counted(verified.contents, 'stored file')} against ${verified.contents === 1 ? 'its hash' : 'their hashes'}.`,
      ...mended,
      ...closing,
    ])
  })
}

/** Their hooks cannot move files, so they keep them in the history, which is always in the store. */
function locationLines({ settings: { location }, storeHome }: Configuration, agents: AgentHealth[]): string[] {
  const names = agents.filter(({ setUp, lastCall }) => setUp !== 'no' || lastCall).map(({ agent }) => agent.name)
  if (location === 'default' || names.length === 0) return []
  return [
    `The setting location does not apply to what commands delete in ${listed(names)}: that is kept in the history, ` +
      `in ${storeHome}. To have the whole store on another disk, set DSH_HOME to a folder there.`,
  ]
}

/** The first line of `status`: whether this project is protected now, and if not, what to do. */
interface Protection {
  state: 'on' | 'partly' | 'off'
  text: string
}

interface DshProfile {
  name: string
  /** Its patch file, if that switches the plugin off. */
  offIn?: string
}

interface PatchRow {
  id?: string
  disabled?: unknown
  config?: { bypass?: unknown }
}

/** The DSH profiles that have the plugin. */
async function dshProfiles(storeHome: string): Promise<DshProfile[]> {
  const { parseDocument } = await import('yaml')
  const folder = join(dirname(storeHome), 'profiles')
  const names = namesIn(folder).filter((name) => inspect(join(folder, name, 'node_modules', 'dsh-safety-trash')))
  return names.map((name) => {
    const patch = join(folder, name, 'cordis.patch.yml')
    const rows: (PatchRow | null)[] = [parseDocument(readText(patch)).toJS()].flat()
    const row = rows.findLast((each) => each?.id === 'safety-trash')
    return { name, offIn: row?.disabled === true || wordOf(row?.config?.bypass) === 'true' ? patch : undefined }
  })
}

const listed = (names: string[]): string => new Intl.ListFormat('en').format(names)

/** What stops every host at once. */
function whyOff(configuration: Configuration, storeFailure: Failure | undefined): string | undefined {
  const settingsFolder = join(configuration.storeHome, 'settings')
  if (storeFailure) return `${sentenceOf(storeFailure).replace(/\.$/, '')}. Nothing is recorded until that is put right.`
  if (configuration.settings.bypass) return `the setting bypass is on. Turn it off in the settings, under ${settingsFolder}.`
  if (new Trees(limitsOf(configuration).unprotected).holds(configuration.workspace)) {
    return `unprotectedPaths holds the whole project. Take it off that list in the settings, under ${settingsFolder}.`
  }
  return undefined
}

function troubleWith({ agent, setUp, obstacle }: AgentHealth): string | undefined {
  const { name } = agent
  if (obstacle) return `In ${name}, ${obstacle.cause}. ${obstacle.remedy}.`
  return setUp === 'partly' ? `${name} has only some of the hooks. Run safety-trash setup ${agent.id}.` : undefined
}

function protectionOf(
  configuration: Configuration,
  agents: AgentHealth[],
  profiles: DshProfile[],
  storeFailure?: Failure,
): Protection {
  const off = whyOff(configuration, storeFailure)
  if (off) return { state: 'off', text: `Not protected: ${off}` }
  const working = agents.filter(({ setUp, obstacle }) => setUp !== 'no' && !obstacle).map(({ agent }) => agent.name)
  const hosts = profiles.some(({ offIn }) => !offIn) ? ['DSH', ...working] : working
  const troubles = [
    ...profiles.flatMap(({ offIn }) => (offIn ? `In DSH, ${offIn} switches the plugin off. Take that out.` : [])),
    ...agents.flatMap((health) => troubleWith(health) ?? []),
  ]
  if (hosts.length === 0) {
    const advice = 'No agent is set up. Run safety-trash setup, or add the plugin to DSH.'
    return { state: 'off', text: `Not protected. ${troubles.join(' ') || advice}` }
  }
  if (!configuration.settings.net.enabled) troubles.push('What scripts change is not recorded. Turn the setting net.enabled on.')
  return troubles.length > 0
    ? { state: 'partly', text: `Partly protected, in ${listed(hosts)}. ${troubles.join(' ')}` }
    : { state: 'on', text: `Protected in ${listed(hosts)}.` }
}

/** Those with nothing to tell share one line. */
function agentLines(profiles: DshProfile[], agents: AgentHealth[]): string[] {
  const unused = agents.filter(({ setUp, lastCall }) => setUp === 'no' && !lastCall)
  const names = [...(profiles.length > 0 ? [] : ['DSH']), ...unused.map(({ agent }) => agent.name)]
  return [
    ...(profiles.length > 0 ? [`  DSH: set up in ${profiles.map(({ name }) => name).join(', ')}`] : []),
    ...agents.filter((health) => !unused.includes(health)).map(agentLine),
    ...(names.length > 0 ? [`  Not set up: ${names.join(', ')}`] : []),
  ]
}

function agentLine({ agent, setUp, obstacle, lastCall }: AgentHealth): string {
  const states = {
    yes: 'set up',
    elsewhere: `set up for another install or Node (safety-trash setup ${agent.id} changes that)`,
    partly: `partly set up (safety-trash setup ${agent.id} completes it)`,
    no: 'not set up',
  }
  const state = obstacle || !setUp ? `not working: ${obstacle?.cause}` : states[setUp]
  const last = lastCall ? `, last called ${localTime(lastCall)}` : setUp === 'no' || obstacle ? '' : ', never called'
  return `  ${agent.name}: ${state}${last}`
}
