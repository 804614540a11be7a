// Nothing here is executed: the commands are only text for the decision function.
import assert from 'node:assert/strict'
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { BASH, MCP, PWSH } from '../../../tools/cases/guard.ts'
import { ruleTables } from '../../../tools/guard-docs.ts'
import { ROOT } from '../../../tools/harness/account.ts'
import { decideOn, NEEDS_PWSH, newPolicy, POWERSHELL } from '../../../tools/harness/policy.ts'
import { SLOW_COMMANDS } from '../../../tools/harness/slow-commands.ts'
import { readCommand, shellStartIn } from '../../command/read.ts'
import { RULE_IDS, RULES } from '../../settings/rules/index.ts'
import { checkLevel, mergeLevels } from '../../settings/schema.ts'
import { decide } from '../decide.ts'
import { UNCONFINED } from '../sandbox.ts'
import { createdBy, judgeMcpCall } from './index.ts'

const base = { ...newPolicy({ a: '' }), isStrict: false }
symlinkSync('/', join(base.workspace, 'top'))
const withGuard = (guard) => ({ ...base, guard: mergeLevels([checkLevel({ guard })]).guard })

const listed = (found) => found.map(({ rule, action }) => `${action} ${rule}`).join()

async function findings(command, policy = base, shell = 'bash') {
  return listed((await decideOn(command, policy, shell)).findings)
}

for (const [shell, table] of Object.entries({ bash: BASH, pwsh: PWSH })) {
  for (const [finding, [spellings, lookalikes]] of Object.entries(table)) {
    test(`${shell}: ${finding}`, shell === 'pwsh' ? NEEDS_PWSH : {}, async () => {
      for (const command of spellings) assert.equal(await findings(command, base, shell), finding, command)
      for (const command of lookalikes) assert.equal(await findings(command, base, shell), '', command)
    })
  }
}

test('PowerShell that bash starts is judged too', NEEDS_PWSH, async () => {
  assert.equal(await findings('pwsh -NoProfile -c "Remove-Item ~ -Recurse"'), 'deny wipe-home')
  assert.equal(await findings(`pwsh -enc ${Buffer.from('Format-Volume D', 'utf16le').toString('base64')}`), 'deny format-disk')
})

test('every built-in rule has its spellings here, stops its own example, and is in the docs', async () => {
  assert.deepEqual(
    RULES.map(({ id }) => id),
    RULE_IDS,
  )
  assert.deepEqual(
    RULE_IDS.filter((id) => !Object.keys(BASH).some((finding) => finding.endsWith(` ${id}`))),
    ['tool-delete'],
  )
  for (const { id, isCritical, example } of RULES) {
    const found = example.startsWith('mcp__') ? listed(judgeMcpCall({ name: example }, base)) : await findings(example)
    assert.equal(found, `${isCritical ? 'deny' : 'ask'} ${id}`)
  }
  assert.ok(readFileSync(join(ROOT, 'docs/guard.md'), 'utf8').includes(ruleTables()), 'Run npm run docs.')
})

test('no everyday command is stopped, and every irreversible one is', async () => {
  for (const [file, isStopped] of [
    ['everyday.txt', false],
    ['irreversible.txt', true],
  ]) {
    const wrong = []
    for (const command of readFileSync(join(ROOT, 'tools/cases', file), 'utf8')
      .trim()
      .split('\n')) {
      const { kind, findings } = await decideOn(command, base)
      if ((kind === 'refuse' || findings.length > 0) !== isStopped) wrong.push(command)
    }
    assert.deepEqual(wrong, [])
  }
})

test('an MCP call is judged by its name and its arguments, and by the settings', () => {
  for (const [tool, input, rule] of MCP) {
    assert.equal(listed(judgeMcpCall({ name: `mcp__${tool}`, arguments: input }, base)), rule ? `ask ${rule}` : '', tool)
  }
  const call = { name: 'mcp__cloud__delete_volume', arguments: { volumeId: 'v1', token: 'secret' } }
  assert.equal(judgeMcpCall(call, base)[0].source, 'mcp__cloud__delete_volume volume_id=v1')
  for (const guard of [{ allow: ['^mcp__cloud__'] }, { disableBuiltin: ['tool-delete'] }, { enabled: false }]) {
    assert.deepEqual(judgeMcpCall(call, withGuard(guard)), [])
  }
})

const withFiles = (files) => ({ ...newPolicy(files), isStrict: false })
const placesIn = async (command, policy) =>
  (await decideOn(command, policy)).findings.map(({ file, source }) => `${file}: ${source}`)

