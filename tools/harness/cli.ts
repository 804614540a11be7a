/** The `safety-trash` command, installed from the tarball into a folder that has no DSH package. */
import { execFileSync, spawnSync, type SpawnSyncReturns } from 'node:child_process'
import { join } from 'node:path'
import { type Account, packPlugin } from './account.ts'
import { scratch, writeFiles } from './scratch.ts'

let installed: string | undefined

export function installedCli(): string {
  if (!installed) {
    const folder = writeFiles(scratch(), { 'package.json': '{}' })
    execFileSync('pnpm', ['add', '--prefer-offline', '--config.auto-install-peers=false', packPlugin()], {
      cwd: folder,
      stdio: 'pipe',
    })
    installed = join(folder, 'node_modules', '.bin', 'safety-trash')
  }
  return installed
}

export function cliFor({ env }: Account, cwd: string): (args: string[], input?: string) => SpawnSyncReturns<string> {
  return (args, input = '') => spawnSync(installedCli(), args, { cwd, env, input, encoding: 'utf8' })
}
