/** Which calls are over although no post-tool event said so, as when the user or the agent itself rejected them. */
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

/** The format is the agent's own business. If it cannot be read, the call stays open until the turn ends. */
export function hasResult(transcript: string, { id, subagent }: OpenCall): boolean {
  const own = subagent && join(transcript.replace(/\.jsonl$/, ''), 'subagents', `agent-${subagent}.jsonl`)
  const lines = [transcript, own || []].flat().flatMap(lastLines)
  return lines.some((line) => line.includes(`_id":${JSON.stringify(id)}`) && RESULT.test(line) && !STILL_RUNNING.test(line))
}

function lastLines(path: string): string[] {
  const bytes = Buffer.allocUnsafe(TAIL)
  let length = 0
  attempt(() =>
    withDescriptor(path, 'r', (file) => (length = readSync(file, bytes, 0, TAIL, Math.max(0, fstatSync(file).size - TAIL)))),
  )
  return bytes.toString('utf8', 0, length).split('\n')
}
