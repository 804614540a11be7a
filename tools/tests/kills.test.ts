import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { lstatSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import * as fc from 'fast-check'
import { isUnfinished, storedPath } from '../../src/store/journal.ts'
import { listEntries } from '../../src/store/select.ts'
import { hasStandInMark } from '../../src/store/stand-in.ts'
import { Rig } from '../harness/rig.ts'
import { runs } from '../harness/runs.ts'
import { contents, scratch, snapshot } from '../harness/scratch.ts'

const FILES = {
  'dir/a': 'mine 1',
  'dir/sub/b': 'mine 2',
  c: 'mine 3',
  'd.log': 'mine 4',
  'script.sh': 'rm -r dir/sub; echo agent > c',
}
const COMMANDS = [
  'rm -r dir c',
  'bash script.sh',
  'rm c && false && rm d.log',
  'echo agent > d.log',
  "find . -name '*.log' -delete",
]

/** Destroys, undoes and purges for ever. It purges only what an Undo displaced, which is the agent's. */
const workOn = (root, commands) => `
  import { Rig } from '${new URL('../harness/rig.ts', import.meta.url)}'
  import { purge } from '${new URL('../../src/store/purge.ts', import.meta.url)}'
  const rig = new Rig({ root: ${JSON.stringify(root)} })
  for (let round = 0; ; round++) {
    for (const command of ${JSON.stringify(commands)}) {
      if (round === 0) console.log('working')
      await rig.undo((await rig.run(command)).entries)
      await purge([...rig.trash().journal.entries()].filter(({ call, state }) => call.tool === 'undo' && state === 'kept'))
    }
  }`

const bytesOf = (entry) =>
  entry.kind === 'folder' ? Object.values(contents(storedPath(entry))) : readFileSync(storedPath(entry), 'utf8')

test('a kill at a random moment loses nothing and leaves no stand-in', async () => {
  const moments = await fc.sample(
    fc.tuple(fc.shuffledSubarray(COMMANDS, { minLength: 2 }), fc.noBias(fc.nat(500))),
    runs(10, 1000),
  )
  for (const [commands, delay] of moments) {
    const rig = new Rig({ root: scratch(), files: FILES })
    const child = spawn(process.execPath, ['--no-warnings', '--input-type=module', '--eval', workOn(rig.root, commands)], {
      detached: true,
      stdio: ['ignore', 'pipe', 'inherit'],
    })
    const closed = once(child, 'close')
    await Promise.race([once(child.stdout, 'data'), closed])
    await sleep(delay)
    // Its whole group, so that the command dies with it.
    process.kill(-child.pid, 'SIGKILL')
    await closed

    const moment = `${delay} ms into ${commands.join('; ')}`
    assert.deepEqual(await rig.store.recover(), [], moment)
    await rig.nets.recover()
    await rig.nets.close()
    const journals = await rig.store.journals()
    assert.deepEqual(journals.flatMap((journal) => [...journal.entries()]).filter(isUnfinished), [], moment)
    const leftovers = Object.keys(snapshot(rig.workspace)).filter(
      (path) => hasStandInMark(lstatSync(join(rig.workspace, path))) || path.includes('.safety-trash'),
    )
    const survivors = [
      ...Object.values(contents(rig.workspace)),
      ...listEntries(journals)
        .filter(({ state }) => state === 'kept')
        .flatMap(bytesOf),
    ]
    assert.deepEqual([leftovers, Object.values(FILES).filter((bytes) => !survivors.includes(bytes))], [[], []], moment)
    rig.store.close()
    rmSync(rig.root, { recursive: true })
  }
})
