/** Fills a history with steps as calls would have written them, without the files. */
import { join } from 'node:path'
import { addChanges } from '../../src/store/changes.ts'
import type { ChangeGroup } from '../../src/store/model.ts'
import { addStep, findSteps } from '../../src/store/steps.ts'
import { Store } from '../../src/store/store.ts'

const STEPS_PER_TURN = 10

/** Adds `count` deleted empty files to the session that last deleted something. */
export function addManyEntries(storeHome: string, workspace: string, count: number, perStep: number = 10): void {
  const store = new Store(storeHome)
  const history = store.history(store.workspaces.claim(workspace))
  const addAll = (): void => {
    const session = findSteps(history, { hasCall: true, order: 'newest', limit: 1 })[0]?.session
    for (let day = 0; day < count / perStep; day++) {
      const groups = Array.from({ length: perStep }, (_, at): ChangeGroup => {
        const before = { id: 0, kind: 'file' as const, mode: 0o100644, uid: 0, gid: 0, size: 0, mtime: 0 }
        return {
          reason: 'deleted',
          changes: [{ type: 'deleted', path: join(workspace, `logs/day-${day}/file-${day * perStep + at}.log`), before }],
        }
      })
      const turn = { turn: String(2 + Math.floor(day / STEPS_PER_TURN)), message: 'Clear out more logs', call: `many-${day}` }
      addChanges(history, addStep(history, 'call', { tool: 'bash', label: `rm logs/day-${day}/*.log`, session, ...turn }), groups)
    }
  }
  history.exclusively(() => history.db.write(addAll))
  store.close()
}
