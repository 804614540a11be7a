/**
 * Guesses what a program starts where the reader cannot know it: behind package runners and wrappers whose options are not
 * listed, and in shells on other machines. A wrapper or a runner whose syntax is known also needs a row in
 * `command/programs`, so that what it changes is covered.
 */
import { homedir } from 'node:os'
import { readBash } from '../../command/bash/reader.ts'
import { parseOptions } from '../../command/options.ts'
import { asBashWord, type Effect, SOME, textsOf, type Word } from '../../command/reading.ts'
import { Recorder } from '../../command/recorder.ts'
import { LOCAL_PROGRAMS } from './clients.ts'
import { firstOperands, Forms, type Invoked, invoked, optionValue } from './forms.ts'

interface Launcher {
  place?: Invoked['place']
  /** It has an operand of its own before the program, such as a host. These are its options that take a value. */
  valued?: string
  /** What follows is joined and given to a shell. */
  joins?: boolean
  /** This option holds a script. */
  script?: string[]
  /** For one that fits none of the above: the shell texts that it runs, from its arguments after the form. */
  textsIn?(args: Word[]): string[]
}

export const EXEC_OPTIONS = 'u|user= w|workdir= e|env= env-file= index= detach-keys='
const RUN = `${EXEC_OPTIONS} v|volume= mount= p|publish= name= network|net= entrypoint= platform= l|label= m|memory= add-host=`
const SSH = 'b= c= D= E= e= F= I= i= J= L= l= m= O= o= p= Q= R= S= W= w= B='

function typedKeys(args: Word[]): string[] {
  const keys = textsOf(parseOptions(args, 't= N=', true).operands)
  return [keys.map((key) => (/^(Enter|C-\w)$/.test(key) ? '\n' : key === 'Space' ? ' ' : key)).join('')]
}

function afterDashes(args: Word[]): string[] {
  const at = args.findIndex(({ text }) => text === '--')
  const program = args.slice(at + 1).map(asBashWord)
  return at < 0 ? [] : [program.join(' ')]
}

/** What an unknown program is given after `--` is often a command. */
const ANY_WRAPPER: Launcher = { textsIn: afterDashes }

const LAUNCHERS = new Forms<Launcher>([
  ['npm|pnpm|yarn|bun|bundle|bundler|composer|mise|asdf|rbenv|pyenv exec|x|dlx', {}],
  ['yarn workspace *', {}],
  ['uv tool run', {}],
  ['bun|yarn|uv|poetry|pipenv|pipx|pdm|hatch|rye|conda|mamba|micromamba|pixi|op|doppler|infisical|railway|dotenvx|go run', {}],
  ['aws-vault|chamber exec *', {}],
  ['npx|pnpx|bunx|uvx|pnpm|yarn|bun|node|tsx|ts-node|python|py|php|ruby|sail|spring|lando|ddev|cargo', {}],
  ['dotenv|env-cmd|sshpass|microk8s|k3s|minikube|symfony', {}],
  ['devbox|toolbox|volta|foreman|honcho|teller run', {}],
  ['devcontainer|fnm|nvm|opam|stack|cabal exec', {}],
  ['unbuffer|proxychains|proxychains4|torsocks|strace|ltrace|xvfb-run|firejail|numactl|arch|xcrun', {}],
  ['systemd-run|systemd-inhibit|screen|wsl|pkexec|run0|retry|entr|winpty|corepack', {}],
  ['java --jar', {}],
  ['watchexec', { joins: true }],
  ['sops exec-env *', { joins: true }],
  ['su|sg|runuser|script -c|--command', { script: ['-c', '--command'] }],
  ['taskset|chrt|chroot|gosu|su-exec|envchain|faketime *', {}],
  ['nodemon', { script: ['-x', '--exec'] }],
  ['tmux send-keys|send', { textsIn: typedKeys }],
  ['concurrently|hyperfine', { textsIn: textsOf }],
  // They run what they are sent.
  ['at|batch', { textsIn: () => ['sh'] }],

  ['ssh|autossh|plink|mosh', { place: 'remote', valued: SSH, joins: true }],
  ['docker|podman|nerdctl|docker-compose|podman-compose|lxc|incus|multipass exec', { place: 'remote', valued: EXEC_OPTIONS }],
  ['docker|podman container|compose exec', { place: 'remote', valued: EXEC_OPTIONS }],
  ['kubectl|oc|k exec|rsh', { place: 'remote', valued: 'n|namespace= c|container= context=' }],
  ['docker|podman|docker-compose|podman-compose run', { place: 'new-container', valued: RUN }],
  ['docker|podman compose run', { place: 'new-container', valued: RUN }],
  ['kubectl|oc|k run|debug|create', { ...ANY_WRAPPER, place: 'new-container' }],
  ['heroku run', { place: 'new-container', joins: true }],
  ['adb shell', { place: 'remote', joins: true }],
  ['pdsh|pssh|parallel-ssh|clush', { place: 'remote', joins: true }],
  ['gcloud|fly|flyctl|vagrant ... ssh', { place: 'remote', script: ['--command', '-C', '-c'] }],
  ['aws ecs execute-command', { place: 'remote', script: ['--command'] }],
  ['ansible !-C|--check', { place: 'remote', script: ['-a', '--args'] }],
])

