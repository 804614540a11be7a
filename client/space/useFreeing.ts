/** What the buttons of the Space view do. Whatever deletes is first measured anew and asked about. */
import { useState } from 'react'
import { failureOf } from '../../src/base/errors.ts'
import type { Failure, Output, WorkspaceSpace } from '../../src/service/api.ts'
import { call } from '../host/transport.ts'
import { reloadAll } from '../state/live.ts'

export type Question =
  | { is: 'forgetting'; workspaces: WorkspaceSpace[]; bytes: number }
  | { is: 'emptying'; workspace: WorkspaceSpace; counted: Output<'purgeWorkspace'> }

export type Outcome =
  { is: 'freed'; bytes: number } | { is: 'repaired'; repaired: Output<'repair'> } | { is: 'failed'; failure: Failure }

export type Stage = Question | Outcome | { is: 'working' }

export interface Freeing {
  stage: Stage | undefined
  askToForget(workspaces: WorkspaceSpace[]): void
  askToEmpty(workspace: WorkspaceSpace): void
  confirm(question: Question): void
  repair(workspace: WorkspaceSpace): void
  dismiss(): void
}

const outcomeOf = ([failure]: Failure[], bytes: number): Outcome => (failure ? { is: 'failed', failure } : { is: 'freed', bytes })

export function useFreeing(session: string): Freeing {
  const [stage, setStage] = useState<Stage>()
  async function run(work: () => Promise<Stage>): Promise<void> {
    setStage({ is: 'working' })
    const next = await work().catch((error): Stage => ({ is: 'failed', failure: failureOf(error) }))
    if (next.is !== 'forgetting' && next.is !== 'emptying') await reloadAll()
    setStage(next)
  }
  async function carryOut(question: Question): Promise<Outcome> {
    if (question.is === 'forgetting') {
      return outcomeOf(await call('forget', { session, workspaces: question.workspaces.map(({ id }) => id) }), question.bytes)
    }
    const { shown, bytes } = question.counted
    return outcomeOf((await call('purgeWorkspace', { session, workspace: question.workspace.id, shown })).failures, bytes)
  }
  return {
    stage,
    askToForget: (workspaces) =>
      run(async () => ({
        is: 'forgetting',
        workspaces,
        bytes: await call('spaceOfWorkspaces', { workspaces: workspaces.map(({ id }) => id) }),
      })),
    askToEmpty: (workspace) =>
      run(async () => ({
        is: 'emptying',
        workspace,
        counted: await call('purgeWorkspace', { session, workspace: workspace.id }),
      })),
    confirm: (question) => run(() => carryOut(question)),
    repair: ({ id }) => run(async () => ({ is: 'repaired', repaired: await call('repair', { session, workspace: id }) })),
    dismiss: () => setStage(undefined),
  }
}
