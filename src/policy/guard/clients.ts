/** The general rule for programs that no form names: a service's client with a deleting verb. */
import { followsOption, type Invoked } from './forms.ts'
import { DELETING, isDestroyingVerb, isHarmlessVerb, isLocalThing, isResource, setOf, wordsOf } from './vocabulary.ts'

/** Their operands are text or files, or what they delete is on this machine and can be had again. */
export const LOCAL_PROGRAMS = setOf(`
  [ ack ag awk basename cat cd cp diff echo egrep export fd fgrep file find fzf grep head jq less ln local ls man mkdir mv printf
  read rg rm rmdir sed set sort tail tar tee test tldr touch tree type unset wc which yq zip
  bash command doas env eval exec nice nohup parallel sh sudo time timeout xargs zsh
  debug die error fail info log run say step usage warn
  ava behave ctest cypress jest mocha nextest phpunit playwright pytest rspec tox unittest vitest
  apk apt apt-get aptitude asdf brew bundle choco dnf dpkg flatpak mise nix nvm pacman pip pip3 pipx port rustup scoop snap winget
  yum zypper
  artisan bun cargo composer conda dotnet gem gradle gradlew just make mamba micromamba mix mvn npm npx pnpm poetry rails rake
  task uv yarn bazel cmake cordova deno go ionic nest ng ninja node nx php pixi py python ruby swift turbo yo
  bd but dvc fossil git gt hg jj sl stg svn
  bluetoothctl bootctl claude code codex dconf defaults dsh gsettings ip jupyter launchctl nmcli ollama pactl pm2 safety-trash
  screen supervisorctl sysctl systemctl tmux watchman zellij`)

/** The forms say all that there is to stop in these, and the rest of what they delete is routine. */
const JUDGED_BY_FORMS = setOf(
  'adb docker etcdctl gh glab helm keydb-cli kubectl nerdctl oc podman redis-cli simctl valkey-cli xcrun',
)

/** Clients whose names do not say that they are. */
const CLIENTS = setOf(`
  airflow akamai aptible auth0 avn bk buildkite-agent ccloud cf checkly circleci clerk cloudflared codefresh configcat contentful convex
  dagster datadog-ci deck dog dogshell drone eas flagsmith flipt gitlab-runner gravitee harness hasura hubspot jenkins jira kaggle
  kong mailgun mlflow newrelic ngrok octopus okta ory paddle pd pinecone prefect sanity sem sendgrid sentry sf sfdx shopify slack
  spin splunk square statsig stripe travis twilio tyk unleash wandb zapier`)
const CLIENT_NAME = /.(cli|ctl|adm|admin|client|cloud)$/
const NAMES_SERVER =
  /^(--?(account|api-?key|api-?token|app|cluster|endpoint|host|org|organization|project|realm|region|server|team|tenant|token|url|zone)(-?(id|name|url))?(=|$)|https?:\/\/(?!localhost|127\.))/i
const CONFIRMS = /^(-y|--(yes|force|confirm|no-confirm|no-prompt|auto-approve))$/

const MOST_SUBCOMMANDS = 5
const SUBCOMMAND = /^[a-z][\w:-]{0,60}$/i

/** The leading operands that may be subcommands, each as its words. What follows an option may be its value, and is left out. */
function subcommandsOf(args: string[]): string[][] {
  const operands = args.filter((arg, at) => !arg.startsWith('-') && !followsOption(args, at)).slice(0, MOST_SUBCOMMANDS)
  const end = operands.findIndex((operand) => !SUBCOMMAND.test(operand))
  return operands.slice(0, end < 0 ? undefined : end).map(wordsOf)
}

/**
 * No one sign proves that a program talks to a service, so they are counted. A verb such as "delete" needs one, and one
 * such as "remove" needs two. The program that is being developed here has such verbs too, and needs two more.
 */
export function deletesInService({ name, args, words, isLaunched }: Invoked): boolean {
  if (LOCAL_PROGRAMS.has(name) || JUDGED_BY_FORMS.has(name) || !SUBCOMMAND.test(name)) return false
  const subcommands = subcommandsOf(args)
  const at = subcommands.findIndex((parts) => parts.some(isDestroyingVerb))
  const verb = subcommands[at]
  if (!verb) return false
  const upToVerb = [...subcommands.slice(0, at).flat(), ...verb.slice(0, verb.findIndex(isDestroyingVerb))]
  const around = subcommands.slice(0, at + 2).flat()
  // With a noun before the verb, what follows the verb is a name that the user chose.
  if (upToVerb.some(isHarmlessVerb) || (upToVerb.length > 0 ? [...upToVerb, ...verb] : around).some(isLocalThing)) return false

  const isClient = CLIENTS.has(name.replace(/-?cli$/, ''))
  const signs = [
    isClient,
    isClient || CLIENT_NAME.test(name),
    around.some(isResource),
    args.some((arg) => NAMES_SERVER.test(arg)),
    args.some((arg) => CONFIRMS.test(arg)),
  ]
  const mayBeOwn = !isClient && (isLaunched || /^[^/].*\//.test(words[0]?.text ?? ''))
  const needed = (verb.some((word) => DELETING.has(word)) ? 1 : 2) + (mayBeOwn ? 2 : 0)
  return signs.filter(Boolean).length >= needed
}
