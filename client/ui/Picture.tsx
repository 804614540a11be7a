/** An image from the history. Through <img> nothing in it can run. */
import { type ReactElement, useState } from 'react'
import { useText } from '../text/index.ts'

export function Picture({ url, label }: { url: string; label: string }): ReactElement {
  const t = useText()
  const [broken, setBroken] = useState<string>()
  return broken === url ? (
    <p className="dst-hint">{t.preview.brokenImage}</p>
  ) : (
    <img src={url} alt={label} onError={() => setBroken(url)} />
  )
}
