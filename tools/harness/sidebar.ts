/** Builds the test plugin that brings the 0.1.5 right sidebar into the test host. */
import { join } from 'node:path'
import { build } from 'esbuild'
import { clientOptions } from '../client-options.mjs'
import { ROOT } from './account.ts'
import { scratch, writeFiles } from './scratch.ts'

const NAME = 'test-sidebar'

/** Returns a folder that `dsh plugin add` takes. */
export async function buildSidebarPlugin(): Promise<string> {
  const entryPoints = [join(ROOT, 'tools/host/sidebar/client.jsx')]
  const { outputFiles } = await build({
    ...clientOptions(NAME),
    loader: {},
    entryPoints,
    outdir: 'out',
    bundle: true,
    write: false,
    logLevel: 'error',
  })
  const output = (extension: string): string => outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? ''
  const manifest = {
    name: NAME,
    version: '0.0.0',
    type: 'module',
    exports: { '.': './index.js', './client': './client.js', './package.json': './package.json' },
    dsh: { bundle: { patch: './patch.yml' }, client: { platform: 'web' } },
  }
  return writeFiles(scratch(), {
    'package.json': JSON.stringify(manifest),
    'patch.yml': JSON.stringify([{ insert: [{ id: NAME, name: NAME }] }]),
    'index.js': 'export function apply() {}',
    'client.js': `document.head.appendChild(document.createElement('style')).textContent = ${JSON.stringify(output('.css'))};\n${output('.js')}`,
  })
}
