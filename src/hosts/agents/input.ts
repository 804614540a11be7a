/**
 * An agent may write to a command that is still running, such as a shell, with no event. Its transcript says so. What
 * follows belongs to the call that started the command, until the agent's next call or the end of its turn.
 */
import { admit } from '../../calls/admit.ts'
import type { Caller } from '../../calls/caller.ts'
import type { Claims } from '../../command/reading.ts'
import { type OpenCall, turnOf } from '../../store/hook-sessions.ts'
import type { CommandInput } from './agent.ts'
import { type Context, leaseIdOf } from './session.ts'
import { toolCallOf } from './tool-call.ts'

const newInputTo = ({ agent }: Context, call: OpenCall): CommandInput[] =>
  agent.input?.writtenTo(call).filter(({ time }) => time > (call.writtenToAt ?? 0)) ?? []

/** Takes in what has been written to any of the session's commands. */
export async function followInput(context: Context, caller: Caller): Promise<void> {
  const { agent, files } = context
  const following = (agent.input ? files.calls : []).map((known) => {
    const call = { ...known, handle: known.handle ?? agent.input?.handleOf(known) }
    const inputs = newInputTo(context, call)
    const last = inputs.at(-1)
    if (last) files.open({ ...call, isJob: false, writtenToAt: last.time })
    else if (call.handle !== known.handle) files.open(call)
    return takeInInput(context, caller, call, inputs)
  })
  await Promise.all(following)
}

export async function takeInInput(
  context: Context,
  caller: Caller,
  call: OpenCall,
  inputs: CommandInput[] = newInputTo(context, call),
): Promise<void> {
  const { runner, session, files, cwd } = context
  const [first] = inputs
  if (!first) return
  const claims = await Promise.all(inputs.map(({ text }) => claimsIn(text, call.folder ?? cwd, caller)))
  await runner.ask('resume', {
    caller,
    id: leaseIdOf(session.id, call.id),
    time: first.time,
    claims: claims.filter((each) => each !== undefined),
    turn: { turn: turnOf(session), message: files.message },
  })
}

/** The text is probably a command for a shell that is still where it started. It has run already, so no verdict counts. */
async function claimsIn(text: string, folder: string, { configuration }: Caller): Promise<Claims | undefined> {
  const shell = process.platform === 'win32' ? 'pwsh' : 'bash'
  const call = toolCallOf({ kind: 'command', name: shell, label: text, command: text, shell, folder }, folder)
  const admission = await admit(call, { configuration, canMove: false, user: 'asked-by-host' })
  return admission.kind === 'run' ? admission.keeping?.scan?.claims : undefined
}
