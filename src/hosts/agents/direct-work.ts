/** Work on the history in this very thread, for a process that does nothing else. */
import type { Monitor } from '../../base/progress.ts'
import { noteGuardEvents, scanDuringWait } from '../../calls/approval.ts'
import { begin } from '../../calls/begin.ts'
import type { Caller } from '../../calls/caller.ts'
import { prepareFully } from '../../calls/catch-up.ts'
import { abandon, end } from '../../calls/end.ts'
import { Engines } from '../../calls/engine.ts'
import { lastTurn, resume } from '../../calls/resume.ts'
import type { RequestInput, RequestOutput } from '../../service/thread-methods.ts'
import { turnNews } from '../../views/turn-news.ts'
import type { Ask, EventMethod } from './runner.ts'

/** The service's whole table would double the hook's bundle. */
const METHODS: { [Name in EventMethod]: (engines: Engines, input: RequestInput<Name>) => RequestOutput<Name> } = {
  begin,
  end,
  abandon,
  resume,
  lastTurn,
  turnNews,
  noteGuardEvents,
  scanDuringWait,
}

export class DirectWork {
  readonly engines: Engines

  constructor(home: string, monitor?: Monitor) {
    this.engines = new Engines(home, monitor)
  }

  readonly ask: Ask = (name, input) => new Promise((resolve) => resolve(METHODS[name](this.engines, input)))

  catchUp(caller: Caller): void {
    prepareFully(this.engines, { caller })
  }
}