/** All that a command starts, and what it would destroy on other machines. */
export class Launched {
  readonly commands: Invoked[] = []
  readonly remoteEffects: Effect[] = []
  /** What it would destroy here. Only those that the reading has found too are covered by name. */
  readonly localEffects: { effect: Effect; cwd: string }[] = []
  /** One count of steps and depth for all of it. */
  readonly #recorder = new Recorder()

  add(command: Invoked): void {
    this.commands.push(command)
    const found = LAUNCHERS.find(command)
    if (found) this.#recorder.nested(() => this.#follow(command, found.meaning, found.rest))
    else if (command.args.includes('--') && !LOCAL_PROGRAMS.has(command.name)) {
      this.#recorder.nested(() => this.#follow(command, ANY_WRAPPER, 0))
    }
  }

  /** For shell text that a tool is given, with no folder known. */
  addText(text: string, source: string, place: Invoked['place']): void {
    this.#read(text, { outer: invoked({ words: [], source, cwd: SOME }), place, site: place && source })
  }

  #follow(outer: Invoked, { place: ownPlace, valued, joins, script, textsIn }: Launcher, rest: number): void {
    const { name, args } = outer
    const words = outer.words.slice(1)
    const [host, ...afterHost] = valued ? parseOptions(words.slice(rest), valued, true).operands : []
    const site = ownPlace ? [outer.site, name, ...(host ? [...args.slice(0, rest), host.text] : args)].join(' ') : outer.site
    const read = (text: string): void => this.#read(text, { outer, place: ownPlace ?? outer.place, site })
    if (script) return read(optionValue(args, script) ?? '')
    if (textsIn) {
      this.#recorder.spend(words.length)
      return textsIn(words.slice(rest)).forEach(read)
    }
    const dashes = args.indexOf('--', rest)
    const programs = valued
      ? [parseOptions(afterHost, valued, true).operands]
      : [...firstOperands(args, rest), ...(dashes < 0 ? [] : [dashes + 1])].map((start) => words.slice(start))
    for (const program of programs) {
      this.#recorder.spend(program.length)
      // With no command, ssh runs what it is sent.
      if (joins) read(program.length > 0 ? textsOf(program).join(' ') : 'sh')
      else read(program.map(asBashWord).join(' '))
    }
  }

  /** Hands the launched command to the bash reader, which sees through `sudo` and `sh -c` and knows what programs delete. */
  #read(text: string, launch: Pick<Invoked, 'place' | 'site'> & { outer: Invoked }): void {
    const { outer, place } = launch
    const { commands, effects } = this.#recorder.reading
    const env = place ? {} : { HOME: homedir() }
    const start = { cwd: place ? SOME : outer.cwd, env, platform: 'linux' as const, canEnter: () => true }
    readBash(text, start, this.#recorder, outer.input)
    const { source, pipeline, cwd } = outer
    for (const own of effects.splice(0)) {
      const effect = { ...own, source }
      if (place === 'remote') this.remoteEffects.push(effect)
      else if (!place) this.localEffects.push({ effect, cwd })
    }
    for (const command of commands.splice(0)) {
      // After `npx tool --`, the dashes belong to the runner.
      const words = command.words.filter((word, at) => at !== 1 || word.text !== '--')
      this.add(invoked({ ...command, ...launch, words, source, pipeline: command.pipeline ?? pipeline, isLaunched: true }))
    }
  }
}
