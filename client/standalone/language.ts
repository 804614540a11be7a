/** The language of the page of `safety-trash ui`, and what it words differently from the panel in DSH. */
import { followLanguage, type Text } from '../text/index.ts'

const YEAR_SECONDS = 365 * 86_400

/** Each start has another port, and so another `localStorage`. Cookies are shared between ports. */
const cookies = {
  getItem(key: string): string | null {
    const cookie = document.cookie.split('; ').find((each) => each.startsWith(`${key}=`))
    return cookie?.slice(key.length + 1) ?? null
  },
  setItem(key: string, value: string): void {
    document.cookie = `${key}=${value}; path=/; max-age=${YEAR_SECONDS}; samesite=strict`
  },
}

/** There is no DSH around the page, and it cannot stop an agent. */
function reword(text: Text): Text {
  const { unreachable, noWorkspaces, running, rewindAnyway } = text.standalone
  return {
    ...text,
    failure: (failure) => (failure.code === 'unreachable' ? unreachable : text.failure(failure)),
    settings: { ...text.settings, noWorkspaces },
    plan: { ...text.plan, running, stop: rewindAnyway },
  }
}

export function followBrowserLanguage(): void {
  followLanguage({ getSnapshot: () => ({ active: navigator.language }), subscribe: () => () => {} }, { storage: cookies, reword })
}
