// Nothing here is executed: the commands and scripts are only text for the decision function.
import assert from 'node:assert/strict'
import { join, relative } from 'node:path'
import { test } from 'node:test'
import { decideOn, NEEDS_PWSH, newPolicy, POWERSHELL } from '../../tools/harness/policy.ts'
import { portable, writeFiles } from '../../tools/harness/scratch.ts'
import { readCommand, shellStartIn } from '../command/read.ts'
import { decide } from './decide.ts'
import { UNCONFINED } from './sandbox.ts'

const WIPE = 'docker compose down -v'
const scripts = (all) => JSON.stringify({ scripts: all })
const policyWith = (files) => ({ ...newPolicy(files), isStrict: false, sandbox: UNCONFINED })

async function questionsOn(command, policy, shell) {
  const { kind, findings } = await decideOn(command, policy, shell)
  assert.equal(kind, 'run', command)
  return findings.map(({ action, source, file }) => `${action} ${source} ${portable(String(file))}`)
}

/** The files, the commands that are asked about with the file that is named, and those that are not. */
const CASES = {
  'a shell script, however it is started': [
    { 'tools/x.sh': `\uFEFF#!/bin/sh\r\n${WIPE}\r\n`, run: `#!/usr/bin/env bash\ncd "$(dirname "$0")" && sh tools/x.sh\n` },
    ['sh tools/x.sh', './tools/x.sh', 'cd tools && . ./x.sh', 'bash -e < tools/x.sh', 'timeout 5 ./run', 'cd tools; ../run'].map(
      (each) => [each, 'tools/x.sh'],
    ),
    ['bash -n tools/x.sh', 'cat tools/x.sh', 'shellcheck tools/x.sh', 'sh missing.sh', 'echo : > tools/x.sh; sh tools/x.sh'],
  ],
  'the branch that the arguments choose': [
    {
      'a.sh': `task=$1; shift\ncase "$task" in\n up|start) true ;;\n nu*) ${WIPE} ;;\n *) [ "$1" = --hard ] && ${WIPE} ;;\nesac`,
      'b.sh': `fresh=0\nwhile [[ $# -gt 0 ]]; do case $1 in --fresh) fresh=1 ;; esac; shift; done\nif [[ $fresh == 1 || "\${MODE:-up}" = down ]]; then ${WIPE}; fi`,
      'c.sh': `wipe() { ${WIPE}; }\nup() { true; }\n"$@"`,
    },
    [
      ['sh a.sh nuke', 'a.sh'],
      ['sh a.sh other --hard', 'a.sh'],
      ['sh a.sh "$x"', 'a.sh'],
      ['MODE=up bash b.sh --fresh', 'b.sh'],
      ['MODE=down bash b.sh', 'b.sh'],
      ['sh c.sh wipe', 'c.sh'],
    ],
    ['sh a.sh start --hard', 'sh a.sh', 'MODE=up bash b.sh', 'sh c.sh up'],
  ],
  'a function from a file that is sourced': [
    {
      'bin/lib.sh': `wipe() { ${WIPE}; }`,
      'bin/x': `here=$(cd "$(dirname "\${BASH_SOURCE[0]}")" && pwd)\nsource "$here/lib.sh"\n[ -z "$1" ] || wipe`,
    },
    [['bin/x now', 'bin/lib.sh']],
    ['bin/x'],
  ],
  'a script that the same command writes': [
    {},
    [
      `cat > w.sh <<'END'\n${WIPE}\nEND\nbash w.sh`,
      `printf '%s\\n' true '${WIPE}' > w.sh && ./w.sh`,
      `echo '${WIPE}' >> w.sh; sh w.sh`,
    ].map((each) => [each, 'w.sh']),
    [`echo '${WIPE}' > w.sh`],
  ],
  "a package's scripts, with those before and after": [
    {
      'package.json': scripts({
        pretest: 'npm run -s wipe',
        test: 'jest',
        wipe: WIPE,
        all: 'run-s lint db:*',
        'db:x': WIPE,
        dev: 'concurrently "npm:lint" "npm:wipe"',
        lint: 'eslint',
        down: 'docker compose down',
        loop: 'npm run loop',
      }),
      'api/package.json': scripts({ test: 'jest', postinstall: WIPE }),
      'src/': '',
    },
    [
      ...['npm t', 'cd src && pnpm test', 'yarn wipe', 'npm run all', 'bun run dev'].map((each) => [each, 'package.json']),
      ['npm --prefix api ci', 'api/package.json'],
    ],
    [
      'npm run lint',
      'npm run down',
      'npm test -w api',
      'pnpm --filter web test',
      'cd api && npm i left-pad',
      'npm run loop',
      'npm view wipe',
      'bun test',
    ],
  ],
  "composer's scripts": [
    { 'composer.json': scripts({ fresh: ['@lint', '@wipe'], wipe: WIPE, lint: 'phpcs' }) },
    [['composer fresh', 'composer.json']],
    ['composer run lint'],
  ],
  'make targets': [
    {
      Makefile: `include db.mk\nDC ?= docker compose\nall: build\nbuild:\n\t@echo "${WIPE}"\nfresh: wipe build\nup:\nifeq ($(MODE),fresh)\n\t-$(DC) down \\\n\t  -v\nelse\n\t$(DC) up\nendif\nagain:\n\t$(MAKE) fresh\n`,
      'db.mk': `.DEFAULT_GOAL := all\nwipe:\n\t@$(DC) down -v\n`,
    },
    [
      ['make -j 4 fresh', 'db.mk'],
      ['make again', 'db.mk'],
      ['make up MODE=fresh', 'Makefile'],
    ],
    ['make', 'make build', 'make -n fresh', 'make up MODE=plain', 'make fresh DC=echo'],
  ],
  'just recipes': [
    {
      justfile: `dc := "docker compose"\nalias f := fresh\nlist:\n  @just --list\n\ndown flag='':\n  {{dc}} down {{flag}}\nwipe:\n  {{ dc }} down -v\nfresh: wipe list\n`,
    },
    [
      ['just down -v', 'justfile'],
      ['just f', 'justfile'],
    ],
    ['just', 'just down', 'just --dry-run fresh'],
  ],
  'commands that a program starts': [
    {
      'a.py': `import subprocess\n# os.system("${WIPE}")\nFLAG = '-v'\nsubprocess.run(['docker', 'compose', 'down', FLAG], check=True)`,
      'b.mjs': `import { execSync } from 'node:child_process'\nexecSync(\`${WIPE}\`)`,
      'c.js': `console.log('${WIPE}'); /down/.exec('${WIPE}')`,
    },
    [
      ['uv run a.py', 'a.py'],
      ['python3 -m a', 'a.py'],
      ['npx tsx b.mjs', 'b.mjs'],
      [`ruby -e 'system("${WIPE}")'`, 'undefined'],
    ],
    ['node c.js', 'node --check b.mjs'],
  ],
}

