/** The frame of what waits for an answer above the message box. */
import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react'
import { useText } from '../text/index.ts'
import { around, useKeptFocus } from '../ui/useKeptFocus.ts'

const MARGIN = 8
const MESSAGE_BOX = 'textarea:not(.dst *), [contenteditable=true]'

export function Card({ label, children }: { label: string; children: ReactNode }): ReactElement {
  const { locale } = useText()
  const card = useRef<HTMLElement>(null)
  useKeptFocus(card)
  useLayoutEffect(() => (card.current ? fitUnderHeader(card.current) : undefined), [])
  useLayoutEffect(() => {
    const element = card.current
    return () => void (element?.contains(document.activeElement) && focusMessageBox(element))
  }, [])
  return (
    <section ref={card} className="dst dst-dock dst-review" aria-label={label} lang={locale} tabIndex={-1}>
      {children}
    </section>
  )
}

/**
 * The host stacks the card on the message box, at the bottom of the conversation, and lets that stack grow under its header.
 * So the card is told how much height the rest of the stack leaves it, until the returned function is called.
 */
function fitUnderHeader(card: HTMLElement): (() => void) | undefined {
  const stack = around(card).find((each) => getComputedStyle(each).display !== 'contents')
  const view = stack && around(stack).find((each) => /auto|scroll/.test(getComputedStyle(each).overflowY))
  if (!stack || !view) return undefined
  const fit = (): void => {
    const room = view.clientHeight - (stack.offsetHeight - card.offsetHeight) - MARGIN
    card.style.setProperty('--dst-room', `${room}px`)
  }
  // In the next frame, since an observer must not resize what it observes.
  const observer = new ResizeObserver(() => requestAnimationFrame(fit))
  for (const each of [stack, view]) observer.observe(each)
  fit()
  return () => observer.disconnect()
}

/** Not on a touch screen, where it would bring up the keyboard. */
function focusMessageBox(card: HTMLElement): void {
  if (matchMedia('(pointer: coarse)').matches) return
  const holder = around(card).find((each) => each.querySelector(MESSAGE_BOX))
  holder?.querySelector<HTMLElement>(MESSAGE_BOX)?.focus()
}
