/** The check that each method's input passes before anything acts on it. */
import z from '@deepseek-ai/schemastery'
import { GUARD_ANSWERS, ACTIONS, type Method, REASONS, REVIEW_FILTERS, SCOPES, TYPES } from './api.ts'
import { SHELLS } from '../command/reading.ts'

const text = z
  .string()
  .max(32_768)
  .pattern(/^[^\0]*$/)
const refs = z.array(text.required()).max(1_000_000)

const inSession = { session: text.required() }
const inReview = { review: text.required() }
const inScope = { ...inSession, scope: z.union(SCOPES).required() }
const filter = { ...inScope, query: text.default(''), reason: z.union(REASONS), type: z.union(TYPES), opened: refs }
const range = (most: number): Record<string, z> => ({ offset: z.natural().required(), limit: z.natural().max(most).required() })
const owner = { session: text, workspace: z.string().pattern(/^w\d+$/) }
const ids = z.array(z.natural().required()).max(100_000)
const limit = z.natural().max(1_000_000).required()
const target = z.union([
  z.object({ kind: z.const('undo').required(), steps: ids.required() }),
  z.object({ kind: z.const('rewind').required(), step: z.natural().required() }),
  z.object({ kind: z.const('rewind').required(), turn: text.required(), since: z.natural() }),
])
const question = { target: target.required(), discardsLaterWork: z.boolean() }
const source = z.union([
  z.object({ of: z.const('versions').required(), path: text.required(), before: z.natural(), after: z.natural() }),
  z.object({ of: z.const('entry').required(), ref: text.required() }),
  z.object({ of: z.const('plan').required(), path: text.required(), ...question }),
])

export const INPUTS: Record<Method, (input: never) => unknown> = {
  watch: z.object({ revision: z.number().required() }),
  status: z.object(inSession),
  scan: z.object(inSession),
  history: z.object({ ...inSession, query: text.default(''), limit, steps: ids, listsSteps: z.boolean(), fold: text }),
  summary: z.object({ ...inSession, steps: ids.required() }),
  versions: z.object({ ...inSession, path: text.required(), limit }),
  restoreVersion: z.object({ ...inSession, path: text.required(), change: z.natural().required() }),
  diff: z.object({ ...inSession, source: source.required(), page: z.natural().required() }),
  plan: z.object({ ...inSession, ...question }),
  takeBack: z.object({
    ...inSession,
    ...question,
    fingerprint: text,
    except: refs,
    choices: z.dict(z.union(['keep', 'take', 'both'])),
  }),
  stop: z.object(inSession),
  turnStart: z.object({ ...inSession, turn: text.required() }),
  space: z.object(inScope),
  stake: z.object({ ...filter, refs: refs.required(), except: refs }),
  list: z.object({ ...filter, ...range(1000) }),
  older: z.object({ ...filter, ref: text.required(), limit }),
  refs: z.object({ ...filter, ...range(1_000_000) }),
  stillShown: z.object({ ...filter, among: refs.required(), inFolders: z.boolean().required() }),
  children: z.object({ ...inScope, ...range(100_000), folder: text }),
  preview: z.object({ ref: text.required() }),
  act: z.object({ ...inSession, action: z.union(ACTIONS).required(), refs: refs.required(), except: refs, isSweep: z.boolean() }),
  reviewRows: z.object({ ...inReview, ...range(1000), query: text.default(''), only: z.union(REVIEW_FILTERS), toggled: refs }),
  reviewKeep: z.object({ ...inReview, path: text, typed: text, name: text, isKept: z.boolean().required() }),
  guardAnswer: z.object({ question: text.required(), answer: z.union(GUARD_ANSWERS).required() }),
  reviewAnswer: z.object({ ...inReview, isConfirmed: z.boolean().required() }),
  reveal: z.object(inSession),
  conversations: z.object({ session: text.required() }),
  workspaces: z.object({ session: text }),
  settings: z.object(owner),
  // The values are checked as settings.
  saveSettings: z.object({ ...owner, changes: z.object({}).required(), isConfirmed: z.boolean() }),
  tryCommand: z.object({ ...owner, command: text.required(), shell: z.union(SHELLS).required() }),
  promoteSettings: z.object({ ...inSession, isConfirmed: z.boolean() }),
  inheritSettings: z.object({ ...inSession, parent: text.required() }),
}
