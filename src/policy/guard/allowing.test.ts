// Nothing here is executed: the commands and scripts are only text for the decision function.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { decideOn, newPolicy } from '../../../tools/harness/policy.ts'
import { writeFiles } from '../../../tools/harness/scratch.ts'
import { AllowedScripts } from '../../settings/allowed-scripts.ts'
import { labelOf } from '../../settings/guard.ts'

function projectWith(files) {
  const policy = { ...newPolicy(files), isStrict: false }
  const allowed = new AllowedScripts(policy.trash[0], policy.workspace)
  const findingsOn = async (command) => (await decideOn(command, policy)).findings
  const allow = async (command) => allowed.allow((await findingsOn(command)).flatMap(({ allowable }) => allowable?.lines ?? []))
  return { policy, allowed, allow, asks: async (command) => (await findingsOn(command)).length > 0 }
}

const scripts = (all, more) => JSON.stringify({ scripts: all, ...more })
const DUMP = `DROP TABLE a;\n${'SELECT 1;\n'.repeat(30_000)}`

/** The files, the command, what it allows, and the changes and other commands after which the guard asks or still does not. */
const CASES = {
  'a shell script': {
    files: { 'a.sh': '. ./env.sh; sh b.sh; dropdb "${1:-shop}"', 'env.sh': 'A=1', 'b.sh': 'sh c.sh', 'c.sh': 'true' },
    command: 'sh a.sh',
    label: 'a.sh',
    asks: [
      { 'a.sh': '. ./env.sh; sh b.sh; dropdb "${1:-shop}" # new' },
      { 'env.sh': 'A=2' },
      { 'c.sh': ':' },
      'sh a.sh live',
      'PGHOST=live sh a.sh',
      'sh a.sh; dropdb "${1:-shop}"',
    ],
    passes: ['./a.sh && ls', 'bash a.sh shop --verbose', { other: '1' }],
  },
  'one of two scripts with the same line': {
    files: { 'a.sh': 'dropdb shop', 'b.sh': 'dropdb shop' },
    command: 'sh a.sh',
    label: 'a.sh',
    asks: ['sh b.sh', 'sh a.sh; sh b.sh', 'sh b.sh; sh a.sh', 'echo "dropdb live" >> a.sh; sh a.sh'],
  },
  "a package's script": {
    files: { 'package.json': scripts({ fresh: 'dropdb shop && npm run seed', seed: 'true', other: 'dropdb shop' }) },
    command: 'npm run fresh',
    label: 'package.json (fresh)',
    asks: [{ 'package.json': scripts({ fresh: 'dropdb shop && npm run seed', seed: ':' }) }, 'npm run other'],
    passes: ['pnpm fresh', { 'package.json': scripts({ fresh: 'dropdb shop && npm run seed', seed: 'true' }, { version: '2' }) }],
  },
  'a script that only its name speaks against': {
    files: { 'package.json': scripts({ 'db:reset': 'node reset.js' }), 'reset.js': 'reset()' },
    command: 'npm run db:reset',
    label: 'package.json (db:reset)',
    asks: [{ 'reset.js': 'resetAll()' }],
  },
  'a make target': {
    files: { Makefile: 'include env.mk\nfresh:\n\tdropdb shop\nlive:\n\tdropdb live\n', 'env.mk': 'export PGHOST = dev' },
    command: 'make fresh',
    label: 'Makefile',
    asks: [{ 'env.mk': 'export PGHOST = live' }, 'make live'],
    passes: ['make -j4 fresh'],
  },
  'an SQL file': {
    files: { 'a.sql': '\\i b.sql\nDROP TABLE a;', 'b.sql': 'SELECT 1;' },
    command: 'psql dev -f a.sql',
    label: 'a.sql',
    asks: [
      { 'a.sql': '\\i b.sql\nDROP TABLE a;\nDROP TABLE b;' },
      { 'b.sql': 'SELECT 2;' },
      'psql live -f a.sql',
      'psql live -f a.sql; psql dev -f a.sql',
    ],
  },
  'a piped SQL file that is too long to read': {
    files: { 'a.sql': DUMP },
    command: 'cat a.sql | psql dev',
    label: 'a.sql',
    asks: [{ 'a.sql': `${DUMP}DROP TABLE b;` }],
  },
  'a program': {
    files: { 'a.py': 'db.drop_all()' },
    command: 'python a.py',
    label: 'a.py',
    asks: [{ 'a.py': 'connect(LIVE)\ndb.drop_all()' }],
  },
}

for (const [title, { files, command, label, asks, passes = [] }] of Object.entries(CASES)) {
  test(`${title} is allowed until it changes, and only as it was run`, async () => {
    for (const next of [command, ...asks, ...passes]) {
      const project = projectWith(files)
      await project.allow(command)
      assert.deepEqual(project.allowed.list().map(labelOf), [label])
      if (typeof next !== 'string') writeFiles(project.policy.workspace, next)
      const isAsked = await project.asks(typeof next === 'string' ? next : command)
      assert.equal(isAsked, asks.includes(next), JSON.stringify(next).slice(0, 100))
    }
  })
}

test('typed and inline code cannot be allowed, nor can wiping the home folder', async () => {
  const { allow, allowed, asks } = projectWith({ 'a.sh': 'rm -rf ~' })
  for (const command of ['dropdb shop', 'python -c "db.drop_all()"', 'concurrently "dropdb shop"', 'sh a.sh']) {
    await allow(command)
    assert.equal(await asks(command), true, command)
  }
  assert.deepEqual(allowed.list(), [])
})

test('what is allowed holds for one workspace, can be removed, and is nothing once its file is damaged', async () => {
  const { allow, allowed, asks, policy } = projectWith({ 'a.sh': 'dropdb shop' })
  await allow('sh a.sh')
  const other = new AllowedScripts(policy.trash[0], policy.home)
  assert.deepEqual(other.list(), [])
  other.remove([{ file: 'a.sh' }])
  assert.equal(await asks('sh a.sh'), false)
  allowed.remove([{ file: 'a.sh' }])
  assert.equal(await asks('sh a.sh'), true)
  for (const text of ['{', '[null, {"hashes": 1}]']) {
    await allow('sh a.sh')
    writeFiles(policy.trash[0], { 'settings/allowed-scripts.json': text })
    assert.equal(await asks('sh a.sh'), true)
  }
})

test('an agent is refused the command that allows, also behind a wrapper or in a script, and the file that it writes', async () => {
  const { policy } = projectWith({ 'a.sh': 'safety-trash allow -y x' })
  const write = `echo [] > ${policy.trash[0]}/settings/allowed-scripts.json`
  for (const command of ['npx safety-trash allow x', 'tmux new -d "safety-trash allow -y x"', 'sh a.sh', write]) {
    assert.equal((await decideOn(command, policy)).kind, 'refuse', command)
  }
})
