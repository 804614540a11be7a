/** Runs all tests, or the files given. With `--soak` it runs the random ones at length, with a new seed unless SEED gives one. */
import { execFileSync, execSync, spawnSync } from 'node:child_process'
import { globSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { parseArgs } from 'node:util'
import { scratch, writeFiles } from './harness/scratch.ts'

const BROWSER = 'tools/tests/browser/*.test.ts'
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

/** The tests start Node over a thousand times. A build with no snapshot of its own start, such as conda's, takes twice as long. */
function quickStart(): string[] {
  if (Reflect.get(process.config.variables, 'node_use_node_snapshot')) return []
  const cwd = scratch()
  const nodeOptions = `${process.env.NODE_OPTIONS ?? ''} --snapshot-blob=${JSON.stringify(join(cwd, 'snapshot.blob'))}`
  // Only what the tests start gets it, since the runner would then ignore its concurrency.
  writeFiles(cwd, { 'empty.cjs': '', 'preload.mjs': `process.env.NODE_OPTIONS = ${JSON.stringify(nodeOptions)}` })
  execFileSync(process.execPath, ['--build-snapshot', 'empty.cjs'], { cwd })
  return [`--import=${pathToFileURL(join(cwd, 'preload.mjs'))}`]
}

/** The browser tests run as one file, so that they share one app. */
function allFiles(): string[] {
  const imports = globSync(BROWSER)
    .toSorted()
    .map((file) => `import ${JSON.stringify(pathToFileURL(file))}\n`)
  const folder = writeFiles(scratch(), { 'browser.test.mjs': imports.join('') })
  return [join(folder, 'browser.test.mjs'), 'src/**/*.test.ts', 'tools/tests/*.test.ts', 'tools/tests/{hooks,random}/*.test.ts']
}

const files = positionals.length > 0 ? positionals : soak ? RANDOM : allFiles()
const options = [
  ...quickStart(),
  '--test',
  '--test-reporter=spec',
  `--test-concurrency=${availableParallelism() + 1}`,
  ...(soak ? [] : ['--test-timeout=600000']),
]
process.exitCode = spawnSync(process.execPath, [...options, ...files], { stdio: 'inherit' }).status ?? 1
