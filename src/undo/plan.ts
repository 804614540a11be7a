/** A plan as it is shown. */
import { hash } from 'node:crypto'
import { failureIn } from '../base/errors.ts'
import { type Kind, stampOf } from '../base/files.ts'
import { walkTree } from '../base/tree.ts'
import { readBash } from '../command/bash/reader.ts'
import { programName } from '../command/programs/index.ts'
import type { SimpleCommand } from '../command/reading.ts'
import { hasSameRights } from '../snapshot/node.ts'
import type { GitEvent } from '../units/git/event-text.ts'
import type { Step } from '../store/model.ts'
import { gitFolderOf, SHARED_MEMORY_SUFFIX } from '../store/unit-paths.ts'
import { type Diff, diffOf, type Side } from '../units/file/diff.ts'
import type { Conflict, Draft, Limit } from '../units/draft.ts'
import { diskChangesOf } from '../units/disk-changes.ts'
import type { Planned, PlannedTree, State } from '../units/planned-tree.ts'

export interface PlanAction {
  /** `merge` takes the step's edits out of a file and leaves later ones in. */
  action: 'restore' | 'remove' | 'revert' | 'merge' | 'rename' | 'mode'
  path: string
  /** For a rename, the path that it has now. */
  from?: string
  kind: Kind
  /** In a folder that comes back or goes. */
  files?: number
  /** From the present file to the planned one. */
  diff?: Diff
}

export interface Plan {
  /** Newest first. */
  steps: Step[]
  actions: PlanAction[]
  /** The repositories that go back, each with what had been done to it. */
  repositories: { path: string; events: GitEvent[] }[]
  conflicts: (Conflict & { diff?: Diff })[]
  /** Created by a step, and staying because someone else's files are in it, or it may be the last copy of something. */
  staying: string[]
  limits: Limit[]
  /** Changes if anything that the plan depends on does. */
  fingerprint: string
}

const MOST_DIFFS = 200

const sideIn = (tree: PlannedTree, node: Planned | undefined, state = node?.state): Side | undefined =>
  node && state && { version: state, read: () => tree.read(state, node.origin) }

/** What is at `path` now, and what the plan puts there. At a conflict, that is what `take` would. */
export function sidesAt({ tree, conflicts }: Draft, path: string): [Side?, Side?] {
  const [conflict, planned] = [conflicts.get(path), tree.find(path)]
  const present = planned?.origin === undefined ? tree.original(path) : planned
  const old = conflict?.old && { version: conflict.old, read: () => tree.read(conflict.old!) }
  return [sideIn(tree, present, present?.was), conflict ? old : sideIn(tree, planned)]
}

