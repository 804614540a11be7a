/** Sees through programs that start another one: package runners here, and shells on other machines. */
import { readBash } from '../../command/bash/reader.ts'
import { parseOptions } from '../../command/options.ts'
import { type Effect, SOME, textsOf, type Word } from '../../command/reading.ts'
import { Recorder } from '../../command/recorder.ts'
import { firstOperands, Forms, type Invoked, invoked, optionValue } from './forms.ts'

interface Launcher {
  place?: Invoked['place']
  /** It has an operand of its own before the program, such as a host. These are its options that take a value. */
  valued?: string
  /** What follows is joined and given to a shell. */
  joins?: boolean
  /** This option holds a script. */
  script?: string[]
}

const EXEC = 'u|user= w|workdir= e|env= env-file= index= detach-keys='
const RUN = `${EXEC} v|volume= mount= p|publish= name= network|net= entrypoint= platform= l|label= m|memory= add-host=`
const SSH = 'b= c= D= E= e= F= I= i= J= L= l= m= O= o= p= Q= R= S= W= w= B='

const LAUNCHERS = new Forms<Launcher>([
  ['npm|pnpm|yarn|bun|bundle|bundler|composer|mise|asdf|rbenv|pyenv exec|x|dlx', {}],
  ['yarn workspace *', {}],
  ['uv tool run', {}],
  ['bun|yarn|uv|poetry|pipenv|pipx|pdm|hatch|rye|conda|mamba|pixi|op|doppler|infisical|railway|dotenvx|go run', {}],
  ['aws-vault|direnv|chamber exec *', {}],
  ['npx|pnpx|bunx|uvx|pnpm|yarn|bun|node|tsx|ts-node|python|py|php|ruby|sail|spring|lando|ddev|cargo', {}],
  ['dotenv|cross-env|env-cmd|sshpass|microk8s|k3s|minikube|symfony', {}],
  ['watch', { joins: true }],
  ['su|runuser|flock', { script: ['-c', '--command'] }],

  ['ssh|autossh|plink', { place: 'remote', valued: SSH, joins: true }],
  ['docker|podman|nerdctl|docker-compose|podman-compose|lxc|incus|multipass exec', { place: 'remote', valued: EXEC }],
  ['docker|podman container|compose exec', { place: 'remote', valued: EXEC }],
  ['kubectl|oc|k exec|rsh', { place: 'remote', valued: 'n|namespace= c|container= context=' }],
  ['docker|podman|docker-compose|podman-compose run', { place: 'new-container', valued: RUN }],
  ['docker|podman compose run', { place: 'new-container', valued: RUN }],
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
  /** One count of steps and depth for all of it. */
  readonly #recorder = new Recorder()

  add(command: Invoked): void {
    this.commands.push(command)
    const found = LAUNCHERS.find(command)
    if (found) this.#recorder.nested(() => this.#follow(command, found.meaning, found.rest))
  }

  #follow(outer: Invoked, { place = outer.place, valued, joins, script }: Launcher, rest: number): void {
    const { args } = outer
    const words = outer.words.slice(1)
    if (script) return this.#read(optionValue(args, script) ?? '', outer, place)
    const dashes = args.indexOf('--', rest)
    const programs = valued
      ? [parseOptions(parseOptions(words.slice(rest), valued, true).operands.slice(1), valued, true).operands]
      : [...firstOperands(args, rest), ...(dashes < 0 ? [] : [dashes + 1])].map((start) => words.slice(start))
    for (const program of programs) {
      this.#recorder.spend(program.length)
      // With no command, ssh runs what it is sent.
      if (joins) this.#read(program.length > 0 ? textsOf(program).join(' ') : 'sh', outer, place)
      else this.#read(program.map(asBashWord).join(' '), outer, place)
    }
  }

  /** Hands the launched command to the bash reader, which sees through `sudo` and `sh -c` and knows what programs delete. */
  #read(text: string, outer: Invoked, place: Invoked['place']): void {
    const { commands, effects } = this.#recorder.reading
    const start = { cwd: place ? SOME : outer.cwd, env: {}, platform: 'linux' as const, canEnter: () => true }
    readBash(text, start, this.#recorder, outer.input)
    const { source, pipeline } = outer
    const own = effects.splice(0).map((effect) => ({ ...effect, source }))
    if (place === 'remote') for (const effect of own) this.remoteEffects.push(effect)
    for (const command of commands.splice(0)) {
      // After `npx tool --`, the dashes belong to the runner.
      const words = command.words.filter((word, at) => at !== 1 || word.text !== '--')
      this.add(invoked({ ...command, words, source, pipeline: command.pipeline ?? pipeline, place, isLaunched: true }))
    }
  }
}

const asBashWord = ({ text }: Word): string => `'${text.replaceAll("'", String.raw`'\''`)}'`
