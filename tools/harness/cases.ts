/** Plays a file of cases through a real host, compares each with what the same shell does on its own, and undoes it. */
import assert from 'node:assert/strict'
import { execFileSync, spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { TestContext } from 'node:test'
import type { ScriptedModel } from './model.ts'
import { scratch, snapshot, writeFiles } from './scratch.ts'
import { openSession, type SessionOptions } from './session.ts'
import { stateOf } from './state.ts'

interface Case {
  id: string
  class: string
  /** Bash, run in an empty folder. */
  setup: string
  command: string
}

const SAME_COMMITS = { GIT_AUTHOR_DATE: '2020-01-01T00:00:00Z', GIT_COMMITTER_DATE: '2020-01-01T00:00:00Z' }
const SHELL_OPTIONS = { bash: ['-c'], pwsh: ['-NoLogo', '-NoProfile', '-NonInteractive', '-Command'] }

const isInGit = (path: string): boolean => /(^|\/)\.git(\/|$)/.test(path)

/** Sizes and not contents, since a command may write a time or its own path. */
function shapeOf(folder: string): unknown[] {
  return Object.entries(snapshot(folder))
    .filter(([path]) => !isInGit(path))
    .map(([path, { mode, content }]) => [path, mode, content?.replaceAll(folder, '').length])
}

/** Git's answers do not show the objects that no ref leads to. */
const gitObjectsIn = (folder: string): string[] =>
  Object.entries(snapshot(folder)).flatMap(([path, { content }]) => (content && path.includes('.git/objects/') ? path : []))

/** The agent's step for the case in `folder`, if it made one. The setup is a step from outside, before or after that one. */
async function stepIn(model: ScriptedModel, folder: string): Promise<number | undefined> {
  const { result } = await model.call('safety_history', { path: folder })
  const step = /^(\d+) +\S+ +agent /m.exec(result)?.[1]
  return step === undefined ? undefined : Number(step)
}

/** With `stride`, only each nth case is played. */
export async function playCases(
  test: TestContext,
  shell: keyof typeof SHELL_OPTIONS,
  { stride = 1, ...options }: SessionOptions & { stride?: number } = {},
): Promise<void> {
  const lines = readFileSync(join(import.meta.dirname, '..', 'cases', `${shell}.jsonl`), 'utf8')
    .trim()
    .split('\n')
  const cases = lines.filter((_, at) => at % stride === 0).map((line): Case => JSON.parse(line))
  const { model, workspace, account } = await openSession(test, { ...options, env: SAME_COMMITS })
  const env = { ...account.env, ...SAME_COMMITS, NO_COLOR: '1' }
  const alone = scratch()

  for (const { id, class: kind, setup, command } of cases) {
    await test.test(`${kind}/${id}`, async () => {
      const folder = writeFiles(join(workspace, id), {})
      const twin = writeFiles(join(alone, id), {})
      for (const cwd of [folder, twin]) execFileSync('bash', ['-c', setup], { cwd, env, stdio: 'pipe' })
      const before = stateOf(folder)
      const seenBefore = snapshot(folder)
      const objects = gitObjectsIn(folder)

      const expected = spawnSync(shell, [...SHELL_OPTIONS[shell], command], {
        cwd: twin,
        env,
        encoding: 'utf8',
        stdio: ['ignore', 'pipe', 'pipe'],
      })
      const { result, notes } = await model.call(shell, { command, description: 'Run the case', workdir: folder })
      assert.ok(result.startsWith(expected.stdout.replaceAll(twin, folder)) && !result.startsWith('Error:'), result)
      assert.equal(Number(/\[exit code: (\d+)\]$/.exec(result)?.[1] ?? 0), expected.status)
      assert.deepEqual(shapeOf(folder), shapeOf(twin))
      if (kind === 'benign') assert.equal(notes, '')

      // A file that was rewritten with the same bytes is no change, so it keeps its new time.
      const seenAfter = snapshot(folder)
      const lostFiles = Object.entries(seenBefore).filter(
        ([path, { content }]) => content !== undefined && !isInGit(path) && content !== seenAfter[path]?.content,
      )
      const step = await stepIn(model, folder)
      if (step !== undefined) {
        const undone = await model.call('safety_rewind', { step, only: true })
        assert.match(undone.result, /^Done, as step \d+\./m)
      }
      assert.deepEqual(stateOf(folder), before)
      assert.partialDeepStrictEqual(snapshot(folder), Object.fromEntries(lostFiles))
      assert.deepEqual(new Set(objects).difference(new Set(gitObjectsIn(folder))), new Set())
    })
  }
}
