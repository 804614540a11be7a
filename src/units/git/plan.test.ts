import assert from 'node:assert/strict'
import { test } from 'node:test'
import {
  FSCK,
  linked,
  NEW_GIT,
  projectWith,
  REFTABLE,
  repository,
  said,
  takeNewGit,
  setPath,
} from '../../../tools/harness/git.ts'
import { needs } from '../../../tools/harness/platform.ts'
import { hidden, Project } from '../../../tools/harness/project.ts'
import { testOrFull } from '../../../tools/harness/runs.ts'
import { contents, QUICK_DISK, scratch, snapshot } from '../../../tools/harness/scratch.ts'
import { stateOf } from '../../../tools/harness/state.ts'

const REPOSITORY = repository()

/** Set-up, command, and the words for it. */
const CASES = [
  ['echo only > a; git stash -q', 'git stash drop -q', /dropped the stash "WIP on main/],
  ['for n in 1 2 3; do echo $n > a; git stash -qm s$n; done', 'git stash drop -q stash@{1}', /^dropped the stash "On main: s2"$/],
  ['git tag -d v1', 'git branch -qD topic', /^deleted branch topic$/],
  ['git pack-refs --all', 'git branch -qD topic; git tag -d v1', /deleted branch topic.*deleted tag v1/],
  ['echo edit > b', 'git reset -q --hard HEAD~', /^reset branch main to \w{7} "one"$/],
  ['echo edit > b; echo new > n', 'git add -A && git commit -qm wip', /^committed \w{7} "wip" on branch main$/],
  ['', 'git commit -q --amend -m again', /^amended the last commit on branch main to \w{7} "again"$/],
  ['git switch -q topic', 'git rebase -q -X theirs main', /^rebased branch topic, now at \w{7} "topic"$/],
  ['git switch -qc old main~', 'git merge -q topic', /^merged into branch old, now at \w{7} "topic"$/],
  [
    '',
    'git checkout -qb x && echo n > n && git add . && git commit -qm first && git commit -q --allow-empty -m second',
    /^created branch x, switched to branch x, committed \w{7} "first" on branch x, committed \w{7} "second" on branch x$/,
  ],
  ['git switch -q --detach', 'git commit -q --allow-empty -m loose', /^committed \w{7} "loose" on HEAD$/],
  ['', 'git switch -q topic', /^switched to branch topic$/],
  ['', 'git switch -qc feature/x && git branch -m main trunk', /created branch feature\/x/],
  ['git switch -q topic', 'git rebase main', /left a rebase in progress/],
  ['git switch -q topic; git rebase main', 'git rebase --abort', /ended a rebase/],
  ['', 'git merge topic', /left a merge in progress/],
  [
    'echo .wt > .gitignore; git worktree add -q .wt/job -b job; echo d > .wt/job/draft',
    'git worktree remove --force .wt/job',
    /removed worktree job/,
  ],
  ['echo .wt > .gitignore', 'git worktree add -q .wt/job -b job', /added worktree job/],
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
  [
    'git gc -q; git branch x',
    "find . -type f -exec sed -i.bak 's/[a-e]/X/g' {} +",
    /rewrote objects|changed the config/,
    'damages',
  ],
  ['', hidden('for f in $(find .git/objects -type f | tail -n 1); do echo junk >> $f; done'), /^rewrote objects$/, 'damages'],
  ['mkdir ../o; echo $PWD/../o > .git/objects/info/alternates', hidden('rm .git/objects/info/alternates'), /changed the config/],
  ['', 'rm -rf .git && git init -q', /deleted the repository.*created the repository/],
]

const PLACES = {
  'the workspace': { setUp: REPOSITORY, folder: '.' },
  'a nested repository': { setUp: `git init -q . && mkdir inner && cd inner && ${REPOSITORY}`, folder: 'inner', every: 10 },
  'a submodule': {
    setUp: `mkdir ../origin && (cd ../origin && ${REPOSITORY}) && git init -q . &&
      git -c protocol.file.allow=always submodule -q add ../origin libs/logs && git commit -qm sub && git -C libs/logs branch -q --no-track topic origin/topic`,
    folder: 'libs/logs',
    every: 8,
    first: 4,
  },
}

/**
 * `later` is someone's work after the step, which keeps the refs from going back as the files that they were. Outside the
 * soak, a place with `every` plays only each nth case, from `first` on.
 */
const STORED = {
  'a linked worktree': { setUp: linked(), later: 'git -C ../main tag later other', folder: '.', every: 4, first: 2 },
  reftable: { setUp: repository(REFTABLE), folder: '.', isReftable: true, every: 4 },
  'reftable, in a linked worktree': {
    setUp: linked(REFTABLE),
    later: 'git -C ../main tag later other',
    folder: '.',
    isReftable: true,
    every: 4,
    first: 1,
  },
}

const withoutLater = (state) =>
  Object.fromEntries(Object.entries(state).map(([path, node]) => [path, node.replace(/^.*refs\/tags\/later\n/m, '')]))

for (const [place, { setUp, folder, later, isReftable, every = 1, first = 0 }] of Object.entries({ ...PLACES, ...STORED })) {
  const hasOwnFolder = place === 'the workspace' || place === 'a nested repository'
  for (const [at, [more, command, words, damages]] of CASES.entries()) {
    if (!hasOwnFolder && (damages || /\.git\b|base64/.test(more + command))) continue
    const title = `in ${place}, git answers as before after undo and redo: ${command.slice(0, 70)} [slow]`
    testOrFull(at % every === first)(title, isReftable ? NEW_GIT : needs('git'), async (t) => {
      if (isReftable) takeNewGit(t)
      const project = await projectWith(setUp, { root: scratch(QUICK_DISK) })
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
      await project.bash(`cd ${folder}; git status; ${later ?? ''}`)
      const undone = project.undo(step)
      assert.deepEqual([undone.plan.conflicts, undone.plan.limits, withoutLater(stateOf(project.workspace))], [[], [], before])
      assert.equal(await said(project, `cd ${folder}; ${FSCK}; git tag -l later`), later ? 'later\n' : '')
      assert.equal(project.undo(undone.step).status, 'done')
      // No object is ever removed, so a repository that had lost some is sounder after the redo.
      if (damages || !command.includes('base64')) assert.deepEqual(withoutLater(stateOf(project.workspace)), after)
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
  test(`the user's later commit is a conflict, and is never orphaned: ${command} [slow]`, async () => {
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

test('undoing a step twice brings back no object that the user has pruned, and a redo does [slow]', async () => {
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
  test(`a rewind past an undone ${command} leaves the user's later work in the repository [slow]`, async () => {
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

test('a repository that took the place of the one that came back is a conflict for the redo [slow]', async () => {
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

test("an undo takes git's own locks, and changes nothing while git holds one [slow]", async () => {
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

for (const [storage, options] of Object.entries({ files: '', reftable: REFTABLE })) {
  const withStorage = (title, setUp, check) =>
    test(`with ${storage}, ${title} [slow]`, options ? NEW_GIT : needs('git'), async (t) => {
      if (options) takeNewGit(t)
      await check(await projectWith(`${repository(options)}; git tag -d v1; ${setUp}`), t)
    })

  withStorage('a deleted branch earns a note, and comes back beside later refs', '', async (project) => {
    const { step, note } = await project.run('git branch -qD topic')
    assert.match(note, /^Git: deleted branch topic\./)
    await project.bash('git tag mine; git reflog expire --expire=now --all; git gc -q --prune=now')
    const shown = project.undo(step, { dryRun: true })
    assert.equal(project.undo(step, { fingerprint: shown.plan.fingerprint }).status, 'done')
    const refs = `git for-each-ref --format='%(refname) %(subject)'; ${FSCK}`
    assert.equal(await said(project, refs), 'refs/heads/main two\nrefs/heads/topic topic\nrefs/tags/mine two\n')
  })

  withStorage(
    'a dropped stash returns to its place among later ones',
    'for n in 1 2 3; do echo $n > a; git stash -qm s$n; done',
    async (project) => {
      const { step } = await project.run('git stash drop -q stash@{1}')
      await project.bash('echo 4 > a; git stash -qm s4; git gc -q --prune=now')
      assert.equal(project.undo(step).status, 'done')
      assert.equal(
        await said(project, `git stash list --format=%gs; git show stash@{2}:a; ${FSCK}`),
        'On main: s4\nOn main: s3\nOn main: s2\nOn main: s1\n2\n',
      )
    },
  )

  withStorage('a conflict names the commits that taking would cost, and taking costs no other ref', '', async (project) => {
    const { step } = await project.run('git commit -q --allow-empty -m agent')
    await project.bash('git tag mine; git commit -q --allow-empty -m later')
    const [{ detail, dropped }] = project.undo(step).plan.conflicts
    assert.deepEqual(
      [detail, dropped.map(({ name, commits }) => [name, commits.map(({ subject }) => subject)])],
      ['refs/heads/main', [['refs/heads/main', ['later', 'agent']]]],
    )
    assert.equal(project.undo(step, { onConflict: 'take' }).status, 'done')
    assert.equal(
      await said(project, `git for-each-ref --format='%(refname:short) %(subject)'`),
      'main two\ntopic topic\nmine agent\n',
    )
  })

  withStorage("undoing git init asks before it takes the user's commit", 'rm -rf .git', async (project) => {
    const { step } = await project.run(`git init -q -b main ${options}`)
    await project.bash('git add .; git commit -qm mine')
    const { status, plan } = project.undo(step)
    assert.deepEqual([status, plan.conflicts[0].dropped[0].commits[0].subject], ['conflict', 'mine'])
  })

  for (const [command, later, detail] of [
    ['git branch x', 'git switch -q x', 'HEAD'],
    ['git branch x', 'git worktree add -q ../w x', 'worktrees/w/HEAD'],
    ['git branch -qD topic', 'git branch topic/next; git pack-refs --all', 'refs/heads/topic/next'],
    ['git branch -qD old/one', 'git branch old', 'refs/heads/old'],
  ]) {
    withStorage(`after "${command}", "${later}" is a conflict`, 'git branch old/one', async (project) => {
      const { step } = await project.run(command)
      await project.bash(later)
      assert.deepEqual(
        project.undo(step).plan.conflicts.map((each) => each.detail),
        [detail],
      )
    })
  }

  withStorage('no ref is pointed at commits that are gone', '', async (project) => {
    const { step } = await project.run('git branch -qD topic; echo agent > b')
    await project.bash('git reflog expire --expire=now --all; git gc -q --prune=now')
    project.log()
    project.history.db.run(
      `UPDATE versions SET content = NULL, gap = 'thinned' WHERE id IN (SELECT old_version FROM changes WHERE path LIKE '.git/objects/%')`,
    )
    assert.deepEqual(
      project.undo(step).plan.conflicts.map(({ cause, detail }) => [cause, detail]),
      [['missing', 'refs/heads/topic']],
    )
    assert.equal(project.undo(step, { onConflict: 'keep' }).status, 'done')
    assert.equal(await said(project, `cat b; git branch; ${FSCK}`), 'b\n* main\n')
  })

  withStorage('without git, files come back, and the plan says if the repository cannot', '', async (project, t) => {
    const first = await project.run('echo agent > b; git branch -qD topic')
    await project.bash('git tag mine')
    const second = await project.run('git commit -qam agent')
    const usual = process.env.PATH
    setPath(t, '/nowhere')
    const limits = [second, first].map(({ step }) => project.undo(step).plan.limits.map(({ kind }) => kind))
    process.env.PATH = usual
    assert.deepEqual(limits, [[], options ? ['needs-git'] : []])
    assert.equal(
      await said(project, 'cat b; git log -1 --format=%s; git branch'),
      `b\ntwo\n* main\n${options ? '' : '  topic\n'}`,
    )
  })

  withStorage(
    'a bare repository goes back by its refs, and keeps what others pushed',
    `git clone -q --bare ${options} . hub; echo hub > .gitignore`,
    async (project) => {
      const { step } = await project.run('git commit -q --allow-empty -m agent; git push -q hub main :topic')
      await project.bash('git push -q hub main:mine; git -C hub gc -q')
      assert.deepEqual([project.entries(step), project.undo(step).status], [[], 'done'])
      assert.equal(
        await said(project, `cd hub; git for-each-ref --format='%(refname:short) %(subject)'; ${FSCK}`),
        'main two\nmine agent\ntopic topic\n',
      )
    },
  )

  withStorage(
    'a bare repository that a call made goes whole, and its folder keeps what it had',
    'mkdir -p site/hooks; echo mine > site/hooks/use.ts',
    async (project) => {
      const before = stateOf(project.workspace)
      const { step } = await project.run(`git init -q --bare ${options} site; git clone -q --bare ${options} . hub.git`)
      await project.run('git push -q site main; git -C site gc -q')
      assert.deepEqual([project.rewind(step).status, stateOf(project.workspace)], ['done', before])
    },
  )
}

test('a move to reftable goes back [slow]', NEW_GIT, async (t) => {
  takeNewGit(t)
  const project = await projectWith(REPOSITORY)
  const before = stateOf(project.workspace)
  project.undo((await project.run(`git refs migrate ${REFTABLE}`)).step)
  assert.deepEqual([stateOf(project.workspace), await said(project, 'git rev-parse --show-ref-format')], [before, 'files\n'])
})

for (const [kind, setUp] of Object.entries({
  split: 'git config core.splitIndex true; git update-index --split-index',
  sparse: 'mkdir far; echo far > far/f; git add far; git commit -qm far; git sparse-checkout set --sparse-index near',
})) {
  test(`a ${kind} index is merged like any other, and refreshing it is no change [slow]`, needs('git'), async () => {
    const project = await projectWith(`${REPOSITORY}; ${setUp}`)
    assert.equal((await project.run(hidden('touch a b; git status'))).step, undefined)
    const { step } = await project.run('git rm -q --cached a; echo agent > b; git add b')
    await project.bash('echo mine > n; git add n')
    assert.deepEqual([project.undo(step).status, await said(project, 'git status --short')], ['done', 'A  n\n'])
  })
}

for (const [wreck, limits] of [
  ['rm -rf .git', ['repository-gone']],
  ['rm -rf .git/objects', ['repository-gone']],
  ['echo junk > .git/index', []],
]) {
  test(`files come back although the repository has been wrecked since: ${wreck} [slow]`, needs('git'), async () => {
    const project = await projectWith(REPOSITORY)
    const { step } = await project.run('echo agent > b; git commit -qam agent')
    await project.bash(wreck)
    const { status, plan } = project.undo(step)
    assert.deepEqual([status, plan.limits.map(({ kind }) => kind), await said(project, 'cat b')], ['done', limits, 'b\n'])
  })
}

test('a plan says of git work whether it goes or comes back, in the words of the step that did it', needs('git'), async () => {
  const project = await projectWith(REPOSITORY)
  const undone = project.undo((await project.run('git branch -qD topic')).step)
  const wordsOf = ({ plan }) => plan.repositories[0].events.map(({ kind, isForward }) => [kind, isForward])
  assert.deepEqual([wordsOf(undone), wordsOf(project.undo(undone.step))], [[['ref-deleted', false]], [['ref-deleted', true]]])
})

test('a call that leaves the repository alone starts no git', needs('git'), async (t) => {
  const project = await projectWith(
    `${linked()}; mkdir ../bin; printf '#!/bin/sh\\necho "$@" >> %s/asked' "$PWD/.." > ../bin/git; chmod +x ../bin/git`,
  )
  await project.bash('git -C ../main commit -q --allow-empty -m other')
  setPath(t, `${project.root}/bin:${process.env.PATH}`)
  assert.ok((await project.run(hidden('echo agent > b; rm a'))).step)
  assert.equal(contents(project.root).asked, undefined)
})
