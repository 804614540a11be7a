/** `ui`: the panel in a browser, without DSH. */
import { once } from 'node:events'
import { causeOf } from '../../../base/errors.ts'
import { DEFAULT_PWSH } from '../../../command/read.ts'
import { PwshParser } from '../../../command/pwsh/parser.ts'
import { Service } from '../../../operations/service.ts'
import { UNCONFINED } from '../../../policy/sandbox.ts'
import { openOnDesktop } from '../../../web/desktop.ts'
import type { WebHost } from '../../../web/host.ts'
import { Questions } from '../../../web/questions.ts'
import { Reviews } from '../../../web/reviews.ts'
import { browserApi } from '../../../web/serve.ts'
import { assertUser } from '../agent.ts'
import { projectAt } from '../project.ts'
import { print, warn } from '../terminal.ts'
import { serve } from './server.ts'

export async function uiCommand({ port = 0, open }: { port?: number; open: boolean }): Promise<void> {
  assertUser()
  const { workspace, storeHome } = (await projectAt(process.cwd())).configuration
  const service = new Service(storeHome, {}, (what, error) => warn([`safety-trash: ${what} failed: ${causeOf(error)}`]))
  const [stop, parser] = [new AbortController(), new PwshParser()]
  // The agents run in other processes, which this one can neither see nor stop.
  const host: WebHost = {
    service,
    reviews: new Reviews(service.revisions),
    questions: new Questions(service.revisions),
    signal: stop.signal,
    userIn: (session) => service.callerFor(workspace, session, UNCONFINED),
    running: () => [],
    stop: () => {},
    turnStart: async () => ({ message: '' }),
    answerIn: () => undefined,
    isRemote: () => false,
    sandboxOf: () => ({ ...UNCONFINED, mode: 'workspace-write' }),
    folders: () => [workspace],
    powerShell: () => ({ parser, executable: DEFAULT_PWSH }),
  }
  try {
    const url = await serve(browserApi(host), { port, workspace, signal: stop.signal })
    print([`The history of ${workspace} is at`, url, 'Anyone with this address can use it. Press Ctrl+C to stop.'])
    if (open) await openOnDesktop(url).catch((error) => warn([`No browser was opened: ${causeOf(error)}.`]))
    await Promise.race(['SIGINT', 'SIGTERM'].map((signal) => once(process, signal)))
  } finally {
    stop.abort()
    await service.close()
  }
}
