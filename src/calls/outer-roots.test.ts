import assert from 'node:assert/strict'
import { join } from 'node:path'
import { test } from 'node:test'
import { passDays } from '../../tools/harness/clock.ts'
import { FSCK, linked, NEW_GIT, projectWith, REFTABLE, repository, said, takeNewGit } from '../../tools/harness/git.ts'
import { needs } from '../../tools/harness/platform.ts'
import { hidden, Project } from '../../tools/harness/project.ts'
import { testOrFull } from '../../tools/harness/runs.ts'
import { stateOf } from '../../tools/harness/state.ts'
import { upkeep } from '../retention/upkeep.ts'

const IN_CODE = { folder: 'code/app' }
const sibling = (name) => `mkdir ../${name}; (cd ../${name}; ${repository()})`
const AROUND = `cd ..; echo x > app/x; ${repository()}; cd app`
const BARE = `${sibling('source')}; git clone -q --bare ../source ../hub; git -C ../hub worktree add -q ../app main`

for (const [setUp, command] of [
  [AROUND, 'git branch -qD topic'],
  [`${AROUND}; echo mine > ../b`, 'git reset -q --hard topic'],
  [linked(), hidden('rm -r ../main/.git/objects/*')],
  [linked(), hidden(`find ../main/.git -type f -exec sed -i 's/[a-e]/X/g' {} +`)],
  [linked(), 'rm -rf ../main'],
  [linked(), 'git -C ../main commit -q --allow-empty -m there'],
  [BARE, 'echo agent > b; git commit -qam agent; git branch -qD topic'],
  [`${sibling('lib')}; echo mine > ../lib/b`, 'git -C ../lib reset -q --hard topic'],
  [sibling('lib'), 'GIT_DIR=../lib/.git git tag -d v1'],
  [
    `${repository()}; git worktree add -q ../task topic; echo draft > ../task/n`,
    `python3 -c "import subprocess; subprocess.run(['git', 'worktree', 'remove', '--force', '../task'])"`,
  ],
  [sibling('lib'), 'git --git-dir=../lib/.git tag -d v1'],
  [`${sibling('lib')}; echo 'rm a; echo 1 > n' > ../lib/tidy`, `cd ../lib && ${hidden('sh tidy')}`],
  [repository(), 'for n in $(seq 2); do git worktree add -q "../trees/t$n" -b "t$n"; done'],
  [`${repository()}; git worktree add -q ../task topic; echo draft > ../task/n`, 'git worktree remove --force task'],
  [`${repository()}; git worktree add -q ../task topic; echo draft > ../task/n`, 'git worktree move ../task ../done'],
  [
    `${repository()}; for n in 1 2; do git worktree add -q ../t$n; echo draft > ../t$n/n; done`,
    `git worktree list --porcelain | sed -n 's/^worktree //p' | tail -n +2 | xargs -n1 git worktree remove --force`,
  ],
]) {
  test(
    `what a call does outside the workspace goes back, and comes again: ${command.slice(0, 70)} [slow]`,
    needs('git'),
    async () => {
      const project = await projectWith(setUp, IN_CODE)
      // A bare repository answers through its worktree.
      const state = () => Object.entries(stateOf(join(project.root, 'code'))).filter(([path]) => !path.startsWith('hub/'))
      const before = state()
      const { step } = await project.run(command)
      const after = state()
      assert.notDeepEqual(after, before)
      const undone = project.undo(step)
      assert.deepEqual([undone.status, undone.plan.conflicts, undone.plan.limits, state()], ['done', [], [], before])
      project.undo(undone.step)
      assert.deepEqual(state(), after)
    },
  )
}

test('a worktree in which the user has committed stays with its folder', needs('git'), async () => {
  const project = await projectWith(repository(), IN_CODE)
  const { step } = await project.run('git worktree add -q ../task -b task')
  await project.bash('git -C ../task commit -q --allow-empty -m mine')
  const before = stateOf(join(project.root, 'code'))
  assert.deepEqual([project.undo(step).status, project.undo(step, { onConflict: 'keep' }).status], ['conflict', 'nothing'])
  assert.deepEqual(stateOf(join(project.root, 'code')), before)
})

test(
  "a plan says that a worktree's folder was not covered, if nothing showed that the call would remove it",
  needs('git'),
  async () => {
    const project = await projectWith(`${repository()}; git worktree add -q ../task topic`, IN_CODE)
    const { step } = await project.run(hidden('git worktree remove ../task'))
    assert.deepEqual(project.undo(step).plan.limits, [{ kind: 'not-covered', path: join(project.root, 'code', 'task') }])
  },
)

test('another project makes no step between calls, nor during a call that does not work in it', needs('git'), async () => {
  const project = await projectWith(sibling('lib'), IN_CODE)
  const { step } = await project.run('cd ../lib && git branch -qD topic && echo agent >> b')
  const call = await project.start(hidden(':'))
  await project.bash('echo 1 > n; cd ../lib; echo mine > a; git commit -qm mine a; git gc -q')
  project.log()
  call.end()
  await project.bash('cd ../lib; echo mine > m')
  await project.run('git -C ../lib tag second')
  assert.deepEqual(
    project.log().map(({ actor, changes }) => [actor, changes.length]),
    [
      ['agent', 1],
      ['agent', 1],
      ['agent', 2],
    ],
  )
  assert.equal(project.rewind(step, { everything: true }).status, 'done')
  assert.equal(
    await said(project, `cd ../lib; git status --short; git log -1 --format=%s; git branch; git tag; ${FSCK}`),
    '?? m\nmine\n* main\n  topic\nv1\n',
  )
})

