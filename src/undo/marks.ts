/** Naming the present point, and removing such a name. */
import { TrashError } from '../base/errors.ts'
import { printable } from '../base/text.ts'
import type { Caller } from '../calls/caller.ts'
import { catchUpWithDisk } from '../calls/catch-up.ts'
import { engineOf, type Engines } from '../calls/engine.ts'
import { ownHistory } from '../calls/sources.ts'
import { lastChange } from '../store/changes.ts'
import { deleteMark, type Mark, markNamed, saveMark } from '../store/marks.ts'
import { lastStep } from '../store/steps.ts'
import { isReserved } from './points.ts'

interface Marking {
  caller: Caller
  name: string
}

const LONGEST_NAME = 80

/** A mark that has the name already moves here. Returns the new mark, and that earlier one. */
export function addMark(engines: Engines, { caller, name: typed }: Marking): { mark: Mark; moved?: Mark } {
  const name = typed.trim()
  if (isReserved(name)) throw new TrashError('mark-name-reserved', { name })
  // Two dots would read as a comparison, and a dash in front as an option.
  if (!name || name.length > LONGEST_NAME || /^-|\.\.|^\.|\.$/.test(name) || printable(name) !== name) {
    throw new TrashError('mark-name-bad', { most: LONGEST_NAME })
  }
  const engine = engineOf(engines, caller)
  const { history } = engine
  return engine.exclusively(() => {
    const moved = markNamed(history, name)
    if (moved && caller.origin) throw new TrashError('users-only')
    // What the user has just saved belongs before the mark, and needs its copy.
    catchUpWithDisk(engine, caller)
    const mark = { name, time: Date.now(), lastStep: lastStep(history), lastChange: lastChange(history) }
    const write = (): void => {
      if (moved) deleteMark(history, moved)
      saveMark(history, mark)
    }
    history.write(write, { durable: true })
    return { mark, moved }
  })
}

export function removeMark({ store }: Engines, { caller, name }: Marking): Mark {
  if (caller.origin) throw new TrashError('users-only')
  const history = ownHistory(store, caller)
  const mark = history && markNamed(history, name)
  if (!mark) throw new TrashError('no-such-mark', { name })
  history.exclusively(() => history.write(() => deleteMark(history, mark)))
  return mark
}
