/** Runs the tests in `tools/windows`, or the files given, on the Windows build of Node: under Wine, unless this is Windows. */
import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync, existsSync, globSync, openSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './harness/account.ts'
import { onPath } from './harness/programs.ts'
import { scratch } from './harness/scratch.ts'

const CACHE = join(ROOT, '.cache', 'windows')
const NODE = join(CACHE, 'node', 'node.exe')
const WINE = {
  ...process.env,
  WINEPREFIX: join(CACHE, 'prefix'),
  WINEDEBUG: '-all',
  LC_ALL: 'C.UTF-8',
  NODE_SKIP_PLATFORM_CHECK: '1',
}

function fetchWhatIsMissing(): void {
  const run = (program: string, ...args: string[]): unknown => execFileSync(program, args, { env: WINE, stdio: 'inherit' })
  if (!onPath('wine')) {
    run('apt-get', 'update', '-qq')
    run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', 'wine', 'wine64')
  }
  const channel = ['--override-channels', '--channel', 'conda-forge']
  if (!existsSync(NODE)) {
    run('micromamba', 'create', '-yq', '--platform', 'win-64', '--prefix', join(CACHE, 'node'), ...channel, 'nodejs=22')
  }
  if (!existsSync(WINE.WINEPREFIX)) run('wine', 'winecfg', '-v', 'win10')
}

/** Wine has no symbolic links, so the tests run in a copy whose packages are plain folders. */
function copyOfProject(): string {
  const copy = join(CACHE, 'project')
  for (const part of ['package.json', 'pnpm-lock.yaml', 'src', 'lib', 'tools/harness', 'tools/windows']) {
    rmSync(join(copy, part), { recursive: true, force: true })
    cpSync(join(ROOT, part), join(copy, part), { recursive: true })
  }
  execFileSync('pnpm', ['install', '--frozen-lockfile', '--ignore-scripts', '--node-linker=hoisted'], {
    cwd: copy,
    stdio: 'pipe',
  })
  return copy
}

/** Node cannot use the pipes and terminals that Wine hands on, so its output goes through a file. */
function runUnderWine(args: string[]): number {
  fetchWhatIsMissing()
  const log = join(scratch(), 'log')
  const output = openSync(log, 'a+')
  const env = { ...WINE, NODE_COMPILE_CACHE: undefined, NODE_EXTRA_CA_CERTS: undefined }
  const { status } = spawnSync('wine', [NODE, ...args], { cwd: copyOfProject(), env, stdio: [output, output, output] })
  process.stdout.write(readFileSync(log))
  return status ?? 1
}

const files = process.argv.length > 2 ? process.argv.slice(2) : globSync('tools/windows/*.test.ts')
const args = ['--no-warnings', '--test', '--test-reporter=spec', '--test-concurrency=1', ...files]
process.exitCode =
  process.platform === 'win32' ? (spawnSync(process.execPath, args, { stdio: 'inherit' }).status ?? 1) : runUnderWine(args)
