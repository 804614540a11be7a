/** What no event says about a call. The format is the agent's own business, so any answer may be missing. */
import { fstatSync, readSync } from 'node:fs'
import { join } from 'node:path'
import { withDescriptor } from '../../base/descriptors.ts'
import { failureIn } from '../../base/errors.ts'
import type { OpenCall } from '../../store/hook-sessions.ts'

/** The result of such a call is among the last things that happened. */
const TAIL = 1 << 20

const RESULT = /"type":"(tool_result|function_call_output|custom_tool_call_output)"/
/** Codex answers the model while a long command goes on. */
const STILL_RUNNING = /Process running with session ID/

/**
 * How far a call has got. With `runs-on` the model has its answer, but the command has not ended. A call that the user or
 * the agent rejected is `over`, although no event says so.
 */
export function stateOf({ id, subagent, isJob, transcript }: OpenCall): 'running' | 'runs-on' | 'over' {
  if (isJob) return 'runs-on'
  if (!transcript) return 'running'
  const own = subagent && join(transcript.replace(/\.jsonl$/, ''), 'subagents', `agent-${subagent}.jsonl`)
  const lines = [transcript, own || []].flat().flatMap(lastLines)
  const result = lines.findLast((line) => line.includes(`_id":${JSON.stringify(id)}`) && RESULT.test(line))
  return result === undefined ? 'running' : STILL_RUNNING.test(result) ? 'runs-on' : 'over'
}

/** When Codex started a command that has ended. */
export function startOf({ id, transcript = '' }: OpenCall): number | undefined {
  const line = lastLines(transcript).findLast((each) => each.includes(`"CommandExecution","id":${JSON.stringify(id)}`))
  return Number(/"started_at_ms":(\d+)/.exec(line ?? '')?.[1]) || undefined
}

function lastLines(path: string): string[] {
  const bytes = Buffer.allocUnsafe(TAIL)
  let length = 0
  failureIn(() =>
    withDescriptor(path, 'r', (file) => (length = readSync(file, bytes, 0, TAIL, Math.max(0, fstatSync(file).size - TAIL)))),
  )
  return bytes.toString('utf8', 0, length).split('\n')
}
