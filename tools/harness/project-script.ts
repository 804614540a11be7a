/** Work on a project from another process. */
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { ROOT } from './account.ts'
import type { ProjectOptions } from './project.ts'
import { sharedFolder } from './scratch.ts'

/** Tests start hundreds of these processes, and one file loads in a third of the time. */
export function bundleProject(lib: string = pathToFileURL(join(ROOT, 'lib', 'index.js')).href): string {
  const folder = sharedFolder('project', (into) => {
    const esbuild: typeof import('esbuild') = process.getBuiltinModule('node:module').createRequire(import.meta.url)('esbuild')
    esbuild.buildSync({
      entryPoints: [join(import.meta.dirname, 'project.ts')],
      outfile: join(into, 'project.cjs'),
      bundle: true,
      platform: 'node',
      format: 'cjs',
      external: ['trash'],
      // Threads are looked for beside it.
      define: { 'import.meta.url': JSON.stringify(lib) },
    })
  })
  return join(folder, 'project.cjs')
}

/** The arguments for a new Node process that runs `body` with `project` open. */
export function projectScript(options: ProjectOptions, body: string): string[] {
  const script = `
    const { hidden, Project } = require(${JSON.stringify(bundleProject())})
    const project = new Project(${JSON.stringify(options)})
    ;(async () => { ${body}
})()`
  return ['--no-warnings', '--eval', script]
}
