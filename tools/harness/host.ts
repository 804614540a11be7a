/** A running DSH whose model is scripted. */
import { type ChildProcess, spawn } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Account, DSH } from './account.ts'
import { ScriptedModel } from './model.ts'
import { hostOptions } from './quick-start.ts'
import { scratch } from './scratch.ts'

export interface HostOptions {
  account: Account
  workspace: string
  env?: NodeJS.ProcessEnv
  /** Rows of a cordis patch. */
  patch?: object[]
}

export interface Host {
  model: ScriptedModel
  process: ChildProcess
  /** All that it has printed. */
  output(): string
  exited: Promise<void>
  /** SIGKILL, as in a crash. */
  kill(): Promise<void>
}

/** The other providers of models and the web tools are most of the modules that DSH loads. No test uses them. */
const UNUSED = process.env.NODE_TEST_CONTEXT ? ['llm-pi-ai', 'tool-web'].map((id) => ({ id, disabled: true })) : []

export async function spawnHost(profile: string, args: string[], { account, workspace, env, patch }: HostOptions): Promise<Host> {
  const model = new ScriptedModel()
  const scripted = { DEEPSEEK_BASE_URL: await model.listen(), DEEPSEEK_API_KEY: 'scripted' }
  const rows = [...UNUSED, ...(patch ?? [])]
  const patchFile = rows.length > 0 && join(scratch(), 'patch.yml')
  if (patchFile) writeFileSync(patchFile, JSON.stringify(rows))
  const forDsh = ['--profile', profile, ...(patchFile ? ['--patch', patchFile] : []), ...args]
  const child = spawn(process.execPath, [...hostOptions(), DSH, ...forDsh], {
    cwd: workspace,
    env: { ...account.env, ...env, ...scripted },
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  let output = ''
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (output += text))
  const exited = new Promise<void>((resolve) => child.on('close', resolve)).then(() =>
    model.close(new Error(`DSH has exited:\n${output}`)),
  )
  const kill = (): Promise<void> => {
    child.kill('SIGKILL')
    return exited
  }
  return { model, process: child, output: () => output, exited, kill }
}

/** One headless session. It ends when the model has had its `say`. */
export function startHeadless(options: HostOptions): Promise<Host> {
  return spawnHost('headless', ['Follow the script.'], options)
}
