/** A private user account for DSH, with the plugin installed the way a user would. */
import { execFileSync } from 'node:child_process'
import { cpSync, globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratch, sharedFolder, writeFiles } from './scratch.ts'

export const ROOT = join(import.meta.dirname, '..', '..')
export const DSH = join(ROOT, 'tools', 'host', 'node_modules', '@deepseek-ai', 'dsh', 'lib', 'bin.js')

export type Profile = 'headless' | 'web'

export interface Account {
  home: string
  /** The plugin's own folder in the DSH home. */
  store: string
  env: NodeJS.ProcessEnv
}

/** The built plugin, packed as for publishing. */
export function packPlugin(): string {
  const folder = sharedFolder('packed', (into) =>
    execFileSync('pnpm', ['pack', '--config.ignore-scripts=true', '--out', join(into, 'plugin.tgz')], {
      cwd: ROOT,
      stdio: 'pipe',
    }),
  )
  return join(folder, 'plugin.tgz')
}

/** An account with no plugin. */
export function bareAccount(home: string = scratch()): Account {
  // PowerShell cannot start in the sandbox unless its own folders exist.
  writeFiles(home, { '.cache/powershell/': '', '.config/powershell/': '', '.local/share/powershell/Modules/': '' })
  const inherited = Object.entries(process.env).filter(([name]) => !/^(DSH|DEEPSEEK|CODEX|CLAUDE|XDG|NODE_TEST)_/.test(name))
  const own = {
    HOME: home,
    USERPROFILE: home,
    DSH_HOME: join(home, '.dsh'),
    DSH_TELEMETRY_DISABLED: '1',
    POWERSHELL_TELEMETRY_OPTOUT: '1',
  }
  return { home, store: join(own.DSH_HOME, 'safety-trash'), env: { ...Object.fromEntries(inherited), ...own } }
}

/** Runs `dsh` to its end, and returns what it printed. It keeps the real HOME, for pnpm's settings and cache. */
export function runDsh(account: Account, args: string[]): string {
  const env = { ...account.env, HOME: process.env.HOME, USERPROFILE: process.env.USERPROFILE }
  return execFileSync(process.execPath, [DSH, ...args], { env, cwd: account.home, encoding: 'utf8', stdio: 'pipe' })
}

/** An account with the plugin in `profile`. The install runs once for each profile and is then copied. */
export function newAccount(profile: Profile = 'headless'): Account {
  const template = sharedFolder(profile, (home) =>
    runDsh(bareAccount(home), ['plugin', '--profile', profile, 'add', '--prefer-offline', packPlugin()]),
  )
  const account = bareAccount()
  cpSync(join(template, '.dsh', 'profiles'), join(account.home, '.dsh', 'profiles'), {
    recursive: true,
    verbatimSymlinks: true,
  })
  return account
}

/** What each session of the first workspace has set. */
export function sessionSettingsIn({ account }: { account: Account }): object[] {
  return globSync(join(account.store, 'settings', 'w1', '*.json')).map((file) => JSON.parse(readFileSync(file, 'utf8')))
}
