/** A search among paths that are in no table. It follows the rules of the trash's own, which runs in SQL. */
import { sep } from 'node:path'
import { Minimatch } from 'minimatch'

const ONLY_WILDCARDS = { dot: true, nobrace: true, noext: true, nonegate: true, nocomment: true }

const folded = (text: string): string => text.toLowerCase().normalize().replaceAll(sep, '/')

/** Matches a part of a path, in any letter case and Unicode form. With `*` or `?` it also matches the path's whole last names. */
export function searchFor(query: string): (path: string) => boolean {
  const needle = folded(query.trim()).replace(/^\.\/|(?<=.)\/$/g, '')
  const pattern = /[*?]/.test(needle) && new Minimatch(`**/${needle.replace(/[[\]\\]/g, '\\$&')}`, ONLY_WILDCARDS)
  return (path) => folded(path).includes(needle) || (pattern && pattern.match(folded(path)))
}
