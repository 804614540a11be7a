import assert from 'node:assert/strict'
import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { needs } from '../../tools/harness/platform.ts'
import { decideOn, newPolicy } from '../../tools/harness/policy.ts'
import { hidden, Project } from '../../tools/harness/project.ts'
import { writeFiles } from '../../tools/harness/scratch.ts'
import { stateOf } from '../../tools/harness/state.ts'
import { UNCONFINED } from '../policy/sandbox.ts'
import { linkedFoldersOf } from '../store/outer-roots.ts'

async function projectWith(setUp, options = {}) {
  const project = new Project({ folder: 'code/app', ...options })
  assert.equal((await project.bash(setUp)).status, 0)
  return project
}

const allOf = ({ root, home }) => ({
  code: stateOf(join(root, 'code')),
  home: Object.entries(stateOf(home)).filter(([path]) => /^\.(bashrc|gitconfig)/.test(path)),
})

const DATA = 'mkdir -p ../disk/one; echo weights > ../disk/one/best; ln -s ../disk runs'
const tool = (name, script) => `mkdir -p ../bin; echo '${hidden(script)}' > ../bin/${name}; chmod +x ../bin/${name}`
const MODULES =
  'mkdir -p node_modules/w/node_modules/x; echo 1 > node_modules/w/i.js; echo 1 > node_modules/w/node_modules/x/i.js'
const UPGRADE = tool('npm', 'cd node_modules; rm -r w/node_modules; echo 2 > w/i.js; mkdir v; echo 2 > v/i.js')

const OUTSIDE = [
  ['echo a > ~/.bashrc', 'echo b >> ~/.bashrc'],
  ['true', 'echo b >> ~/.bashrc'],
  ['mkdir ../lib; echo a > ../lib/f', 'echo b | tee -a ../lib/f'],
  ['mkdir ../lib; echo a > ../lib/f', 'chmod -R +x ../lib'],
  ['git config --global user.name A', 'git config --global user.name B'],
  [`mkdir ../lib; echo a > ../lib/f; echo 'echo b >> ../lib/f' > x.sh`, 'sh x.sh'],
  [DATA, hidden('echo broken > runs/one/best; echo 1 > runs/new')],
]
const DEPENDENCIES = [
  [`echo {} > package.json; ${MODULES}; ${UPGRADE}`, '../bin/npm install w@2'],
  [
    `echo {} > package.json; mkdir a; echo {} > a/package.json; ${MODULES}; ${tool('npm', 'rm -r ../node_modules/w')}`,
    'cd a && ../../bin/npm ci',
  ],
  [`echo {} > package.json; (cd ..; ${MODULES}); ln -s ../node_modules; ${UPGRADE}`, '../bin/npm ci'],
  [
    `mkdir -p .venv/lib; echo a | tee .venv/pyvenv.cfg > .venv/lib/w.py; ${tool('pip', 'rm .venv/lib/w.py')}`,
    '../bin/pip uninstall w',
  ],
]

for (const [setUp, command] of [...OUTSIDE, ...DEPENDENCIES]) {
  test(
    `what a call changes beyond the workspace's own files goes back, and comes again: ${command.slice(0, 50)}`,
    needs('modes'),
    async () => {
      const project = await projectWith(setUp)
      const before = allOf(project)
      const { step } = await project.run(command)
      const after = allOf(project)
      assert.notDeepEqual(after, before)
      const undone = project.undo(step)
      assert.deepEqual([undone.status, undone.plan.limits, allOf(project)], ['done', [], before])
      project.undo(undone.step)
      assert.deepEqual(allOf(project), after)
    },
  )
}

test('with net.outside off, none of that is covered', needs('modes'), async () => {
  for (const [setUp, command] of OUTSIDE) {
    const project = await projectWith(setUp, { config: { net: { outside: false } } })
    assert.deepEqual(await project.run(command).then(({ step, note }) => [step, note]), [undefined, ''], command)
  }
})

