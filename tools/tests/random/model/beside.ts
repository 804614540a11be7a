/** Moves in which someone else works while a call of the agent is open. Their lines must never go without a question. */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import * as fc from 'fast-check'
import { abandon } from '../../../../src/calls/end.ts'
import { claude } from '../../../../src/hosts/agents/claude.ts'
import { type Call, leasesOf, saveLease } from '../../../../src/store/leases.ts'
import { hidden } from '../../../harness/project.ts'
import { anyPath, type Edit } from './edits.ts'
import type { Model } from './model.ts'

/** What an editor does to one file. */
export const anySave: fc.Arbitrary<Edit> = fc.tuple(fc.constantFrom('append', 'prepend', 'save', 'write'), anyPath, anyPath)

/** Longer than a tick of the clock that stamps files. */
const TICK_MS = 12
/** The product allows a command this long to stop. */
const TIME_TO_STOP_MS = 200

/** Makes the newest call one that began `ms` ago, since a real wait would make the test far too slow. Returns its lease's id. */
function age({ project: { history } }: Model, ms: number, more: Partial<Call> = {}): string {
  const lease = leasesOf(history).at(-1)
  if (!lease) throw new Error('no call is open')
  history.exclusively(() => saveLease(history, { ...lease, call: { ...lease.call, ...more, time: Date.now() - ms } }))
  return lease.id
}

/** The user says no, or presses Esc, and then puts things right by hand. Only the transcript tells of it. */
export function stoppedCall(model: Model, how: 'rejected' | 'interrupted', edits: Edit[], byHand: Edit[]): Promise<void> {
  const { project } = model
  return model.together(how, async () => {
    await project.start(hidden(':'))
    const call = crypto.randomUUID()
    const transcript = join(project.root, `${call}.jsonl`)
    const id = age(model, 1100, { transcript: claude.transcriptOf({ id: call, transcript }) })
    for (const edit of how === 'rejected' ? [] : edits) model.edit(edit)
    await sleep(TICK_MS)
    const timestamp = new Date(Date.now() - TIME_TO_STOP_MS).toISOString()
    writeFileSync(
      transcript,
      JSON.stringify({ type: 'tool_result', tool_use_id: call, timestamp, toolDenialBeforeRun: how === 'rejected' }),
    )
    await sleep(TICK_MS)
    for (const edit of byHand) model.othersLines.add(model.edit(edit))
    abandon(project.engines, { caller: project.user(), ids: [id] })
  })
}

/** As during a test run. The call writes a file that it names, and the user saves another. */
export function saveDuringCall(model: Model, own: 'a' | 'b', save: Edit): Promise<void> {
  return model.together('save during a call', async () => {
    const call = await model.project.start(`echo >> ${own}; ${hidden(':')}`)
    age(model, 4000)
    model.edit(['append', own, own])
    if (save[1].toLowerCase() !== own) model.othersLines.add(model.edit(save))
    call.end()
  })
}

/** Two sessions have calls open at once, and neither says what it writes. */
export function overlappingCalls(model: Model, own: Edit, theirs: Edit, endsFirst: boolean): Promise<void> {
  const { project } = model
  return model.together('overlapping calls', async () => {
    const calls = [await project.start(hidden(':'), 'second'), await project.start(hidden(':'))]
    model.edit(own)
    model.othersLines.add(model.edit(theirs))
    for (const call of endsFirst ? calls.toReversed() : calls) call.end()
  })
}

/** A program that was running before the call appends to its log during it. */
export function besideProgram(model: Model, edits: Edit[]): Promise<void> {
  const { project } = model
  return model.together('writing program', async () => {
    const script = 'exec 3>> events; echo; while read -r line; do echo "$line" >&3; echo; done'
    const program = spawn('bash', ['-c', script], { cwd: project.workspace, stdio: ['pipe', 'pipe', 'inherit'] })
    await once(program.stdout, 'data')
    await sleep(2 * TICK_MS)
    const call = await project.start(hidden(':'))
    for (const edit of edits) model.edit(edit)
    const line = model.newLine()
    model.othersLines.add(line)
    program.stdin.write(line)
    await once(program.stdout, 'data')
    call.end()
    program.stdin.end()
    await once(program, 'exit')
  })
}
