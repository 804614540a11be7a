/** Runs all tests, or the files given. With `--soak` it runs the random ones at length, with a new seed unless SEED gives one. */
import { execSync, spawnSync } from 'node:child_process'
import { availableParallelism } from 'node:os'
import { parseArgs } from 'node:util'
import { scratch } from './harness/scratch.ts'

const ALL = ['src/**/*.test.ts', 'tools/tests/**/*.test.ts']
const RANDOM = ['tools/tests/random/*.test.ts', 'src/command/*/reader.test.ts']

const {
  values: { soak },
  positionals,
} = parseArgs({ options: { soak: { type: 'boolean' } }, allowPositionals: true })
if (soak) {
  process.env.SOAK = '1'
  console.log(`SEED=${(process.env.SEED ??= String(Date.now() % 1e6))}`)
}

// The two agents are large, so only the tests fetch them.
execSync('pnpm install --frozen-lockfile --ignore-scripts --silent', { cwd: 'tools/agents', stdio: 'inherit' })

process.env.TEST_SHARED = scratch()

const files = positionals.length > 0 ? positionals : soak ? RANDOM : ALL
const options = [
  '--test',
  '--test-reporter=spec',
  `--test-concurrency=${availableParallelism() + 1}`,
  ...(soak ? [] : ['--test-timeout=600000']),
]
process.exitCode = spawnSync(process.execPath, [...options, ...files], { stdio: 'inherit' }).status ?? 1
