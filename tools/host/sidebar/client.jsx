// A test plugin that seats the published right sidebar of DSH 0.1.5 in the details column of the test host.
import * as store from '@deepseek-ai/dsh-client-store'
import * as dockkit from '@deepseek-ai/dsh-client-ui-dockkit'
import sidebarScript from '@deepseek-ai/dsh-client-ui-sidebar-right/client' with { type: 'text' }
import { useSyncExternalStore } from 'react'

export const inject = ['slots', 'layout', 'locale']

const NEWER_MODULES = new Map([
  ['@deepseek-ai/dsh-client-store', store],
  ['@deepseek-ai/dsh-client-ui-dockkit', dockkit],
])

function loadSidebar() {
  const exported = {}
  const loader = {
    load: ({ factory }) =>
      Object.assign(
        exported,
        factory((name) => NEWER_MODULES.get(name) ?? require(name)),
      ),
  }
  Function('loader', sidebarScript.replace('window.__ModuleLoader__', 'loader'))(loader)
  return exported
}

/** The newer renderer turns a slot's keyed observables into hooks. */
function withKeyedHooks(Seat) {
  return function Hooked(props) {
    function useTabNavigation(key, select = (value) => value) {
      const source = props.keyedHooks.tabNavigation(key)
      return select(
        useSyncExternalStore(
          (changed) => source.subscribe(changed),
          () => source.getSnapshot(),
        ),
      )
    }
    return <Seat {...props} useTabNavigation={useTabNavigation} />
  }
}

export function apply(ctx) {
  const { slots, layout, locale, reflect } = ctx
  const fill = (options, component) => slots.inject(options.name, () => slots.register(options, component))

  const children = { rightbar: { kind: 'single', scope: 'session' } }
  fill({ name: 'details', priority: -1, children }, ({ renderSlot }) =>
    renderSlot('rightbar', { canShow: true, width: 360, viewportWidth: innerWidth }),
  )

  loadSidebar().apply({
    locale,
    reflect,
    effect: ctx.effect.bind(ctx),
    resources: { pin() {} },
    layout: { openRightbar: () => layout.openDetails(), closeRightbar: () => layout.closeDetails() },
    slots: {
      inject: (name, register) => slots.inject(name, register),
      register: (options, component) =>
        slots.register(options, options.name === 'rightbar' ? withKeyedHooks(component) : component),
    },
  })

  // The real previewer is not published. This one shows what it was asked to open.
  const previewer = {
    id: 'previewer',
    kind: 'previewer',
    priority: 'fallback',
    patterns: ['dsh-resource://file/**'],
    title: () => 'Previewer',
  }
  ctx.effect(() => ctx.get('sidebarRightTabs', false).register(previewer))
  fill({ name: 'sidebar.right.pane.tab', key: previewer.id }, ({ useTabInfo }) => (
    <output>{useTabInfo().tab.navigation.address}</output>
  ))
}