for (const [title, [files, asked, quiet]] of Object.entries(CASES)) {
  test(`the guard follows ${title}`, async () => {
    const policy = policyWith(files)
    for (const [command, file] of asked) {
      const questions = await questionsOn(command, policy)
      assert.deepEqual(
        questions.map((each) => each.replaceAll("'", '').replace(/\s+/g, ' ')),
        [`ask ${WIPE} ${file}`],
        command,
      )
    }
    for (const command of quiet) assert.deepEqual(await questionsOn(command, policy), [], command)
  })
}

test('the guard follows a PowerShell script', NEEDS_PWSH, async () => {
  const policy = policyWith({ 'x.ps1': WIPE })
  for (const [command, shell] of [
    ['pwsh -File x.ps1', 'bash'],
    ['& ./x.ps1', 'pwsh'],
  ]) {
    assert.deepEqual(await questionsOn(command, policy, shell), [`ask ${WIPE} x.ps1`])
  }
})

test('a question quotes the line and names its file, and a script is read anew once it has changed', async () => {
  const policy = policyWith({ 'x.sh': `. ./lib.sh`, 'lib.sh': 'true' })
  assert.deepEqual(await questionsOn('sh x.sh', policy), [])
  writeFiles(policy.workspace, { 'lib.sh': 'git push --force' })
  assert.match(
    (await decideOn('sh x.sh', policy)).findings[0].message,
    /^Guard rule "force-push": "git push --force" in "lib.sh" can /,
  )
})

