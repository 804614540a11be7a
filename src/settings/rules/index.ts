/** The guard's built-in rules. They are plain data that need no Node, since the browser and the docs show them too. */
import { CLOUD } from './cloud.ts'
import { CONTAINERS } from './containers.ts'
import { DATABASES } from './databases.ts'
import { FRAMEWORKS } from './frameworks.ts'
import { MACHINES } from './machines.ts'
import { PUBLISHING } from './publishing.ts'
import { SERVICES } from './services.ts'
import { SYSTEM } from './system.ts'

type Translated = [english: string, simplified: string, traditional: string]

interface Description {
  /** It denies. Any other rule follows the setting `guard.action`. */
  isCritical?: true
  title: Translated
  /** Follows the command's text in a message. */
  reason: Translated
  /** The safer way, for the model. */
  advice: string
  example: string
  /** In the notation of `policy/guard/forms.ts`. A rule that needs more also has an entry in `policy/guard/checks.ts`. */
  forms?: string[]
  /** These count only on another machine, since the history can undo them here. */
  remoteForms?: string[]
  /** These ask before they destroy anything, and so count only when a pipe answers yes. */
  confirmedForms?: string[]
}

/** Rules by their ids, which the setting `guard.disableBuiltin` takes. */
export type Family = Record<string, Description>

const listed = <Id extends string>(family: Record<Id, Description>): (Description & { id: Id })[] =>
  (Object.keys(family) as Id[]).map((id) => ({ id, ...family[id] }))

/** A command gets the first form that it has, so the critical ones and the more exact ones come first. */
export const FAMILIES = {
  'The system': listed(SYSTEM),
  Databases: listed(DATABASES),
  Frameworks: listed(FRAMEWORKS),
  'Clusters and containers': listed(CONTAINERS),
  'Remote git and publishing': listed(PUBLISHING),
  'Other machines': listed(MACHINES),
  'Secrets and data services': listed(SERVICES),
  'Cloud and infrastructure': listed(CLOUD),
}

export const RULES = Object.values(FAMILIES).flat()
export const RULE_IDS = RULES.map(({ id }) => id)
export type Rule = (typeof RULES)[number]
export type RuleId = Rule['id']

export const ruleOf = (id: string): Rule | undefined => RULES.find((rule) => rule.id === id)
