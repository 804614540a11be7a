/** Short names for files, for a line that has no room for their paths. */
import { sep } from 'node:path'

/** Each path's last name. Where two share that, each also gets the nearest folder that tells it from the others. */
export function shortNames(paths: string[]): string[] {
  const all = paths.map((path) => path.split(sep).toReversed())
  return all.map((own) => {
    const [name = ''] = own
    const namesakes = all.filter((other) => other[0] === name && other.join(sep) !== own.join(sep))
    const depth = Math.max(0, ...namesakes.map((other) => own.findIndex((part, at) => part !== other[at])))
    if (depth === 0) return name
    const shown = own
      .slice(0, depth + 1)
      .map((part, at) => (at === 0 || namesakes.some((other) => other[at] !== part) ? part : '…'))
    return shown
      .filter((part, at) => part !== '…' || shown[at - 1] !== '…')
      .toReversed()
      .join(sep)
  })
}
