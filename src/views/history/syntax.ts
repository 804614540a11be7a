/** Finds the keywords, strings and comments in a page of a diff. The result is data, so content never becomes markup. */
import { basename } from 'node:path'
import { runInNewContext } from 'node:vm'
import bash from 'refractor/bash'
import { refractor } from 'refractor/core'
import cpp from 'refractor/cpp'
import csharp from 'refractor/csharp'
import css from 'refractor/css'
import docker from 'refractor/docker'
import go from 'refractor/go'
import ini from 'refractor/ini'
import java from 'refractor/java'
import json from 'refractor/json'
import kotlin from 'refractor/kotlin'
import markdown from 'refractor/markdown'
import php from 'refractor/php'
import powershell from 'refractor/powershell'
import python from 'refractor/python'
import ruby from 'refractor/ruby'
import rust from 'refractor/rust'
import sql from 'refractor/sql'
import swift from 'refractor/swift'
import toml from 'refractor/toml'
import tsx from 'refractor/tsx'
import yaml from 'refractor/yaml'
import { attempt } from '../../base/debug-log.ts'
import { sumOf } from '../../base/lists.ts'
import type { Colour, DiffLine, Span } from './types.ts'

/** For each colour, the names that the grammars give to what has it. `plain` is code inside a string. */
const TOKENS: Record<Colour | 'plain', string> = {
  keyword: 'keyword atrule important instruction directive title',
  string: 'string char regex attr-value template-string url code-snippet',
  comment: 'comment prolog doctype blockquote',
  constant: 'number boolean constant symbol variable null datetime',
  name: 'function class-name builtin decorator annotation macro',
  key: 'tag selector property key attr-name section table',
  plain: 'interpolation script',
}

const COLOURS = new Map(
  Object.entries(TOKENS).flatMap(([colour, names]) =>
    names.split(' ').map((name) => [name, colour as keyof typeof TOKENS] as const),
  ),
)

/** Each also registers the ones that it builds on, such as HTML, C, JavaScript and TypeScript. */
const GRAMMARS = [
  tsx,
  css,
  bash,
  cpp,
  csharp,
  docker,
  go,
  ini,
  java,
  json,
  kotlin,
  markdown,
  php,
  powershell,
  python,
  ruby,
  rust,
  sql,
  swift,
  toml,
  yaml,
]

/** The endings of file names that are not the name of their grammar. */
const ENDINGS = {
  jsx: ['mjs', 'cjs'],
  typescript: ['mts', 'cts'],
  markup: ['htm', 'vue', 'svelte', 'csproj', 'plist'],
  css: ['scss', 'less'],
  json: ['jsonc', 'json5', 'jsonl', 'ipynb'],
  bash: ['zsh', 'bashrc', 'zshrc', 'env'],
  cpp: ['h', 'hpp', 'cc', 'cxx'],
  ini: ['cfg', 'properties', 'editorconfig', 'gitconfig', 'npmrc'],
  markdown: ['mdx'],
  powershell: ['ps1', 'psm1'],
  python: ['pyi'],
  rust: ['rs'],
}

/** Longer lines are generated, and stay plain. */
const LONGEST_LINE = 1000
/** The grammars are regular expressions, which take minutes on some texts. A browser could not stop one, and Node can. */
const MOST_MS = 500
/** More than these in a page would be slow to draw. */
const MOST_SPANS = 12_000

/** The language of the file at `path`, if there are colours for it. The grammars are set up at the first call. */
function languageOf(path: string): string | undefined {
  for (const grammar of GRAMMARS) refractor.register(grammar)
  refractor.alias(ENDINGS)
  const name = basename(path).toLowerCase()
  const ending = name.includes('.') || name === 'dockerfile' ? name.split('.').at(-1) : undefined
  return refractor.listLanguages().find((language) => language === ending)
}

/** The parts of Prism, on which refractor is built, that its types leave out. They spare us a tree of HTML elements. */
interface Prism {
  tokenize(text: string, grammar: unknown): Tokens
}
type Tokens = string | Tokens[] | { type: string; alias?: string | string[]; content: Tokens }

function spansIn(tokens: Tokens, outer?: Colour): Span[] {
  if (typeof tokens === 'string') return [{ text: tokens, colour: outer }]
  if (Array.isArray(tokens)) return tokens.flatMap((each) => spansIn(each, outer))
  const { type, alias = [], content } = tokens
  const colour =
    [type, alias]
      .flat()
      .map((name) => COLOURS.get(name))
      .find(Boolean) ?? outer
  return spansIn(content, colour === 'plain' ? undefined : colour)
}

/** The spans of each of `lines`, which follow one another in their file. A line's spans add up to its text. */
function spansOf(lines: string[], language: string): Span[][] {
  const code = lines.map((line) => (line.length > LONGEST_LINE ? '' : line)).join('\n')
  // A hunk often starts inside the comment above a function.
  const opening = /^([ \t]*\*(?!\/).*\n)*[ \t]*\*\//.test(code) ? '/*' : ''
  const tokens = (refractor as unknown as Prism).tokenize(`${opening}\n${code}`, refractor.languages[language])
  const found: Span[][] = []
  for (const { text, colour } of spansIn(tokens)) {
    for (const [at, piece] of text.split('\n').entries()) {
      if (at > 0) found.push([])
      const line = found.at(-1)
      const last = line?.at(-1)
      if (last && last.colour === colour) last.text += piece
      else if (piece) line?.push({ text: piece, colour })
    }
  }
  return lines.map((text, at) => (text.length > LONGEST_LINE ? undefined : found[at]) ?? [{ text }])
}

/** Each version's side of each hunk is read as one text, so that a string or a comment can go over several lines. */
function spansByLine(lines: DiffLine[], language: string): Map<DiffLine, Span[] | undefined> {
  const found = new Map<DiffLine, Span[] | undefined>()
  for (const side of ['old', 'now'] as const) {
    const hunks: DiffLine[][] = [[]]
    for (const line of lines) {
      if (line.mark === '@') hunks.push([])
      else if (line[side] !== undefined) hunks.at(-1)?.push(line)
    }
    for (const hunk of hunks) {
      const texts = hunk.map(({ text }) => text)
      const spans = spansOf(texts, language)
      hunk.forEach((line, at) => found.set(line, spans[at]))
    }
  }
  return found
}

/** `lines` are a page of the diff of the file at `path`. It stays plain if colours would make it slow. */
export function withColours(lines: DiffLine[], path: string): DiffLine[] {
  const language = languageOf(path)
  if (language === undefined) return lines
  const find = (): Map<DiffLine, Span[] | undefined> => spansByLine(lines, language)
  const found = attempt<ReturnType<typeof find>>('colouring a diff', () =>
    runInNewContext('find()', { find }, { timeout: MOST_MS }),
  )
  if (!found || sumOf(lines, (line) => found.get(line)?.length ?? 0) > MOST_SPANS) return lines
  return lines.map((line) => ({ ...line, spans: found.get(line) }))
}
