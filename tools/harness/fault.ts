/**
 * Preloaded into a process to inject one fault: `FAULT=<kill or an errno>,<fs/promises call or *>,<n>,<part of a path>`.
 * It strikes just before the nth such call.
 */
import fs from 'node:fs/promises'
import { syncBuiltinESMExports } from 'node:module'

const CHANGES = ['rename', 'link', 'unlink', 'mkdir', 'rmdir', 'rm', 'writeFile', 'copyFile', 'symlink', 'chmod', 'utimes', 'open']

const [fault, call, nth, part = ''] = (process.env.FAULT ?? '').split(',')
const calls = fs as unknown as Record<string, (...args: unknown[]) => Promise<unknown>>
let count = 0

for (const name of CHANGES.filter((each) => call === '*' || each === call)) {
  const real = calls[name]!
  calls[name] = async (...args) => {
    const counts = args.slice(0, 2).some((arg) => String(arg).includes(part)) && !(name === 'open' && args[1] === 'r')
    if (!counts || ++count !== Number(nth)) return real(...args)
    if (fault === 'kill') process.kill(process.pid, 'SIGKILL')
    Object.assign(globalThis, { faultStruck: true })
    throw Object.assign(new Error(`injected ${fault}`), { code: fault })
  }
}
syncBuiltinESMExports()
