/** Runs the random tests at length, with a new seed unless SEED gives one. */
const FILES = ['src/protection.test.ts', 'tools/tests/kills.test.ts', 'src/store/journal.test.ts', 'src/command/*/reader.test.ts']

process.env.SOAK = '1'
process.env.SEED ??= String(Date.now() % 1e6)
console.log(`SEED=${process.env.SEED}`)
if (process.argv.length === 2) process.argv.push(...FILES)
await import('./test.ts')
