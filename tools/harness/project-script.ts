/** Work on a project from another process. */
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { ROOT } from './account.ts'
import type { ProjectOptions } from './project.ts'
import { sharedFolder } from './scratch.ts'

/** Tests start hundreds of these processes, and a bundle loads in a third of the time. Returns its folder. */
export function bundleProject(lib: string = pathToFileURL(join(ROOT, 'lib', 'index.js')).href): string {
  return sharedFolder('project', (into) => {
    const esbuild: typeof import('esbuild') = process.getBuiltinModule('node:module').createRequire(import.meta.url)('esbuild')
    esbuild.buildSync({
      entryPoints: ['project.ts', 'fault.ts'].map((name) => join(import.meta.dirname, name)),
      outdir: into,
      outExtension: { '.js': '.cjs' },
      bundle: true,
      platform: 'node',
      format: 'cjs',
      external: ['trash'],
      alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
      // Threads are looked for beside it.
      define: { 'import.meta.url': JSON.stringify(lib) },
    })
  })
}

/** The arguments for a new Node process that runs `body` with `project` open. */
export function projectScript(options: ProjectOptions, body: string): string[] {
  const script = `
    const { hidden, Project } = require(${JSON.stringify(join(bundleProject(), 'project.cjs'))})
    const project = new Project(${JSON.stringify(options)})
    ;(async () => { ${body}
})()`
  return ['--no-warnings', '--eval', script]
}

/** The environment that makes a process suffer `fault`. See fault.ts. */
export function withFault(fault: string): NodeJS.ProcessEnv {
  const preload = `--require=${JSON.stringify(join(bundleProject(), 'fault.cjs'))}`
  return { FAULT: fault, NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} ${preload}` }
}