test('an SQL file is read however the client gets it, and the finding quotes its line', async () => {
  const policy = withFiles({
    'db/reset.sql': "-- don't\nSELECT 1;\n  DROP TABLE orders;\nDROP TABLE others;\n",
    'db/all.sql': '\\ir all.sql\n\\ir reset.sql\n',
    'rows.sql': 'COPY notes (text) FROM stdin;\na; drop table orders;\n\\.\n',
  })
  for (const command of [
    'psql shop -f db/reset.sql',
    'psql --file=db/reset.sql',
    'mysql shop < db/reset.sql',
    'cat db/r*.sql | docker compose exec -T db psql',
    'ssh box psql shop < db/reset.sql',
    'mysql -e "source db/reset.sql"',
    'psql -f db/all.sql',
    'sqlcmd -i db/reset.sql',
  ]) {
    assert.deepEqual(await placesIn(command, policy), ['db/reset.sql: DROP TABLE orders;'], command)
  }
  for (const command of [
    'sqlite3 a.db < db/reset.sql',
    'psql shop_test -f db/reset.sql',
    'psql -f rows.sql -o db/reset.sql',
    'psql -f missing.sql -f db -f /dev/zero',
    'docker exec db psql -f db/reset.sql',
    'psql -c "select 1" | cat db/reset.sql',
    'echo "SELECT 1" > db/reset.sql && psql -f db/reset.sql',
  ]) {
    assert.deepEqual(await placesIn(command, policy), [], command)
  }
  assert.deepEqual(await placesIn('cat > a.sql <<E\nTRUNCATE a;\nE\npsql -f a.sql', policy), ['a.sql: TRUNCATE a;'])
  assert.deepEqual(await placesIn('echo "TRUNCATE a;" >> rows.sql; psql -f rows.sql', policy), ['rows.sql: TRUNCATE a;'])
  assert.match(
    (await decideOn('psql -f db/reset.sql', policy)).findings[0].message,
    /"DROP TABLE orders;" in "db\/reset.sql" drops/,
  )
  assert.equal(await findings('psql -f db/reset.sql', { ...policy, guard: withGuard({ allow: ['^psql -f db/'] }).guard }), '')
})

test('no line is quoted from a file outside the workspace, also behind a link', async () => {
  const policy = withFiles({ '../secret.sql': 'DROP TABLE secret;' })
  symlinkSync('../secret.sql', join(policy.workspace, 'link.sql'))
  for (const command of ['psql -f ../secret.sql', 'psql -f link.sql']) {
    assert.deepEqual(await placesIn(command, policy), [`undefined: ${command}`])
  }
})

test('a file is read anew once it changes, and of a large one the start is read', async () => {
  const policy = withFiles({})
  const rulesFor = (content) => (writeFileSync(join(policy.workspace, 'a.sql'), content), findings('psql -f a.sql', policy))
  assert.equal(await rulesFor('SELECT 1;'), '')
  assert.equal(await rulesFor(Buffer.from('\uFEFFDROP TABLE a', 'utf16le')), 'ask database-drop')
  assert.equal(await rulesFor(`DROP TABLE a;\n${'SELECT 1;\n'.repeat(40_000)}`), 'ask database-drop')
  assert.equal(await rulesFor(`UPDATE a SET b = '${'c'.repeat(400_000)}' WHERE d = 1;`), '')
})

test("a program's file is searched for calls, but not for what it only says or serves", async () => {
  const policy = withFiles({
    'seed.py': '"""Never call drop_all()."""\n# db.drop_all()\nBase.metadata.drop_all(engine)\n',
    'wipe.rb': 'db.execute(<<~SQL)\n  SELECT 1;\n  TRUNCATE orders;\nSQL\n',
    'seed.ts': "import { db } from './drizzle'\nawait db.delete(a).where(b)\nawait db.delete(orders)\n",
    'server.js': "app.delete('/all', async () => {\n  await Todo.deleteMany({})\n})\napp.listen(3000)\n",
    'local.py': "engine = create_engine('sqlite:///a.db')\nBase.metadata.drop_all(engine)\n",
  })
  assert.deepEqual(await placesIn('uv run python -u seed.py; ruby wipe.rb; npx tsx seed.ts', policy), [
    'seed.py: Base.metadata.drop_all(engine)',
    'wipe.rb: TRUNCATE orders;',
    'seed.ts: await db.delete(orders)',
  ])
  const harmless = 'node server.js; python local.py; python -m black seed.py; ruby -c wipe.rb; python local.py seed.py'
  assert.deepEqual(await placesIn(harmless, policy), [])
})

