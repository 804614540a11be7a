/** A headless session for one test. */
import { join } from 'node:path'
import type { TestContext } from 'node:test'
import { type Account, newAccount } from './account.ts'
import { type Host, type HostOptions, startHeadless } from './host.ts'
import { type Files, scratch, writeFiles } from './scratch.ts'

export interface TestSession extends Host {
  account: Account
  workspace: string
}

export interface SessionOptions extends Partial<HostOptions> {
  files?: Files
  /** The plugin's settings in the cordis patch. */
  config?: object
}

export async function openSession(
  test: TestContext,
  { files = {}, config, ...options }: SessionOptions = {},
): Promise<TestSession> {
  const account = options.account ?? newAccount()
  const workspace = writeFiles(options.workspace ?? join(scratch(), 'project'), files)
  const patch = config ? [...(options.patch ?? []), { id: 'safety-trash', config }] : options.patch
  const host = await startHeadless({ ...options, account, workspace, patch })
  test.after(host.kill)
  return { ...host, account, workspace }
}
