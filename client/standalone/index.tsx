/** The page of `safety-trash ui`. It only wires the parts together. */
import { createRoot } from 'react-dom/client'
import { ENDPOINT, type PageData } from '../../src/service/api.ts'
import { setTransport } from '../host/transport.ts'
import { mountOverlays } from '../plan/Overlays.tsx'
import { startPolling } from '../state/live.ts'
import { baseName } from '../text/format.ts'
import { contained } from '../ui/Boundary.tsx'
import { preventDoublePresses } from '../ui/double-press.ts'
import { addStyles } from '../ui/styles.ts'
import { App } from './App.tsx'
import { followBrowserLanguage } from './language.ts'
import pageStyles from './page.css'
import { returnToPlace } from './place.ts'

const root = document.getElementById('root')!
const data: PageData = JSON.parse(decodeURIComponent(root.dataset.page!))
const Contained = contained(App)

document.title = `${baseName(data.workspace)} · safety-trash`
setTransport(async (payload, signal) => (await fetch(ENDPOINT, { method: 'POST', body: JSON.stringify(payload), signal })).json())
addStyles(pageStyles)
followBrowserLanguage()
returnToPlace(data.session)
startPolling()
preventDoublePresses()
mountOverlays()
createRoot(root).render(<Contained {...data} />)
