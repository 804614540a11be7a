/** The built-in rules. They are plain data that need no Node, since the browser and the docs show them too. */
import type { RuleId } from '../../../settings/guard.ts'
import { CLOUD } from './cloud.ts'
import { CONTAINERS } from './containers.ts'
import { DATABASES } from './databases.ts'
import { FRAMEWORKS } from './frameworks.ts'
import { MACHINES } from './machines.ts'
import { PUBLISHING } from './publishing.ts'
import { SERVICES } from './services.ts'
import { SYSTEM } from './system.ts'

type Translated = [english: string, simplified: string, traditional: string]

export interface Rule {
  id: RuleId
  /** It denies. Any other rule follows the setting `guard.action`. */
  isCritical?: true
  title: Translated
  /** Follows the command's text in a message. */
  reason: Translated
  /** The safer way, for the model. */
  advice: string
  example: string
  /** In the notation of `../forms.ts`. A rule that needs more than that also has an entry in `../checks.ts`. */
  forms?: string[]
  /** These count only on another machine, since the history can undo them here. */
  remoteForms?: string[]
}

/** A command gets the first form that it has, so the critical ones and the more exact ones come first. */
export const FAMILIES: Record<string, Rule[]> = {
  'The system': SYSTEM,
  Databases: DATABASES,
  Frameworks: FRAMEWORKS,
  'Clusters and containers': CONTAINERS,
  'Remote git and publishing': PUBLISHING,
  'Other machines': MACHINES,
  'Secrets and data services': SERVICES,
  'Cloud and infrastructure': CLOUD,
}

export const RULES: Rule[] = Object.values(FAMILIES).flat()

export const ruleOf = (id: string): Rule | undefined => RULES.find((rule) => rule.id === id)
