/**
 * How a plugin starts our code. That must not depend on one Node or one install staying where it is, and a version
 * manager takes both away at once.
 */
import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { realPath } from '../../base/files.ts'
import { QUOTE } from '../../command/quoting.ts'
import type { Agent, HookEntry } from './agent.ts'

/** The script that runs now. */
const ownScript = (): string => realPath(process.argv[1] ?? '')

/** The text of one of our bundles. */
export const bundleText = (name: string): string => readFileSync(join(dirname(ownScript()), name), 'utf8')

export const START_SCRIPT = 'start.cjs'

/** An upgrade of the package takes effect at once. The copy is for when the package has gone, or is being replaced. */
export const startScript =
  (): string => `// Written by safety-trash setup. It runs the installed package, or else the copy beside this file.
const installed = ${JSON.stringify(dirname(ownScript()))}
const isWhole = ['bin', 'mcp', 'worker'].every((name) => require('node:fs').existsSync(\`\${installed}/\${name}.cjs\`))
require(\`\${isWhole ? installed : './lib'}/bin.cjs\`)
`

const VERSION = /\d+\.\d+\.\d+[^/]*/
/** A process that cannot run at all must not be started for ever. */
const MOST_ROUNDS = 20

/** Shell text that calls `run` with each Node in turn. */
function forEachNode(): string {
  const otherVersions = process.execPath.split(VERSION).filter(Boolean).map(QUOTE.bash).join('*')
  return `# The Node that ran setup, those on PATH, and the other versions of the first.
try_each_node() {
  try ${QUOTE.bash(process.execPath)}
  IFS=:
  for folder in $PATH; do try "$folder/node"; done
  for node in ${otherVersions}; do try "$node"; done
}
try() { case $1 in /*) [ -x "$1" ] && run "$1" ;; esac; }`
}

const NO_NODE = 'no Node was found that runs safety-trash; it needs 22.19 or a later 22, or 24 and up'

const serverScript = ({ id }: Agent, start: string): string => `# Written by safety-trash setup. It starts the session's process.
${forEachNode()}
# With these, glibc gives back the memory that the first copy has used.
export MALLOC_ARENA_MAX=1 MALLOC_MMAP_THRESHOLD_=131072
# The process ends with 0 only when the agent has gone. After any other end, the next try takes over its pipes.
run() { "$1" ${start} mcp ${id} && exit; }
round=0
while [ $((round += 1)) -le ${MOST_ROUNDS} ]; do try_each_node; done
echo '${NO_NODE}' >&2
exit 1
`

const standbyScript = ({ id, sessionVariable }: Agent, start: string): string =>
  `# Written by safety-trash setup. It handles an event if the session has no process of its own.
file=\${DSH_HOME:-$HOME/.dsh}/safety-trash/hooks/sessions/s-$${sessionVariable}/launcher
[ -f "$file" ] && { read -r launcher <"$file"; kill -0 "$launcher" 2>/dev/null; } && exit 0
${forEachNode()}
event=$(cat)
# 2 denies the call.
run() {
  printf %s "$event" | "$1" ${start} hook ${id}
  status=$?
  case $status in 0 | 2) exit $status ;; esac
}
try_each_node
echo 'safety-trash could not handle this event' >&2
exit 1
`

/** The launcher's files, by their paths in `folder`. */
export function launcherFiles(agent: Agent, folder: string): Record<string, string> {
  const bundles = readdirSync(dirname(ownScript())).filter((name) => /\.(cjs|mjs|txt)$/.test(name))
  const start = QUOTE.bash(join(folder, START_SCRIPT))
  return {
    [START_SCRIPT]: startScript(),
    ...(process.platform !== 'win32' && { 'mcp.sh': serverScript(agent, start), 'hook.sh': standbyScript(agent, start) }),
    ...Object.fromEntries(bundles.map((name) => [join('lib', name), bundleText(name)])),
  }
}

/** Windows has no shell that every agent can start, but its installers and version managers all keep Node on PATH. */
export const launcherEntry = (agent: Agent, folder: string, command: 'mcp' | 'hook'): Required<HookEntry> =>
  process.platform === 'win32'
    ? { command: 'node', args: [join(folder, START_SCRIPT), command, agent.id] }
    : { command: '/bin/sh', args: [join(folder, `${command}.sh`)] }

/** One line for a shell. A program that borrows the hook and ignores `args` would have `/bin/sh` run the event as a script. */
export function standbyEntry(agent: Agent, folder: string): HookEntry {
  const entry = launcherEntry(agent, folder, 'hook')
  return process.platform === 'win32' ? entry : { command: ['exec', entry.command, ...entry.args].map(QUOTE.bash).join(' ') }
}
