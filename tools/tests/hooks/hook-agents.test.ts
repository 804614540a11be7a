// The agents that start a process for each event: one short session of each real one.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { test } from 'node:test'
import { PROTOCOLS } from '../../harness/agent-protocols.ts'
import { startTurn } from '../../harness/agent-turn.ts'
import { cliProject } from '../../harness/cli.ts'
import { contents } from '../../harness/scratch.ts'
import { stateOf } from '../../harness/state.ts'

const FILES = { 'notes/a.md': 'one\n', 'b.txt': 'two\n', 'c.txt': 'three\n' }

const WRITES = {
  qwen: (path) => ['write_file', { file_path: path, content: 'new\n' }],
  gemini: (path) => ['write_file', { file_path: path, content: 'new\n' }],
  copilot: (path) => ['create', { path, file_text: 'new\n' }],
}

for (const [agent, write] of Object.entries(WRITES)) {
  test(`a session of ${agent} is recorded and taken back, with what it did through the command line`, async (t) => {
    const project = { agent, ...cliProject(FILES) }
    const { account, workspace, cli, steps } = project
    const before = stateOf(workspace)
    assert.match(cli(['setup', agent]).stdout, /^Added the hooks/)

    const turn = await startTurn(t, project)
    const { shell } = PROTOCOLS[agent]
    const told = await turn.call(shell('rm -r notes; false', {}), shell(`rm -r c.txt ${account.store}`, {}))
    assert.match(told, /\[safety-trash\] Kept in the trash .*deleted "notes"/)
    assert.match(told, /\[safety-trash\] Refused, and nothing was changed/)
    assert.doesNotMatch(told, /succeeded/)
    const tool = write(join(workspace, 'new.txt'))
    assert.doesNotMatch(await turn.call(tool), /\[safety-trash\]/)
    await turn.bash('safety-trash remove b.txt')
    await turn.end()

    assert.deepEqual(contents(workspace), { 'c.txt': 'three\n', 'new.txt': 'new\n' })
    assert.deepEqual(steps(), [
      'agent rm -r notes; false: deleted notes, deleted notes/a.md',
      `agent ${tool[0]} ${join(workspace, 'new.txt')}: created new.txt`,
      'agent safety-trash remove b.txt: deleted b.txt',
    ])
    const turns = JSON.parse(cli(['log', '--json']).stdout).map((row) => `${row.agent} ${row.turn} ${row.prompt}`)
    assert.deepEqual(turns, Array(3).fill(`${agent} 1 Tidy the project.`))
    assert.equal(cli(['undo', '--turn', '--yes']).status, 0)
    assert.deepEqual(stateOf(workspace), before)
  })
}
