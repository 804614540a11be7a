/** The parts of DSH's browser side that the plugin uses. A member that only some versions have is optional. */
import type { ComponentType } from 'react'

export type Dispose = () => void

export interface SlotOptions {
  name: string
  id?: string
  key?: string
  order?: number
  priority?: number
  label?: () => string
}

export interface ChatEvent {
  type: string
  seq: number
  time: number
  data: { callId?: string; turn?: number; source?: { kind: string }; content?: { text?: string }[] }
}

export interface ChatMatch {
  event: ChatEvent
  location: { turn?: { turn: number }; step?: { step: number } }
}

interface ChatNodes {
  register(definition: object): unknown
}

interface Observable<Value> {
  getSnapshot(): Value
  subscribe(listener: () => void): Dispose
}

export interface SessionList {
  /** Newer hosts mark the session's row instead, as held by the main view. */
  current?: string
  byId: Record<string, { displayTitle: string; cwd?: string; retainedBy?: { mainView?: number } }>
}

export interface Services {
  sessions: {
    list: Observable<SessionList>
    create(options: { workspaceId: string }): Promise<string>
    fork(options: { sessionId: string; atSeq: number; increaseTitle: boolean }): Promise<string>
    scope(session: string): unknown
    open?(session: string): void
  }
  workspaces: {
    list: Observable<{ items: { workspaceId: string; sessionIds: string[] }[] }>
    create(input: { path: string }): Promise<{ workspaceId: string }>
    archiveSession(session: string): Promise<unknown>
  }
  uiWorkspace: { openSession(session: string): void }
  conversation: { input: { for(scope: unknown): { setDraft(text: string): void } } }
  slots: {
    inject(name: string, register: () => Dispose): unknown
    register(options: SlotOptions, component: ComponentType<never>): Dispose
    spec(name: string): { kind: string } | undefined
  }
  locale: Observable<{ active: string }>
  connection: {
    rpc: {
      call(
        channel: string,
        endpoint: string,
        payload: unknown,
        signal?: AbortSignal,
      ): Promise<{ value?: unknown; error?: { message: string } }>
    }
  }
  layout: { openDetails?(): void; closeDetails?(): void }
  sidebarRight: { openTab(kind: string): void; openResource(address: string): void }
  sidebarRightTabs: { register(definition: object): Dispose }
  conversationEvents: ChatNodes
  uiConversation: { events: ChatNodes }
}

export interface ClientContext extends Pick<Services, 'slots' | 'locale' | 'connection'> {
  get<Name extends keyof Services>(name: Name): Services[Name] | undefined
  inject<Name extends keyof Services>(names: Name[], use: (scope: ClientContext & Pick<Services, Name>) => void): unknown
  effect(start: () => Dispose): unknown
}
