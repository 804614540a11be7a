/** Runners such as `npx` and `uv run`, which start a program on this machine, from a package or in a project's environment. */
import { type OptionSpec, parseOptions } from '../options.ts'
import { SOME, targetOf, textsOf, type Word } from '../reading.ts'
import type { Program, Run } from './index.ts'

interface Runner {
  /** The subcommands that start a program, if it has others. */
  verbs?: string[]
  /**
   * Its options that take a value, and four with a meaning: `chdir` is the folder that the program starts in, `packages`
   * chooses other packages of a monorepo, `script` is shell text, and `module` makes the program a module of Python's.
   */
  options?: OptionSpec
  /** It also takes the name of a dependency's program as its subcommand, or after `run`. */
  takesProgram?: boolean
}

const NPM = 'p|package= script|c|call= packages|w|workspace= prefix= registry= cache= loglevel='
const BUN = 'p|package= chdir|cwd= packages|F|filter='
const PNPM = 'package= chdir|C|dir= packages|F|filter= reporter= allow-build='
const UV =
  'chdir|directory= module|m project= package= from= w|with= with-editable= with-requirements= p|python= extra= group= only-group= no-group= env-file= index= index-url='
const RUN = ['run']
const EXEC = ['exec']
const CONDA = { verbs: RUN, options: 'n|name= p|prefix= chdir|cwd=' }

const RUNNERS = new Map<string, Runner>(
  Object.entries({
    npx: { options: NPM },
    npm: { verbs: ['exec', 'x'], options: NPM },
    pnpx: { options: PNPM },
    pnpm: { verbs: ['exec', 'dlx'], options: PNPM, takesProgram: true },
    yarn: { verbs: ['exec', 'dlx'], options: 'p|package= chdir|cwd=', takesProgram: true },
    bunx: { options: BUN },
    bun: { verbs: ['x', 'exec'], options: BUN, takesProgram: true },
    uvx: { options: UV },
    uv: { verbs: ['run', 'tool run'], options: UV },
    poetry: { verbs: RUN, options: 'chdir|C|directory= P|project=' },
    pipenv: { verbs: RUN },
    pipx: { verbs: RUN, options: 'spec= python=' },
    pdm: { verbs: RUN, options: 'p|project= venv=' },
    hatch: { verbs: RUN, options: 'e|env=' },
    rye: { verbs: RUN },
    pixi: { verbs: RUN, options: 'e|environment= manifest-path=' },
    conda: CONDA,
    mamba: CONDA,
    micromamba: CONDA,
    bundle: { verbs: EXEC },
    composer: { verbs: EXEC },
    asdf: { verbs: EXEC },
    pyenv: { verbs: EXEC },
    rbenv: { verbs: EXEC },
  }),
)

/** Not every name counts, since `pnpm rm` and `yarn install` are those tools' own subcommands. */
const DEPENDENCY_PROGRAM = /^(rimraf|del-cli|shx|cross-env|dotenv|node|tsx|ts-node|vite-node|zx)$/

/** How many of `operands` are the runner's subcommand. Undefined if it starts no program. */
function verbLengthIn(operands: Word[], { verbs, takesProgram }: Runner): number | undefined {
  if (!verbs) return 0
  const texts = textsOf(operands.slice(0, 2))
  const verb = verbs.find((each) => each === texts[0] || each === texts.join(' '))
  if (verb) return verb.split(' ').length
  const at = texts[0] === 'run' ? 1 : 0
  return takesProgram && DEPENDENCY_PROGRAM.test(texts[at] ?? '') ? at : undefined
}

/** What the program `name` starts, with the options that it is given itself. Undefined unless it is used as a runner. */
export function runnerCallOf(name: string, args: Word[]): { words: Word[]; options: Map<string, Word> } | undefined {
  const runner = RUNNERS.get(name)
  if (!runner) return undefined
  const before = parseOptions(args, runner.options ?? '', true)
  const verbLength = verbLengthIn(before.operands, runner)
  if (verbLength === undefined) return undefined
  const after = parseOptions(before.operands.slice(verbLength), runner.options ?? '', true)
  const options = new Map([...before.options, ...after.options])
  const script = options.get('script')
  if (script) return { words: [{ text: 'sh' }, { text: '-c' }, script], options }
  const [program, ...rest] = after.operands
  if (!program) return undefined
  if (options.has('module')) return { words: [{ text: 'python' }, { text: '-m' }, program, ...rest], options }
  // A package may be named with its version, as in `rimraf@5`.
  return { words: [{ text: program.text.replace(/^([\w.-]+)@.*/s, '$1') }, ...rest], options }
}

function readRunner(name: string, run: Run): void {
  const call = runnerCallOf(name, run.args)
  if (!call) return
  const folder = call.options.get('chdir')
  const cwd = call.options.has('packages') ? SOME : folder ? targetOf(run.cwd, folder).text : run.cwd
  run.launches(call.words, cwd)
}

export const RUNNER_PROGRAMS: Record<string, Program> = Object.fromEntries(
  RUNNERS.keys().map((name) => [name, (run: Run) => readRunner(name, run)]),
)
