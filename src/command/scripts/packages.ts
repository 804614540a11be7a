/** The scripts that package.json, composer.json and deno.json hold under a name. */
import { dirname, resolve } from 'node:path'
import { minimatch } from 'minimatch'
import { failureIn } from '../../base/errors.ts'
import { ancestors } from '../../base/paths.ts'
import { parseOptions } from '../options.ts'
import { asBashWord, isKnown, textsOf, type Word } from '../reading.ts'
import type { Start, Starter, Starting } from './starts.ts'

interface Package {
  file: string
  scripts: Map<string, string>
}

/** The nearest one at or above `folder`. A file that is no JSON has no scripts, as for the tool itself. */
export function packageAt(
  { files }: Pick<Starting, 'files'>,
  folder: string,
  name: string = 'package.json',
): Package | undefined {
  const found = isKnown(folder)
    ? [folder, ...ancestors(folder)]
        .values()
        .map((each) => files.find(each, name))
        .find(Boolean)
    : undefined
  if (!found) return undefined
  let written: Record<string, unknown> = {}
  void failureIn(() => {
    const { scripts, tasks } = JSON.parse(found.text)
    written = { ...(scripts ?? tasks) }
  })
  const lines = (value: unknown): string =>
    [value]
      .flat()
      .filter((line) => typeof line === 'string')
      .join('\n')
  return { file: found.file, scripts: new Map(Object.entries(written).map(([script, value]) => [script, lines(value)])) }
}

function startsIn(found: Package | undefined, names: string[], args: Word[] = []): Start[] {
  return names.flatMap((name): Start | [] => {
    const text = found?.scripts.get(name)
    if (!found || !text) return []
    return { file: found.file, name, language: 'bash', text: [text, ...args.map(asBashWord)].join(' '), cwd: dirname(found.file) }
  })
}

function withHooks(found: Package | undefined, name: string, args?: Word[]): Start[] {
  const own = startsIn(found, [name], args)
  return own.length > 0 ? [...startsIn(found, [`pre${name}`]), ...own, ...startsIn(found, [`post${name}`])] : []
}

export const INSTALL_SCRIPTS = ['preinstall', 'install', 'postinstall', 'prepare']
const NPM_SHORT: Record<string, string> = {
  t: 'test',
  tst: 'test',
  test: 'test',
  start: 'start',
  stop: 'stop',
  restart: 'restart',
}
const OPTIONS = 'folder|prefix|C|dir|cwd= package|w|workspace|filter|F= loglevel= reporter= ignore-scripts'

export const packageManager: Starter = (starting) => {
  const { name: tool, args, cwd } = starting
  const dashes = args.findIndex(({ text }) => text === '--')
  // Only npm takes options of its own after the script's name.
  const { options, operands } = parseOptions(
    tool === 'npm' && dashes >= 0 ? args.slice(0, dashes) : args,
    OPTIONS,
    tool !== 'npm',
  )
  const folder = (options.get('folder') ?? options.get('package'))?.text ?? '.'
  // A package that is chosen by its name could be any, and is surely not the one here.
  if (!isKnown(cwd + folder) || (options.has('package') && !starting.files.find(cwd, `${folder}/package.json`))) return []
  const found = packageAt(starting, resolve(cwd, folder))
  const [verb = tool === 'yarn' ? 'install' : '', ...rest] = textsOf(operands)
  if (/^(install|i|ci)$/.test(verb)) {
    return rest.some((text) => !text.startsWith('-')) || options.has('ignore-scripts') ? [] : startsIn(found, INSTALL_SCRIPTS)
  }
  const isRun = /^run(-script)?$/.test(verb)
  const name = isRun ? rest.find((text) => !text.startsWith('-')) : tool === 'npm' ? NPM_SHORT[verb] : verb
  if (name === undefined || (tool === 'bun' && !isRun && /^(test|build)$/.test(name))) return []
  const passed = dashes >= 0 ? args.slice(dashes + 1) : operands.slice(operands.findIndex(({ text }) => text === name) + 1)
  return withHooks(found, name, passed)
}

function matching(starting: Starting, patterns: string[]): Start[] {
  const found = packageAt(starting, starting.cwd)
  const asPath = (name: string): string => name.replaceAll(':', '/')
  const names = patterns.flatMap((pattern) =>
    [...(found?.scripts.keys() ?? [])].filter((name) => minimatch(asPath(name), asPath(pattern))),
  )
  return names.flatMap((name) => withHooks(found, name))
}

export const runAll: Starter = (starting) =>
  matching(
    starting,
    textsOf(starting.args).flatMap((text) => (text.startsWith('-') ? [] : text.replace(/ .*/s, ''))),
  )

export const concurrently: Starter = (starting) =>
  textsOf(parseOptions(starting.args, 'n|names= c|prefix-colors= p|prefix= s|success= m|max-processes=').operands).flatMap(
    (text): Start[] => {
      const script = /^(?:npm|pnpm|yarn|bun):(\S+)/.exec(text)?.[1]
      return script ? matching(starting, [script]) : [{ file: starting.file, language: 'bash', text, cwd: starting.cwd }]
    },
  )

export const composer: Starter = (starting) => {
  const [verb = '', next = ''] = textsOf(parseOptions(starting.args, 'd|working-dir=').operands)
  const starts = startsIn(packageAt(starting, starting.cwd, 'composer.json'), [/^run(-script)?$/.test(verb) ? next : verb])
  // A line that starts with "@" names a program, or else another script.
  return starts.map((start) => ({
    ...start,
    text: start.text.replace(/^@(?=(php|composer) )/gm, '').replace(/^@/gm, 'composer run '),
  }))
}

export const denoTask: Starter = (starting) => {
  const [verb, name = ''] = textsOf(parseOptions(starting.args, '').operands)
  return verb === 'task'
    ? startsIn(packageAt(starting, starting.cwd, 'deno.json') ?? packageAt(starting, starting.cwd), [name])
    : []
}
