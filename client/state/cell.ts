/** State that lives outside React, because the host unmounts a tab that is not in view. */
import { useSyncExternalStore } from 'react'

/** One value that models and hosts set from anywhere. A component reads it with `useCell`, and is drawn again when it changes. */
export class Cell<Value> {
  #value: Value
  readonly #listeners = new Set<() => void>()

  constructor(value: Value) {
    this.#value = value
  }

  get = (): Value => this.#value

  set = (value: Value): void => {
    if (Object.is(value, this.#value)) return
    this.#value = value
    for (const listener of this.#listeners) listener()
  }

  /** For a value that is an object. */
  update(changes: Partial<Value>): void {
    this.set({ ...this.#value, ...changes })
  }

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }
}

export function useCell<Value>(cell: Cell<Value>): Value {
  return useSyncExternalStore(cell.subscribe, cell.get)
}
