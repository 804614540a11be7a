/** The command that makes a dependency folder match its project again, for a plan that cannot take the folder back. */
import { basename, dirname, join } from 'node:path'
import { inspectIfAllowed } from '../base/files.ts'

/** The first file that the project has decides. */
const FOR_NODE = {
  'pnpm-lock.yaml': 'pnpm install',
  'yarn.lock': 'yarn install',
  'bun.lock': 'bun install',
  'package-lock.json': 'npm ci',
  'package.json': 'npm install',
}

const FOR_PYTHON = {
  'uv.lock': 'uv sync',
  'poetry.lock': 'poetry install',
  'Pipfile.lock': 'pipenv sync',
  'requirements.txt': 'pip install -r requirements.txt',
}

export function rebuildCommandOf(folder: string): string | undefined {
  const name = basename(folder)
  const commands = name === 'node_modules' ? FOR_NODE : /^\.?v?env$/.test(name) ? FOR_PYTHON : {}
  return Object.entries<string>(commands).find(([file]) => inspectIfAllowed(join(dirname(folder), file)))?.[1]
}
