/** The turns that terminal agents have open in a workspace, as far as another process can tell. */
import { hookSessionsIn, type HookSession, SessionFiles } from '../store/hook-sessions.ts'

const keyOf = ({ id, turn }: HookSession): string => `${id} ${turn}`

/**
 * An agent that is interrupted or killed sends no event, so its turn stays open. An open turn is therefore only a reason to
 * warn, and the user can dismiss it.
 */
export class TerminalTurns {
  readonly #home: string
  readonly #workspace: string
  readonly #dismissed = new Set<string>()

  constructor(home: string, workspace: string) {
    this.#home = home
    this.#workspace = workspace
  }

  /** Changes when a session comes or goes, and when a turn starts or ends. */
  get stamp(): string {
    return this.#sessions()
      .map((session) => `${keyOf(session)} ${session.isBetweenTurns}`)
      .join()
  }

  /** The sessions that are in a turn. Without all events, nothing would tell of its end. */
  get running(): string[] {
    const open = this.#sessions().filter(({ hasAllEvents, isBetweenTurns }) => hasAllEvents && isBetweenTurns === false)
    return open.filter((session) => !this.#dismissed.has(keyOf(session))).map(({ id }) => id)
  }

  /** The session's present turn no longer counts as running. */
  dismiss(id: string): void {
    const { session } = new SessionFiles(this.#home, id)
    if (session) this.#dismissed.add(keyOf(session))
  }

  #sessions(): HookSession[] {
    return hookSessionsIn(this.#home, this.#workspace).flatMap((id) => new SessionFiles(this.#home, id).session ?? [])
  }
}