test("a framework's reset passes where the project's files say SQLite, unless the command chooses otherwise", async () => {
  for (const [command, files] of Object.entries({
    'npx prisma migrate reset': (kind) => ({ 'prisma/schema.prisma': `datasource db {\n  provider = "${kind}"\n}\n` }),
    'npx drizzle-kit push --force': (kind) => ({ 'drizzle.config.ts': `export default { dialect: '${kind}' }` }),
    'bin/rails db:reset': (kind) => ({ 'config/database.yml': `test:\n  adapter: sqlite3\ndevelopment:\n  adapter: ${kind}\n` }),
    'php artisan migrate:fresh': (kind) => ({ '.env': `# DB_CONNECTION=sqlite\nDB_CONNECTION=${kind}\n` }),
    'python manage.py flush': (kind) => ({
      'manage.py': "os.environ.setdefault('DJANGO_SETTINGS_MODULE', 'shop.settings')",
      'shop/settings.py': `  'ENGINE': 'django.db.backends.${kind}',\n`,
    }),
  })) {
    const onFile = withFiles(files('sqlite'))
    assert.equal(await findings(command, onFile), '', command)
    assert.equal(await findings(command, withFiles(files('mysql'))), 'ask database-reset', command)
    assert.equal(await findings(`source live.env; ${command}`, onFile), 'ask database-reset', command)
    assert.equal(await findings(`ssh box ${command}`, onFile), 'ask database-reset', command)
  }
})

async function isStoppedAfter(calls, text) {
  const created = []
  for (const call of calls) {
    created.push(...createdBy(await readCommand(call, 'bash', shellStartIn(base.workspace, {}), POWERSHELL), call))
  }
  const reading = await readCommand(text, 'bash', shellStartIn(base.workspace, { HOME: base.home }), POWERSHELL)
  return (await decide(reading, base, false, { created, text })).findings.length > 0
}

test('what the session has created may go, in the same command or a later one', async () => {
  for (const [creation, removal, isStopped = false] of [
    ['docker run -d --name pg postgres', 'docker rm -fv pg'],
    ['docker run -d --name pg postgres', 'docker exec -u me pg sh -c "dropdb shop; rm -r /data"'],
    ['docker compose -p probe up -d', 'docker compose -p probe down -v'],
    ['docker volume create tmp-data', 'docker volume rm tmp-data'],
    ['createdb -h db trial', 'psql -h db trial -c "TRUNCATE a"; dropdb -h db trial'],
    ['mysql -e "CREATE DATABASE trial"', 'mysql -e "DROP DATABASE trial"'],
    ['kubectl create ns trial', 'kubectl delete namespace/trial'],
    ['helm install trial ./chart -n a', 'helm uninstall trial -n a'],
    ['kind create cluster --name a', 'kubectl --context kind-a delete ns b; kind delete cluster --name a'],

    ['docker run -d --name pg postgres', 'docker rm -f pg shop', true],
    ['docker run -d --name pg postgres', 'export DOCKER_HOST=ssh://live; docker rm -f pg', true],
    ['docker run -d --name pg postgres', 'docker -H ssh://box rm -f pg', true],
    ['docker run -d --name pg postgres', 'ssh box docker rm -f pg', true],
    ['docker run -d --name pg postgres', 'docker exec pg dropdb -h db shop', true],
    ['docker run -d --name pg postgres', 'docker exec pg git push -f', true],
    ['docker run -d --name pg -v data:/data postgres', 'docker exec pg dropdb shop', true],
    ['docker start pg || docker run --name pg postgres', 'docker rm -f pg', true],
    ['docker compose up -d', 'docker compose down -v', true],
    ['docker compose -p shop up -d', 'docker compose -p shop down -v', true],
    ['docker volume create data', 'docker volume rm data', true],
    ['createdb shop || true', 'dropdb shop', true],
    ['createdb shop 2>/dev/null', 'dropdb shop', true],
    ['createdb trial', 'dropdb -h db trial', true],
    ['createdb "$a"', 'dropdb "$b"', true],
    ['mysql -e "CREATE DATABASE IF NOT EXISTS shop"', 'mysql -e "DROP DATABASE shop"', true],
    ['kubectl run a --image b', 'kubectl -n live delete pod a', true],
    ['kubectl create ns shop --dry-run=client', 'kubectl delete ns shop', true],
    ['kubectl create ns shop && kubectl config use-context live', 'kubectl delete ns shop', true],
  ]) {
    assert.equal(await isStoppedAfter([], `${creation}; ${removal}`), isStopped, `${creation}; ${removal}`)
    assert.equal(await isStoppedAfter([creation], removal), isStopped, `${creation}, then ${removal}`)
    assert.ok(await isStoppedAfter([], `${removal}; ${creation}`), removal)
  }
})

test("a call's status counts as proof only for the commands that it speaks for", async () => {
  assert.equal(await isStoppedAfter(['ls; createdb trial 2>&1 && echo done\n'], 'dropdb trial'), false)
  for (const call of ['createdb trial; ls', 'createdb trial | tail', 'createdb trial &', 'createdb trial && ls || ls']) {
    assert.ok(await isStoppedAfter([call], 'dropdb trial'), call)
  }
})

