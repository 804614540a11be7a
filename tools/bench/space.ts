/** What the store takes on the disk, as `du` counts it. */
import { randomBytes } from 'node:crypto'
import { cpSync, globSync, lstatSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { ROOT } from '../harness/account.ts'
import { megabytesIn } from '../harness/disks.ts'
import { hidden, Project } from '../harness/project.ts'
import { writeFiles } from '../harness/scratch.ts'
import { median, report, timed, spreadOver } from './measure.ts'
import { git } from './repository.ts'

async function stored(work: (project: Project) => unknown): Promise<number> {
  const project = new Project()
  await work(project)
  const megabytes = megabytesIn(project.storeHome)
  project.close()
  rmSync(project.root, { recursive: true })
  return megabytes
}

/** Real code: every nth source file of the packages that the tests install. */
async function sourceTree(): Promise<void> {
  const packages = join(ROOT, 'tools/host/node_modules/.pnpm')
  const all = globSync('*/node_modules/**/*.{js,mjs,ts,json,md}', { cwd: packages })
    .filter((path) => lstatSync(join(packages, path)).isFile())
    .toSorted()
  let shadowGit = 0
  const ours = await stored((project) => {
    for (const path of spreadOver(all, 8000)) {
      cpSync(join(packages, path), project.path(path.replaceAll('node_modules', 'packages')))
    }
    project.prepare()
    for (const args of [
      ['init', '-q'],
      ['add', '-Af'],
    ]) {
      git(project.workspace, ...args)
    }
    shadowGit = megabytesIn(project.path('.git'))
    report('a source tree of 8,000 files', megabytesIn(project.workspace) - shadowGit, 'MB')
  })
  report('its first scan', ours, 'MB', { name: 'a shadow git', value: shadowGit })
}

async function database(project: Project): Promise<void> {
  const db = new DatabaseSync(project.path('app.db'))
  db.exec(
    'CREATE TABLE t (x); WITH n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 20000) INSERT INTO t SELECT randomblob(1000) FROM n',
  )
  const changeRow = (): void =>
    db.exec(`UPDATE t SET x = randomblob(1000) WHERE rowid = ${1 + Math.floor(Math.random() * 20_000)}`)
  for (let round = 0; round < 20; round++) {
    const call = await project.start('./migrate')
    changeRow()
    call.end()
    changeRow()
  }
  db.close()
}

/** Of its ten files, one is new in each build. */
async function rebuilds(project: Project): Promise<void> {
  const chunks = Object.fromEntries(Array.from({ length: 9 }, (_, n) => [`dist/${n}.js`, randomBytes(1 << 20)]))
  for (let round = 0; round < 20; round++) {
    await project.run('rm -rf dist')
    const call = await project.start('npm run build')
    writeFiles(project.workspace, { ...chunks, 'dist/main.js': randomBytes(1 << 20) })
    call.end()
  }
  project.tidy()
}

async function tinyBuilds(project: Project): Promise<void> {
  const times: number[] = []
  for (let round = 0; round < 1000; round++) {
    const files = Object.fromEntries(
      Array.from({ length: 100 }, (_, n) => [`out/${n}.js`, `export const build = [${round}, ${n}]\n`]),
    )
    let call = { end: (): unknown => undefined }
    const begun = await timed(async () => (call = await project.start('make')))
    writeFiles(project.workspace, files)
    times.push(begun + (await timed(() => call.end())))
    project.upkeep()
  }
  report('the last of those calls', median(times.slice(-50)), 'ms', { name: 'the first', value: median(times.slice(0, 50)) })
}

async function holes(project: Project): Promise<void> {
  await project.bash('truncate -s 400M a.img b.img; echo a >> a.img; echo b >> b.img')
  await project.run(hidden('rm a.img b.img'))
}

export async function space(): Promise<void> {
  await sourceTree()
  report('a 20 MB database, changed in and between 20 calls', await stored(database), 'MB')
  report('20 times rm -rf dist and a 10 MB build, then tidy', await stored(rebuilds), 'MB')
  report('1,000 builds of 100 tiny files', await stored(tinyBuilds), 'MB')
  report('two sparse files of 400 MB', await stored(holes), 'MB')
}
