/** Puts the plugin's lines into the chat, as nodes that DSH builds from the session's events. */
import type { ComponentType, ReactElement } from 'react'
import { CallLine, RewindLine, TurnLine } from '../chat/lines.tsx'
import { attempt, fill } from './adapter.tsx'
import type { ChatEvent, ChatMatch, ClientContext } from './types.ts'

const TAIL = 'conversation.chat.turnTail'

interface NodeOptions<Data> {
  match(event: ChatEvent): { id: string; role: 'start' | 'update' } | null
  /** `after` is the event that the node follows. */
  place(matches: readonly ChatMatch[]): { after: ChatMatch; data: Data } | undefined
  /** It stays in view when a newer host folds the turn. */
  isOutsideFold?: boolean
}

function addNode<Data extends object>(
  ctx: ClientContext,
  name: string,
  { match, place, isOutsideFold }: NodeOptions<Data>,
  Line: ComponentType<Data & { session: string }>,
): void {
  const kind = `safety-trash-${name}`
  const node = {
    kind,
    target: 'chat',
    match,
    start: () => ({}),
    update: () => ({}),
    buildViewNode({ key, id, matches }: { key: string; id: string; matches: readonly ChatMatch[] }): object | null {
      const placed = place(matches)
      if (!placed) return null
      const { event, location } = placed.after
      // DSH's own end of a turn is at 0.1, and its Branch button works only while that is the turn's last node.
      const position = { anchorSeq: event.seq + 0.07, location, ...(isOutsideFold && { groupTree: 'turn' }) }
      return { key, kind, id, target: 'chat', visibility: 'visible', data: placed.data, ...position }
    },
  }
  ctx.inject(['conversationEvents'], (scope) => void attempt(() => scope.conversationEvents.register(node)))
  ctx.inject(['uiConversation'], (scope) => void attempt(() => scope.uiConversation.events.register(node)))
  fill(ctx, { name: 'conversation.chat.node', key: kind }, (props: { sessionId: string; node: { data: Data } }) => (
    <Line {...props.node.data} session={props.sessionId} />
  ))
}

const CALL: NodeOptions<{ turn: string; call: string }> = {
  match: ({ type, data }) => (type === 'tool/call' ? { id: `${data.turn} ${data.callId}`, role: 'start' } : null),
  place: ([after]) => after && { after, data: { turn: String(after.event.data.turn), call: after.event.data.callId! } },
}

const MESSAGE: NodeOptions<{ turn: string; since?: number; sent: number; message: string }> = {
  isOutsideFold: true,
  match: ({ type, seq, data }) =>
    type === 'user/message' && data.source?.kind === 'user' ? { id: String(seq), role: 'start' } : null,
  place([after]) {
    const { turn, step } = after?.location ?? {}
    if (!after || !turn) return undefined
    const { time: sent, data } = after.event
    const message = (data.content ?? []).flatMap(({ text }) => text ?? []).join('\n')
    const since = step && step.step > 1 ? sent : undefined
    return { after, data: { turn: String(turn.turn), since, sent, message } }
  },
}

const TURN: NodeOptions<{ turn: string }> = {
  isOutsideFold: true,
  match: ({ type, data }) =>
    /^(turn\/(start|end)|assistant\/message|tool\/result)$/.test(type)
      ? { id: String(data.turn), role: type === 'turn/start' ? 'start' : 'update' }
      : null,
  // The page may have loaded only the end of a long turn, so nothing here needs its start.
  place(matches) {
    const end = matches.findIndex(({ event }) => event.type === 'turn/end')
    return end > 0 ? { after: matches[end - 1]!, data: { turn: String(matches[end]!.event.data.turn) } } : undefined
  },
}

export function installChatLines(ctx: ClientContext): void {
  // Where the end of a turn takes a list of entries, that is the one place which is sure not to be folded away.
  const hasTail = (): boolean => ctx.slots.spec(TAIL)?.kind === 'list'
  const TurnEnd = (props: { session: string; turn: string }): ReactElement => (
    <>
      <TurnLine {...props} />
      {ctx.get('uiConversation') && <RewindLine {...props} />}
    </>
  )
  const Tail = ({ sessionId, turn }: { sessionId: string; turn: { turn: number } }): ReactElement => (
    <TurnEnd session={sessionId} turn={String(turn.turn)} />
  )
  addNode(ctx, 'call', CALL, CallLine)
  addNode(ctx, 'message', MESSAGE, RewindLine)
  addNode(ctx, 'turn', TURN, (props) => (hasTail() ? null : <TurnEnd {...props} />))
  fill(ctx, { name: TAIL, id: 'safety-trash' }, Tail, hasTail)
}
