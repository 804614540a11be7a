/** A real terminal of 80 columns, through a tmux server of the test's own. */
import { execFileSync, spawnSync } from 'node:child_process'
import { join } from 'node:path'
import type { TestContext } from 'node:test'
import { eventually } from './eventually.ts'
import { scratch } from './scratch.ts'

export const HAS_TERMINAL = { skip: spawnSync('tmux', ['-V']).status !== 0 && 'it needs tmux' }

export interface Terminal {
  /** What is on the screen. */
  screen(): string
  /** Waits until the screen has this. */
  shows(expected: RegExp): Promise<void>
  /** By tmux's names, such as Enter, Down and C-c. */
  press(...keys: string[]): void
  type(text: string): void
}

/** Starts `command`, and ends it with the test. */
export function openTerminal(
  test: TestContext,
  command: string[],
  { cwd, env, rows = 24 }: { cwd: string; env: NodeJS.ProcessEnv; rows?: number },
): Terminal {
  const socket = join(scratch(), 'tmux')
  const options = { cwd, env: { ...env, TMUX: undefined, LANG: 'C.UTF-8' }, encoding: 'utf8' } as const
  const tmux = (...args: string[]): string => execFileSync('tmux', ['-S', socket, '-f', '/dev/null', ...args], options)
  tmux('new-session', '-d', '-x', '80', '-y', String(rows), '--', ...command)
  test.after(() => void spawnSync('tmux', ['-S', socket, 'kill-server']))
  const screen = (): string => tmux('capture-pane', '-p').trimEnd()
  return {
    screen,
    shows: (expected) => eventually(screen, expected),
    press: (...keys) => void tmux('send-keys', ...keys),
    type: (text) => void tmux('send-keys', '-l', '--', text),
  }
}
