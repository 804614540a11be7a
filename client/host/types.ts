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
  data: { callId?: string; turn?: number }
}

export interface ChatNodeContext<State> {
  key: string
  id: string
  state?: State
  start?: { location: unknown }
}

export interface ChatNodeDefinition<State> {
  kind: string
  target: 'chat'
  match(event: ChatEvent): { id: string; role: 'start' } | null
  start(context: unknown, match: { event: ChatEvent }): State
  update(context: { state: State }): State
  buildViewNode(context: ChatNodeContext<State>): object | null
}

interface ChatNodes {
  register<State>(definition: ChatNodeDefinition<State>): unknown
}

export interface Services {
  slots: {
    inject(name: string, register: () => Dispose): unknown
    register(options: SlotOptions, component: ComponentType<never>): Dispose
    spec(name: string): { kind: string } | undefined
  }
  locale: { getSnapshot(): { active: string }; subscribe(listener: () => void): Dispose }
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
