/** The command status: whether the project is protected, the space used, the agents and the settings. */
import { debugLogIn } from '../../base/debug-log.ts'
import { sentenceOf } from '../../base/errors.ts'
import { inspect } from '../../base/files.ts'
import { sumOf } from '../../base/lists.ts'
import { counted, formatSize, localTime } from '../../base/text.ts'
import type { Caller } from '../../calls/caller.ts'
import type { Engines } from '../../calls/engine.ts'
import { ownHistory } from '../../calls/sources.ts'
import { status } from '../../retention/verify.ts'
import { diskOf } from '../../service/disk.ts'
import type { Configuration } from '../../settings/configuration.ts'
import { flatten } from '../../settings/schema.ts'
import { type Finding, findingIn } from '../../store/finding.ts'
import { sizeOfHistories, totalOf } from '../../store/total.ts'
import { isoTime } from '../../views/list-text.ts'
import { space } from '../../views/trash/space.ts'
import { type Disk, purgeableIn, type StoreSpace, type WorkspaceSpace } from '../../views/trash/types.ts'
import { AGENTS } from '../agents/agents.ts'
import { type AgentHealth, healthOf } from '../agents/health.ts'
import { withStore } from './project.ts'
import { type DshProfile, dshProfiles, listOfNames, protectionOf, whyStoreIsUnusable } from './protection.ts'
import { print, printJson } from './terminal.ts'
import { damageLines, damageText } from './verify-command.ts'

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

export function statusCommand({ all, json }: { all?: boolean; json?: boolean }): Promise<void> {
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
    if (damage.length > 0) process.exitCode = 1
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
      ...(hasObstacle && damage.length === 0 ? [] : damageLines(damage)),
    ])
  })
}

/** The terminal agents cannot move files, so what they delete is kept in the history, which is always in the store. */
function locationLines({ settings: { location }, storeHome }: Configuration, agents: AgentHealth[]): string[] {
  const names = agents.filter(({ setUp, lastCall }) => setUp !== 'no' || lastCall).map(({ agent }) => agent.name)
  if (location === 'default' || names.length === 0) return []
  return [
    `The setting location does not apply to what commands delete in ${listOfNames(names)}: that is kept in the history, ` +
      `in ${storeHome}. To have the whole store on another disk, set DSH_HOME to a folder there.`,
  ]
}

/** The agents with nothing to tell share one line. */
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

const diskText = ({ name, free, size }: Disk): string => `${name}, with ${formatSize(free)} free of ${formatSize(size)}`

const stateOf = ({ failure, state }: WorkspaceSpace): string =>
  failure ? (failure.code === 'history-damaged' ? 'damaged' : 'unusable') : state === 'active' ? 'exists' : state

/** A table of the workspaces, and what would free their space. */
function workspaceLines({ workspaces }: StoreSpace): string[] {
  if (workspaces.length === 0) return []
  const line = (size: string, freed: string, used: string, state: string, path: string): string =>
    `  ${size.padStart(8)}  ${freed.padStart(11)}  ${used.padEnd(10)}  ${state.padEnd(8)}  ${path}`
  const gone = workspaces.filter(({ state, failure }) => state === 'gone' && !failure)
  const ofGone = `, of which ${formatSize(sumOf(gone, purgeableIn))} from ${counted(gone.length, 'workspace that is', 'workspaces that are')} gone`
  return [
    'Workspaces:',
    line('Size', 'Purge frees', 'Last used', 'Folder', 'Path'),
    ...workspaces.map((each) =>
      line(formatSize(each.bytes), formatSize(purgeableIn(each)), localTime(each.lastUse).slice(0, 10), stateOf(each), each.path),
    ),
    `  safety-trash purge --all frees ${formatSize(sumOf(workspaces, purgeableIn))}${gone.length > 0 ? ofGone : ''}.`,
    "  safety-trash forget <path> frees a workspace's whole size.",
  ]
}
