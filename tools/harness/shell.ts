/**
 * Real bash for the tests. Git Bash does not run under Wine, so there each command is handed to the Linux side, which
 * sees the same files: a request is a file in the folder that WINE_BRIDGE names, and so is its answer.
 */
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync, renameSync, watch, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'

export interface Output {
  stdout: string
  stderr: string
  status: number | null
}

type Request = [command: string, cwd: string, home: string]

const GIT = {
  GIT_AUTHOR_NAME: 'T',
  GIT_AUTHOR_EMAIL: 't@example.invalid',
  GIT_COMMITTER_NAME: 'T',
  GIT_COMMITTER_EMAIL: 't@example.invalid',
  GIT_EDITOR: 'true',
  // After a commit, a newer git would go on working in the repository while the test looks at it.
  GIT_CONFIG_COUNT: '1',
  GIT_CONFIG_KEY_0: 'maintenance.auto',
  GIT_CONFIG_VALUE_0: 'false',
}
const envFor = (home: string): NodeJS.ProcessEnv => ({ PATH: process.env.PATH, HOME: home, LC_ALL: 'C.UTF-8', ...GIT })

const { WINE_BRIDGE: BRIDGE } = process.env

function publish(path: string, value: unknown): void {
  writeFileSync(`${path}.draft`, JSON.stringify(value))
  renameSync(`${path}.draft`, path)
}

/** Returns where the answer will be. */
function send(bridge: string, request: Request): string {
  const path = join(bridge, crypto.randomUUID())
  publish(`${path}.request`, request)
  return `${path}.answer`
}

export async function runBash(...request: Request): Promise<Output> {
  if (BRIDGE) {
    const answer = send(BRIDGE, request)
    while (!existsSync(answer)) await sleep(3)
    return JSON.parse(readFileSync(answer, 'utf8'))
  }
  const [command, cwd, home] = request
  const child = spawn('bash', ['-c', command], { cwd, env: envFor(home), stdio: ['ignore', 'pipe', 'pipe'] })
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')])
  return { stdout, stderr, status }
}

export function runBashSync(...request: Request): Output {
  const [command, cwd, home] = request
  if (!BRIDGE) return spawnSync('bash', ['-c', command], { cwd, env: envFor(home), encoding: 'utf8' })
  const answer = send(BRIDGE, request)
  while (!existsSync(answer)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 3)
  return JSON.parse(readFileSync(answer, 'utf8'))
}

/** The Linux side. `toLinux` translates the Windows paths in a text. */
export function answerRequests(bridge: string, toLinux: (text: string) => string): void {
  watch(bridge, async (_event, name) => {
    if (!name?.endsWith('.request')) return
    const request = JSON.parse(readFileSync(join(bridge, name), 'utf8')).map(toLinux) as Request
    const output = await runBash(...request).catch((error) => ({ stdout: '', stderr: String(error), status: null }))
    publish(join(bridge, name.replace(/request$/, 'answer')), output)
  }).unref()
}
