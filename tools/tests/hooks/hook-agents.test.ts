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
  test(`a session of ${agent} is recorded and taken back, and the agent cannot purge`, async (t) => {
    const project = { agent, ...cliProject(FILES) }
    const { account, workspace, cli, steps } = project
    const before = stateOf(workspace)
    assert.match(cli(['setup', agent]).stdout, /^Added the hooks/)

    const turn = await startTurn(t, project)
    const { shell } = PROTOCOLS[agent]
    const told = await turn.call(shell('rm -r notes; false', {}), shell(`rm -r c.txt ${account.store}`, {}))
    assert.match(told, /\[safety-trash\] Kept in the trash .*deleted "notes"/)
    assert.match(told, /\[safety-trash\] Refused, and nothing was changed/)
    const tool = write(join(workspace, 'new.txt'))
    assert.doesNotMatch(await turn.call(tool), /\[safety-trash\]/)
    // The guard would stop the plain command, and here the command line itself has to.
    await turn.bash('echo purge | xargs safety-trash 2> b.txt')
    await turn.end()

    const { 'b.txt': refusal, ...others } = contents(workspace)
    assert.match(refusal, /^safety-trash: .*the user/)
    assert.deepEqual(others, { 'c.txt': 'three\n', 'new.txt': 'new\n' })
    assert.deepEqual(steps(), [
      'agent rm -r notes; false: deleted notes',
      `agent ${tool[0]} ${join(workspace, 'new.txt')}: created new.txt`,
      'agent echo purge | xargs safety-trash 2> b.txt: modified b.txt',
    ])
    const turns = JSON.parse(cli(['log', '--json']).stdout).map((row) => `${row.agent} ${row.turn} ${row.prompt}`)
    assert.deepEqual(turns, Array(3).fill(`${agent} 1 Tidy the project.`))
    assert.equal(cli(['undo', '--turn', '--yes']).status, 0)
    assert.deepEqual(stateOf(workspace), before)
  })
}
