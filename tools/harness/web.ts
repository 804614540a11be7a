/** The real `dsh web`, with a workspace already added. */
import { setTimeout as sleep } from 'node:timers/promises'
import { type Host, type HostOptions, spawnHost } from './host.ts'

export interface WebHost extends Host {
  url: string
}

export async function post(url: string, path: string, payload: unknown, headers: Record<string, string> = {}): Promise<Response> {
  const body = JSON.stringify({
    type: 'client-request',
    rpcId: crypto.randomUUID(),
    method: path.split('/').slice(2).join('/'),
    payload,
  })
  return fetch(new URL(path, url), { method: 'POST', headers: { 'content-type': 'application/json', ...headers }, body })
}

export async function startWeb(options: HostOptions): Promise<WebHost> {
  const host = await spawnHost('web', ['--host', '127.0.0.1', '--port', '0', '--no-open'], options)
  for (; host.process.exitCode === null; await sleep(50)) {
    const url = /http:\/\/127\.0\.0\.1:\d+/.exec(host.output())?.[0]
    if (url && (await post(url, '/api/workspace.create', { path: options.workspace })).ok) return { ...host, url }
  }
  throw new Error(`DSH has exited:\n${host.output()}`)
}