test('a default is taken for a variable that nothing sets, so the deletion is covered and not refused', async () => {
  const open = { ...base, sandbox: UNCONFINED }
  const kindOf = async (command) => {
    const reading = await readCommand(command, 'bash', shellStartIn(base.workspace, { PATH: '/bin' }), POWERSHELL)
    const { kind, move, scan } = await decide(reading, open)
    return kind === 'run' ? [move, scan.named.map(({ path }) => path)] : kind
  }
  assert.deepEqual(await kindOf('rm -rf "${TMPDIR:-/tmp}/no-such-build"'), [[], ['/tmp/no-such-build']])
  assert.deepEqual(await kindOf('rm -rf "${OUT:-a}"'), [[], [join(base.workspace, 'a')]])
  for (const setter of ['source env', 'read OUT', 'eval "$(x)"', 'OUT=$(x)']) {
    assert.equal(await kindOf(`${setter}; rm -rf "\${OUT:-a}"`), 'refuse', setter)
  }
})

// These would run until the test's time limit. `npm run bench -- slow` looks for more of their kind.
test('text that unfolds or backtracks gets an answer [slow]', async () => {
  for (const command of Object.values(SLOW_COMMANDS)) {
    const answer = await decideOn(command, base).then(
      ({ kind }) => kind,
      ({ code }) => code,
    )
    assert.match(answer, /^(run|command-too-complex)$/)
  }
})

test('action decides for medium rules only, and a denial names its rule and the way forward', async () => {
  assert.equal(await findings('git push -f; wipefs -a x', withGuard({ action: 'log' })), 'deny format-disk,log force-push')
  assert.match(
    (await decideOn('git push -f', withGuard({ action: 'deny' }))).reason,
    /^Guard rule "force-push": "git push -f" .* use --force-with-lease\.$/,
  )
})

test('rules can be turned off, but not those for what could not be kept', async () => {
  const command = 'git push -f; kubectl delete x; ./deploy live'
  const rules = [{ pattern: 'deploy live', reason: 'Shared' }]
  assert.equal(
    await findings(command, withGuard({ rules, disableBuiltin: ['force-push'] })),
    'ask kubectl-delete,ask deploy live',
  )
  assert.equal(await findings(command, withGuard({ rules, disableBuiltin: true })), 'ask deploy live')
  assert.equal(await findings(command, withGuard({ rules, enabled: false })), '')
  assert.equal(await findings('rm -rf ~', withGuard({ enabled: false, allow: ['.'] })), 'deny wipe-home')
})

test('a custom rule sees through quotes and wrappers, and one with a pipe sees the pipeline', async () => {
  const policy = withGuard({
    rules: [
      { pattern: '^make release', reason: 'x', level: 'critical' },
      { pattern: 'yes \\| ', reason: 'y' },
    ],
  })
  for (const command of ['sudo "make" release', 'p=release; bash -c "make $p"', 'uv run make release']) {
    assert.equal(await findings(command, policy), 'deny ^make release', command)
  }
  assert.match(await findings('yes | apt-get install x', policy), /^ask yes/)
  assert.equal(await findings('echo make release # make release', policy), '')
})

test('allow excuses only the simple command that it matches, and keeping goes on', async () => {
  const policy = withGuard({ allow: ['^git push -f origin scratch$', '^echo', '^mkfs', '^sudo rm a$'] })
  assert.equal(await findings('git push -f origin scratch && mkfs /dev/loop9', policy), '')
  assert.equal(await findings('git push -f origin scratch; git push -f origin main', policy), 'ask force-push')
  assert.equal(await findings('echo $(kubectl delete x)', policy), 'ask kubectl-delete')
  const { findings: none, move } = await decideOn('sudo rm a', policy)
  assert.deepEqual([none, move], [[], [join(base.workspace, 'a')]])
})

test('an invalid pattern is rejected by name, and a slow one is cut off', async () => {
  assert.throws(() => withGuard({ rules: [{ pattern: '(a', reason: 'x' }] }), /guard\.rules has the invalid pattern "\(a"/)
  assert.throws(() => withGuard({ allow: ['*'] }), /guard\.allow has the invalid pattern "\*"/)
  assert.throws(() => withGuard({ rules: [{ pattern: 'a', reason: 'x', levle: 'critical' }] }), /no setting "guard.rules.levle"/)
  const [slow, command] = ['(a+)+$', `git push -f ${'a'.repeat(60)}!`]
  assert.match(
    (await decideOn(command, withGuard({ rules: [{ pattern: slow, reason: 'x', level: 'critical' }] }))).reason,
    /\(a\+\)\+\$.*took too long/,
  )
  assert.equal(await findings(command, withGuard({ allow: [slow] })), 'ask force-push')
})
