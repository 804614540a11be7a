/** Has a call admitted, and begins it. The call may never run, so nothing in the workspace is moved. */
import { TrashError } from '../../base/errors.ts'
import { isWithin, shortPath } from '../../base/paths.ts'
import { admit, type Host, type ReadCommand, type ToolCall } from '../../calls/admit.ts'
import { noteText, refusalText } from '../../calls/notes.ts'
import { type Verdict, verdictOf } from '../../calls/verdict.ts'
import { programName } from '../../command/programs/index.ts'
import { DEFAULT_PWSH, type PowerShell, readCommand, shellStartIn } from '../../command/read.ts'
import type { ShellName } from '../../command/reading.ts'
import { commandLineArguments } from '../../policy/decide.ts'
import { questionOn, questionText } from '../../policy/guard/question.ts'
import type { Answer, BeforeCall, CommandTool, Tool } from './agent.ts'
import { callerOf, telling } from './caller.ts'
import { QUOTE } from './quoting.ts'
import type { Context } from './session.ts'

const deny = (reason: string): Answer => ({ decision: 'deny', reason: refusalText(reason) })

export async function beforeCall(context: Context, event: BeforeCall): Promise<Answer | undefined> {
  const { tool, canAsk } = event
  if (!tool) return undefined
  const call = toolCallOf(tool, context.cwd)
  const calling = callerOf(context)
  const user = canAsk ? 'asked-by-host' : 'absent'
  const host = calling.then(({ configuration }): Host => ({ configuration, canMove: false, user }))
  const admission = await admit(call, host)
  const { decision, guardEvents = [] } = admission
  if (admission.kind === 'run' && admission.trouble) return telling([admission.trouble])
  const toAsk = admission.kind === 'run' ? admission.toAsk : undefined
  // What the user is asked about is recorded once the call has run, since only that says they agreed.
  if (guardEvents.length > 0 && !toAsk) (await import('./recording.ts')).noteGuard(await calling, guardEvents)
  const read = decision && call.kind === 'command' ? await call.read() : undefined
  if (admission.kind === 'refuse') {
    const needsAdvice = read && admission.cause?.code === 'not-movable'
    return deny(needsAdvice ? removalAdvice(verdictOf(admission), context.cwd, read.shell) : admission.reason)
  }

  const { keeping } = admission
  let answer: Answer | undefined
  // The command line looks for an open call to tell who runs it, so one is opened also where the settings want no scan.
  if (keeping || read?.reading.rest === 'anything') {
    const { beginCall } = await import('./recording.ts')
    const facts = { runsCommandLine: read?.reading.commands.some(commandLineArguments), asked: toAsk && guardEvents }
    try {
      answer = telling(beginCall(context, await calling, { ...event, tool }, keeping, facts))
    } catch (error) {
      if (error instanceof TrashError) return deny(error.message)
      throw error
    }
  }
  if (!toAsk) return answer
  const question =
    toAsk.length > 0 ? questionText(await questionOn(toAsk, tool.label, context.session.workspace)) : verdictOf(admission).reason
  return { ...answer, decision: 'ask', reason: noteText([question ?? '']) }
}

function toolCallOf(tool: Tool, cwd: string): ToolCall {
  if (tool.kind !== 'command') return tool.kind === 'files' ? tool : { kind: 'opaque', folder: cwd }
  let read: Promise<ReadCommand> | undefined
  return { kind: 'command', command: tool.command, read: () => (read ??= readTool(tool)) }
}

/** Few commands need the parser, and the modules for starting a process are slow to load. */
let parser: Promise<PowerShell['parser']> | undefined
const powerShell: PowerShell = {
  executable: DEFAULT_PWSH,
  parser: {
    async parse(...args) {
      parser ??= import('../../command/pwsh/parser.ts').then(({ PwshParser }) => new PwshParser())
      return (await parser).parse(...args)
    },
  },
}

const CMDLET = /^(add|clear|copy|expand|foreach|format|get|invoke|move|new|out|remove|rename|set|test|where|write)-[a-z]+$/i

async function readTool(tool: CommandTool): Promise<ReadCommand> {
  const start = shellStartIn(tool.folder, process.env)
  const readAs = async (shell: ShellName): Promise<ReadCommand> => ({
    shell,
    reading: await readCommand(tool.command, shell, start, powerShell),
  })
  if (tool.shell === 'pwsh') return readAs('pwsh')
  const asBash = await readAs('bash')
  const programs = asBash.reading.commands.map(({ words }) => programName(words[0]?.text ?? ''))
  const hasCmdlet = programs.some((name) => CMDLET.test(name)) && !programs.some((name) => /^(powershell|pwsh)$/.test(name))
  const asPwsh = hasCmdlet ? await readAs('pwsh') : undefined
  // A script of the user's may have a name like a cmdlet's.
  return asPwsh && asPwsh.reading.effects.length > asBash.reading.effects.length ? asPwsh : asBash
}

const MOST_PATHS = 40

/** In strict mode a hook cannot move the files itself, so the agent is sent to the command line. */
function removalAdvice({ targets, unresolved }: Verdict, cwd: string, shell: ShellName): string {
  const deleted = targets.filter(({ action }) => action === 'delete')
  const isExact =
    unresolved.length === 0 && deleted.length > 0 && deleted.length <= MOST_PATHS && deleted.every(({ partly }) => !partly)
  if (!isExact) return 'Files may only be moved to the trash here. List them first, and then run: safety-trash remove <path>...'
  const paths = deleted.map(({ path }) => (isWithin(cwd, path) ? shortPath(cwd, path).replace(/^[-~]/, './$&') : path))
  return `Files may only be moved to the trash here. Run this instead: safety-trash remove ${paths.map(QUOTE[shell]).join(' ')}`
}
