// Nothing here is executed: the commands are only text for the reader.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { runs } from '../../../tools/harness/runs.ts'
import { TrashError } from '../../base/errors.ts'
import { SOME, UNKNOWN } from '../reading.ts'
import { readBash } from './reader.ts'

const SURROUNDINGS = { cwd: '/w', env: { HOME: '/home/u' }, platform: 'linux', canEnter: (folder) => !folder.includes('missing') }

/** Each deletion as "plain|other targets", with ? for text that may be empty and + for text that is not. */
function deletions(command, shellStart = {}) {
  const { effects } = readBash(command, { ...SURROUNDINGS, ...shellStart })
  const show = ({ text }) => text.replaceAll(UNKNOWN, '?').replaceAll(SOME, '+')
  return effects
    .filter(({ kind }) => kind === 'delete')
    .map(({ plain, targets }) => [plain ? 'plain' : 'other', ...targets.map(show)].join(' '))
}

const READINGS = {
  'by any name or wrapper': [
    ...[
      'rm a',
      '/bin/rm a',
      '\\rm a',
      '"r"m a',
      'command rm a',
      'env -i A=1 rm a',
      'sudo -u root rm a',
      'nice -n 5 timeout 9 rm a',
      'time rm a',
      'unlink a',
      'tool=rm; $tool a',
    ].map((command) => [command, 'plain /w/a']),
    ['rmdir a', 'plain /w/a/'],
    ['env -C sub rm a', 'plain /w/sub/a'],
  ],
  'with options and quoting': [
    ['rm --recursive --force -- -a "b c" d\\ e', 'plain /w/-a /w/b c /w/d e'],
    ['rm --rec a -f 2>/dev/null', 'plain /w/a'],
    ['rm ~/a "~/b"', 'plain /home/u/a /w/~/b'],
    ["rm $'a\\n\\xe9'", 'plain /w/a\n\udce9'],
    ['rm a.{js,"m p"} p{1..2}', 'plain /w/a.js /w/a.m p /w/p1 /w/p2'],
    ['d="x y"; rm $d "$d" ${d:-z}/a', 'plain /w/x /w/y /w/x y /w/x /w/y/a'],
    ['list=(a "b c"); rm "${list[@]}"', 'plain /w/a /w/b c'],
  ],
  'after cd': [
    ['cd pkg && rm a && rm b', 'plain /w/pkg/a', 'plain /w/pkg/b'],
    ['cd missing; rm a', 'plain /w/a'],
    ['cd missing && rm a'],
    ['cd pkg || exit 1; rm a', 'plain /w/pkg/a'],
    ['(cd pkg && rm a); rm b', 'plain /w/pkg/a', 'plain /w/b'],
    ['rm -r pkg; cd pkg; rm a', 'plain /w/pkg', 'other /w/pkg/a', 'other /w/a'],
    ['cd "$DIR" && rm a', 'other +/a', 'other /w/a'],
  ],
  'that cannot be moves': [
    ...[
      'ls; rm a',
      'make && rm a',
      'rm -v a',
      'rm -i a',
      'rm -z a',
      'rm a &',
      'yes | rm a',
      'if test -f a; then rm a; fi',
      'echo "`rm a`"',
      'cat <<E\n$(rm a)\nE',
      ': ${x:-$(rm a)}',
      'bash -ec "rm a"',
      'sh -c \'rm "$1"\' _ a',
      'echo rm a | sh',
      'eval "rm a"',
      'f() { rm "$1"; }; f a',
      'for f in a; do rm $f; done',
      'rm a > log',
      'PATH=. rm a',
      'rm a\n(',
      "x=b; trap 'rm $x' EXIT; x=a",
    ].map((command) => [command, 'other /w/a']),
    ['rm a || rm b', 'plain /w/a', 'other /w/b'],
    ['rm a && exit; rm b', 'plain /w/a', 'other /w/b'],
    ['rm "runs/$name"', 'other /w/runs/?'],
    ['rm ~root/a', 'other +/a'],
    ['shopt -s dotglob; rm out/*', 'other /w/out/+'],
    ['xargs rm < list', 'other +'],
    ['find src -name x | grep y | xargs -n 1 rm', 'other /w/src/+'],
    ['find src lib -name x -delete', 'other /w/src /w/lib'],
    ['find src -name x -exec rm {} \\;', 'other /w/src/+'],
    ['git -C sub clean -fd', 'other /w/sub/.'],
    ['t=$(mktemp -d) && rm -r "$t"', 'other /tmp/tmp.XXXXXXXXXX.XXX'],
  ],
  'that are only mentioned': [
    'git commit -m "rm -rf a"',
    "cat <<'E'\n$(rm a)\nE",
    "grep 'rm -rf' a",
    'echo rm a',
    '# rm a',
    'command -v rm',
    'rm --help',
    'ls | xargs echo rm',
    'find . -name -delete',
    'git clean -nd',
    'git rm --cached a',
    'true || rm a',
    'f() { rm a; }',
    'rm() { :; }; rm a',
    'npm run clean',
  ].map((command) => [command]),
}

