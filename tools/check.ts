/** Lints all code, checks its format and type-checks the source. */
import { spawnSync } from 'node:child_process'

const failed = ['oxlint --deny-warnings', 'prettier --check src client tools', 'tsc', 'tsc --project client'].filter(
  (command) => spawnSync(command, { shell: true, stdio: 'inherit' }).status !== 0,
)
process.exitCode = failed.length > 0 ? 1 : 0
