/** Runs all tests, or the files given as arguments. */
import { spawnSync } from 'node:child_process'
import { resolve } from 'node:path'

const files = process.argv.length > 2 ? process.argv.slice(2) : ['src/**/*.test.ts', 'client/**/*.test.ts', 'tools/tests/**/*.test.ts']
const options = ['--test', '--test-reporter=spec', '--test-concurrency=2', ...(process.env.SOAK ? [] : ['--test-timeout=600000'])]
// Many tests start processes, which then need not compile the same sources again.
process.env.NODE_COMPILE_CACHE = resolve('.cache', 'compiled')
process.exitCode = spawnSync(process.execPath, [...options, ...files], { stdio: 'inherit' }).status ?? 1
