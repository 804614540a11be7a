/**
 * Runs all tests, or the files given. With `--soak` it runs the random ones at length, with a new seed unless SEED gives one,
 * and the combinations that are left to the soak.
 * With `--quick` it runs the tests in src that have no "[slow]" in their title, and those in tools/tests that have "[quick]".
 */
import { execSync, spawnSync } from 'node:child_process'
import { existsSync, globSync, readFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { parseArgs } from 'node:util'
import { FETCHED_GIT, isNewGit } from './harness/git.ts'
import { quickStartOptions } from './harness/quick-start.ts'
import { scratch, writeFiles } from './harness/scratch.ts'

const UNITS = 'src/**/*.test.ts'
const BROWSER = 'tools/tests/browser/*.test.ts'
const HOSTS = ['tools/tests/*.test.ts', 'tools/tests/{hooks,random}/*.test.ts']
const RANDOM = ['tools/tests/random/*.test.ts', 'src/command/*/reader.test.ts']
const PROCESSES = availableParallelism() + 1

const {
  values: { soak, quick },
  positionals,
} = parseArgs({ options: { soak: { type: 'boolean' }, quick: { type: 'boolean' } }, allowPositionals: true })

process.env.TEST_SHARED = scratch()
const options = [
  ...quickStartOptions(),
  '--test',
  '--test-reporter=spec',
  `--test-concurrency=${PROCESSES}`,
  ...(soak ? [] : ['--test-timeout=600000']),
]

function run(...args: string[]): void {
  if (spawnSync(process.execPath, [...options, ...args], { stdio: 'inherit' }).status !== 0) process.exitCode = 1
}

/** Writes one test file for each group, so that the files of a group share a process. */
function joined(groups: string[][]): string[] {
  const folder = scratch()
  return groups.map((group, at) => {
    const name = `${at}.test.mjs`
    writeFiles(folder, { [name]: group.map((file) => `import ${JSON.stringify(pathToFileURL(file))}\n`).join('') })
    return join(folder, name)
  })
}

const filesWith = (text: string, patterns: string[]): string[] =>
  globSync(patterns).filter((file) => readFileSync(file, 'utf8').includes(text))

/** The agents are large, so only the tests fetch them. */
function fetchAgents(): void {
  execSync('pnpm install --frozen-lockfile --ignore-scripts --silent', { cwd: 'tools/agents', stdio: 'inherit' })
}

function runQuick(): void {
  process.env.TEST_TIER = 'quick'
  // Loading the product takes longer than the tests of most files, so each process gets many files.
  const units = globSync(UNITS).toSorted()
  const shares = Array.from({ length: PROCESSES }, (_, share) => units.filter((_, at) => at % PROCESSES === share))
  run('--test-skip-pattern=\\[slow\\]', ...joined(shares))
  run('--test-name-pattern=\\[quick\\]', ...filesWith('[quick]', HOSTS))
}

function runSoak(): void {
  process.env.TEST_TIER = 'soak'
  console.log(`SEED=${(process.env.SEED ??= String(Date.now() % 1e6))}`)
  fetchAgents()
  run(...(positionals.length > 0 ? positionals : [...RANDOM, ...filesWith('testOrSoak', [UNITS, BROWSER, ...HOSTS])]))
}

function runUsual(): void {
  fetchAgents()
  if (positionals.length > 0) return run(...positionals)
  // The browser tests are one group, so that they share one app. The runner sorts by path, so the joined files, which are
  // the slow ones, start first, and no core idles at the end.
  run(...joined([globSync(BROWSER).toSorted(), ...globSync(HOSTS).map((file) => [file])]), UNITS)
}

/** Debian's git is too old for reftable. Without micromamba, those tests are skipped and say so. */
function fetchGit(): void {
  if (existsSync(FETCHED_GIT) || isNewGit('git')) return
  const options = ['--yes', '--quiet', '--override-channels', '--channel', 'conda-forge']
  spawnSync('micromamba', ['create', ...options, '--prefix', FETCHED_GIT, 'git>=2.48'], { stdio: 'ignore' })
}

fetchGit()
if (quick) runQuick()
else if (soak) runSoak()
else runUsual()
