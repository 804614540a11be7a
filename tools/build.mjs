// Builds lib/. It is JavaScript because `prepare` runs it on whatever Node the installer has.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { clientOptions } from './client-options.mjs'

const root = fileURLToPath(new URL('..', import.meta.url))
const THREADS = {
  worker: 'src/operations/worker.ts',
  'stat-thread': 'src/snapshot/stat-thread.ts',
  'pack-thread': 'src/snapshot/pack-thread.ts',
  scanner: 'src/policy/review/scanner.ts',
}
const common = /** @type {const} */ ({ absWorkingDir: root, outdir: 'lib', bundle: true, metafile: true, logLevel: 'warning' })

rmSync(join(root, 'lib'), { recursive: true, force: true })
/** @type {{ dependencies: Record<string, string> }} */
const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
const forNode = /** @type {const} */ ({ ...common, platform: 'node', format: 'esm', target: 'node22' })

/** @type {import('esbuild').Plugin} */
const commandsApart = {
  name: 'commands-apart',
  setup: (builder) => builder.onResolve({ filter: /\/commands\.ts$/ }, () => ({ path: './commands.js', external: true })),
}

const results = await Promise.all([
  build({ ...forNode, entryPoints: { index: 'src/index.ts', ...THREADS }, packages: 'external' }),
  build({ ...common, ...clientOptions('dsh-safety-trash'), entryPoints: { client: 'client/index.ts' } }),
  // The command line must run where no DSH package is installed, so it carries the one that it uses.
  build({ ...forNode, entryPoints: { commands: 'src/hosts/cli/commands.ts' }, external: Object.keys(dependencies) }),
  // One small CommonJS file starts quickest, and the hook runs before every command of an agent.
  build({
    ...forNode,
    format: 'cjs',
    entryPoints: { bin: 'src/hosts/cli/bin.ts' },
    outExtension: { '.js': '.cjs' },
    banner: { js: '#!/usr/bin/env node' },
    minify: true,
    external: ['yaml'],
    plugins: [commandsApart],
  }),
])

// What is bundled ships with its licence.
const inputs = results.flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}))
const packages = new Set(inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []))
const notices = [...packages].map((folder) => {
  const { name, version, license } = JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'))
  const file = readdirSync(join(root, folder)).find((each) => /^licen[cs]e/i.test(each))
  return `${name} ${version} (${license})\n\n${file ? readFileSync(join(root, folder, file), 'utf8') : ''}`
})
writeFileSync(join(root, 'lib', 'third-party-licenses.txt'), notices.join('\n\n'))
