/** Moves that try to get a change past the journal. */
import assert from 'node:assert/strict'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { findSteps } from '../../../../src/store/steps.ts'
import { killThreads, SILENT_WRITES, tick, withLostEvents } from '../../../harness/journal.ts'
import { hidden, Project } from '../../../harness/project.ts'
import * as check from './checks.ts'
import { applyEdit, type Edit } from './edits.ts'
import type { Model } from './model.ts'

type Actor = 'agent' | 'user'
type SilentWrite = keyof typeof SILENT_WRITES
type Finder = 'sweep' | 'turn' | 'another process'

/** The user's work is followed by a call that does nothing, so that a quick scan has to find it. */
async function as(model: Model, actor: Actor, work: () => unknown): Promise<void> {
  if (actor === 'user') await model.asUser(work)
  model.hasUnseenEdit = false
  const ended = await model.step('agent', async () => {
    const call = await model.project.start(hidden(':'))
    if (actor === 'agent') await work()
    return call.end()
  })
  check.assertAllKept(ended)
  check.assertAllSeen(model)
  if (actor === 'user') assert.equal(ended.step, undefined, "the call got the user's change")
}

export function overflow(model: Model, actor: Actor, at: string, from: string, to: string): Promise<void> {
  const command = `echo '${model.newLine().trim()}' >> ${at}; mv -T ${from} ${to}; rm -r d/d && mkdir d/d`
  model.played.push('overflow')
  return as(model, actor, () => withLostEvents(model.project.workspace, command))
}

export function lostWatches(model: Model, actor: Actor, edits: Edit[]): Promise<void> {
  model.played.push('lost watches')
  return as(model, actor, async () => {
    await killThreads()
    for (const edit of edits) model.editInCall(edit)
  })
}

/** Folders are made, filled and moved faster than a watch can follow. Some go out of the workspace, change there and return. */
export function burst(model: Model, actor: Actor, places: string[]): Promise<void> {
  const { root, workspace } = model.project
  model.played.push('burst')
  return as(model, actor, () => {
    for (const [turn, place] of places.entries()) {
      const at = join(workspace, place)
      const away = join(fs.mkdtempSync(join(root, 'away-')), 'tree')
      applyEdit('rename', { at, to: away, line: '' })
      for (const name of ['a', 'd/b']) applyEdit('write', { at: join(turn % 2 ? at : away, name), to: '', line: model.newLine() })
      applyEdit('rename', { at: away, to: join(workspace, places[turn + 1] ?? place), line: '' })
    }
  })
}

const hasBytes = (model: Model, path: string): boolean =>
  model.kindAt(path) === 'file' && fs.statSync(model.project.path(path)).size > 0

/** A byte that the file does not start with. */
const otherByte = (path: string): string => (fs.readFileSync(path, 'latin1').startsWith('#') ? '%' : '#')

function find(model: Model, finder: Finder): void {
  const { project } = model
  if (finder === 'turn') return model.turn()
  if (finder === 'sweep') return project.sweep()
  const other = new Project({ root: project.root })
  other.prepare()
  other.close()
}

/** It is found late, and has to go to whoever was at work at its time. */
export async function silentWrite(model: Model, actor: Actor, way: SilentWrite, name: string, finder: Finder): Promise<void> {
  if (!hasBytes(model, name)) return
  const { project } = model
  const path = project.path(name)
  const write = (): void => {
    tick()
    SILENT_WRITES[way](path, otherByte(path), project.root)
    tick()
  }
  if (actor === 'user') await model.asUser(write)
  model.hasUnseenEdit = false
  const { step } = await model.step('agent', async () => {
    const call = await project.start(hidden(':'))
    const above = findSteps(project.history, { order: 'newest', limit: 1 })[0]?.id
    if (actor === 'agent') write()
    const ended = call.end()
    find(model, finder)
    const late = findSteps(project.history, { above, hasCall: true }).find((each) => each.actor === 'agent')
    if (late && ended.step === undefined) model.played.push(`${way} found late`)
    return { step: late?.id }
  })
  assert.equal(step !== undefined, actor === 'agent')
  check.assertAllSeen(model)
}

/** A file that has had another name since the last turn is always looked at. */
export async function outsideLink(model: Model, actor: Actor, name: string): Promise<void> {
  if (!hasBytes(model, name)) return
  const link = join(model.project.root, crypto.randomUUID())
  fs.linkSync(model.project.path(name), link)
  model.turn()
  // Until then the file is fresh enough to be looked at again anyway.
  await sleep(30)
  await as(model, 'user', () => {})
  await as(model, actor, () => fs.appendFileSync(link, model.newLine()))
  fs.rmSync(link)
  model.turn()
  model.played.push('outside link')
}

export function sweep(model: Model): void {
  model.project.sweep()
}
