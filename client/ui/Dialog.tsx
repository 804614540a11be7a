/** A modal dialog. The browser keeps the focus inside it. */
import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react'
import { useText } from '../text/index.ts'
import { IconButton } from './controls.tsx'
import { useKeptFocus, useReturnedFocus } from './useKeptFocus.ts'

interface DialogProps {
  title: string
  isWide?: boolean
  onClose(): void
  children: ReactNode
}

export function Dialog({ title, isWide = false, onClose, children }: DialogProps): ReactElement {
  const t = useText()
  const dialog = useRef<HTMLDialogElement>(null)
  useKeptFocus(dialog)
  useReturnedFocus()
  useLayoutEffect(() => {
    const element = dialog.current
    element?.showModal()
    element?.focus()
    return () => element?.close()
  }, [])
  return (
    <dialog
      ref={dialog}
      className="dst dst-dialog"
      data-wide={isWide}
      aria-label={title}
      lang={t.locale}
      tabIndex={-1}
      onCancel={(event) => {
        event.preventDefault()
        onClose()
      }}
      // The host has keys of its own, such as Escape to stop the agent.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div className="dst-footer-head">
        <h2>{title}</h2>
        <IconButton icon="close" label={t.close} onClick={onClose} />
      </div>
      {children}
    </dialog>
  )
}
