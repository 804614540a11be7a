/** A button that is pressed often vanishes with its row, and the keys must go on working. */
import { type RefObject, useEffect, useLayoutEffect } from 'react'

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

/** The elements that `element` lies in, the nearest first. */
export const around = ({ parentElement: parent }: Element): HTMLElement[] => (parent ? [parent, ...around(parent)] : [])

const CONTROL = '[data-row-focus], button:enabled, input:enabled, textarea:enabled, select:enabled'

/**
 * For something that takes the focus while it is shown. Afterwards the focus returns to where it was. If that has gone, as
 * an Undo button does once it has acted, the nearest control that is left gets it.
 */
export function useReturnedFocus(): void {
  useLayoutEffect(() => {
    const opener = document.activeElement
    if (!(opener instanceof HTMLElement) || opener === document.body) return undefined
    const places = around(opener)
    const giveBack = (): void => {
      const nearby = places.values().flatMap((place) => (place.isConnected ? place.querySelectorAll<HTMLElement>(CONTROL) : []))
      for (const controls of [[opener], nearby]) {
        for (const control of controls) {
          if (document.activeElement !== document.body) return
          control.focus({ preventScroll: true })
        }
      }
    }
    // By then the page has been drawn without it.
    return () => void requestAnimationFrame(giveBack)
  }, [])
}
