import assert from 'node:assert/strict'
import { test } from 'node:test'
import { needs } from '../../../tools/harness/platform.ts'
import { hidden, Project } from '../../../tools/harness/project.ts'
import { contents, snapshot } from '../../../tools/harness/scratch.ts'
import { stateOf } from '../../../tools/harness/state.ts'

const REPOSITORY = `git init -q -b main . && echo a > a && echo b > b && git add . && git commit -qm one &&
  git switch -qc topic && echo topic > a && echo c > c && git add . && git commit -qm topic && git tag -am v1 v1 &&
  git switch -q main && echo main > a && git commit -qam two`

/** Set-up, command, and the words for it. */
const CASES = [
  ['echo only > a; git stash -q', 'git stash drop -q', /dropped the stash "WIP on main/],
  ['for n in 1 2 3; do echo $n > a; git stash -qm s$n; done', 'git stash drop -q stash@{1}', /^dropped the stash "On main: s2"$/],
  ['git tag -d v1', 'git branch -qD topic', /^deleted branch topic$/],
  ['git pack-refs --all', 'git branch -qD topic; git tag -d v1', /deleted branch topic.*deleted tag v1/],
  ['echo edit > b', 'git reset -q --hard HEAD~', /moved branch main/],
  ['echo edit > b; echo new > n', 'git add -A && git commit -qm wip', /^committed on branch main$/],
  ['', 'git switch -q topic', /^switched to branch topic$/],
  ['', 'git switch -qc feature/x && git branch -m main trunk', /created branch feature\/x/],
  ['git switch -q topic', 'git rebase main', /left a rebase in progress/],
  ['git switch -q topic; git rebase main', 'git rebase --abort', /ended a rebase/],
  ['', 'git merge topic', /left a merge in progress/],
  [
    'echo .wt > .git/info/exclude; git worktree add -q .wt/job -b job; echo d > .wt/job/draft',
    'git worktree remove --force .wt/job',
    /removed worktree job/,
  ],
  ['echo .wt > .git/info/exclude', 'git worktree add -q .wt/job -b job', /added worktree job/],
  ['echo staged > b; git add b; echo later > b; git stash -q', 'git stash pop -q', /dropped the stash/],
  ['git update-index --index-version 4; echo staged > b; git add b; echo later > b', 'git reset -q', /^changed what is staged$/],
  [
    'git tag -d v1',
    'git branch -qD topic; git reset -q --hard HEAD~; git reflog expire --expire=now --all; git gc -q --prune=now',
    /pruned objects/,
  ],
  [
    'git gc -q',
    'FILTER_BRANCH_SQUELCH_WARNING=1 git filter-branch --index-filter "git rm -q --cached b" -- --all; rm -r .git/refs/original; git reflog expire --expire=now --all; git gc -q --prune=now',
    /moved branch/,
  ],
  [
    'echo "exit 0" > .git/hooks/pre-commit',
    hidden('rm -r .git/hooks/pre-commit .git/refs/heads/topic .git/index; : > .git/config'),
    /deleted branch topic/,
  ],
  ['', hidden('rm -r .git/objects/* .git/HEAD'), /the repository/],
  ['', hidden('find .git/objects -type f | head -n 4 | xargs rm; echo junk > .git/index'), /pruned objects/],
  ['', 'rm -rf .git && git init -q', /deleted the repository.*created the repository/],
]

const PLACES = {
  'the workspace': { setUp: REPOSITORY, folder: '.' },
  'a nested repository': { setUp: `git init -q . && mkdir inner && cd inner && ${REPOSITORY}`, folder: 'inner' },
  'a submodule': {
    setUp: `mkdir ../origin && (cd ../origin && ${REPOSITORY}) && git init -q . &&
      git -c protocol.file.allow=always submodule -q add ../origin libs/logs && git commit -qm sub && git -C libs/logs branch -q --no-track topic origin/topic`,
    folder: 'libs/logs',
  },
}

async function projectWith(setUp) {
  const project = new Project()
  const { status, stderr } = await project.bash(setUp)
  assert.equal(status, 0, stderr)
  return project
}

for (const [place, { setUp, folder }] of Object.entries(PLACES)) {
  for (const [more, command, words] of CASES.filter(
    ([own, text]) => place !== 'a submodule' || !/\.git|base64/.test(own + text),
  )) {
    test(`in ${place}, git answers as before after undo and redo: ${command.slice(0, 70)} [slow]`, async () => {
      const project = await projectWith(setUp)
      await project.bash(`cd ${folder}; ${more}`)
      const before = stateOf(project.workspace)
      const { step } = await project.run(`cd ${folder}; ${command}`)
      const after = stateOf(project.workspace)
      assert.match(
        project
          .log()[0]
          .git.map(({ text }) => text)
          .join(', '),
        words,
      )
      await project.bash(`cd ${folder}; git status`)
      const undone = project.undo(step)
      assert.deepEqual([undone.plan.conflicts, stateOf(project.workspace)], [[], before])
      assert.equal((await project.bash(`cd ${folder}; git fsck --no-dangling 2>&1`)).stdout, '')
      assert.equal(project.undo(undone.step).status, 'done')
      // No object is ever removed, so a repository that had lost some is sounder after the redo.
      if (!command.includes('base64')) assert.deepEqual(stateOf(project.workspace), after)
    })
  }
}

test('only git work that orphans a commit earns a note', needs('git'), async () => {
  const project = await projectWith(`${REPOSITORY}; git tag -d v1; git branch merged`)
  assert.equal((await project.run('git branch -qD merged')).note, '')
  assert.equal(
    (await project.run('git branch -qD topic')).note,
    'Git: deleted branch topic. safety_rewind {"step":2,"only":true} brings it back.',
  )
  await project.run('echo edit > a; git stash -q')
  assert.match((await project.run('git stash drop -q')).note, /^Git: dropped the stash/)
})

for (const [command, own] of [
  ['echo 1 > n; git add n; git commit -qm agent', 'refs/heads/main'],
  ['git switch -qc feature', 'refs/heads/feature'],
  ['git switch -q --detach', 'HEAD'],
  ['rm -rf .git; git init -q -b main', 'refs/heads/main'],
]) {
  test(`the user's later commit is a conflict, and is never orphaned: ${command}`, async () => {
    const project = await projectWith(REPOSITORY)
    await project.run(command)
    await project.bash('echo mine > mine; git add mine; git commit -qm mine; git gc -q')
    const before = stateOf(project.workspace)
    const { status, plan } = project.undo(1)
    assert.deepEqual(
      [status, plan.conflicts.map(({ path, detail }) => [path, detail])],
      ['conflict', [[project.path('.git'), own]]],
    )
    assert.deepEqual(stateOf(project.workspace), before)
    project.undo(1, { onConflict: 'keep' })
    assert.equal((await project.bash('git log -1 --format=%s; git fsck --no-dangling 2>&1')).stdout, 'mine\n')
  })
}

test("undo reverses only its own refs and index entries, and leaves the user's branch and staged file", async () => {
  const project = await projectWith(`${REPOSITORY}; git tag -d v1`)
  await project.run('git branch -qD topic; git branch agents; echo 1 > n; git add n; git rm -q --cached b')
  await project.bash(
    'git branch mine; echo 2 > é; git add é; git config user.own yes; git reflog expire --expire=now --all; git gc -q --prune=now',
  )
  assert.equal(project.undo(1).status, 'done')
  const { stdout } = await project.bash(
    'git branch --format="%(refname:short)"; git -c core.quotePath=false status --short; git show topic:c; git fsck --no-dangling 2>&1',
  )
  assert.equal(stdout, 'main\nmine\ntopic\nA  é\nc\n')
})

test('undoing a step twice brings back no object that the user has pruned, and a redo does', async () => {
  const project = await projectWith(`${REPOSITORY}; echo staged > n`)
  await project.run('git add n')
  const undone = project.undo(1).step
  await project.bash('git gc -q --prune=now')
  const before = snapshot(project.workspace)
  assert.deepEqual([project.undo(1).status, snapshot(project.workspace)], ['nothing', before])
  project.undo(undone)
  assert.equal((await project.bash('git show :n; git fsck --no-dangling 2>&1')).stdout, 'staged\n')
})

for (const command of ['rm -rf .git', hidden('rm -rf .git'), 'rm -rf .git; git init -q']) {
  test(`a rewind past an undone ${command} leaves the user's later work in the repository`, async () => {
    const project = await projectWith(REPOSITORY)
    await project.run('git branch agents')
    project.undo((await project.run(command)).step)
    await project.bash('echo 1 > m; git add m; git commit -qm mine; echo 2 > n; git add n')
    const others = () => Object.entries(contents(project.workspace)).filter(([name]) => !name.endsWith('agents'))
    const before = others()
    assert.deepEqual([project.undo(2).status, project.rewind(1).status, others()], ['nothing', 'done', before])
    assert.equal((await project.bash('git branch')).stdout, '* main\n  topic\n')
  })
}

test('a repository that took the place of the one that came back is a conflict for the redo', async () => {
  const project = await projectWith(REPOSITORY)
  const { step } = project.undo((await project.run('rm -rf .git')).step)
  await project.bash('rm -rf .git; git init -q -b main; git add a; git commit -qm mine')
  const before = stateOf(project.workspace)
  assert.deepEqual(
    [project.undo(1).status, project.undo(step).status, stateOf(project.workspace)],
    ['nothing', 'conflict', before],
  )
})

test('a rewind removes a repository that the session created and worked in', async () => {
  const project = new Project({ files: { a: '1' } })
  for (const command of ['git init -q -b main', 'git add . && git commit -qm one', 'git gc -q; git branch x']) {
    await project.run(command)
  }
  assert.deepEqual([project.rewind(1).status, contents(project.workspace)], ['done', { a: '1' }])
})

test("an undo takes git's own locks, and changes nothing while git holds one", async () => {
  const project = await projectWith(REPOSITORY)
  await project.run('git switch -q topic')
  await project.bash('touch .git/index.lock')
  const before = stateOf(project.workspace)
  assert.throws(() => project.undo(1), /git is working in this repository/)
  assert.deepEqual(
    [stateOf(project.workspace), (await project.bash('find .git -name "*.lock"')).stdout],
    [before, '.git/index.lock\n'],
  )
})

test('recording never writes to a repository, nor runs what it names', async () => {
  const project = await projectWith(`${REPOSITORY}; git tag -d v1; echo .env > .gitignore; echo 1 > .env`)
  const call = await project.start('./script')
  await project.bash('git branch -qD topic; echo 2 > .env; git config core.fsmonitor "touch ../ran"')
  const before = contents(project.path('.git'))
  assert.match(call.end().note, /deleted branch topic/)
  project.restore(['.env'])
  assert.deepEqual([contents(project.path('.git')), 'ran' in contents(project.root)], [before, false])
})

test('a repository that lies outside the workspace is said not to be covered', async () => {
  const outer = await projectWith(`${REPOSITORY}; git worktree add -q ../linked topic`)
  for (const folder of ['project/sub', 'linked']) {
    const project = new Project({ root: outer.root, folder })
    await project.run('echo 1 > n; git add n')
    assert.deepEqual(
      project.undo().plan.limits.map(({ kind }) => kind),
      ['repository-outside'],
    )
  }
})