for (const [kind, cases] of Object.entries(READINGS)) {
  test(`deletions ${kind}`, () => {
    for (const [command, ...expected] of cases) assert.deepEqual(deletions(command), expected, command)
  })
}

test('in a persistent shell only absolute paths resolve', () => {
  assert.deepEqual(deletions('rm /w/a; cd /w && rm b', { cwd: undefined })[0], 'plain /w/a')
  assert.deepEqual(deletions('rm a', { cwd: undefined }), ['other +/a'])
})

test('quoted wildcards match only themselves', () => {
  const [{ targets }] = readBash('rm "a*"b? \\* "[x]"', SURROUNDINGS).effects
  assert.deepEqual(
    targets.map(({ glob }) => glob),
    ['/w/a\\*b?', undefined, undefined],
  )
})

test('a command that nests or unfolds without end is refused', () => {
  const bombs = [
    `${'$('.repeat(5000)}x${')'.repeat(5000)}`,
    `${'eval '.repeat(500)}x`,
    `f0() { :; }; ${Array.from({ length: 30 }, (_, n) => `f${n + 1}() { f${n}; f${n}; }`).join('; ')}; f30`,
  ]
  for (const bomb of bombs) assert.throws(() => readBash(bomb, SURROUNDINGS), TrashError)
})

test('no text crashes the reader', () => {
  const token = fc.constantFrom(
    ..."rm -rf a cd find xargs sh -c eval env sudo git clean -exec -delete for in do done if then fi while case esac trap read set exit x= $x ${x:- ${x% $( $(( ` \" ' $' \\ { } , .. ( ) [ ] * ~ ; && || | & < > << <<< <( = ! #".split(
      ' ',
    ),
    ' ',
    ' ',
    '\n',
  )
  fc.assert(
    fc.property(fc.array(token, { maxLength: 30 }), fc.constantFrom('', ' '), (tokens, gap) => {
      assert.ok(Array.isArray(readBash(tokens.join(gap), SURROUNDINGS).effects))
    }),
    runs(5000, 500_000),
  )
})

test('only plainly harmless forms count as read-only', () => {
  const restOf = (command) => readBash(command, { cwd: '/p', env: { HOME: '/h' }, platform: 'linux', canEnter: () => true }).rest
  const harmless = [
    'ls -la | grep x | sort -u | head',
    'cat a 2>/dev/null',
    'git status && git log -3 2>&1',
    `sed -n '1,20p' "$HOME/a" < b`,
    'find . -name "*.ts" | xargs grep x',
    'cd out && wc -l *.{ts,js}',
    'command -v rm',
  ]
  for (const command of harmless) assert.equal(restOf(command), 'reads', command)
  const others = [
    '{ echo x >/dev/stdout; } >> f',
    'exec 3>>f; echo x >/dev/fd/3',
    'git clean -n --no-dry-run -f',
    'jobs -x rm f',
    'mapfile -C "rm f" -c 1 < a',
    'bash -n +n -c "rm f"',
    'command_not_found_handle() { rm f; }; jq',
    "PS4='$(rm f)'; set -x; ls",
    "let 'a[$(rm f)]'",
    "test -v 'a[$(rm f)]'",
    "[ -v 'a[$(rm f)]' ]",
    "[[ -v 'a[$(rm f)]' ]]",
    "printf -v 'a[$(rm f)]' x",
    "read 'a[$(rm f)]'",
    "x='a[$(rm f)]'; echo $((x))",
    'echo "${x@P}"',
    'echo ${y[x]}',
    'ls {fd}>/dev/null',
    'echo x >> log',
    'mkdir out',
    'sort -o a b',
    'sort *',
    'find . -fprint a',
    'sed -n "w a" b',
    'sed s/a/b/e a',
    'git st',
    'git -c core.pager=x log',
    'git diff --output=a',
    'uniq a b',
    'rg --pre x y',
    './ls',
    'PATH=. ls',
    'env LD_PRELOAD=x ls',
    'ls $(make)',
    'awk 1 a',
    'tree -o a',
    'ls "',
  ]
  for (const command of others) assert.equal(restOf(command), 'anything', command)
})
