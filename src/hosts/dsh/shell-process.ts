/** DSH does not say where a persistent shell is, or whether it is still at work. Linux does. */
import { readFileSync, readlinkSync } from 'node:fs'

export interface ShellProcess {
  cwd: string
  /** DSH ends a call early when its program seems to wait for input, as `npm install` does. */
  isBusy: boolean
}

const childrenOf = (pid: number): number[] =>
  readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean).map(Number)

/** `pid` is the shell, or a sandbox around it. Undefined on other systems, or if it has gone. */
export function shellProcessAt(pid: number): ShellProcess | undefined {
  try {
    const [, name, fields = ''] = /\((.*)\) (.*)/s.exec(readFileSync(`/proc/${pid}/stat`, 'utf8')) ?? []
    if (name !== 'bash' && name !== 'pwsh') return childrenOf(pid).map(shellProcessAt).find(Boolean)
    const [, , group, , , foreground] = fields.split(' ')
    return {
      cwd: readlinkSync(`/proc/${pid}/cwd`),
      isBusy: foreground === '-1' ? childrenOf(pid).length > 0 : foreground !== group,
    }
  } catch {
    return undefined
  }
}
