/** The `safety-trash` command, installed from the tarball into a folder that has no DSH package. */
import { execFileSync, spawnSync, type SpawnSyncReturns } from 'node:child_process'
import { join } from 'node:path'
import { type Account, bareAccount, packPlugin, ROOT } from './account.ts'
import { type Files, portable, scratch, sharedFolder, writeFiles } from './scratch.ts'

const installFolder = (): string =>
  sharedFolder('cli', (cwd) => {
    writeFiles(cwd, { 'package.json': '{}' })
    // With pnpm's hard links, any other install of the plugin would change these files' ctime, and so outdate their compiled code.
    const options = ['--prefer-offline', '--config.auto-install-peers=false', '--package-import-method=copy']
    execFileSync('pnpm', ['add', ...options, packPlugin()], { cwd, stdio: 'pipe' })
  })

export const installedCli = (): string => join(installFolder(), 'node_modules', '.bin', 'safety-trash')

export function cliFor({ env }: Account, cwd: string): (args: string[], input?: string) => SpawnSyncReturns<string> {
  // Wine cannot install a package.
  const installed = process.platform === 'win32' ? ROOT : join(installFolder(), 'node_modules', 'dsh-safety-trash')
  const script = join(installed, 'lib', 'bin.cjs')
  return (args, input = '') => spawnSync(process.execPath, [script, ...args], { cwd, env, input, encoding: 'utf8' })
}

export interface CliProject {
  account: Account
  workspace: string
  cli: ReturnType<typeof cliFor>
  /** Oldest first, each as "actor label: change path, ...". */
  steps(): string[]
}

/** A user with a project and the command line. */
export function cliProject(files: Files): CliProject {
  const account = bareAccount()
  const workspace = writeFiles(join(scratch(), 'project'), files)
  const cli = cliFor(account, workspace)
  const steps = (): string[] => {
    const log: { actor: string; label: string; changes: { change: string; path: string }[] }[] = JSON.parse(
      cli(['log', '--json']).stdout,
    )
    return log.toReversed().map(({ actor, label, changes }) => {
      const changed = changes.map(({ change, path }) => `${change} ${portable(path)}`).toSorted()
      return `${`${actor} ${label}`.trim()}: ${changed.join(', ')}`
    })
  }
  return { account, workspace, cli, steps }
}
