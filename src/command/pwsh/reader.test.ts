import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { chmodSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { bareAccount } from '../../../tools/harness/account.ts'
import { runs } from '../../../tools/harness/runs.ts'
import { contents, scratch, writeFiles } from '../../../tools/harness/scratch.ts'
import { decideOn, NEEDS_PWSH, newPolicy, POWERSHELL } from '../../../tools/harness/policy.ts'
import { readCommand } from '../read.ts'
import { SOME, UNKNOWN } from '../reading.ts'
import { PwshParser } from './parser.ts'

const WINDOWS = {
  cwd: 'C:\\w',
  env: { UserProfile: 'C:\\Users\\u', TEMP: 'D:\\t' },
  platform: 'win32',
  canEnter: (folder) => !folder.includes('missing'),
}

/** Each effect as "how depth targets". Nothing is executed. */
async function effects(command) {
  const reading = await readCommand(command, 'pwsh', WINDOWS, POWERSHELL)
  const show = ({ text, glob }) => (glob ? `glob:${glob}` : text).replaceAll(UNKNOWN, '?').replaceAll(SOME, '+')
  const how = ({ kind, plain }) => (plain ? (plain.needsOriginal ? 'copy' : 'move') : kind)
  return reading.effects
    .filter(({ targets }) => targets.length > 0)
    .map((effect) =>
      [how(effect), effect.depth, ...effect.targets.map(show), ...(effect.into ? ['into', show(effect.into)] : [])].join(' '),
    )
}

const ON_WINDOWS = {
  'Remove-Item, by any name and with parameters cut short': [
    ...['Remove-Item', 'rm', 'RI', 'del', 'erase', 'rd', 'rmdir', 'Microsoft.PowerShell.Management\\Remove-Item', "& 'ri'"].map(
      (name) => [`${name} a -r -fo`, 'move tree C:/w/a'],
    ),
    ['rm a, "b c" -ea 0', 'copy empty C:/w/a C:/w/b c'],
    ['rm -Recurse:$false -Force -Pat *.log', 'move empty glob:C:/w/*.log'],
    ["rm -LP 'a[1]' -Force", 'move empty C:/w/a[1]'],
    ['rm a -f', 'delete tree C:/w/a'],
    ['rm a -Force -Verbose', 'delete empty C:/w/a'],
    ['rm src -Recurse -Include *.o', 'delete some C:/w/src'],
    ['rm a -WhatIf'],
    ['rm Env:A, HKCU:\\x, Variable:v'],
    ['function rm { }; rm a'],
    ['# rm a'],
    ["'rm a'"],
  ],
  'drives, shares and variables': [
    [
      'rm -fo D:\\x\\..\\y, \\z, C:q, \\\\srv\\share\\..\\f, \\\\?\\E:\\e, FileSystem::C:\\p',
      'move empty D:/y C:/z C:/w/q //srv/share/f E:/e C:/p',
    ],
    ['rm -fo ~\\a, $HOME\\b, "$env:temp\\c", Temp:\\d', 'move empty C:/Users/u/a C:/Users/u/b D:/t/c D:/t/d'],
    ["$d = 'out'; rm -fo (Join-Path $D x), \"$d\\y\", ($d + '.zip')", 'move empty C:/w/out/x C:/w/out/y C:/w/out.zip'],
    ['rm "runs\\$name"', 'delete empty C:/w/runs/?'],
    ['cd sub; rm -fo a', 'move empty C:/w/sub/a'],
    ['cd missing; rm -fo a', 'delete empty C:/w/a'],
    ['if ($x) { cd sub }; rm a', 'delete empty C:/w/a C:/w/sub/a'],
  ],
  'pipelines, loops and methods': [
    ['gci src -Filter *.o | rm', 'delete empty C:/w/src/+'],
    ['ls src | ? Length | % { rm -LiteralPath $_.FullName }', 'delete empty C:/w/src/+'],
    ["foreach ($f in 'a', 'b') { rm $f }", 'delete empty C:/w/a', 'delete empty C:/w/b'],
    ["cd sub; [System.IO.File]::Delete('a'); [io.directory]::Delete('d', $true)", 'delete file C:/w/a', 'delete tree C:/w/d'],
    ["[IO.File]::WriteAllText('a', ''); (gi b).Delete()", 'overwrite file C:/w/a', 'delete empty glob:C:/w/b'],
  ],
  overwrites: [
    ...['Set-Content a x', 'clc a', '1 | Out-File -FilePath a', '1 > a', 'ni a -Force', 'ni -Name a -Force'].map((command) => [
      command,
      'overwrite file C:/w/a',
    ]),
    ['move a b -Force', 'overwrite tree C:/w/a into C:/w/b'],
    ['cp -Destination D:\\ a', 'overwrite tree C:/w/a into D:/'],
    ['1 >> a; 1 | Out-File a -Append; ni b; ls 2> $null'],
  ],
  'cmd /c': [
    ['cmd /c rd /s /q "my dir"', 'delete tree C:/w/my dir'],
    ['cmd.exe /C \'rmdir/s/q "a b" & cd /d D:\\x && rd %TEMP%\\y^&z e\'', 'delete tree C:/w/a b', 'delete empty D:/t/y&z D:/x/e'],
    ['cmd /c del /f *.*', 'delete file glob:C:/w/*'],
    ['cmd /c "if exist a del a"', 'delete file C:/w/a glob:C:/w/a/*'],
    ['cmd /c "echo del a"'],
  ],
}

for (const [kind, cases] of Object.entries(ON_WINDOWS)) {
  test(`on Windows: ${kind}`, NEEDS_PWSH, async () => {
    for (const [command, ...expected] of cases) assert.deepEqual(await effects(command), expected, command)
  })
}

test('only known cmdlets count as reading', NEEDS_PWSH, async () => {
  const restOf = async (command) => (await readCommand(command, 'pwsh', WINDOWS, POWERSHELL)).rest
  for (const command of [
    'ls | sort Name | select -First 3',
    'git status',
    'if (Test-Path a) { gc a }',
    '[IO.File]::Exists("a")',
  ]) {
    assert.equal(await restOf(command), 'reads', command)
  }
  for (const command of [
    '.\\x.ps1',
    'Invoke-Thing',
    'ls | % Delete',
    'ls | ? { npm test }',
    '$f.MoveTo("a")',
    '${C:\\a} = 1',
    '& $tool',
    'gc @args',
    'using module x',
    'ls (',
  ]) {
    assert.equal(await restOf(command), 'anything', command)
  }
})

test('what is planned to be kept is what real PowerShell deletes [slow]', NEEDS_PWSH, async () => {
  const files = Object.fromEntries(
    ['a.log', 'B.LOG', '.h.log', 'a[1].txt', 'a1.txt', '!.txt', 'd/x.log', 'd/.y', 'e/z'].map((name) => [name, name]),
  )
  const commands = [
    '*.log -Force',
    'a?.TXT -Force',
    "'a[1].txt' -Force",
    "'a`[1`].txt' -Force",
    "'[!a].txt' -Force",
    '*/*.log -Force',
    '.\\d\\..\\e -Recurse -Force',
    'a.log, missing, d -r -fo',
  ]
  const { env } = bareAccount()
  for (const command of commands.map((rest) => `Remove-Item ${rest}`)) {
    const policy = newPolicy(files)
    const { move } = await decideOn(command, policy, 'pwsh')
    spawnSync('pwsh', ['-NoProfile', '-NonInteractive', '-Command', command], { cwd: policy.workspace, env })
    const isPlanned = (name) => move.some((path) => `${join(policy.workspace, name)}/`.startsWith(`${path}/`))
    assert.deepEqual(
      Object.keys(contents(policy.workspace)).toSorted(),
      Object.keys(files)
        .filter((name) => !isPlanned(name))
        .toSorted(),
      command,
    )
  }
})

test('the parser runs nothing, not even a module that the command uses', NEEDS_PWSH, async () => {
  const folder = scratch()
  writeFiles(folder, { 'm.psm1': `New-Item ${folder}/ran` })
  await effects(`using module ${folder}/m.psm1\nNew-Item ${folder}/ran; "$(New-Item ${folder}/ran)"`)
  assert.ok(!existsSync(join(folder, 'ran')))
})

test('a parser that is missing, dies or hangs leaves the command unrecognised', async () => {
  const folder = writeFiles(scratch(), { dies: '#!/bin/sh\nread line', hangs: '#!/bin/sh\nexec sleep 60' })
  for (const name of ['dies', 'hangs']) chmodSync(join(folder, name), 0o755)
  const parser = new PwshParser(300)
  for (const name of ['missing', 'dies', 'hangs']) {
    const { effects: none, rest } = await readCommand('rm a', 'pwsh', WINDOWS, { parser, executable: join(folder, name) })
    assert.deepEqual([none, rest], [[], 'anything'], name)
  }
})

test('no text crashes the reader', NEEDS_PWSH, async () => {
  const token = fc.constantFrom(
    ...'Remove-Item ri gci cd Set-Content mv iex cmd /c del pwsh -Command -Path -Force -Recurse: a $x $env:TEMP $_ = + foreach in if else function try catch % [IO.File]::Delete $( @( @{ ( ) { } [ ] " \' ` , . & | ; && > * # @x'.split(
      ' ',
    ),
    '\n',
  )
  await fc.assert(
    fc.asyncProperty(fc.array(token, { maxLength: 20 }), fc.constantFrom('', ' ', ' '), async (tokens, gap) => {
      assert.ok(Array.isArray(await effects(tokens.join(gap))))
    }),
    runs(300, 30_000),
  )
})