export function planOf(draft: Draft, steps: Step[], events: GitEvent[], withDiffs: boolean): Plan {
  const { tree, conflicts } = draft
  const { removed, moved, made, restamped } = diskChangesOf(tree)
  const side = (node: Planned | undefined, state?: State): Side | undefined => sideIn(tree, node, state)
  const filesIn = (node: Planned): number | undefined =>
    node.state.kind === 'folder' ? [...tree.walk(node)].filter(({ state }) => state.kind !== 'folder').length : undefined
  const replaced = new Set(
    removed.filter(({ origin, state }) => state.kind !== 'folder' && tree.find(origin!)?.state.kind === state.kind),
  )
  const actions: (PlanAction & { sides?: [Side?, Side?] })[] = [
    ...made.flatMap((node) => {
      const [path, { kind, bytes }] = [node.path!, node.state]
      const present = replaced.has(tree.original(path)!) ? tree.original(path) : undefined
      if (node.parent!.origin === undefined && !present) return []
      const action = !present ? 'restore' : bytes ? 'merge' : 'revert'
      return { action, path, kind, files: filesIn(node), sides: [side(present), side(node)] } satisfies (typeof actions)[number]
    }),
    ...removed
      .filter((node) => !replaced.has(node))
      .map((node) => ({
        action: 'remove' as const,
        path: node.origin!,
        kind: node.state.kind,
        files:
          node.state.kind === 'folder'
            ? walkTree(node.origin!, draft.history.monitor, () => {})
                .filter(({ stats }) => !stats.isDirectory())
                .reduce((count) => count + 1, 0)
            : undefined,
        sides: [side(node)] as [Side?],
      })),
    ...moved.map((node) => ({ action: 'rename' as const, path: node.path!, from: node.origin, kind: node.state.kind })),
    ...restamped
      .filter(({ state, was }) => !hasSameRights(state, was!))
      .map((node) => ({
        action: 'mode' as const,
        path: node.path!,
        kind: node.state.kind,
        sides: [side(node, node.was), side(node)] as [Side?, Side?],
      })),
  ]
  const { inGit = [], shown = [] } = Object.groupBy(
    actions.filter(({ path }) => !path.endsWith(SHARED_MEMORY_SUFFIX) || !tree.find(path.slice(0, -SHARED_MEMORY_SUFFIX.length))),
    ({ path }) => ((gitFolderOf(path) ?? path) === path ? 'shown' : 'inGit'),
  )
  const diff = (at: number, sides?: [Side?, Side?]): Diff | undefined =>
    withDiffs && sides && at < MOST_DIFFS ? diffOf(...sides) : undefined
  const facts = [
    actions.map(({ action, path, from = path }) => [action, path, from, stampOf(from)]),
    [...conflicts.values()].map((conflict) => [conflict, stampOf(conflict.path)]),
  ]
  return {
    steps,
    actions: shown
      .toSorted((a, b) => (a.path < b.path ? -1 : 1))
      .map(({ sides, ...action }, at) => ({ ...action, diff: diff(at, sides) })),
    repositories: [...new Set(inGit.map(({ path }) => gitFolderOf(path)!))].map((path) => ({
      path,
      events: events.filter(({ repository }) => path.slice(0, -'/.git'.length) === repository),
    })),
    conflicts: [...conflicts.values()].map((conflict, at) => ({
      ...conflict,
      diff: conflict.old && diff(at, sidesAt(draft, conflict.path)),
      old: undefined,
    })),
    staying: [...draft.staying].filter((path) => gitFolderOf(path) === undefined && tree.find(path)),
    limits: [
      ...new Map([...draft.limits, ...steps.flatMap(remoteWorkIn)].map((limit) => [JSON.stringify(limit), limit])).values(),
    ],
    fingerprint: hash('sha256', JSON.stringify(facts)).slice(0, 16),
  }
}

const ALWAYS_REMOTE =
  /^(ssh|scp|sftp|rclone|kubectl|helm|docker|podman|aws|gcloud|az|terraform|pulumi|psql|mysql|mongosh|redis-cli|gh|vercel|flyctl)$/
const SOMETIMES_REMOTE: Record<string, RegExp> = {
  git: /^push$/,
  npm: /^(un)?publish$/,
  pnpm: /^publish$/,
  cargo: /^publish$/,
  rsync: /^[^/]+:/,
  curl: /^(-[XdFT]|--(request|data|form|json|upload))/,
}

function isRemote({ words: [program, ...args] }: SimpleCommand): boolean {
  const name = programName(program?.text ?? '')
  return (
    ALWAYS_REMOTE.test(name) ||
    (Object.hasOwn(SOMETIMES_REMOTE, name) && args.some(({ text }) => SOMETIMES_REMOTE[name]!.test(text)))
  )
}

/** The label is only read. Simple commands look the same in PowerShell. */
export function commandsIn({ label }: Step): SimpleCommand[] {
  let commands: SimpleCommand[] = []
  failureIn(() => ({ commands } = readBash(label, { cwd: undefined, env: {}, platform: process.platform, canEnter: () => true })))
  return commands
}

const remoteWorkIn = (step: Step): Limit[] =>
  commandsIn(step)
    .filter(isRemote)
    .map(({ source }) => ({ kind: 'other-machine', command: source }))
