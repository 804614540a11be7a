// The real Claude Code and Codex, at work at the same time in two worktrees of one repository.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { test } from 'node:test'
import { startTurn } from '../../harness/agent-turn.ts'
import { cliFor, cliProject } from '../../harness/cli.ts'
import { FSCK, repository } from '../../harness/git.ts'
import { runBashSync } from '../../harness/shell.ts'

test('two agents commit at once in two worktrees, and each is rewound alone', async (t) => {
  const { account, workspace: main } = cliProject({})
  const task = join(main, '..', 'task')
  const bash = (command) => runBashSync(`{ ${command}; } 2>&1`, main, account.home).stdout
  bash(`${repository()}; git config user.name T; git config user.email t@example.invalid; git worktree add -q ../task -b task`)
  const sides = [
    { agent: 'claude', workspace: main, options: [] },
    // Codex keeps a repository read-only in its sandbox.
    { agent: 'codex', workspace: task, options: ['sandbox_mode="danger-full-access"'] },
  ]
  for (const { agent } of sides) assert.equal(cliFor(account, main)(['setup', agent]).status, 0)
  const work = async ({ agent, workspace, options }) => {
    const turn = await startTurn(t, { agent, account, workspace }, { options })
    // Each waits for the other inside its call, so that the calls surely overlap.
    const meet = (at) =>
      `touch ${account.home}/${at}-${agent}; until [ -e ${account.home}/${at}-claude -a -e ${account.home}/${at}-codex ]; do sleep 0.05; done`
    await turn.bash(`${meet(1)}; echo ${agent} > b; git commit -qam ${agent}; ${meet(2)}`)
    await turn.bash(`${meet(3)}; git switch -qc by-${agent}; git tag tag-${agent}; git commit -q --amend -m again; ${meet(4)}`)
    await turn.end()
  }
  await Promise.all(sides.map(work))

  const state = () =>
    bash(
      `git for-each-ref --format='%(refname:short) %(subject)'; git status -sb; git -C ../task status -sb; cat b ../task/b; ${FSCK}`,
    )
  const rewind = ({ workspace }) => {
    const cli = cliFor(account, workspace)
    const own = JSON.parse(cli(['log', '--json']).stdout).filter(({ actor }) => actor === 'agent')
    const { status, stdout, stderr } = cli(['rewind', String(own.at(-1).step), '--yes'])
    assert.deepEqual([own.length, status], [2, 0], stdout + stderr)
  }
  rewind(sides[0])
  assert.equal(
    state(),
    'by-codex again\nmain two\ntask codex\ntopic topic\ntag-codex codex\nv1 v1\n## main\n## by-codex\nb\ncodex\n',
  )
  rewind(sides[1])
  assert.equal(state(), 'main two\ntask two\ntopic topic\nv1 v1\n## main\n## task\nb\nb\n')
})
