/** A button that is pressed often vanishes with its row, and the keys must go on working. */
import { type RefObject, useEffect } from 'react'

/** When what has the focus inside `region` is removed, the nearest thing around it that can take the focus gets it. */
export function useKeptFocus(region: RefObject<HTMLElement>): void {
  useEffect(() => {
    const element = region.current
    if (!element) return undefined
    const stop = new AbortController()
    let path: HTMLElement[] = []
    const note = (event: Event): void => {
      path = event.composedPath().filter((node): node is HTMLElement => node instanceof HTMLElement && element.contains(node))
    }
    for (const type of ['focusin', 'pointerdown']) document.addEventListener(type, note, { signal: stop.signal })
    const observer = new MutationObserver(() => {
      if (path[0]?.isConnected !== false || document.activeElement !== document.body) return
      const around = path.find((node) => node.isConnected && node.matches('[role=listitem], .dst-field, [tabindex]'))
      const control = around?.hasAttribute('tabindex')
        ? around
        : around?.querySelector<HTMLElement>('[data-row-focus], input, textarea, select, [role=switch]')
      ;(control ?? element).focus({ preventScroll: true })
    })
    observer.observe(element, { childList: true, subtree: true })
    return () => {
      stop.abort()
      observer.disconnect()
    }
  }, [region])
}
