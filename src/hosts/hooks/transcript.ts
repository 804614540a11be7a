/** What no event says about a call. The format is the agent's own business, so any answer may be missing. */
import { fstatSync, readSync } from 'node:fs'
import { join } from 'node:path'
import { withDescriptor } from '../../base/descriptors.ts'
import { attempt } from '../../base/errors.ts'
import type { OpenCall } from '../../store/hook-sessions.ts'

/** The result of such a call is among the last things that happened. */
const TAIL = 1 << 20

const RESULT = /"type":"(tool_result|function_call_output|custom_tool_call_output)"/
/** Codex answers the model while a long command goes on. */
const STILL_RUNNING = /Process running with session ID/

/** Whether a call is over, as when the user or the agent itself rejected it. Otherwise it stays open until the turn ends. */
export function hasResult(transcript: string, { id, subagent }: OpenCall): boolean {
  const own = subagent && join(transcript.replace(/\.jsonl$/, ''), 'subagents', `agent-${subagent}.jsonl`)
  const lines = [transcript, own || []].flat().flatMap(lastLines)
  return lines.some((line) => line.includes(`_id":${JSON.stringify(id)}`) && RESULT.test(line) && !STILL_RUNNING.test(line))
}

/** When Codex started a command that has ended. */
export function startOf(transcript: string, { id }: OpenCall): number | undefined {
  const line = lastLines(transcript).findLast((each) => each.includes(`"CommandExecution","id":${JSON.stringify(id)}`))
  return Number(/"started_at_ms":(\d+)/.exec(line ?? '')?.[1]) || undefined
}

function lastLines(path: string): string[] {
  const bytes = Buffer.allocUnsafe(TAIL)
  let length = 0
  attempt(() =>
    withDescriptor(path, 'r', (file) => (length = readSync(file, bytes, 0, TAIL, Math.max(0, fstatSync(file).size - TAIL)))),
  )
  return bytes.toString('utf8', 0, length).split('\n')
}
