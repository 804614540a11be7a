/** The first line of `status`: whether this project is protected now, and if not, what to do. */
import { dirname, join } from 'node:path'
import { errorOf, type Failure, failure, sentenceOf } from '../../base/errors.ts'
import { freeSpace, inspect, namesIn, readText } from '../../base/files.ts'
import { Trees } from '../../base/paths.ts'
import { type Configuration, limitsOf } from '../../settings/configuration.ts'
import { wordOf } from '../../settings/typed.ts'
import { whyNotWritable } from '../../store/home.ts'
import type { AgentHealth } from '../agents/health.ts'

interface Protection {
  state: 'on' | 'partly' | 'off'
  text: string
}

export interface DshProfile {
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
export async function dshProfiles(storeHome: string): Promise<DshProfile[]> {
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

export const listOfNames = (names: string[]): string => new Intl.ListFormat('en').format(names)

/** With less than this, the store has already given up the room that it holds back. */
const LEAST_ROOM = 1 << 20

/** Why no call could be recorded in the store now, whatever the history is like. */
export function whyStoreIsUnusable(path: string): Failure | undefined {
  const isFull = inspect(path) && freeSpace(path) < LEAST_ROOM
  const cause = isFull ? { code: 'ENOSPC', values: {} } : whyNotWritable(path)
  return cause && failure('store-not-writable', { path }, errorOf(cause))
}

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

export function protectionOf(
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
  if (configuration.problems.length > 0) troubles.push('Deletions are refused until you correct the settings file named below.')
  if (!configuration.settings.net.enabled) troubles.push('What scripts change is not recorded. Turn the setting net.enabled on.')
  return troubles.length > 0
    ? { state: 'partly', text: `Partly protected, in ${listOfNames(hosts)}. ${troubles.join(' ')}` }
    : { state: 'on', text: `Protected in ${listOfNames(hosts)}.` }
}
