/**
 * Runs the usual tests, or all that the files given have. With `--full` it runs every test. With `--soak` it runs the random
 * ones at length, with a new seed unless SEED gives one.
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
/** Many tests wait for a while, so there are more processes than cores. */
const PROCESSES = availableParallelism() + 2

const FLAG = { type: 'boolean' } as const
const { values: tier, positionals } = parseArgs({ options: { quick: FLAG, full: FLAG, soak: FLAG }, allowPositionals: true })

process.env.TEST_SHARED = scratch()
const options = [
  ...quickStartOptions(),
  '--test',
  '--test-reporter=spec',
  `--test-concurrency=${PROCESSES}`,
  ...(tier.soak ? [] : ['--test-timeout=600000']),
]

function run(...args: string[]): void {
  if (spawnSync(process.execPath, [...options, ...args], { stdio: 'inherit' }).status !== 0) process.exitCode = 1
}

/** Deals the files out to `count` groups, or to fewer if there are not enough. */
const dealt = (files: string[], count: number): string[][] => [...Map.groupBy(files.toSorted(), (_, at) => at % count).values()]

/**
 * Writes one test file for each group, so that the files of a group share a process: loading and warming up the product
 * takes longer than the tests of most files. The runner sorts by name, which keeps the groups in their order.
 */
function joined(groups: string[][]): string[] {
  const folder = scratch()
  return groups.map((group, at) => {
    const name = `${String(at).padStart(3, '0')}.test.mjs`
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
  run('--test-skip-pattern=\\[slow\\]', ...joined(dealt(globSync(UNITS), PROCESSES)))
  run('--test-name-pattern=\\[quick\\]', ...filesWith('[quick]', HOSTS))
}

function runSoak(): void {
  process.env.TEST_TIER = 'soak'
  console.log(`SEED=${(process.env.SEED ??= String(Date.now() % 1e6))}`)
  run(...(positionals.length > 0 ? positionals : RANDOM))
}

function runUsual(): void {
  if (tier.full || positionals.length > 0) process.env.TEST_TIER = 'full'
  fetchAgents()
  if (positionals.length > 0) return run(...positionals)
  // The journal's tests stop their process and end its threads. Those of git start thousands of programs, which takes
  // longer the more memory a process holds.
  const helpers = ['harness/journal.ts', 'harness/git.ts', 'model/play.ts']
  const apart = [...new Set(helpers.flatMap((helper) => filesWith(helper, [UNITS, ...HOSTS])))]
  const sharing = (...patterns: string[]): string[] => globSync(patterns).filter((file) => !apart.includes(file))
  const slow = filesWith('[slow]', [UNITS])
  const units = Object.groupBy(sharing(UNITS), (file) => (slow.includes(file) ? 'slow' : 'quick'))
  // The slowest groups start first, so that no core idles at the end. The browser tests of a group share one app.
  const groups = [
    ...dealt(sharing(BROWSER), PROCESSES - 1),
    ...dealt(sharing(...HOSTS), 8),
    ...dealt(units.slow ?? [], 8),
    ...apart.map((file) => [file]),
    ...dealt(units.quick ?? [], PROCESSES),
  ]
  run(...joined(groups))
}

/** Debian's git is too old for reftable. Without micromamba, those tests are skipped and say so. */
function fetchGit(): void {
  if (existsSync(FETCHED_GIT) || isNewGit('git')) return
  const options = ['--yes', '--quiet', '--override-channels', '--channel', 'conda-forge']
  spawnSync('micromamba', ['create', ...options, '--prefix', FETCHED_GIT, 'git>=2.48'], { stdio: 'ignore' })
}

fetchGit()
if (tier.quick) runQuick()
else if (tier.soak) runSoak()
else runUsual()
