import assert from 'node:assert/strict'
import { join } from 'node:path'
import { test } from 'node:test'
import { needs } from '../../tools/harness/platform.ts'
import { hidden, Project } from '../../tools/harness/project.ts'
import { writeFiles } from '../../tools/harness/scratch.ts'
import { begin } from './begin.ts'
import { end } from './end.ts'

const CODE = Array.from({ length: 10 }, (_, n) => `const value${n} = "text ${n}";\n`).join('')
const FILES = {
  'a.js': CODE,
  port: 'PORT=1\n',
  '.env': 'HOST=here\nPORT=1\nKEY="secret"\n',
  example: 'HOST=here\nPORT=1\nKEY=\n',
}

/** Each starts from `FILES`. Only its last command can earn a note, and that is expected to name the file, if one is given. */
const CASES = [
  [['sed -i s/1/2/ port']],
  [[hidden('sed -i s/value3/three/ a.js')]],
  [[hidden(`sed -i "s/\\"/'/g; s/;//; s/^/  /" a.js`)]],
  [[`node -e "fs.writeFileSync('a.js', fs.readFileSync('a.js', 'utf8').replace('value3', 'three'))"`]],
  [['git add a.js; git commit -qm one', 'git commit -q --amend -m two']],
  [['echo one > new', 'echo two > new']],
  [[hidden('mkdir dist; echo one > dist/a; echo 1 > dist/b'), hidden('rm dist/b; echo two > dist/a')]],
  [['cp example .env'], '.env'],
  [['echo more >> a.js', 'echo less > a.js'], 'a.js'],
  [['sed -i 2,10d a.js'], 'a.js'],
  [[hidden('echo other > a.js')], 'a.js'],
  [['git add a.js; sed -i s/value3/three/ a.js', 'git checkout -q -- a.js'], 'a.js'],
]

for (const [commands, named] of CASES) {
  test(`${named ? 'a note' : 'no note'} for: ${commands.join(', then ').slice(0, 70)}`, needs('git'), async () => {
    const project = new Project({ files: { ...FILES, '.gitignore': 'dist' } })
    await project.bash('git init -q')
    const notes = []
    for (const command of commands) {
      notes.push((await project.run(command)).note.match(/overwritten "(.*)"|.+/)?.[0].replace(/^.*overwritten "(.*)".*$/, '$1'))
    }
    assert.deepEqual(notes, [...commands.slice(1).map(() => undefined), named])
  })
}

test('a file whose lost lines are in the transcript was read, and earns no note', async () => {
  const overwrittenAfter = async (seen) => {
    const project = new Project({ files: FILES })
    const file = join(writeFiles(project.root, { transcript: JSON.stringify({ result: seen }) }), 'transcript')
    const call = { caller: project.agent('bash', 'cp example .env'), id: 'call' }
    begin(project.engines, {
      ...(await project.plan('cp example .env')),
      ...call,
      transcript: { files: [file], mark: 'call', results: [] },
    })
    await project.bash('cp example .env')
    return end(project.engines, call).losses.overwritten.length
  }
  assert.deepEqual([await overwrittenAfter(FILES['.env']), await overwrittenAfter(`.env ${FILES.example}`)], [0, 1])
})
