/** Keeps an exception in our components from reaching DSH, where it would blank the whole app. */
import { Component, type ComponentType, type ReactNode } from 'react'
import { currentText } from '../text/index.ts'

class Boundary extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false }

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true }
  }

  override render(): ReactNode {
    return this.state.hasFailed ? (
      <span className="dst dst-hint" role="alert">
        {currentText.get().crashed}
      </span>
    ) : (
      this.props.children
    )
  }
}

export function contained<Props extends object>(Inner: ComponentType<Props>): ComponentType<Props> {
  return (props) => (
    <Boundary>
      <Inner {...props} />
    </Boundary>
  )
}
