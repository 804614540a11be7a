/** What Linux has mounted, as far as it decides whether a watch tells of every change. */
import { readFileSync, statfsSync } from 'node:fs'
import { unless } from '../base/errors.ts'
import { ABSENT } from '../base/files.ts'
import { fromBytes, raw } from '../base/names.ts'

/** Only this kernel writes to these, and their timestamps are fine. Another machine's changes to a share raise no event. */
const WATCHABLE = new Set(
  Object.values({
    ext4: 0xef53,
    xfs: 0x5846_5342,
    btrfs: 0x9123_683e,
    zfs: 0x2fc1_2fc1,
    f2fs: 0xf2f5_2010,
    bcachefs: 0xca45_1a4e,
    tmpfs: 0x0102_1994,
    overlay: 0x794c_7630,
  }),
)

const readTable = (): string => unless([...ABSENT, 'EACCES'], () => readFileSync('/proc/self/mountinfo', 'latin1')) ?? ''

/** The mounts at one moment. */
export class Mounts {
  /** A file that is mounted by itself, as into a container, changes through its other name with no event. */
  readonly points: string[]
  readonly #table = readTable()
  readonly #isWatchable = new Map<number, boolean>()

  constructor() {
    this.points = this.#table.split('\n').flatMap((line) => {
      const point = line.split(' ')[4]?.replace(/\\(\d{3})/g, (_, octal) => String.fromCharCode(parseInt(octal, 8)))
      return point ? fromBytes(Buffer.from(point, 'latin1')) : []
    })
  }

  get isCurrent(): boolean {
    return this.#table === readTable()
  }

  /** `device` is that of `folder`. */
  isWatchable(folder: string, device: number): boolean {
    const known = this.#isWatchable.get(device)
    if (known !== undefined) return known
    const type = unless([...ABSENT, 'EACCES'], () => statfsSync(raw(folder)).type)
    if (type === undefined) return false
    const isWatchable = this.#table !== '' && WATCHABLE.has(type)
    this.#isWatchable.set(device, isWatchable)
    return isWatchable
  }
}
