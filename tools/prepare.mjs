// Builds lib/ when the package is installed from a clone or a git URL. It runs on whatever Node the installer has.
import { execSync } from 'node:child_process'
import { copyFileSync, existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs'
import { join } from 'node:path'

const { npm_config_global: isGlobal, npm_config_global_prefix: prefix = '', npm_package_name: name = '' } = process.env
const INSTALL = 'npm install --global=false --prefix . --ignore-scripts --no-audit --no-save'

// For a global install from git, npm prepares its temporary clone globally too. So it fetches no tools for the build,
// and puts a link to that clone in place of the package's folder, where it had already unpacked the dependencies.
if (isGlobal === 'true' && /[/\\]git-clone\w+$/.test(process.cwd())) {
  const folder = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name)
  execSync(`${INSTALL} --include=dev`, { stdio: 'inherit' })
  if (existsSync(folder) && lstatSync(folder).isSymbolicLink() && realpathSync(folder) === process.cwd()) {
    unlinkSync(folder)
    mkdirSync(folder)
    copyFileSync('package.json', join(folder, 'package.json'))
    // The npm that runs this script has asked for the tools, and that setting is inherited.
    const env = { ...process.env, npm_config_include: 'optional' }
    execSync(`${INSTALL} --omit=dev`, { cwd: folder, env, stdio: 'inherit' })
  }
}

await import('./build.mjs')
