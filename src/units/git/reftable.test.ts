import assert from 'node:assert/strict'
import { test } from 'node:test'
import { FSCK, NEW_GIT, projectWith, REFTABLE, repository, said, takeNewGit } from '../../../tools/harness/git.ts'

const AMENDED = 'git switch -q topic; git commit -q --amend -m again; git switch -q main; git tag -d v1'
const LOG = "git log --walk-reflogs --date=raw --format='%H %gn %ge %gd %gs' topic --"

for (const later of ['git tag mine', 'git tag mine; git reflog expire --expire=now HEAD; git gc -q --prune=now']) {
  test(`with reftable, a deleted branch comes back with its log after: ${later} [slow]`, NEW_GIT, async (t) => {
    takeNewGit(t)
    const project = await projectWith(`${repository(REFTABLE)}; ${AMENDED}`)
    const log = await said(project, LOG)
    assert.equal(log.trim().split('\n').length, 3)
    const { step } = await project.run('git branch -qD topic')
    await project.bash(later)
    const { fingerprint } = project.undo(step, { dryRun: true }).plan
    assert.equal(project.undo(step, { fingerprint }).status, 'done')
    assert.equal(await said(project, `${LOG}; git tag; ${FSCK}`), `${log}mine\n`)
  })
}
