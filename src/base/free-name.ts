/** The name for something that comes back beside what has its own name. */
import { basename, dirname, extname, join } from 'node:path'
import { inspect, type Kind } from './files.ts'
import { toBytes } from './names.ts'

/** Short enough to leave room for SQLite's `-journal`. */
const LONGEST_NAME = 247

/** `name (restored-1).ext` beside `path`. */
export function alternativeName(path: string, kind: Kind, attempt: number): string {
  const extension = kind === 'folder' || extname(path).length > 16 ? '' : extname(path)
  const ending = ` (restored-${attempt})${extension}`
  const stem = [...basename(path, extension)]
  while (toBytes(stem.join('') + ending).length > LONGEST_NAME) stem.pop()
  return join(dirname(path), stem.join('') + ending)
}

export function freeName(path: string, kind: Kind, isTaken: (name: string) => unknown = inspect): string {
  let name = path
  for (let attempt = 1; isTaken(name); attempt++) name = alternativeName(path, kind, attempt)
  return name
}