test(
  'a later install keeps what was patched by hand since the last, and what the history has let go',
  needs('links'),
  async () => {
    const project = await projectWith(`echo {} > package.json; ${MODULES}; ${tool('npm', 'rm -r $GONE')}; sleep 0.05`)
    for (const between of ['echo 3 > node_modules/w/i.js', 'true']) {
      await project.run('GONE=nothing ../bin/npm ci')
      await project.run(hidden('true'))
      await project.bash(between)
      if (between === 'true') project.tidy()
      const before = allOf(project)
      project.undo((await project.run('GONE=node_modules/w ../bin/npm ci')).step)
      assert.deepEqual(allOf(project), before)
    }
  },
)

test('an upgrade fills neither the trash nor a note', needs('links'), async () => {
  const project = await projectWith(DEPENDENCIES[0][0])
  const { note } = await project.run(DEPENDENCIES[0][1])
  assert.deepEqual([note, project.entries()], ['', []])
})

test('a plan names the command that rebuilds what a script did to the dependencies', async () => {
  const project = await projectWith(`echo {} | tee package.json > pnpm-lock.yaml; ${MODULES}`)
  const { step } = await project.run(hidden('rm -r node_modules/w; echo 1 > a'))
  assert.deepEqual(project.undo(step).plan.limits, [
    { kind: 'dependencies', path: project.path('node_modules'), command: 'pnpm install' },
  ])
})

for (const journal of [undefined, {}]) {
  test(
    `a linked folder's changes between calls make no step, and stay${journal ? ', with the journal' : ''}`,
    needs('links'),
    async () => {
      const project = await projectWith(DATA, { journal })
      await project.run(hidden('true'))
      await project.bash('echo mine > runs/one/best')
      const before = allOf(project)
      const { step } = await project.run(hidden('rm -r runs/one'))
      assert.equal(project.log().length, 1)
      project.undo(step)
      assert.deepEqual(allOf(project), before)
      await project.bash('rm runs')
      await project.run(hidden('true'))
      assert.equal((await project.run(hidden('echo other > ../disk/one/best'))).step, undefined)
    },
  )
}

test('a link to the folder above, to the home folder or to a hidden one in it is not followed', needs('links'), async (t) => {
  const project = await projectWith('mkdir ~/.keys; ln -s .. up; ln -s ~ home; ln -s ~/.keys keys; ln -s /usr/share share')
  const { HOME } = process.env
  t.after(() => (process.env.HOME = HOME))
  process.env.HOME = project.home
  await project.run(hidden('true'))
  assert.deepEqual(linkedFoldersOf(project.history), [])
})

test('a credential is not copied for an append or a new mode', needs('modes'), async () => {
  const policy = { ...newPolicy(), isStrict: false, sandbox: UNCONFINED }
  writeFiles(policy.home, { '.ssh/config': '', '.npmrc': '', 'keys/token': '', '.bashrc': '' })
  chmodSync(join(policy.home, 'keys/token'), 0o600)
  const { scan } = await decideOn('cd ~; echo a | tee -a .ssh/config .npmrc keys/token .bashrc; chmod -R go= keys .ssh', policy)
  assert.deepEqual(
    scan.named.map(({ path }) => path),
    [join(policy.home, '.bashrc')],
  )
})

test('the agent is told when something beside the workspace goes with no copy', async () => {
  const project = await projectWith('mkdir ../videos ../kept ../x.lock; echo a | tee ../videos/a > ../kept/a')
  const { note } = await project.run(`${hidden('rm -r ../videos ../x.lock')}; rm -r ../kept`)
  assert.match(
    note,
    /^Kept in the trash.*kept"\.\n?.*Gone since this call began, and NOT kept: "[^"]*videos" \(.*Tell the user\.$/s,
  )
})

test('a package manager that leaves the dependencies alone has none copied', async () => {
  const policy = { ...newPolicy({ 'package.json': '{}' }), isStrict: false }
  const commands = ['npm i -v w', 'npm -v', 'npm pkg get name', 'npm i -g w', 'pnpm install --lockfile-only', 'npm i lock']
  const decisions = await Promise.all(commands.map((command) => decideOn(command, policy)))
  assert.deepEqual(
    decisions.map(({ scan }) => scan?.named.length ?? 0),
    [1, 0, 0, 0, 0, 1],
  )
})

test('a worktree that was moved is not reported as gone', needs('git'), async () => {
  const project = await projectWith('git init -q; git commit -q --allow-empty -m a; git worktree add -q ../task')
  assert.equal((await project.run('git worktree move task ../done')).note, '')
})