test("the worktrees in a bare repository's folder are not covered with it", needs('git'), async () => {
  const setUp = `mkdir ../../source; (cd ../../source; ${repository()}); cd ..; rmdir app; git clone -q --bare ../source .
    git worktree add -q app main; git worktree add -q other topic`
  const project = await projectWith(setUp, IN_CODE)
  await project.run(hidden('echo 1 > n; echo 1 > ../other/n'))
  assert.deepEqual(
    [project.steps(), project.engine.snapshot.find(join(project.root, 'code/other/a'))],
    [['agent: created n'], undefined],
  )
})

const BRANCHES = `git for-each-ref --format='%(refname:short) %(subject)' refs/heads refs/tags; git status --short; git -C ../main status --short; ${FSCK}`

for (const [storage, options] of Object.entries({ files: '', reftable: REFTABLE })) {
  const withTwo = (title, check, isUsual = true) =>
    testOrFull(isUsual)(`with ${storage}, ${title} [slow]`, options ? NEW_GIT : needs('git'), async (t) => {
      if (options) takeNewGit(t)
      const task = await projectWith(`${linked(options)}; git branch -qD topic; git tag -d v1; git pack-refs --all`)
      await check(task, new Project({ root: task.root, folder: 'main', session: 'second' }))
    })
  const commit = (name) => `echo ${name} > ${name}; git add ${name}; git commit -qm ${name}`

  for (const first of [0, 1]) {
    withTwo(
      `agents that commit at once in two worktrees each rewind alone, ${first ? 'the main one' : 'the linked one'} first`,
      async (...both) => {
        for (const round of [1, 2]) {
          const commands = [`${commit(`t${round}`)}; git tag t${round}`, `git switch -qc m${round}; ${commit(`m${round}`)}`]
          const calls = await Promise.all(both.map((project, at) => project.start(commands[at])))
          for (const [at, project] of both.entries()) await project.bash(commands[at])
          for (const call of round === 1 ? calls : calls.toReversed()) call.end()
        }
        const rewind = (project) => project.rewind(project.log().at(-1).id, { onConflict: 'keep' }).plan.conflicts
        assert.deepEqual(
          both.map((project) => project.log().length),
          [2, 2],
        )
        assert.deepEqual(rewind(both[first]), [])
        assert.equal(
          await said(both[0], BRANCHES),
          first ? 'main t2\nother two\nt1 t1\nt2 t2\n' : 'm1 m1\nm2 m2\nmain two\nother two\n',
        )
        assert.deepEqual(rewind(both[1 - first]), [])
        assert.equal(await said(both[0], BRANCHES), 'main two\nother two\n')
      },
      Boolean(first) === (storage === 'files'),
    )
  }

  withTwo('a step can be read although git never rests in another worktree', async (task, main) => {
    const busy = main.bash('until [ -e ../stop ]; do git commit -q --allow-empty -m again; done')
    for (const round of [1, 2, 3, 4]) await task.run(`echo ${round} > b; until git commit -qam ${round}; do :; done`)
    await task.bash('touch ../stop')
    await busy
    const own = task.log().filter(({ actor }) => actor === 'agent')
    assert.deepEqual(
      own.map(({ git, isUncertain }) => [git.map(({ commit }) => commit?.subject), isUncertain]),
      ['4', '3', '2', '1'].map((n) => [[n], false]),
    )
    assert.equal(task.rewind(own.at(-1).id).status, 'done')
    assert.equal(await said(task, BRANCHES), 'main two\nother again\n')
  })

  withTwo("the user's commit in another worktree is no part of a call, and no rewind takes it", async (task, main) => {
    const call = await task.start(commit('t'))
    await task.bash(commit('t'))
    await main.bash(commit('during'))
    const { step } = call.end()
    await main.bash(commit('after'))
    await task.bash(commit('mine'))
    assert.deepEqual(
      task.log().map(({ actor, git }) => [actor, git.map(({ commit }) => commit.subject)]),
      [
        ['outside', ['mine']],
        ['agent', ['t']],
      ],
    )
    assert.equal(task.rewind(step, { everything: true }).status, 'done')
    assert.equal(await said(task, BRANCHES), 'main two\nother after\n')
  })

  withTwo('what all worktrees share belongs to the call that ran git', async (task, main) => {
    const command = 'echo 1 > b; git stash -q; git config user.own yes; git tag v2'
    const calls = [await task.start(hidden(':')), await main.start(command)]
    await main.bash(command)
    assert.deepEqual(
      calls.map((call) => call.end().step !== undefined),
      [false, true],
    )
    assert.deepEqual(
      [task.log(), main.undo().status, await said(main, 'git stash list; git tag; git config user.own')],
      [[], 'done', ''],
    )
  })
}

test('of the workspaces that share a repository, only those in use keep a copy of its packs [slow]', needs('git'), async (t) => {
  const first = await projectWith(`${linked()}; cd ../main; head -c 5000000 /dev/urandom > big; git add big; git commit -qm big
    git gc -q; git worktree add -q ../second topic`)
  const second = new Project({ root: first.root, folder: 'second' })
  const hasPacks = () => [first, second].map(({ history }) => history.size > 5e6)
  for (const project of [first, second]) project.prepare()
  const { step } = await first.run('git commit -q --allow-empty -m agent')
  upkeep(first.engines, {})
  assert.deepEqual(hasPacks(), [true, true])
  passDays(0.1, t)
  await second.run(hidden(':'))
  upkeep(first.engines, {})
  assert.deepEqual(hasPacks(), [false, true])
  const before = stateOf(first.workspace)
  first.undo((await first.run(hidden('rm ../main/.git/objects/pack/*'))).step)
  assert.deepEqual([stateOf(first.workspace), first.undo(step).status], [before, 'done'])
})
