/** A private user account for DSH, with the plugin installed the way a user would. */
import { execFileSync } from 'node:child_process'
import { cpSync, globSync, readdirSync, readFileSync, readlinkSync, symlinkSync, unlinkSync } from 'node:fs'
import { basename, join } from 'node:path'
import { unless } from '../../src/base/errors.ts'
import { scratch, sharedFolder, writeFiles } from './scratch.ts'

export const ROOT = join(import.meta.dirname, '..', '..')
export const DSH = join(ROOT, 'tools', 'host', 'node_modules', '@deepseek-ai', 'dsh', 'lib', 'bin.js')

const PACKAGES = 'node_modules'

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
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(DSH|DEEPSEEK|CODEX|CLAUDE|QWEN|GEMINI|COPILOT|XDG|NODE_TEST)_/.test(name),
  )
  const own = {
    HOME: home,
    USERPROFILE: home,
    DSH_HOME: join(home, '.dsh'),
    DSH_TELEMETRY_DISABLED: '1',
    POWERSHELL_TELEMETRY_OPTOUT: '1',
  }
  return { home, store: join(own.DSH_HOME, 'safety-trash'), env: { ...Object.fromEntries(inherited), ...own } }
}

const profilesOf = (home: string): string => join(home, '.dsh', 'profiles')

/** Replaces the account's links to shared packages with copies, which it may then change. */
function copySharedPackages({ home }: Account): void {
  for (const folder of unless(['ENOENT'], () => readdirSync(profilesOf(home))) ?? []) {
    const link = join(profilesOf(home), folder, folder === PACKAGES ? '' : PACKAGES)
    const shared = unless(['ENOENT', 'EINVAL'], () => readlinkSync(link))
    if (shared === undefined) continue
    unlinkSync(link)
    cpSync(shared, link, { recursive: true, verbatimSymlinks: true })
  }
}

/** Runs `dsh` to its end, and returns what it printed. It keeps the real HOME, for pnpm's settings and cache. */
export function runDsh(account: Account, args: string[]): string {
  copySharedPackages(account)
  const env = { ...account.env, HOME: process.env.HOME, USERPROFILE: process.env.USERPROFILE }
  return execFileSync(process.execPath, [DSH, ...args], { env, cwd: account.home, encoding: 'utf8', stdio: 'pipe' })
}

/**
 * An account with the plugin in `profile`. The install runs once for each profile, and all accounts link to its packages.
 * That spares copying them, and Node finds their compiled code, which it keeps by path.
 */
export function newAccount(profile: Profile = 'headless'): Account {
  const template = sharedFolder(profile, (home) => {
    runDsh(bareAccount(home), ['plugin', '--profile', profile, 'add', '--prefer-offline', packPlugin()])
    // DSH links its own packages, which the plugin needs, when it first reads the profile.
    runDsh(bareAccount(home), ['--profile', profile, '--dump-config'])
  })
  const account = bareAccount()
  cpSync(profilesOf(template), profilesOf(account.home), { recursive: true, filter: (path) => basename(path) !== PACKAGES })
  for (const path of [PACKAGES, join(profile, PACKAGES)]) {
    symlinkSync(join(profilesOf(template), path), join(profilesOf(account.home), path), 'junction')
  }
  return account
}

/** What each session of the first workspace has set. */
export function sessionSettingsIn({ account }: { account: Account }): object[] {
  return globSync(join(account.store, 'settings', 'w1', '*.json')).map((file) => JSON.parse(readFileSync(file, 'utf8')))
}
