/** The cmdlets that destroy files or name them, and those that only read. To teach the plugin one, add a row. */
import { findOption, type OptionSpec, tableOf } from '../options.ts'
import {
  type Depth,
  type Effect,
  escapeGlob,
  isKnown,
  type Rest,
  SOME,
  somethingBeside,
  type Target,
  UNKNOWN,
  type Word,
} from '../reading.ts'
import type { Wildcards } from '../windows-paths.ts'

/** One call of a cmdlet, and what a row can say about it. */
interface CmdletCall {
  args: Argument[]
  /** What comes down the pipeline. */
  input: Word[] | undefined
  targets(words: Word[], wildcards: Wildcards): Target[]
  does(rest: Rest): void
  add(effect: Omit<Effect, 'source'>): void
  /** It changes these and destroys nothing. */
  addWrite(targets: Target[], depth: Depth): void
  enter(folder: Word | undefined, wildcards: Wildcards): void
  runLater(text: string): void
}

/** Returns what goes down the pipeline, if that is known. */
type Cmdlet = (call: CmdletCall) => Word[] | undefined | void

const PATHS = 'path@ literalpath|pspath|lp='
const FILE_PATH = 'path|filepath@ literalpath|pspath|lp='
const FILTERS = 'filter= include= exclude='
const CHANGES = 'force whatif|wi confirm|cf passthru credential='

function pathsOf(call: CmdletCall, bound: Bound, fallback: Word[] = []): Target[] {
  const path = bound.get('path')
  const literal = bound.get('literalpath')
  if (path || literal) return [...call.targets(path ?? [], 'pwsh'), ...call.targets(literal ?? [], 'none')]
  return call.targets(call.input ?? fallback, 'pwsh')
}

const isFiltered = (bound: Bound): boolean => ['filter', 'include', 'exclude'].some((name) => bound.get(name))

function removeItem(call: CmdletCall): void {
  const bound = new Bound(call.args, `${PATHS} ${FILTERS} ${CHANGES} recurse stream=`)
  if (bound.is('whatif') || bound.get('stream')) return call.does('reads')
  const targets = pathsOf(call, bound)
  // Without -Recurse it asks about a full folder, and where nobody answers it fails.
  const depth = bound.mayBe('recurse') || bound.isDoubtful ? 'tree' : 'empty'
  if (isFiltered(bound)) {
    const only = (bound.get('include') ?? bound.get('filter'))?.map(({ text }) => text)
    call.add({
      kind: 'delete',
      targets: targets.map((target) => (target.glob ? { text: somethingBeside(target) } : target)),
      depth: 'some',
      only: only?.every(isKnown) ? only : undefined,
    })
    return call.add({ kind: 'delete', targets: bound.get('exclude') && !only ? targets : [], depth })
  }
  const isPlain =
    targets.length > 0 &&
    targets.every(({ text }) => isKnown(text)) &&
    !call.input &&
    !bound.isDoubtful &&
    !['whatif', 'confirm', 'verbose', 'debug'].some((name) => bound.mayBe(name))
  // Without -Force it refuses a hidden or read-only file. It would delete that file's stand-in, so the original must stay.
  const plain = {
    ignoresMissing: false,
    unsure: bound.mayBe('recurse') && !bound.is('recurse'),
    needsOriginal: !bound.is('force'),
  }
  call.add({ kind: 'delete', targets, depth, plain: isPlain ? plain : undefined })
}

const unlessAppending = (bound: Bound): boolean => !bound.is('append')

/** A cmdlet that writes over its paths if `when` holds, and otherwise only adds. */
function writes(spec: OptionSpec, when: (bound: Bound) => boolean = () => true, wildcards: Wildcards = 'pwsh'): Cmdlet {
  return (call) => {
    const bound = new Bound(call.args, `${spec} ${CHANGES} encoding= nonewline`)
    if (bound.is('whatif')) return call.does('reads')
    const name = bound.get('name')?.[0]?.text
    const paths = (bound.get('path') ?? (name ? [{ text: '.' }] : [])).map((word) =>
      name ? { text: `${word.text}/${name}` } : word,
    )
    const targets = [...call.targets(paths, wildcards), ...call.targets(bound.get('literalpath') ?? [], 'none')]
    if (!when(bound) && !bound.isDoubtful) return call.addWrite(targets, 'file')
    return call.add({ kind: 'overwrite', targets, depth: 'file' })
  }
}

