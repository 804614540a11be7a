/** The command that stands in for DSH's panel when another agent is used. */
import { once } from 'node:events'
import { causeOf, TrashError } from '../../base/errors.ts'
import { onePer } from '../../base/one-per.ts'
import { isWithin } from '../../base/paths.ts'
import { PwshParser } from '../../command/pwsh/parser.ts'
import { DEFAULT_PWSH } from '../../command/read.ts'
import { UNCONFINED } from '../../policy/sandbox.ts'
import { openOnDesktop } from '../../service/desktop.ts'
import type { WebHost } from '../../service/host.ts'
import { serve, type Site } from '../../service/http.ts'
import { Questions } from '../../service/questions.ts'
import { Reviews } from '../../service/reviews.ts'
import { browserApi } from '../../service/serve.ts'
import { Service } from '../../service/service.ts'
import { TerminalTurns } from '../../service/terminal-turns.ts'
import { AGENTS } from '../agents/agents.ts'
import { assertUser } from './agent.ts'
import { projectAt } from './project.ts'
import { print, warn } from './terminal.ts'

/** The agents run in other processes, which this one cannot stop. The page says so, and its `stop` only dismisses the turn. */
function hostFor(workspace: string, service: Service, signal: AbortSignal): WebHost {
  const parser = new PwshParser()
  const turns = new TerminalTurns(service.levels.storeHome, workspace)
  return {
    service,
    reviews: new Reviews(service.revisions),
    questions: new Questions(service.revisions),
    signal,
    async userIn(session) {
      if (!service.workspaces.find(workspace)) throw new TrashError('nothing-to-undo')
      return service.callerFor(workspace, session)
    },
    running: () => turns.running,
    stop(session) {
      turns.dismiss(session)
      service.revisions.announce()
    },
    stamp: () => turns.stamp,
    turnStart: async () => ({ message: '' }),
    answerIn: () => undefined,
    isRemote: () => false,
    sandboxOf: () => ({ ...UNCONFINED, mode: 'workspace-write' }),
    folders: () => [],
    powerShell: () => ({ parser, executable: DEFAULT_PWSH }),
  }
}

/** The panel in a browser. It starts no history. In a folder that has none, it offers the projects that have one. */
export async function uiCommand({ port = 0, open }: { port?: number; open: boolean }): Promise<void> {
  assertUser()
  const { workspace: folder, storeHome } = (await projectAt(process.cwd())).configuration
  const service = new Service(storeHome, {}, (what, error) => warn([`safety-trash: ${what} failed: ${causeOf(error)}`]))
  const stop = new AbortController()
  const agents = Object.fromEntries(AGENTS.map(({ id, name }) => [id, name]))
  const siteAt = onePer((workspace: string): Site => ({
    workspace,
    agents,
    api: browserApi(hostFor(workspace, service, stop.signal)),
  }))
  const siteOf = (id: string | undefined): Site | undefined => {
    const workspace = id === undefined ? folder : service.workspaces.get(id)?.path
    return workspace === undefined ? undefined : siteAt(workspace)
  }
  try {
    const url = await serve(siteOf, { port, signal: stop.signal })
    const below = service.workspaces.all().filter(({ path }) => isWithin(folder, path))
    const opening = service.workspaces.find(folder)
      ? [`The history of ${folder} is at`]
      : [
          `No agent has worked in ${folder} itself, so it has no history${below.length > 0 ? '. These projects below it have one:' : ' yet.'}`,
          ...below.map(({ path }) => `  ${path}`),
          below.length > 0 ? 'Choose one at' : 'It will show at',
        ]
    print([...opening, url, 'Anyone with this address can use it. Press Ctrl+C to stop.'])
    if (open) await openOnDesktop(url).catch((error) => warn([`No browser was opened: ${causeOf(error)}.`]))
    await Promise.race(['SIGINT', 'SIGTERM'].map((signal) => once(process, signal)))
  } finally {
    stop.abort()
    await service.close()
  }
}
