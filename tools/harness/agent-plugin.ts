/** A user who has the real agents on PATH, so that `setup` installs the plugins, and the processes that those start. */
import { chmodSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { unless } from '../../src/base/errors.ts'
import { QUOTE } from '../../src/command/quoting.ts'
import type { Account } from './account.ts'
import { type Agent, PROTOCOLS } from './agent-protocols.ts'
import { cliProject, type CliProject } from './cli.ts'
import { contents, type Files, sharedFolder, writeFiles } from './scratch.ts'

export function putAgentsOnPath({ env }: Account): void {
  const folder = sharedFolder('agents', (into) => {
    for (const [name, { program }] of Object.entries(PROTOCOLS)) {
      writeFiles(into, { [name]: `#!/bin/sh\nexec ${QUOTE.bash(program())} "$@"\n` })
      chmodSync(join(into, name), 0o755)
    }
  })
  Object.assign(env, { PATH: `${folder}:${env.PATH}`, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1', DISABLE_TELEMETRY: '1' })
}

/** Paths in the copied files then lead to the copy. */
function copyHome(from: string, to: string): void {
  cpSync(from, to, { recursive: true })
  for (const [name, text] of Object.entries(contents(to))) {
    if (text.includes(from)) writeFileSync(join(to, name), text.replaceAll(from, to), 'latin1')
  }
}

/** `home` is what the user's home folder has before `setup`. */
export function pluginProject(agent: Agent, files: Files, home: Files = {}): CliProject & { agent: Agent } {
  const project = cliProject(files)
  putAgentsOnPath(project.account)
  writeFiles(project.account.home, home)
  const { stdout, stderr } = project.cli(['setup', agent])
  if (!stdout.startsWith('Installed the plugin')) throw new Error(stdout + stderr)
  return { ...project, agent }
}

/** The same from a copy of one install, for a test that is not about `setup`, which takes a second. */
export function copiedPluginProject(agent: Agent, files: Files): CliProject & { agent: Agent } {
  const template = sharedFolder(`plugin-${agent}`, (into) => copyHome(pluginProject(agent, {}).account.home, into))
  const project = cliProject(files)
  putAgentsOnPath(project.account)
  copyHome(template, project.account.home)
  return { ...project, agent }
}

/** The launchers and the sessions' processes of this user's plugins. It needs Linux. */
export function pluginProcesses({ home }: Account): { pid: number; isServer: boolean }[] {
  return readdirSync('/proc').flatMap((name) => {
    const line = /^\d+$/.test(name) ? unless(['ENOENT', 'ESRCH'], () => readFileSync(`/proc/${name}/cmdline`, 'utf8')) : ''
    const script = line?.split('\0').find((word) => word.startsWith(home) && /safety-trash\/(start\.cjs|mcp\.sh)$/.test(word))
    return script ? { pid: Number(name), isServer: script.endsWith('.cjs') } : []
  })
}

/** How long all of a process's threads have run, in milliseconds. */
export function cpuTimeOf(pid: number): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').replace(/.*\) /s, '').split(' ')
  return (Number(fields[11]) + Number(fields[12])) * 10
}