function transfer(call: CmdletCall, { moves }: { moves: boolean }): void {
  const bound = new Bound(call.args, `${PATHS} destination@ ${FILTERS} ${CHANGES} recurse container`)
  if (bound.is('whatif')) return call.does('reads')
  const [into] = call.targets(bound.get('destination') ?? [{ text: '.' }], 'none')
  call.add({ kind: 'overwrite', targets: into ? pathsOf(call, bound) : [], depth: 'tree', into })
  if (moves) call.addWrite(pathsOf(call, bound), 'tree')
}

function getChildItem(call: CmdletCall): Word[] {
  call.does('reads')
  const bound = new Bound(
    call.args,
    `${PATHS} filter@ include= exclude= recurse|s depth= force name file|af directory|ad hidden|ah|h attributes=`,
  )
  return pathsOf(call, bound, [{ text: '.' }]).flatMap((target): Word[] => {
    if (target.glob) return isFiltered(bound) || bound.mayBe('recurse') ? [{ text: somethingBeside(target) }] : [target]
    const folder = target.text.replace(/\/$/, '')
    // An unknown path keeps its hole in the second word, so that the case in which it is empty is judged too.
    if (isFiltered(bound) || !isKnown(folder)) {
      return [{ text: `${folder}/${SOME}` }, ...(isKnown(folder) ? [] : [{ text: `${folder}/*` }])]
    }
    return [
      { text: `${folder}/*`, glob: `${escapeGlob(folder)}/*` },
      ...(bound.mayBe('recurse') ? [{ text: `${folder}/${SOME}` }] : []),
    ]
  })
}

function getItem(call: CmdletCall): Word[] {
  call.does('reads')
  return pathsOf(call, new Bound(call.args, `${PATHS} ${FILTERS} force relative`)).map(({ text, glob }) => ({
    text,
    glob: glob ?? (isKnown(text) ? escapeGlob(text) : undefined),
  }))
}

