// Builds lib/. It is JavaScript because `prepare` runs it on whatever Node the installer has.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { BROWSER, clientOptions } from './client-options.mjs'

const root = fileURLToPath(new URL('..', import.meta.url))
const THREADS = {
  worker: 'src/service/worker.ts',
  'stat-thread': 'src/snapshot/stat-thread.ts',
  'watch-thread': 'src/snapshot/watch-thread.ts',
  'pack-thread': 'src/snapshot/pack-thread.ts',
  scanner: 'src/policy/review/scanner.ts',
}
const common = /** @type {const} */ ({ absWorkingDir: root, outdir: 'lib', bundle: true, metafile: true, logLevel: 'warning' })

rmSync(join(root, 'lib'), { recursive: true, force: true })
/** @type {Record<'dependencies' | 'peerDependencies', Record<string, string>>} */
const { dependencies, peerDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
const forNode = /** @type {const} */ ({
  ...common,
  platform: 'node',
  target: 'node22',
  external: Object.keys(dependencies),
  // Its default build requires its own parts in a way that no bundler can follow.
  alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
})

/**
 * Leaves out the modules that are bundles of their own.
 * @param {RegExp} filter
 * @returns {import('esbuild').Plugin}
 */
const bundlesApart = (filter) => ({
  name: 'bundles-apart',
  setup(builder) {
    // Requiring them spares the start of Node's loader for modules.
    builder.onResolve({ filter }, ({ path }) => ({
      path: basename(path, '.ts'),
      namespace: 'required',
    }))
    builder.onResolve({ filter: /\.cjs$/ }, ({ path }) => ({ path, external: true }))
    builder.onLoad({ filter: /./, namespace: 'required' }, ({ path }) => ({
      contents: `module.exports = require('./${path}.cjs')`,
    }))
  },
})

/**
 * A host reads the table of thread methods only for schemas and places. Their functions would add a third to its bundle.
 * @type {import('esbuild').Plugin}
 */
const withoutThreadCode = {
  name: 'without-thread-code',
  setup(builder) {
    builder.onResolve({ filter: /^\./ }, ({ path, importer }) =>
      basename(importer) === 'thread-methods.ts' && path !== './method.ts' ? { path: 'empty', namespace: 'left-out' } : undefined,
    )
    builder.onLoad({ filter: /./, namespace: 'left-out' }, () => ({ contents: 'module.exports = {}' }))
  },
}

// CommonJS starts quickest. Most runs need few of Node's modules, so each is loaded at its first use.
const LAZY_MODULES = `
const load = require, moduleUrl = load('node:url').pathToFileURL(__filename).href
require = (id) => /^node:(?!fs$|path$|process$)/.test(id) ? new Proxy({}, { get: (_, name) => load(id)[name] }) : load(id);`
// Node's own `performance` takes a fifth of a short hook's time to load, and a hook needs only its clock.
const CLOCK = `
const performance = { timeOrigin: Date.now() - process.uptime() * 1000, now: () => process.uptime() * 1000 };`
// fast-wrap-ansi makes a segmenter as it loads. That takes 15 ms, and hardly any run needs one.
const LAZY_SEGMENTER = `
class LazySegmenter { segment(text) { return new Intl.Segmenter().segment(text) } }`
const quick = /** @type {const} */ ({
  ...forNode,
  format: 'cjs',
  minify: true,
  outExtension: { '.js': '.cjs' },
  define: { 'import.meta.url': 'moduleUrl' },
  banner: { js: LAZY_MODULES },
})

const results = await Promise.all([
  build({
    ...forNode,
    format: 'esm',
    entryPoints: { index: 'src/index.ts' },
    external: [...forNode.external, ...Object.keys(peerDependencies)],
    plugins: [withoutThreadCode],
    // For the CommonJS packages in it.
    banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
  }),
  build({ ...common, ...clientOptions('dsh-safety-trash'), minifyWhitespace: true, entryPoints: { client: 'client/index.ts' } }),
  build({ ...common, ...BROWSER, minify: true, entryPoints: { page: 'client/standalone/index.tsx' } }),
  build({ ...common, format: 'esm', outExtension: { '.js': '.mjs' }, entryPoints: { mod: 'src/hosts/agents/mod/register.ts' } }),
  // These must run where no DSH package is installed, so they carry the one that they use.
  build({
    ...quick,
    entryPoints: { commands: 'src/hosts/cli/commands.ts', ...THREADS },
    define: { ...quick.define, 'Intl.Segmenter': 'LazySegmenter' },
    banner: { js: LAZY_MODULES + LAZY_SEGMENTER },
    plugins: [bundlesApart(/\/(agents\/mcp|history\/syntax)\.ts$/)],
  }),
  build({ ...quick, entryPoints: { syntax: 'src/views/history/syntax.ts' } }),
  build({ ...quick, entryPoints: { mcp: 'src/hosts/agents/mcp.ts' }, plugins: [withoutThreadCode] }),
  build({ ...quick, entryPoints: { opencode: 'src/hosts/agents/opencode/plugin.ts' } }),
  build({ ...quick, entryPoints: { hook: 'src/hosts/agents/hook.ts' }, banner: { js: LAZY_MODULES + CLOCK } }),
  build({
    ...quick,
    entryPoints: { bin: 'src/hosts/cli/bin.ts' },
    banner: { js: '#!/usr/bin/env node' },
    plugins: [bundlesApart(/\/(hook|mcp|commands)\.ts$/)],
  }),
])

// These two bundles are read as ASCII, which is quickest. esbuild escapes other characters, except in regular expressions.
const escaped = (/** @type {string} */ character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
for (const bundle of ['hook.cjs', 'commands.cjs'].map((name) => join(root, 'lib', name))) {
  writeFileSync(bundle, readFileSync(bundle, 'utf8').replace(/[\u0080-\uffff]/g, escaped))
}

// What is bundled ships with its licence.
const inputs = results.flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}))
const packages = new Set(inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []))
const notices = [...packages].map((folder) => {
  const { name, version, license } = JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'))
  const file = readdirSync(join(root, folder)).find((each) => /^licen[cs]e/i.test(each))
  return `${name} ${version} (${license})\n\n${file ? readFileSync(join(root, folder, file), 'utf8') : ''}`
})
writeFileSync(join(root, 'lib', 'third-party-licenses.txt'), notices.join('\n\n'))
