/** A long list of which only the visible rows exist. One row is a tab stop, and the arrow keys move among the rest. */
import { useVirtualizer } from '@tanstack/react-virtual'
import {
  type KeyboardEvent,
  type KeyboardEventHandler,
  type ReactElement,
  type ReactNode,
  useCallback,
  useEffect,
  useRef,
  useState,
} from 'react'

interface RowsProps {
  label: string
  count: number
  rowHeight: number
  /** What a row stands for. Its focus and its state stay with that when rows come and go above it. */
  keyOf?(index: number): string | undefined
  /** A row that is to be scrolled to and given the focus, or -1. */
  wanted?: number
  onReached?(): void
  /** A row's main control carries `data-row-focus`, and its controls use the given `tabIndex`. */
  renderRow(index: number, tabIndex: number): ReactNode
  /** Told which row is first in view. */
  onScrollTo?(first: number): void
  /** Told of a move with Shift held. */
  onExtend?(from: number, to: number): void
}

const PAGE = 10

export function Rows(props: RowsProps): ReactElement {
  const { label, count, rowHeight, keyOf, wanted = -1, onReached, renderRow, onScrollTo, onExtend } = props
  const scroller = useRef<HTMLDivElement>(null)
  const virtualizer = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    getItemKey: (index) => keyOf?.(index) ?? index,
    overscan: 6,
  })
  const items = virtualizer.getVirtualItems()
  const first = items[0]?.index ?? 0
  useEffect(() => onScrollTo?.(first), [first, onScrollTo])

  const [focused, setFocused] = useState<{ index: number; key?: unknown }>({ index: 0 })
  const active = items.find(({ key }) => key === focused.key)?.index ?? focused.index
  const tabStop = items.some(({ index }) => index === active) ? active : first
  // The row may have to be scrolled to and loaded before it can take the focus.
  const awaited = useRef<number>()
  useEffect(() => {
    const control = scroller.current?.querySelector<HTMLElement>(`[data-index="${awaited.current}"] [data-row-focus]`)
    if (!control) return
    awaited.current = undefined
    control.focus()
  })

  function moveTo(index: number, align: 'auto' | 'start'): void {
    // Held here meanwhile, since the row that has the focus may be about to go.
    scroller.current?.focus({ preventScroll: true })
    awaited.current = index
    setFocused({ index })
    virtualizer.scrollToIndex(index, { align })
  }

  useEffect(() => {
    if (wanted < 0) return
    moveTo(wanted, 'start')
    onReached?.()
  })

  function onKeyDown(event: KeyboardEvent): void {
    const steps: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: PAGE, PageUp: -PAGE, Home: -count, End: count }
    const step = steps[event.key]
    if (step === undefined || (event.target as HTMLElement).closest('.dst-preview, .dst-choices')) return
    event.preventDefault()
    const next = Math.max(0, Math.min(count - 1, active + step))
    if (event.shiftKey) onExtend?.(active, next)
    if (next !== active) moveTo(next, 'auto')
  }

  return (
    <div ref={scroller} className="dst-rows" tabIndex={-1} onKeyDown={onKeyDown}>
      <div role="list" aria-label={label} style={{ height: virtualizer.getTotalSize() }}>
        {items.map(({ index, key, start }) => (
          <div
            key={key}
            ref={virtualizer.measureElement}
            role="listitem"
            aria-posinset={index + 1}
            aria-setsize={count}
            data-index={index}
            style={{ transform: `translateY(${start}px)` }}
            onFocus={() => setFocused({ index, key })}
          >
            {renderRow(index, index === tabStop ? 0 : -1) ?? <div className="dst-skeleton" style={{ height: rowHeight }} />}
          </div>
        ))}
      </div>
    </div>
  )
}

/** Makes Space tick a row while Enter still presses it. */
export function spaceTicks(toggle: (isRange: boolean) => void): Record<'onKeyDown' | 'onKeyUp', KeyboardEventHandler> {
  return {
    onKeyDown(event) {
      if (event.key !== ' ') return
      event.preventDefault()
      if (!event.repeat) toggle(event.shiftKey)
    },
    onKeyUp(event) {
      if (event.key === ' ') event.preventDefault()
    },
  }
}

const STEP = 100

/** The range of rows worth loading from the host, around those in view. */
export function useRowWindow(): { range: { offset: number; limit: number }; onScrollTo(first: number): void } {
  const [step, setStep] = useState(0)
  const onScrollTo = useCallback((first: number) => setStep(Math.floor(first / STEP)), [])
  return { range: { offset: Math.max(0, step - 1) * STEP, limit: 3 * STEP }, onScrollTo }
}
