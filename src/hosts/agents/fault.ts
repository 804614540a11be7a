/** The answer to an event that could not be handled. It needs neither the store nor the reader of commands. */
import { existsSync } from 'node:fs'
import { failureOf } from '../../base/errors.ts'
import { notCheckedReason, noteText, notCoveredLine, refusalText, userNote } from '../../calls/notes.ts'
import { mentionsDeletion } from '../../policy/deletion-words.ts'
import type { AgentEvent, Answer } from './agent.ts'

/** A fault of ours neither lets a recognised deletion or overwrite through, nor blocks a harmless call. */
export function afterFault(event: AgentEvent, error: unknown): Answer | undefined {
  const tool = event.kind === 'before-call' ? event.tool : undefined
  if (!tool) return undefined
  const isAtStake =
    tool.kind === 'command' ? mentionsDeletion(tool.command) : tool.kind === 'files' && tool.paths.some(existsSync)
  if (isAtStake) return { decision: 'deny', reason: refusalText(notCheckedReason(error)) }
  const lines = [notCoveredLine(failureOf(error))]
  return { forModel: noteText(lines), forUser: userNote(lines) }
}
