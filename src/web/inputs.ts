/** The check that each method's input passes before anything acts on it. */
import z from '@deepseek-ai/schemastery'
import { ACTIONS, type Method, REASONS, REVIEW_FILTERS, SCOPES, TYPES } from './api.ts'
import { SHELLS } from '../command/reading.ts'

const text = z
  .string()
  .max(32_768)
  .pattern(/^[^\0]*$/)
const refs = z.array(text.required()).max(1_000_000)

const inSession = { session: text.required() }
const inReview = { review: text.required() }
const inScope = { ...inSession, scope: z.union(SCOPES).required() }
const filter = { ...inScope, query: text.default(''), reason: z.union(REASONS), type: z.union(TYPES) }
const range = (most: number): Record<string, z> => ({ offset: z.natural().required(), limit: z.natural().max(most).required() })
const owner = { session: text, workspace: z.string().pattern(/^w\d+$/) }

export const INPUTS: Record<Method, (input: never) => unknown> = {
  watch: z.object({ revision: z.number().required() }),
  status: z.object(inSession),
  usage: z.object(inSession),
  list: z.object({ ...filter, ...range(1000) }),
  refs: z.object({ ...filter, ...range(1_000_000) }),
  children: z.object({ ...inScope, ...range(100_000), folder: text }),
  preview: z.object({ ref: text.required() }),
  act: z.object({ ...inSession, action: z.union(ACTIONS).required(), refs: refs.required(), except: refs }),
  undo: z.object({ ...inSession, callId: text.required() }),
  reviewRows: z.object({ ...inReview, ...range(1000), query: text.default(''), only: z.union(REVIEW_FILTERS), toggled: refs }),
  reviewKeep: z.object({ ...inReview, path: text, name: text, isKept: z.boolean().required() }),
  reviewAnswer: z.object({ ...inReview, isConfirmed: z.boolean().required() }),
  reveal: z.object(inSession),
  workspaces: z.object({}),
  settings: z.object(owner),
  // The values are checked as settings.
  saveSettings: z.object({ ...owner, changes: z.object({}).required() }),
  tryCommand: z.object({ ...owner, command: text.required(), shell: z.union(SHELLS).required() }),
  promoteSettings: z.object(inSession),
}
