import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { test } from 'node:test'
import { needs } from '../../tools/harness/platform.ts'
import { Project } from '../../tools/harness/project.ts'
import { diffLines, UNDECODED } from './history-text.ts'
import { showStep } from './log.ts'
import { timelineLines } from './timeline-text.ts'
import { timelineOf } from './timeline.ts'

test('a diff says so when its text is not UTF-8', async () => {
  const project = new Project({ files: { 'utf8.txt': '中文\n' } })
  writeFileSync(project.path('gbk.txt'), Buffer.from('d6d0cec40a', 'hex'))
  const { step } = await project.run('rm gbk.txt utf8.txt')
  const { changes } = showStep(project.engines, { caller: project.user(), step })
  assert.deepEqual(
    changes.map(({ diff }) => diffLines(diff, { base: '', mostFiles: 9, mostLines: 9 }).map(({ text }) => text.trim())),
    [
      [`(${UNDECODED})`, '@@ -1,1 +0,0 @@', '-ÖÐÎÄ'],
      ['@@ -1,1 +0,0 @@', '-中文'],
    ],
  )
})

test('the log takes no name with a colon for a path on a drive', needs('any name'), async () => {
  const project = new Project({ files: { 'a:b/notes': '1' } })
  await project.run('echo 2 >> a:b/notes')
  const timeline = timelineOf(project.engines, { caller: project.user(), limit: 9 })
  const lines = timelineLines(timeline, { workspace: project.workspace, cwd: project.path('a:b'), agentName: String })
  assert.deepEqual(
    lines.map(({ text }) => text.trim()).filter((text) => text.startsWith('modified')),
    ['modified notes'],
  )
})

for (const [what, setup, command] of [
  ['a folder that has become a link', '', 'rm -r dir && ln -s real dir'],
  ['a deleted submodule', `git update-index --add --cacheinfo 160000,${'1'.repeat(40)},dir`, 'rm -r dir'],
]) {
  test(`${what} does not make the log take all other files for ignored`, needs('links'), async () => {
    const project = new Project({ files: { 'dir/a': '1', 'real/b': '2' } })
    await project.bash(`git init -q; ${setup}`)
    for (const each of ['echo 1 > notes', command]) {
      project.beginTurn(each)
      await project.run(each)
    }
    const { sections } = timelineOf(project.engines, { caller: project.user(), limit: 9 })
    const { files, ignored } = sections.findLast(({ turn }) => turn).summary
    assert.deepEqual({ files, ignored }, { files: 1, ignored: 0 })
  })
}