test('what would be denied if it were typed is a question in a script, and what is merely unclear is nothing', async () => {
  const policy = policyWith({
    'home.sh': 'rm -rf "$HOME"',
    'vague.sh': 'rm -rf "$DIR"/* $(cat list)',
    'broken.sh': '$('.repeat(500),
  })
  assert.deepEqual(await questionsOn('sh home.sh', policy), ['ask rm -rf "$HOME" home.sh'])
  for (const command of ['sh vague.sh', 'sh broken.sh']) {
    assert.deepEqual(await questionsOn(command, { ...policy, isStrict: true }), [])
  }
})

test('the paths that scripts and programs name are covered', async () => {
  const programs = {
    'a.sh': 'out=~/a; cd "$(dirname "$0")/.." && rm -rf "$out" b',
    'c.py': `from pathlib import Path\nBASE = Path.home() / 'c'\nshutil.rmtree(BASE / "1")\n(BASE / '2').unlink()\nopen(f"{BASE}/3", 'w'); open(f"{BASE}/read")\nitems.remove('/x')`,
    'd.js': `const dir = path.join(os.homedir(), 'd')\nfs.rmSync(dir + '/1', { recursive: true }); fs.writeFileSync(\`\${process.env.HOME}/d/2\`, ''); fs.rmSync(process.argv[2])`,
    'e.rb': `FileUtils.rm_rf(File.expand_path('~/e'))`,
  }
  const policy = policyWith(programs)
  const inline = `python3 -c "import os, shutil; shutil.rmtree(os.path.expanduser('~/f')); os.remove(os.environ['HOME'] + '/g')"`
  const { scan } = await decideOn(`sh a.sh; python3 c.py; node d.js; ruby e.rb; ${inline}`, policy)
  assert.deepEqual(
    [...new Set(scan.named.map(({ path, kind }) => `${kind} ${portable(relative(policy.home, path))}`))],
    [
      'delete a',
      'delete code/b',
      'delete c/1',
      'delete c/2',
      'overwrite c/3',
      'delete d/1',
      'overwrite d/2',
      'delete e',
      'delete f',
      'delete g',
    ],
  )
})

test('no line of a script outside the workspace is quoted', async () => {
  const policy = policyWith({ '../secret.sh': 'PGPASSWORD=hunter2 dropdb shop' })
  const { findings } = await decideOn('sh ../secret.sh', policy)
  assert.equal(findings.length, 1)
  assert.match(findings[0].message, /^Guard rule "database-drop": a line in "[^"]*secret.sh" /)
})

test('a script claims the paths that it spells out, and no folder for the others', async () => {
  const policy = policyWith({
    'a.js': "fs.writeFileSync(['o', 'ut'].join(''), ''); fs.writeFileSync('src/' + name, '')",
    'a.sh': 'echo 1 > "./$(date)"; echo 1 >> "src/$1.log"',
  })
  const { scan } = await decideOn('node a.js; sh a.sh "$x"', policy)
  assert.deepEqual([scan.claims.paths.map((path) => relative(policy.workspace, path)), scan.claims.folders], [['out'], []])
})

test('what a wrapper starts is covered, followed into its scripts and judged, as if it had been typed', async () => {
  const policy = policyWith({ 'x.sh': WIPE, '../notes/a': '1' })
  for (const wrap of [
    (command) => `watch -n 5 ${command}`,
    (command) => `watch -x ${command}`,
    (command) => `tmux -L a new -d -s job '${command}'`,
    (command) => `cd .. && tmux new-window -c project ${command} \\; detach`,
    (command) => `nix develop .#ci -c ${command}`,
    (command) => `nix-shell -p jq --run '${command}'`,
    (command) => `flock -w 5 lock ${command}`,
    (command) => `flock lock -c '${command}'`,
    (command) => `doppler run -c dev -- ${command}`,
    (command) => `direnv exec . ${command}`,
    (command) => `cross-env A=1 ${command}`,
  ]) {
    const { move, scan, findings } = await decideOn(wrap('rm -r ../notes'), policy)
    const named = scan.named.map(({ path }) => portable(relative(policy.workspace, path)))
    assert.deepEqual({ move, named, findings }, { move: [], named: ['../notes'], findings: [] }, wrap('rm'))
    assert.equal(scan.runsOn, wrap('').includes('tmux'))
    assert.deepEqual(await questionsOn(wrap('sh x.sh'), policy), [`ask ${WIPE} x.sh`])
    assert.equal((await decideOn(wrap('rm -rf ~'), policy)).findings[0].rule, 'wipe-home')
  }
})

