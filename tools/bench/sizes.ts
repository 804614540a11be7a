/** Each input at one size and at ten times that, where linear growth gives a ratio of 10, and the refusals past the limits. */
import { join } from 'node:path'
import { readCommand, shellStartIn } from '../../src/command/read.ts'
import { list } from '../../src/views/list.ts'
import { addManyEntries } from '../harness/many-entries.ts'
import { POWERSHELL } from '../harness/policy.ts'
import { Project } from '../harness/project.ts'
import { inTurns, report, timed } from './measure.ts'

const manyFiles = (count: number): Record<string, string> =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`f${n}`, 'x']))

async function withProject(files: Record<string, string>, time: (project: Project) => Promise<number>): Promise<number> {
  const project = new Project({ files })
  return time(project).finally(() => project.close())
}

const judged = (command: string): Promise<number> => withProject({ a: '' }, (project) => timed(() => project.plan(command)))

function searched(count: number): Promise<number> {
  return withProject({ a: '' }, async (project) => {
    await project.run('rm a')
    addManyEntries(project.storeHome, project.workspace, count)
    return timed(() => list(project.engines, { caller: project.user(), query: 'file-7', limit: 50, base: project.workspace }))
  })
}

const INPUTS: Record<string, [number, (size: number) => Promise<number>]> = {
  'targets moved by one rm': [
    10_000,
    (size) => withProject(manyFiles(size), (project) => timed(() => project.run(`rm ${Object.keys(manyFiles(size)).join(' ')}`))),
  ],
  'files deleted by a script': [
    10_000,
    (size) => withProject({ ...manyFiles(size), 'x.sh': 'rm f*' }, (project) => timed(() => project.run('bash x.sh'))),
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
      withProject({ [join(...Array(size).fill('d'), 'f')]: 'x', 'x.sh': 'rm -r d' }, (project) =>
        timed(() => project.run('bash x.sh')),
      ),
  ],
  'entries searched': [100_000, searched],
}

const PAST_LIMITS = {
  'a 10 MB command': 'rm a; '.repeat(1.7e6),
  '10,000 levels of nesting': `${'$('.repeat(1e4)}rm a${')'.repeat(1e4)}`,
}

export async function sizes(): Promise<void> {
  for (const [what, [size, run]] of Object.entries(INPUTS)) {
    const { large, small } = await inTurns(3, { small: () => run(size / 10), large: () => run(size) })
    report(`${size.toLocaleString('en')} ${what}`, large, 'ms', { name: 'a tenth', value: small })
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
