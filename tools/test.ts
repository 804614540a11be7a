/** Runs all tests, or the files given. With `--soak` it runs the random ones at length, with a new seed unless SEED gives one. */
import { execSync, spawnSync } from 'node:child_process'
import { globSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { parseArgs } from 'node:util'
import { quickStartOptions } from './harness/quick-start.ts'
import { scratch, writeFiles } from './harness/scratch.ts'

const BROWSER = 'tools/tests/browser/*.test.ts'
const HOSTS = ['tools/tests/*.test.ts', 'tools/tests/{hooks,random}/*.test.ts']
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

/**
 * The browser tests run as one file, so that they share one app. The runner sorts by path, so these numbered files also
 * make the slow tests start first, and no core idles at the end.
 */
function allFiles(): string[] {
  const folder = scratch()
  const groups = [globSync(BROWSER).toSorted(), ...globSync(HOSTS).map((file) => [file])]
  for (const [at, group] of groups.entries()) {
    const imports = group.map((file) => `import ${JSON.stringify(pathToFileURL(file))}\n`)
    writeFiles(folder, { [`${at}.test.mjs`]: imports.join('') })
  }
  return [...groups.map((_, at) => join(folder, `${at}.test.mjs`)), 'src/**/*.test.ts']
}

const files = positionals.length > 0 ? positionals : soak ? RANDOM : allFiles()
const options = [
  ...quickStartOptions(),
  '--test',
  '--test-reporter=spec',
  `--test-concurrency=${availableParallelism() + 1}`,
  ...(soak ? [] : ['--test-timeout=600000']),
]
process.exitCode = spawnSync(process.execPath, [...options, ...files], { stdio: 'inherit' }).status ?? 1
