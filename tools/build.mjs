// Builds lib/. It is JavaScript because `prepare` runs it on whatever Node the installer has.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { BROWSER, clientOptions } from './client-options.mjs'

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
const bundlesApart = {
  name: 'bundles-apart',
  setup(builder) {
    builder.onResolve({ filter: /\/commands\.ts$/ }, () => ({ path: './commands.js', external: true }))
    // Requiring it spares the start of Node's loader for modules.
    builder.onResolve({ filter: /\/hook\.ts$/ }, () => ({ path: 'hook', namespace: 'required' }))
    builder.onResolve({ filter: /^\.\/hook\.cjs$/ }, ({ path }) => ({ path, external: true }))
    builder.onLoad({ filter: /^hook$/, namespace: 'required' }, () => ({ contents: "module.exports = require('./hook.cjs')" }))
  },
}
// CommonJS starts quickest, and the hook runs around every call of an agent.
const quick = /** @type {const} */ ({ ...forNode, format: 'cjs', outExtension: { '.js': '.cjs' }, minify: true })

// Most events need few of Node's modules, so each is loaded at its first use. The URL says where the threads' modules lie.
const HOOK_BANNER = `
const load = require, moduleUrl = load('node:url').pathToFileURL(load('node:path').join(__dirname, 'hook.js')).href
require = (id) => /^node:(?!fs$|path$)/.test(id) ? new Proxy({}, { get: (_, name) => load(id)[name] }) : load(id);`

const results = await Promise.all([
  build({ ...forNode, entryPoints: { index: 'src/index.ts' }, packages: 'external' }),
  build({ ...common, ...clientOptions('dsh-safety-trash'), entryPoints: { client: 'client/index.ts' } }),
  build({ ...common, ...BROWSER, minify: true, entryPoints: { page: 'client/standalone/index.tsx' } }),
  // These must run where no DSH package is installed, so they carry the one that they use.
  build({ ...forNode, entryPoints: { commands: 'src/hosts/cli/commands.ts', ...THREADS }, external: Object.keys(dependencies) }),
  build({
    ...quick,
    entryPoints: { bin: 'src/hosts/cli/bin.ts' },
    banner: { js: '#!/usr/bin/env node' },
    plugins: [bundlesApart],
  }),
  build({
    ...quick,
    entryPoints: { hook: 'src/hosts/hooks/hook.ts' },
    external: ['yaml'],
    define: { 'import.meta.url': 'moduleUrl' },
    banner: { js: HOOK_BANNER },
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