test('what a runner starts is covered, and is never moved or refused', async () => {
  const policy = policyWith({
    '../data/a.log': '1',
    'node_modules/a/b': '',
    'clean.py': "shutil.rmtree('../data')",
    'x.sh': WIPE,
    'package.json': scripts({ clean: 'rimraf ../data', deep: 'npx del-cli ../data' }),
  })
  const outcomeOf = async (command) => {
    const { kind, move, scan, findings } = await decideOn(command, { ...policy, isStrict: true })
    const named = scan?.named.map(({ path }) => portable(relative(policy.workspace, path)))
    return { kind, move, named, findings }
  }
  for (const [command, ...named] of [
    ['npx rimraf ../data node_modules/a', '../data', 'node_modules/a'],
    ['npx -y -p rimraf rimraf@5 --glob "../data/*.log"', '../data/a.log'],
    ['npx -c "rm -r ../data"', '../data'],
    ['npm exec -- rimraf ../data', '../data'],
    ['pnpm -C .. exec rm -rf data', '../data'],
    ['pnpm dlx shx rm -rf ../data', '../data'],
    ['yarn rimraf ../data', '../data'],
    ['bunx rimraf ../data', '../data'],
    ['uv run --with rich rm -rf ../data/*', '../data/a.log'],
    ['uv run --python 3.13 python clean.py', '../data'],
    ['uv run -m clean', '../data'],
    ['poetry run sh -c "echo 1 >> ../data/a.log"', '../data/a.log'],
    ['conda run -n lab cp x.sh ../data/a.log', '../data/a.log'],
    ['npm run clean', '../data'],
    ['npm run deep', '../data'],
    ['uv run rm -rf "$(cat list)"'],
    ['npx rimraf --help ../data'],
    ['pnpm rm ../data', 'node_modules'],
  ]) {
    assert.deepEqual(await outcomeOf(command), { kind: 'run', move: [], named, findings: [] }, command)
  }
  assert.deepEqual(await questionsOn('uv run --with rich bash -c "sh x.sh"', policy), [`ask ${WIPE} x.sh`])
  const { claims } = (await decideOn('npx rimraf ../data', policy)).scan
  assert.deepEqual(claims.paths, [join(policy.workspace, '../data')])
})

test('a deletion behind a runner is asked about once, and only if it is not covered', async () => {
  const policy = policyWith({ 'src/': '' })
  const rulesFor = async (command, changes) =>
    (await decideOn(command, { ...policy, ...changes })).findings.map(({ action, rule }) => `${action} ${rule}`)
  const around = join(policy.home, 'work')
  writeFiles(around, { 'sub/': '' })
  const command = 'cd ~/work/sub && uv run rm -rf ~/work'
  assert.deepEqual(await rulesFor(command), [])
  assert.deepEqual(await rulesFor(command, { coversOutside: false }), ['ask wrapped-delete'])
  assert.deepEqual(await rulesFor(command, { coversWorkspace: false }), ['ask wrapped-delete'])
  assert.deepEqual(await rulesFor('npx rimraf ~'), ['ask wrapped-delete'])
  assert.deepEqual(await rulesFor('npx rimraf ~', { guard: { ...policy.guard, enabled: false } }), ['ask wipe-home'])
  assert.deepEqual(await rulesFor('uv run rm -rf ~/.dsh/safety-trash'), ['ask wipe-trash'])
})

