/** Gives each plain copy of a call its own place under `files/<n>/`, as near to its real path as can be. */
import nodePath, { type PlatformPath } from 'node:path'
import { ancestors, isWithin } from '../../base/paths.ts'

const OUTSIDE = '_outside'
/** With the session folder before it, a longer one could pass the system's limit for a path. */
const LONGEST_SLOT = 600

export class Slots {
  readonly #workspace: string
  readonly #flavor: PlatformPath
  readonly #taken = new Set<string>()
  readonly #above = new Set<string>()

  constructor(workspace: string, flavor: PlatformPath = nodePath) {
    this.#workspace = workspace
    this.#flavor = flavor
  }

  /** A slot for `path` that neither holds nor lies in another. It uses "/" on every platform. */
  take(path: string): string {
    const whole = this.#naturalSlot(path)
    const natural = Buffer.byteLength(whole) > LONGEST_SLOT ? `_long/${this.#flavor.basename(path)}` : whole
    for (let version = 1; ; version++) {
      const slot = version === 1 ? natural : `_${version}/${natural}`
      // Folded, because the trash may be on a filesystem that ignores case although the workspace is not.
      const key = slot.toLowerCase()
      const above = [...ancestors(key, nodePath.posix)]
      if (this.#taken.has(key) || this.#above.has(key) || above.some((folder) => this.#taken.has(folder))) continue
      this.#taken.add(key)
      for (const folder of above) this.#above.add(folder)
      return slot
    }
  }

  #naturalSlot(path: string): string {
    const flavor = this.#flavor
    const inside = isWithin(this.#workspace, path, flavor) && flavor.relative(this.#workspace, path)
    if (inside) return inside.replaceAll(flavor.sep, '/')
    const { root } = flavor.parse(path)
    const volume = root.split(/[/\\:?]/)
    return [OUTSIDE, ...volume, ...path.slice(root.length).split(flavor.sep)].filter(Boolean).join('/')
  }
}
