/** Carries the browser API on loopback. It serves one page and one script. Kept files travel only as data inside JSON. */
import { randomBytes, timingSafeEqual } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { hasCode, TrashError } from '../base/errors.ts'
import { CLI_SESSION } from '../calls/caller.ts'
import { ENDPOINT, type PageData, type Reply } from './api.ts'

type Api = (payload: unknown, signal: AbortSignal) => Promise<Reply>

/** The page of one workspace, and what answers it. */
export interface Site extends Omit<PageData, 'session'> {
  api: Api
}

/** A selection of 100,000 entries fits. */
const LARGEST_REQUEST = 32 << 20

const HEADERS = {
  'content-security-policy':
    "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'unsafe-inline'; img-src data: blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
  'cross-origin-resource-policy': 'same-origin',
  // The address holds the token. With "no-referrer" a browser would leave out the Origin too.
  'referrer-policy': 'same-origin',
  'cache-control': 'no-store',
}

const pageFor = (data: PageData): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>safety-trash</title>
<body>
<div id="root" data-page="${encodeURIComponent(JSON.stringify(data))}"></div>
<script src="page.js"></script>
`

function send(response: ServerResponse, status: number, body: string | Buffer = '', type: string = 'text/plain'): void {
  response.writeHead(status, { ...HEADERS, 'content-type': `${type}; charset=utf-8` }).end(body)
}

/** The Host keeps out a name that was made to point here, and the Origin keeps out other pages. */
function isOwnPage({ headers: { host = '', origin }, socket }: IncomingMessage): boolean {
  const hosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`).host)
  return hosts.includes(host) && (origin === undefined || origin === `http://${host}`)
}

async function answer(api: Api, request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (!(Number(request.headers['content-length']) <= LARGEST_REQUEST)) return send(response, 413, 'The request is too large.')
  const gone = new AbortController()
  response.on('close', () => gone.abort())
  send(response, 200, JSON.stringify(await api(await json(request), gone.signal)), 'application/json')
}

/**
 * Listens until `signal` is aborted. Returns the first page's address, which holds the token. The page of another
 * workspace lies under its id, as `w3/`.
 */
export async function serve(
  siteOf: (id: string | undefined) => Site | undefined,
  { port, signal }: { port: number; signal: AbortSignal },
): Promise<string> {
  const base = Buffer.from(`/${randomBytes(24).toString('base64url')}/`)
  const script = readFileSync(new URL('page.js', import.meta.url))
  const server = createServer((request, response) => {
    const { url = '' } = request
    const start = Buffer.from(url).subarray(0, base.length)
    const hasToken = start.length === base.length && timingSafeEqual(start, base)
    if (!hasToken || !isOwnPage(request)) return send(response, 403, 'Open the address that safety-trash ui printed.')
    const [, id, path] = /^(?:(w\d+)\/)?(.*)$/s.exec(url.slice(base.length)) ?? []
    const site = siteOf(id)
    if (!site) return send(response, 404)
    const { api, ...page } = site
    const route = `${request.method} ${path}`
    if (route === 'GET ') send(response, 200, pageFor({ ...page, session: CLI_SESSION }), 'text/html')
    else if (route === 'GET page.js') send(response, 200, script, 'text/javascript')
    else if (route === `POST ${ENDPOINT}`) {
      answer(api, request, response).catch(() => send(response, 400, 'The request is not JSON.'))
    } else send(response, 404)
  })
  await once(server.listen({ port, host: '127.0.0.1', signal }), 'listening').catch((error) => {
    throw hasCode(error, 'EADDRINUSE') ? new TrashError('port-taken', { port }) : error
  })
  signal.addEventListener('abort', () => server.closeAllConnections())
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`
}
