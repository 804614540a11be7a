/** The words by which an unknown program's subcommand, or an MCP tool's name, says what it does and to what. */

export const setOf = (text: string): Set<string> => new Set(text.trim().split(/\s+/))

/** `deleteTopic`, `delete-topic` and `DELETE_TOPIC` are the same two words. */
export const wordsOf = (name: string): string[] =>
  name
    .replace(/(?<=[a-z\d])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .match(/[a-z\d]+/g) ?? []

/** These leave no doubt that something is lost. */
export const DELETING = setOf('delete destroy purge wipe erase terminate drop truncate nuke expunge flushall flushdb')
/** These are also said of harmless things, such as a label or a filter. */
const REMOVING = setOf('remove rm del rmr reset clear flush prune revoke unregister deregister decommission undeploy')

export const isDestroyingVerb = (word: string): boolean => DELETING.has(word) || REMOVING.has(word)

/** What follows one of these is a name or a value, however dangerous it sounds. */
export const OTHER_VERBS = setOf(
  'list ls get show describe help status logs log create add new init view search deploy start ssh exec install',
)
const HARMLESS = setOf(`
  read find fetch check can is validate preview explain simulate undo restore cancel test run generate gen g make build lint
  trigger drag`)

export const isHarmlessVerb = (word: string): boolean => OTHER_VERBS.has(word) || HARMLESS.has(word)

const RESOURCES = setOf(`
  account acl alarm alert api app application artifact asset backup board bucket calendar campaign cert certificate channel
  client cluster collection connection connector consumer contact credential customer dag dashboard data database dataset db
  deployment disk dns document domain droplet email endpoint entity entry env environment event experiment feature flag
  flow function gate gateway group host identity incident index indice infra instance integration invoice issue job key
  keyspace lambda machine mail mailbox member message model monitor namespace node object order org organization page pipeline
  plan pod policy pool price product project queue realm record registry release repo repository resource role route row
  rule runner schedule schema secret segment server service site snapshot space stack stream subscription table team tenant
  ticket token topic tunnel upstream user variable vault vm volume webhook workflow workspace zone`)

/** What a program keeps for itself on this machine, or can make again. */
const LOCAL_THINGS = setOf(`
  addon alias autocomplete breakpoint buffer cache completion config context cookie dependency extension hook local mcp
  package plugin profile shim telemetry temp tmp toolchain worktree`)

const isAmong = (nouns: Set<string>, word: string): boolean =>
  [word, word.replace(/s$/, ''), word.replace(/es$/, ''), word.replace(/ies$/, 'y')].some((form) => nouns.has(form))

/** Whether it names a kind of thing that services hold. */
export const isResource = (word: string): boolean => isAmong(RESOURCES, word)
export const isLocalThing = (word: string): boolean => isAmong(LOCAL_THINGS, word)