/** Passes on some of what it is given. */
function narrows(call: CmdletCall): Word[] | undefined {
  call.does('reads')
  return call.input?.map((word) => (word.glob && /(?<!\\)[*?[]/.test(word.glob) ? { text: somethingBeside(word) } : word))
}

function setLocation(call: CmdletCall): void {
  const bound = new Bound(call.args, `${PATHS} passthru stackname=`)
  call.enter((bound.get('literalpath') ?? bound.get('path') ?? [{ text: '~' }])[0], bound.get('literalpath') ? 'none' : 'pwsh')
}

function joinPath(call: CmdletCall): Word[] | undefined {
  const bound = new Bound(call.args, 'path@ childpath@ additionalchildpath@ resolve')
  const child = [...(bound.get('childpath') ?? []), ...(bound.get('additionalchildpath') ?? [])].map(({ text }) => text).join('/')
  // Join-Path fails if its first part is empty, so a result never starts with an empty hole.
  return bound.isDoubtful
    ? undefined
    : bound.get('path')?.map(({ text }) => ({ text: `${text.replace(UNKNOWN, SOME)}/${child}` }))
}

const READS =
  'get-content get-location get-date get-command get-process get-filehash get-member get-itemproperty get-help test-path split-path select-string measure-object group-object compare-object format-table format-list format-wide out-string out-null out-host convertto-json convertfrom-json convertto-csv import-csv start-sleep'

export const CMDLETS = new Map<string, Cmdlet>(
  Object.entries({
    'remove-item': removeItem,
    'set-content': writes(`${PATHS} value@ ${FILTERS} asbytestream stream=`),
    'clear-content': writes(`${PATHS} ${FILTERS} stream=`),
    'add-content': writes(`${PATHS} value@`, () => false),
    'out-file': writes(`${FILE_PATH} append noclobber width= inputobject=`, unlessAppending),
    'tee-object': writes(`${FILE_PATH} append variable= inputobject=`, unlessAppending),
    'export-csv': writes(`${PATHS} append noclobber notypeinformation|nti delimiter= inputobject=`, unlessAppending),
    'new-item': writes('path@ name= itemtype|type= value|target=', (bound) => bound.mayBe('force'), 'none'),
    'copy-item': (call) => transfer(call, { moves: false }),
    'move-item': (call) => transfer(call, { moves: true }),
    'get-childitem': getChildItem,
    'get-item': getItem,
    'resolve-path': getItem,
    'where-object': narrows,
    'select-object': narrows,
    'sort-object': narrows,
    'set-location': setLocation,
    'push-location': setLocation,
    'pop-location': (call) => call.enter({ text: SOME }, 'none'),
    'join-path': joinPath,
    'write-output': ({ args }) => args.flatMap(({ value }) => value ?? []),
    'write-host': () => [],
    'invoke-expression'(call) {
      call.does('anything')
      for (const { text } of new Bound(call.args, 'command@').get('command') ?? call.input ?? []) call.runLater(text)
    },
    ...Object.fromEntries(READS.split(' ').map((name) => [name, (call: CmdletCall) => call.does('reads')])),
  } satisfies Record<string, Cmdlet>),
)

const byAlias = (table: Record<string, string>): Map<string, string> =>
  new Map(Object.entries(table).flatMap(([name, aliases]) => aliases.split(' ').map((alias) => [alias, name])))

const ALIASES = byAlias({
  'remove-item': 'ri del erase rd',
  'clear-content': 'clc',
  'new-item': 'ni md',
  'copy-item': 'copy cpi',
  'move-item': 'move mi',
  'get-childitem': 'gci dir',
  'get-item': 'gi',
  'get-content': 'gc type',
  'get-location': 'gl pwd',
  'set-location': 'cd chdir sl',
  'push-location': 'pushd',
  'pop-location': 'popd',
  'where-object': '? where',
  'foreach-object': '% foreach',
  'select-object': 'select',
  'select-string': 'sls',
  'measure-object': 'measure',
  'format-table': 'ft',
  'format-list': 'fl',
  'write-output': 'echo',
  'invoke-expression': 'iex',
  'invoke-webrequest': 'iwr',
  'invoke-restmethod': 'irm',
})

/** Elsewhere these names are the system's own programs. */
const WINDOWS_ALIASES = byAlias({
  'remove-item': 'rm rmdir',
  'copy-item': 'cp',
  'move-item': 'mv',
  'get-childitem': 'ls',
  'get-content': 'cat',
  'add-content': 'ac',
  'sort-object': 'sort',
  'tee-object': 'tee',
  'new-item': 'mkdir',
})

/** The cmdlet that `written` stands for, in lower case, or else `written` in lower case. */
export function cmdletName(written: string, isWindows: boolean): string {
  const name = written.toLowerCase().replace(/^microsoft\.powershell\.\w+\\/, '')
  return ALIASES.get(name) ?? (isWindows ? WINDOWS_ALIASES.get(name) : undefined) ?? name
}

/** A parameter as it was written, a value, or both as in `-Force:$false`. */
export type Argument = { name: string; value?: Word[] } | { name?: undefined; value: Word[] }

const COMMON =
  'verbose|vb debug|db erroraction|ea= warningaction|wa= informationaction|infa= progressaction|proga= errorvariable|ev= warningvariable|wv= informationvariable|iv= outvariable|ov= outbuffer|ob= pipelinevariable|pv='

/** The values of one call's parameters by their full names, which PowerShell lets be cut short or given by position. */
class Bound {
  /** Something could not be bound, so PowerShell is likely to reject the call. */
  isDoubtful = false
  readonly #values = new Map<string, Word[]>()

  constructor(args: Argument[], spec: OptionSpec) {
    const own = tableOf(spec)
    const loose: Word[][] = []
    const rest = args.values()
    for (const { name, value } of rest) {
      if (name === undefined) {
        loose.push(value)
        continue
      }
      const parameter = findOption(own, name.toLowerCase()) ?? findOption(tableOf(COMMON), name.toLowerCase())
      if (!parameter || this.#values.has(parameter.name)) this.isDoubtful = true
      if (parameter) {
        this.#values.set(parameter.name, value ?? (parameter.takesValue ? (rest.next().value?.value ?? []) : [{ text: 'True' }]))
      }
    }
    const isGiven = (name: string): boolean => this.#values.has(name) || (name === 'path' && this.#values.has('literalpath'))
    const open = [...new Set(own.values())].filter(({ name, isPositional }) => isPositional && !isGiven(name))
    for (const [at, value] of loose.entries()) {
      // Too many values should make the call fail. In case they do not, they are added to the first open parameter.
      const name = (open[at] ?? open[0])?.name ?? 'path'
      this.isDoubtful ||= at >= open.length
      this.#values.set(name, [...(this.#values.get(name) ?? []), ...value])
    }
  }

  get(name: string): Word[] | undefined {
    return this.#values.get(name)
  }

  /** A switch that may be on. */
  mayBe(name: string): boolean {
    return !['False', '0', ''].includes(this.#values.get(name)?.[0]?.text ?? '')
  }

  /** A switch that is surely on. */
  is(name: string): boolean {
    return this.#values.get(name)?.[0]?.text === 'True'
  }
}
