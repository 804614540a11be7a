import type { KeyboardEvent } from 'react'

/** A key handler that keeps Escape from also closing the panel. */
export const onEscape =
  (close: () => void) =>
  (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return
    event.stopPropagation()
    close()
  }
