/** The panel in a borrowed details column. The host folds that away in a narrow window, and then it is a drawer. */
import { type ReactElement, useEffect, useRef, useState } from 'react'
import { createPortal } from 'react-dom'
import { Panel } from '../panel/Panel.tsx'

const NARROWEST = 240

/** The column slides open, so its width counts only once it has stopped changing. */
const SETTLE_MS = 150

export function Column({ sessionId, onClose }: { sessionId: string; onClose(): void }): ReactElement {
  const column = useRef<HTMLDivElement>(null)
  const [isDrawer, setIsDrawer] = useState(false)
  useEffect(() => {
    const element = column.current
    if (!element) return undefined
    let timer = 0
    const observer = new ResizeObserver(() => {
      clearTimeout(timer)
      timer = window.setTimeout(() => setIsDrawer(element.clientWidth < NARROWEST), SETTLE_MS)
    })
    observer.observe(element)
    return () => {
      clearTimeout(timer)
      observer.disconnect()
      // The host unmounts the column when the session changes.
      onClose()
    }
  }, [onClose])

  const panel = <Panel sessionId={sessionId} onClose={onClose} />
  return (
    <div ref={column} className="dst-column">
      {isDrawer ? createPortal(<div className="dst-drawer">{panel}</div>, document.body) : panel}
    </div>
  )
}
