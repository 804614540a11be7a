/**
 * Runs the tests of the store, the scan, the engine, undo, the hook and the command line, or the files given,
 * on the Windows build of Node: under Wine, unless this is Windows.
 */
import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, globSync, openSync, readFileSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ROOT } from './harness/account.ts'
import { onPath } from './harness/programs.ts'
import { bundleProject } from './harness/project-script.ts'
import { scratch } from './harness/scratch.ts'
import { answerRequests } from './harness/shell.ts'

const CACHE = join(ROOT, '.cache', 'windows')
const NODE = join(CACHE, 'node', 'node.exe')
const PROJECT = join(CACHE, 'project')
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
  for (const part of [
    'package.json',
    'pnpm-lock.yaml',
    'src',
    'lib',
    'docs',
    ...['harness', 'fixtures', 'tests', 'windows'].map((name) => `tools/${name}`),
  ]) {
    rmSync(join(PROJECT, part), { recursive: true, force: true })
    cpSync(join(ROOT, part), join(PROJECT, part), { recursive: true })
  }
  execFileSync('pnpm', ['install', '--frozen-lockfile', '--ignore-scripts', '--node-linker=hoisted'], {
    cwd: PROJECT,
    stdio: 'pipe',
  })
  return PROJECT
}

const toLinux = (text: string): string =>
  text.replace(
    /\b([CZ]):([/\\][^\s'"]*)/g,
    (_, drive: string, path: string) => (drive === 'C' ? join(WINE.WINEPREFIX, 'drive_c') : '') + path.replaceAll('\\', '/'),
  )

/** Node cannot use the pipes and terminals that Wine hands on, so its output goes through a file. */
async function runUnderWine(args: string[]): Promise<number> {
  fetchWhatIsMissing()
  const [log, bridge] = [join(scratch(), 'log'), scratch()]
  answerRequests(bridge, toLinux)
  // The copy has no esbuild for Windows.
  const shared = dirname(bundleProject(`file:///Z:${PROJECT}/lib/index.js`))
  const own = { WINE_BRIDGE: `Z:${bridge}`, TEST_SHARED: `Z:${shared}` }
  const env = { ...WINE, ...own, NODE_COMPILE_CACHE: undefined, NODE_EXTRA_CA_CERTS: undefined }
  const output = openSync(log, 'a+')
  const [status] = await once(
    spawn('wine', [NODE, ...args], { cwd: copyOfProject(), env, stdio: [output, output, output] }),
    'exit',
  )
  process.stdout.write(readFileSync(log))
  for (const left of globSync(join(WINE.WINEPREFIX, 'drive_c/users/*/Temp/safety-trash-*'))) rmSync(left, { recursive: true })
  return status ?? 1
}

const ALL = [
  'tools/windows/*.test.ts',
  'src/{store,snapshot,units,calls,undo,retention,views}/**/*.test.ts',
  'tools/tests/{cli,hooks/events,hooks/setup,random/model}.test.ts',
]
const files = process.argv.length > 2 ? process.argv.slice(2) : globSync(ALL)
const args = ['--no-warnings', '--test', '--test-reporter=spec', '--test-concurrency=2', '--test-timeout=400000', ...files]
process.exitCode =
  process.platform === 'win32' ? (spawnSync(process.execPath, args, { stdio: 'inherit' }).status ?? 1) : await runUnderWine(args)
