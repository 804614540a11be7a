// Sets up a fresh clone, then runs the given script: `node tools/launch.mjs [NODE OPTION...] SCRIPT [ARGUMENT...]`.
// It is JavaScript because it has to start on a Node that is too old for the rest.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

const root = fileURLToPath(new URL('..', import.meta.url))
const cache = join(root, '.cache')
// DSH's sandbox hides /tmp, and the tests run Node in it.
const programs = root.startsWith('/tmp/') ? join(homedir(), '.cache', 'dsh-safety-trash') : cache
const isWindows = process.platform === 'win32'

/**
 * Runs a set-up step, and shows its output only if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {string} cwd
 * @returns {void}
 */
function step(command, args, cwd = root) {
  // npm and pnpm are .cmd files on Windows, which only a shell starts.
  const shell = isWindows && /^p?npm$/.test(command)
  const { status, stdout, stderr, error } = spawnSync(command, shell ? args.map((arg) => `"${arg}"`) : args, {
    cwd,
    shell,
    encoding: 'utf8',
  })
  if (status === 0) return
  console.error(`${command} ${args.join(' ')} failed:\n${error?.message ?? stdout + stderr}`)
  process.exit(1)
}

/**
 * @param {string} folder
 * @returns {void}
 */
function putOnPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH
}

/** @returns {string} a Node that DSH runs on */
function findNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
  if (major >= 24 || (major === 22 && minor >= 19)) return process.execPath
  const prefix = join(programs, 'node')
  const node = isWindows ? join(prefix, 'node.exe') : join(prefix, 'bin', 'node')
  if (existsSync(node)) return node
  if (spawnSync('micromamba', ['--version']).error) {
    console.error(
      `This is Node ${process.versions.node}, but DSH needs 22.19 or a later 22, or 24 and up. Install Node 24 and run this again.`,
    )
    process.exit(1)
  }
  console.error(`Node ${process.versions.node} is too old for DSH. Fetching Node 24 from conda-forge…`)
  step('micromamba', [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    prefix,
    '--override-channels',
    '--channel',
    'conda-forge',
    'nodejs=24',
  ])
  return node
}

const node = findNode()
putOnPath(dirname(node))

/** @type {{ packageManager: string }} */
const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
const pnpmPrefix = join(cache, packageManager)
const pnpmBin = join(pnpmPrefix, 'node_modules', '.bin')
if (!existsSync(join(pnpmBin, 'pnpm'))) {
  console.error(`Fetching ${packageManager}, the dependencies and DSH…`)
  step('npm', ['install', '--no-save', '--no-audit', '--prefix', pnpmPrefix, packageManager])
}
putOnPath(pnpmBin)
putOnPath(join(root, 'node_modules', '.bin'))

const install = ['install', '--frozen-lockfile', '--ignore-scripts', '--config.confirmModulesPurge=false']
step('pnpm', install)
step('pnpm', install, join(root, 'tools', 'host'))
step(node, ['tools/build.mjs'])

// Tests and benchmarks start many processes and threads, which then need not compile the same sources again.
process.env.NODE_COMPILE_CACHE = join(cache, 'compiled')

// Ctrl+C reaches the script too, which may have cleaning up to do.
process.on('SIGINT', () => {})
process.exitCode = spawnSync(node, process.argv.slice(2), { cwd: root, stdio: 'inherit' }).status ?? 1
