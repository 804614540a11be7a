/** Other filesystems, and small ones. */
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import type { TestContext } from 'node:test'
import { scratch } from './scratch.ts'
import { runBashSync } from './shell.ts'

/** Settings that put the trash on another filesystem. */
export const trashElsewhere = (): object => ({ location: 'custom', folder: scratch('/dev/shm') })

/**
 * Mounts a small empty filesystem at `folder` for one test. Without the right to mount, it skips the test. Mount it over
 * both the store and the workspace, or set a location: with only the store on it, the trash goes to the top of the real disk.
 */
export function mountSmallDisk(test: TestContext, folder: string, megabytes: number): boolean {
  mkdirSync(folder, { recursive: true })
  if (
    process.platform !== 'linux' ||
    spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${megabytes}m`, 'test', folder]).status !== 0
  ) {
    test.skip('mounting a tmpfs needs root on Linux')
    return false
  }
  test.after(() => void execFileSync('umount', ['--lazy', folder]))
  return true
}

/** What `folder` takes on the disk. */
export function megabytesIn(folder: string): number {
  return parseInt(runBashSync('du -sk', folder, folder).stdout) / 1024
}
