/**
 * Sets up the session that a rewind has made like the one that it replaces. DSH gives a new session its defaults, and a
 * fork what held at the cut, and either can allow more than the user does now.
 */
import { isDeepStrictEqual } from 'node:util'
import { inspect } from '../../base/files.ts'
import type { SandboxMode } from '../../policy/sandbox.ts'
import type { Adapter } from './adapter.ts'
import type { DshAgent, HostSession, SessionEvent } from './dsh.ts'

const NARROWEST_FIRST: SandboxMode[] = ['read-only', 'workspace-write', 'danger-full-access']

interface Permissions {
  /** DSH's name for this mode and policy. On newer hosts it can also bring a review of each call. */
  preset?: string
  mode: SandboxMode
  /** Under "never", a request for more access is refused unasked. */
  policy?: string
  isPlanning: boolean
}

const lastOf = (events: SessionEvent[], type: string): SessionEvent['data'] =>
  events.findLast((event) => event.type === type)?.data

function permissionsAfter(events: SessionEvent[], adapter: Adapter): Permissions {
  return {
    preset: lastOf(events, 'permission/preset')?.preset,
    mode: lastOf(events, 'sandbox/mode')?.mode ?? adapter.sandboxOf(undefined).mode,
    policy: lastOf(events, 'approval/policy')?.policy ?? adapter.service('approval')?.config.policy,
    isPlanning: lastOf(events, 'plan/mode')?.active === true,
  }
}

function stricterOf(earlier: Permissions, now: Permissions): Permissions {
  const narrower = NARROWEST_FIRST.indexOf(earlier.mode) < NARROWEST_FIRST.indexOf(now.mode) ? earlier : now
  // Full access has "never" too, but only because there is nothing more to ask for.
  const refusesMore = [earlier, now].some(({ mode, policy }) => policy === 'never' && mode !== 'danger-full-access')
  return { ...narrower, policy: refusesMore ? 'never' : narrower.policy, isPlanning: earlier.isPlanning || now.isPlanning }
}

/**
 * The permissions are the stricter of those that the rewound message had and those that `parent` has now.
 * @throws if anything cannot be carried over. The new session must then not be used.
 */
export async function carryOver(agent: DshAgent, parent: HostSession, adapter: Adapter): Promise<void> {
  const { events } = await adapter.logOf(parent.id)
  const { events: own } = await adapter.logOf(agent.session.id)
  const lastTurn = lastOf(own, 'turn/end')?.turn ?? 0
  const cut = events.findIndex(({ type, data }) => type === 'turn/start' && (data?.turn ?? 0) > lastTurn)
  if (cut < 0) throw new Error('the rewound message is not in the log')
  const before = events.slice(0, cut)

  const now = permissionsAfter(events, adapter)
  now.isPlanning ||= adapter.isAboutToPlan(parent)
  setPermissions(agent, permissionsAfter(own, adapter), stricterOf(permissionsAfter(before, adapter), now), adapter)

  const preset = lastOf(events, 'agent-preset/selected')?.agentPreset ?? parent.header.agentPreset
  const ownPreset = lastOf(own, 'agent-preset/selected')?.agentPreset ?? agent.session.header.agentPreset
  if (preset !== undefined && preset !== ownPreset) await adapter.setAgentPreset(agent, preset)

  const model = await adapter.modelOf(parent.id, events)
  if (model && !isDeepStrictEqual(model, await adapter.modelOf(agent.session.id, own))) await adapter.setModel(agent, model)

  // The working folder can be the sandbox's boundary. Rewinding the files may just have removed the present one.
  const folder = [events, before]
    .map((each) => lastOf(each, 'working-directory/change')?.cwd)
    .find((path) => path !== undefined && (adapter.isRemote(agent) || inspect(path)))
  if (folder !== undefined) await adapter.service('workingDirectory')?.set(agent, folder)
}

function setPermissions(agent: DshAgent, held: Permissions, wanted: Permissions, adapter: Adapter): void {
  const { session } = agent
  const approval = adapter.service('approval')
  const policyNow = (): string | undefined => approval?.overrideOf(session) ?? approval?.config.policy
  if (wanted.preset !== undefined && wanted.preset !== held.preset) {
    adapter.service('permissionPresets')?.set(session, wanted.preset)
  }
  if (adapter.sandboxOf(agent).mode !== wanted.mode) session.append('sandbox/mode', { mode: wanted.mode })
  if (approval && policyNow() !== wanted.policy) session.append('approval/policy', { policy: wanted.policy })
  if (held.isPlanning !== wanted.isPlanning) session.append('plan/mode', { active: wanted.isPlanning })
  if (adapter.sandboxOf(agent).mode !== wanted.mode || (approval && policyNow() !== wanted.policy)) {
    throw new Error(`DSH did not take the sandbox mode ${wanted.mode} with its approval policy`)
  }
}
