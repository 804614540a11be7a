/** The most memory that the command line takes to undo and to purge one very large step. */
import { spawnSync } from 'node:child_process'
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ROOT } from '../harness/account.ts'
import { Project } from '../harness/project.ts'
import { report } from './measure.ts'

const COUNT = 100_000

const TELL_PEAK = `data:text/javascript,process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS))`

/** Each way to change a file goes back by another mechanism. */
const WAYS: Record<string, (path: string, text: string) => void> = {
  edited: writeFileSync,
  replaced(path, text) {
    writeFileSync(`${path}.new`, text)
    renameSync(`${path}.new`, path)
  },
  deleted: (path) => rmSync(path),
}

/** In megabytes. A process counts its parent's memory too, so a small shell stands between. */
function peakOf({ workspace, home }: Project, ...args: string[]): number {
  const command = [process.execPath, '--import', TELL_PEAK, join(ROOT, 'lib/bin.cjs'), ...args]
  const env = { HOME: home, PATH: process.env.PATH }
  const { status, stderr } = spawnSync('sh', ['-c', '"$@" >/dev/null; exit', 'sh', ...command], { cwd: workspace, env })
  if (status !== 0) throw new Error(String(stderr))
  return Math.max(...Array.from(String(stderr).matchAll(/^peak (\d+)/gm), ([, kilobytes]) => Number(kilobytes) / 1024))
}

export async function memory(): Promise<void> {
  for (const [way, change] of Object.entries(WAYS)) {
    const project = new Project()
    const paths = Array.from({ length: COUNT }, (_, n) =>
      project.path(`a${Math.floor(n / 4000)}/b${Math.floor(n / 100)}/file-${n}.js`),
    )
    for (const [n, path] of paths.entries()) {
      if (n % 100 === 0) mkdirSync(dirname(path), { recursive: true })
      writeFileSync(path, `old ${n}\n`)
    }
    const call = await project.start('./codemod')
    for (const [n, path] of paths.entries()) change(path, `new text ${n}\n`)
    call.end()
    project.upkeep()
    project.close()
    report(`undo of 100,000 ${way} files`, peakOf(project, 'undo', '--yes'), 'MB')
    report('the purge that follows', peakOf(project, 'purge', '--yes'), 'MB')
    rmSync(project.root, { recursive: true })
  }
}
