import { CLOUD } from './cloud.ts'
import { CONTAINERS } from './containers.ts'
import { DATABASES } from './databases.ts'
import { FRAMEWORKS } from './frameworks.ts'
import { MACHINES } from './machines.ts'
import { PUBLISHING } from './publishing.ts'
import type { Rule } from './rule.ts'
import { SERVICES } from './services.ts'
import { SYSTEM } from './system.ts'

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
