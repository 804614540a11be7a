/** Puts the plugin's components into DSH, wherever this version has room for them. Features are detected, not versions. */
import { type ComponentType, type ReactElement, useEffect, useRef, useState } from 'react'
import { createPortal } from 'react-dom'
import { Panel } from '../panel/Panel.tsx'
import { currentText } from '../text/index.ts'
import { contained } from '../ui/Boundary.tsx'
import { Icon } from '../ui/Icon.tsx'
import { useReturnedFocus } from '../ui/useKeptFocus.ts'
import { panelOpener, previewer } from './places.ts'
import type { ClientContext, Dispose, SlotOptions } from './types.ts'

const ID = 'safety-trash'

/** A failure costs one feature. Left to reach DSH, it would cost the whole app. */
export function attempt<Result>(setUp: () => Result): Result | undefined {
  try {
    return setUp()
  } catch (error) {
    console.error(`[${ID}]`, error)
    return undefined
  }
}

const nothing: Dispose = () => {}

/** Fills a slot as soon as the host has declared it, and if `isWanted` then. */
export function fill<Props extends object>(
  ctx: ClientContext,
  options: SlotOptions,
  component: ComponentType<Props>,
  isWanted: () => boolean = () => true,
): void {
  const register = (): Dispose =>
    isWanted() ? ctx.slots.register(options, contained(component) as ComponentType<never>) : nothing
  attempt(() => ctx.slots.inject(options.name, () => attempt(register) ?? nothing))
}

export function installPanel(ctx: ClientContext): void {
  const toggleColumn = columnToggle(ctx)
  panelOpener.set(toggleColumn)

  ctx.inject(['sidebarRight', 'sidebarRightTabs'], (scope) => {
    const title = (): string => currentText.get().panelTitle
    const guide = [
      {
        id: ID,
        order: 60,
        title,
        description: () => currentText.get().tagline,
        icon: (): ReactElement => <Icon name="history" />,
      },
    ]
    attempt(() =>
      scope.effect(() => {
        const unregister = scope.sidebarRightTabs.register({ id: ID, kind: ID, title, guide })
        panelOpener.set(() => scope.sidebarRight.openTab(ID))
        previewer.set((session, path) => scope.sidebarRight.openResource(fileAddress(session, path)))
        return () => {
          unregister()
          panelOpener.set(toggleColumn)
          previewer.set(undefined)
        }
      }),
    )
    fill(scope, { name: 'sidebar.right.pane.tab', key: ID }, ({ sessionId }: { sessionId: string }) => (
      <Panel sessionId={sessionId} />
    ))
  })
}

function fileAddress(session: string, path: string): string {
  const segments = (path.startsWith('/') ? path : path.replaceAll('\\', '/')).split('/')
  return `dsh-resource://file/session/${[session, ...segments].map((segment) => encodeURIComponent(segment).replaceAll('%3A', ':')).join('/')}`
}

/** Borrows the details column only while the panel is open, so that DSH's own comes back intact. */
function columnToggle(ctx: ClientContext): (mayClose: boolean) => void {
  let giveBack: Dispose | undefined
  const close = (): void => {
    const dispose = giveBack
    giveBack = undefined
    dispose?.()
    if (dispose) ctx.get('layout')?.closeDetails?.()
  }
  ctx.effect(() => close)
  const InColumn = contained(({ sessionId }: { sessionId: string }) => <Column sessionId={sessionId} onClose={close} />)
  return (mayClose) => {
    if (giveBack) return mayClose ? close() : undefined
    giveBack = ctx.slots.register({ name: 'details', priority: -10 }, InColumn as ComponentType<never>)
    ctx.get('layout')?.openDetails?.()
  }
}

const NARROWEST = 240

/** The column slides open, so its width counts only once it has stopped changing. */
const SETTLE_MS = 150

/** The panel in a borrowed details column. The host folds that away in a narrow window, and then it is a drawer. */
function Column({ sessionId, onClose }: { sessionId: string; onClose(): void }): ReactElement {
  const column = useRef<HTMLDivElement>(null)
  const [isDrawer, setIsDrawer] = useState(false)
  useReturnedFocus()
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
