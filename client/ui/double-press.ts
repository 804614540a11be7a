/**
 * Keeps a double click, or a doubled or held key, from acting twice. The second press would reach whatever has taken the
 * place of the first button, such as the next question's answer.
 *
 * For a moment after each press, the button that was pressed is held, and so is any that appears, moves or changes in that
 * place. A held button is dimmed and takes no press. Every other button works at once.
 */

/** The usual limit for a double click is 500 ms. */
const HOLD_MS = 600
/** How far the pointer may slip between two clicks, in pixels. */
const REACH = 24

/** All of our buttons, except those that only switch what is shown, or that are meant to be pressed again and again. */
const ACTING = '.dst :is(.dst-button, .dst-icon-button, [role=switch]):not([aria-pressed], [aria-expanded], [data-repeats])'
const ACTING_KEYS = new Set(['Enter', ' ', 'Delete'])
const MODIFIERS = new Set(['Shift', 'Control', 'Alt', 'Meta'])

interface Press {
  time: number
  /** Absent for a key, whose place is wherever the focus goes. */
  point?: { x: number; y: number }
  isDeleteKey?: boolean
  /** The other buttons that were ready in that place, each with its look. */
  ready: Map<Element, string>
}

function isInReach({ point, isDeleteKey }: Omit<Press, 'ready'>, button: Element): boolean {
  if (!point) return isDeleteKey ? button.matches('[aria-keyshortcuts$=Delete]') : button === document.activeElement
  const { left, right, top, bottom } = button.getBoundingClientRect()
  return Math.hypot(Math.max(left - point.x, 0, point.x - right), Math.max(top - point.y, 0, point.y - bottom)) <= REACH
}

function lookOf(button: Element): string {
  const { x, y } = button.getBoundingClientRect()
  return [Math.round(x), Math.round(y), button.ariaLabel, button.textContent].join()
}

function swallow(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

class Presses {
  #recent: Press[] = []
  #wasActing = false
  #isDimming = false

  onClick(event: MouseEvent): void {
    if (!event.isTrusted) return
    const { timeStamp: time, detail, clientX: x, clientY: y } = event
    const button = (event.target as Element).closest(ACTING)
    // What the system calls a double click is one, however slow, and wherever its second half lands.
    const isSecondHalf = detail > 1 && (button !== null || this.#wasActing)
    if (isSecondHalf || (button && this.#isHeld(button, time))) swallow(event)
    if (detail <= 1) this.#wasActing = button !== null
    this.#add({ time, point: detail > 0 ? { x, y } : undefined }, button)
  }

  onKeyDown(event: KeyboardEvent): void {
    const { key, repeat, timeStamp: time } = event
    const target = event.target as Element
    if (!ACTING_KEYS.has(key)) {
      // Moving on with the keys is no slip.
      if (!MODIFIERS.has(key)) this.forget()
    } else if (key !== 'Delete') {
      // An answered card hands the focus to the host's message box, where a second Enter would send what is in it.
      const isSlip = this.#wasActing && !target.closest('.dst') && (repeat || this.#at(time).some(({ point }) => !point))
      if (isSlip || (repeat && target.matches(ACTING))) swallow(event)
    } else if (target.matches('.dst-view, .dst-view :not(input[type=search], select)')) {
      if (this.#at(time).some(({ isDeleteKey }) => isDeleteKey)) swallow(event)
      this.#add({ time, isDeleteKey: true }, null)
    }
  }

  /** A click moves the focus to its button, and is still no second press of a key. */
  forgetKeys(): void {
    this.#recent = this.#recent.filter(({ point }) => point)
  }

  forget(): void {
    this.#recent = []
    this.#wasActing = false
  }

  #at(time: number): Press[] {
    return this.#recent.filter((press) => time - press.time < HOLD_MS)
  }

  #isHeld(button: Element, time: number): boolean {
    return this.#at(time).some((press) => isInReach(press, button) && press.ready.get(button) !== lookOf(button))
  }

  #add(press: Omit<Press, 'ready'>, pressed: Element | null): void {
    const near = press.point ? [...document.querySelectorAll(ACTING)].filter((button) => isInReach(press, button)) : []
    const ready = near.filter((button) => button !== pressed && !this.#isHeld(button, press.time))
    this.#recent = [...this.#at(press.time), { ...press, ready: new Map(ready.map((button) => [button, lookOf(button)])) }]
    if (!this.#isDimming) requestAnimationFrame(() => this.#dimHeld())
    this.#isDimming = true
  }

  /** In each frame, since buttons also move without a change to the page's elements. */
  #dimHeld(): void {
    const now = performance.now()
    const buttons = [...document.querySelectorAll(`${ACTING}, [data-held]`)]
    const held = new Set(buttons.filter((button) => this.#isHeld(button, now)))
    for (const button of buttons) button.toggleAttribute('data-held', held.has(button))
    this.#isDimming = this.#at(now).length > 0
    if (this.#isDimming) requestAnimationFrame(() => this.#dimHeld())
  }
}

/** Until the returned function is called. It listens on the window, so it is ahead of every button's own handler. */
export function preventDoublePresses(): () => void {
  const presses = new Presses()
  const stop = new AbortController()
  const options = { capture: true, signal: stop.signal }
  addEventListener('click', (event) => presses.onClick(event), options)
  addEventListener('keydown', (event) => presses.onKeyDown(event), options)
  addEventListener('pointerdown', () => presses.forgetKeys(), options)
  addEventListener('beforeinput', () => presses.forget(), options)
  return () => stop.abort()
}
