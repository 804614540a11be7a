/** Each input at one size and at ten times that, where linear growth gives a ratio of 10, and the refusals past the limits. */
import { join } from 'node:path'
import { shellStartIn } from '../../src/circumstances.ts'
import { readCommand } from '../../src/command/read.ts'
import { searchTrash } from '../../src/listing.ts'
import { Store } from '../../src/store/store.ts'
import { addManyEntries } from '../harness/many-entries.ts'
import { Rig } from '../harness/rig.ts'
import { POWERSHELL } from '../harness/policy.ts'
import { inTurns, report, timed } from './measure.ts'

const manyFiles = (count: number): Record<string, string> =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`f${n}`, 'x']))

async function withRig(files: Record<string, string>, time: (rig: Rig) => Promise<number>): Promise<number> {
  const rig = new Rig({ files })
  return time(rig).finally(() => rig.nets.close())
}

const judged = (command: string): Promise<number> => withRig({ a: '' }, (rig) => timed(() => rig.plan(command)))

async function listed(count: number): Promise<{ ms: number; megabytes: number }> {
  const rig = new Rig({ files: { a: '' } })
  await rig.run('rm a')
  addManyEntries(rig.store.home, rig.workspace, count)
  const store = new Store(rig.store.home)
  const before = heapInUse()
  const ms = await timed(async () => searchTrash(await store.journals(), 'file-7', 50, rig.workspace, rig.workspace))
  const megabytes = heapInUse() - before
  store.close()
  return { ms, megabytes }
}

function heapInUse(): number {
  gc!()
  return process.memoryUsage().heapUsed / (1 << 20)
}

const INPUTS: Record<string, [number, (size: number) => Promise<number>, string?]> = {
  'targets moved by one rm': [
    10_000,
    (size) => withRig(manyFiles(size), (rig) => timed(() => rig.run(`rm ${Object.keys(manyFiles(size)).join(' ')}`))),
  ],
  'files deleted by a script': [
    10_000,
    (size) => withRig({ ...manyFiles(size), 'x.sh': 'rm f*' }, (rig) => timed(() => rig.run('bash x.sh'))),
  ],
  'bytes of a here-document': [1e6, (size) => judged(`cat > a <<EOF\n${'some text\n'.repeat(size / 10)}EOF`)],
  'bytes of simple commands': [
    1e6,
    (size) => judged(Array.from({ length: size / 20 }, (_, n) => `rm -f a${n}`.padEnd(19)).join('\n')),
  ],
  'nested blocks': [40, (size) => judged(`${'{ '.repeat(size)}rm a${'; }'.repeat(size)}`)],
  'folders, one in the other': [
    1000,
    (size) =>
      withRig({ [join(...Array(size).fill('d'), 'f')]: 'x', 'x.sh': 'rm -r d' }, (rig) => timed(() => rig.run('bash x.sh'))),
  ],
  'entries read and searched': [100_000, async (size) => (await listed(size)).ms],
  'entries held in memory': [100_000, async (size) => (await listed(size)).megabytes, 'MB'],
}

const PAST_LIMITS = {
  'a 10 MB command': 'rm a; '.repeat(1.7e6),
  '10,000 levels of nesting': `${'$('.repeat(1e4)}rm a${')'.repeat(1e4)}`,
}

export async function sizes(): Promise<void> {
  for (const [what, [size, run, unit = 'ms']] of Object.entries(INPUTS)) {
    const { large, small } = await inTurns(3, { small: () => run(size / 10), large: () => run(size) })
    report(`${size.toLocaleString('en')} ${what}`, large, unit, { name: 'a tenth', value: small })
  }
  for (const [what, command] of Object.entries(PAST_LIMITS)) {
    const refusal = (): Promise<unknown> =>
      readCommand(command, 'bash', shellStartIn('/', {}), POWERSHELL).then(
        () => console.log(`${what} was not refused`),
        () => undefined,
      )
    report(`refusing ${what}`, await timed(refusal), 'ms')
  }
}