test('a function of a file that the command has sourced is followed when it is called', async () => {
  const policy = policyWith({ 'lib.sh': `wipe() { ${WIPE}; }\nfunction up { true; }\n` })
  assert.deepEqual(await questionsOn('source lib.sh && wipe', policy), [`ask ${WIPE} lib.sh`])
  for (const command of ['source lib.sh && up', 'sh lib.sh; wipe']) assert.deepEqual(await questionsOn(command, policy), [])
})

test('a name such as db:reset asks only where the script does not show what it does', async () => {
  const files = {
    'prisma/schema.prisma': 'datasource db { provider = "sqlite" }',
    'local.js': "new (require('better-sqlite3'))(path).exec('DROP TABLE a')",
    'opaque.js': "require('./lib').reset()",
  }
  for (const [script, asked] of [
    ['rm -f dev.db && node opaque.js', []],
    ['prisma migrate reset --force', []],
    ['node local.js', []],
    ['dropdb shop_test', []],
    ['rm -rf data', []],
    ['dropdb shop', ['dropdb shop']],
    ['node opaque.js', ['npm run db:reset']],
    [undefined, ['npm run db:reset']],
  ]) {
    const { findings } = await decideOn(
      'npm run db:reset',
      policyWith({ ...files, 'package.json': scripts({ 'db:reset': script }) }),
    )
    assert.deepEqual(
      findings.map(({ source }) => source),
      asked,
      script,
    )
  }
})

test('in a shell that lives on, scripts are read in the folder where it probably is', async () => {
  const policy = policyWith({ 'x.sh': WIPE })
  const readIn = (folder) => readCommand('sh x.sh', 'bash', shellStartIn(folder, {}), POWERSHELL)
  const { findings } = await decide(await readIn(undefined), policy, false, { likely: await readIn(policy.workspace) })
  assert.deepEqual(
    findings.map(({ action, file }) => `${action} ${file}`),
    ['ask x.sh'],
  )
})

test('in a shell that lives on, appends and installs are covered in the folder where it probably is', async () => {
  const policy = policyWith({ 'package.json': '{}', '../notes': '1' })
  const readIn = (folder) => readCommand('npm install; echo 2 >> ../notes', 'bash', shellStartIn(folder, {}), POWERSHELL)
  const { scan } = await decide(await readIn(undefined), policy, false, { likely: await readIn(policy.workspace) })
  assert.deepEqual(
    scan.named.map(({ path }) => portable(relative(policy.workspace, path))),
    ['../notes', 'node_modules'],
  )
})

test('what PowerShell and cmd append to or move away is covered, as in bash', NEEDS_PWSH, async () => {
  const policy = policyWith({ '../notes': '1' })
  for (const command of [
    'Add-Content ../notes 2',
    '2 | Out-File -Append ../notes',
    'Move-Item ../notes here',
    'cmd /c "move ../notes here"',
    'cmd /c "echo 2 >> ../notes"',
  ]) {
    const { scan } = await decideOn(command, policy, 'pwsh')
    assert.ok(
      scan.named.some(({ path }) => path === join(policy.workspace, '../notes')),
      command,
    )
  }
})

test("what a project's test and lint scripts do for their own needs raises no question", async () => {
  const install = 'curl -sSfL https://example.test/install.sh | sh -s -- -b bin'
  const files = { '.env.test': 'DATABASE_URL="postgres://db/shop_test"', '.env.testing': 'DATABASE_URL=postgres://db/shop' }
  for (const [script, lookalike] of [
    ['kind delete cluster --name shop-e2e', 'kind delete cluster --name shop'],
    ['docker rm -fv db_test', 'docker rm -fv db_test db'],
    [`which linter >/dev/null || (echo Installing && ${install})`, install],
    ['dotenv -e .env.test -- prisma migrate reset --force', 'dotenv -e .env.testing -- prisma migrate reset --force'],
    [
      'dotenv -e .env.test -- prisma migrate reset --force',
      'export DATABASE_URL=$LIVE; dotenv -e .env.test -- prisma migrate reset --force',
    ],
  ]) {
    const policy = policyWith({ ...files, 'package.json': scripts({ test: script, other: lookalike }) })
    assert.deepEqual(await questionsOn('npm test', policy), [], script)
    assert.equal((await questionsOn('npm run other', policy)).length, 1, lookalike)
  }
})
