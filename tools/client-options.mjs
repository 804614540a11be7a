/** @type {import('esbuild').BuildOptions} */
export const BROWSER = {
  jsx: 'automatic',
  target: 'es2022',
  charset: 'utf8',
  loader: { '.css': 'text' },
  define: { 'process.env.NODE_ENV': '"production"' },
}

/**
 * The esbuild options for a script that DSH's browser side can load as the plugin `id`.
 * @param {string} id
 * @returns {import('esbuild').BuildOptions}
 */
export function clientOptions(id) {
  return {
    ...BROWSER,
    format: 'cjs',
    external: ['react', 'react/jsx-runtime', 'react-dom', 'react-dom/client', '@deepseek-ai/dsh-client-ui-primitives'],
    banner: {
      js: `window.__ModuleLoader__.load({ id: ${JSON.stringify(id)}, factory(require) { const module = { exports: {} };`,
    },
    footer: { js: 'return module.exports } })' },
  }
}
