/** The shape of a built-in rule. Rules are plain data that need no Node, since the browser and the docs show them too. */
import type { RuleId } from '../../../settings/guard.ts'

export type Translated = [english: string, simplified: string, traditional: string]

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

export const BY_HAND = 'If it is really meant, the user must run it themselves.'
