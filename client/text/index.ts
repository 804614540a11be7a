/** Chooses the language. DSH itself may know only one Chinese, so Traditional also follows the browser. */
import { isDisconnected } from '../host/transport.ts'
import type { Services } from '../host/types.ts'
import { Cell, useCell } from '../state/cell.ts'
import { en, type Text } from './en/index.ts'
import { zhHans } from './zh-hans/index.ts'
import { zhHant } from './zh-hant/index.ts'

export type { Text }

export const LANGUAGES = [
  { text: en, name: 'English' },
  { text: zhHans, name: '简体中文' },
  { text: zhHant, name: '繁體中文' },
]

const STORAGE_KEY = 'dsh-safety-trash.language'
const TRADITIONAL = /^zh\b.*\b(hant|tw|hk|mo)\b/i

/** A `locale` of one of the languages, or "" to follow the host. */
export const chosenLanguage = new Cell('')
export const currentText = new Cell(en)

export const useText = (): Text => useCell(currentText)

function textFor(active: string): Text {
  const chosen = LANGUAGES.find(({ text }) => text.locale === chosenLanguage.get())
  if (chosen) return chosen.text
  if (!/^zh\b/i.test(active)) return en
  const preferred = active === 'zh' ? (navigator.languages.find((language) => /^zh\b/i.test(language)) ?? active) : active
  return TRADITIONAL.test(preferred) ? zhHant : zhHans
}

/** What differs between the programs that show the panel. */
interface LanguageHost {
  /** Where the user's choice is remembered. */
  storage?: Pick<Storage, 'getItem' | 'setItem'>
  reword?(text: Text): Text
}

/** The message of a failed action stays on the page. Once the connection is back, it must no longer say that it is lost. */
function withConnection(text: Text): Text {
  if (isDisconnected.get()) return text
  return { ...text, failure: (failure) => (failure.code === 'unreachable' ? text.reconnected : text.failure(failure)) }
}

export function followLanguage(
  locale: Services['locale'],
  { storage = localStorage, reword = (text) => text }: LanguageHost = {},
): () => void {
  const update = (): void => currentText.set(withConnection(reword(textFor(locale.getSnapshot().active))))
  chosenLanguage.set(storage.getItem(STORAGE_KEY) ?? '')
  update()
  const subscriptions = [
    ...[locale, chosenLanguage, isDisconnected].map((source) => source.subscribe(update)),
    chosenLanguage.subscribe(() => storage.setItem(STORAGE_KEY, chosenLanguage.get())),
  ]
  return () => subscriptions.forEach((unsubscribe) => unsubscribe())
}
