/**
 * Preloaded into a process to inject one fault: `FAULT=<kill or an errno>,<file call or *>,<n>,<part of a path>`.
 * It strikes just before the nth such call.
 */
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'

const CHANGES = [
  'rename',
  'link',
  'unlink',
  'mkdir',
  'rmdir',
  'write',
  'ftruncate',
  'writeFile',
  'copyFile',
  'symlink',
  'rm',
  'chmod',
  'utimes',
]

const [fault, call, nth, part = ''] = (process.env.FAULT ?? '').split(',')
let count = 0

function sabotage(module: object, name: string, fail: (error: Error) => unknown): void {
  const calls = module as Record<string, (...args: unknown[]) => unknown>
  const real = calls[name]
  if (!real) return
  calls[name] = (...args) => {
    const counts =
      args[0] !== 1 && args[0] !== 2 && args.slice(0, 2).some((arg) => String(arg).replaceAll('\\', '/').includes(part))
    if (!counts || ++count !== Number(nth)) return real(...args)
    if (fault === 'kill') process.kill(process.pid, 'SIGKILL')
    Object.assign(globalThis, { faultStruck: true })
    return fail(Object.assign(new Error(`injected ${fault}`), { code: fault }))
  }
}

for (const name of CHANGES.filter((each) => call === '*' || each === call)) {
  sabotage(fs.promises, name, (error) => Promise.reject(error))
  sabotage(fs, `${name}Sync`, (error) => {
    throw error
  })
}
syncBuiltinESMExports()
