/** What Linux has mounted, as far as it decides whether a watch tells of every change. */
import { readFileSync, statfsSync } from 'node:fs'
import { unless } from '../base/errors.ts'
import { ABSENT } from '../base/files.ts'
import { fromBytes, raw } from '../base/names.ts'
import { isWithin } from '../base/paths.ts'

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

function pointsIn(lines: Iterable<string>): string[] {
  return [...lines].flatMap((line) => {
    const point = line.split(' ')[4]?.replace(/\\(\d{3})/g, (_, octal) => String.fromCharCode(parseInt(octal, 8)))
    return point ? fromBytes(Buffer.from(point, 'latin1')) : []
  })
}

/** The mounts at one moment. */
export class Mounts {
  /** A file that is mounted by itself, as into a container, changes through its other name with no event. */
  readonly points: string[]
  readonly #table = readTable()
  readonly #isWatchable = new Map<number, boolean>()

  constructor() {
    this.points = pointsIn(this.#table.split('\n'))
  }

  get isCurrent(): boolean {
    return this.#table === readTable()
  }

  /** Whether the same is mounted in and above `tops`. Containers and snaps mount things elsewhere all day. */
  isSameAround(tops: string[], other: Mounts): boolean {
    if (other === this) return true
    const different = new Set(this.#table.split('\n')).symmetricDifference(new Set(other.#table.split('\n')))
    return !pointsIn(different).some((point) => tops.some((top) => isWithin(top, point) || isWithin(point, top)))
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
