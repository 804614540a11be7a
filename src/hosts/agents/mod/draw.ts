/** A screen as Claude Code's elements. This runs in the mod. */
import type { Line } from '../../../views/history-text.ts'
import type { Element, Elements, TextStyle } from './claude-code.ts'
import { BACK, type Row, type Screen } from './messages.ts'

/** The colours are those of the user's theme. */
const STYLES: Record<NonNullable<Line['style']>, TextStyle> = {
  heading: { weight: 'bold' },
  added: { color: 'success' },
  removed: { color: 'error' },
  faint: { dimColor: true },
  warning: { color: 'warning' },
  mark: { color: 'suggestion' },
}

/** Never a button that applies or chooses, so that one Enter too many changes nothing. */
export const focusOf = ({ rows, buttons }: Screen): string | undefined =>
  (
    rows.find(({ hasFocus, action }) => hasFocus && action) ??
    rows.find(({ action }) => action) ??
    buttons.find(({ hotkey }) => hotkey === BACK)
  )?.action

export interface Drawing {
  screen: Screen
  /** A press has been at work for a while. */
  isSlow: boolean
  /** Claude Code then says how to close the pane. */
  isFull: boolean
  press(action: string): Promise<void>
}

export function draw({ Box, Text, Button, Code }: Elements, { screen, isSlow, isFull, press }: Drawing): Element {
  const focus = focusOf(screen)
  const lineOf = ({ text, tail, style }: Line): Element => {
    const wrap = tail === undefined ? 'wrap' : 'truncate-end'
    const words = text.trimStart()
    const shown = Text({ ...(style && STYLES[style]), wrap, children: [words || ' '] })
    const start = Box({ flexGrow: 1, paddingLeft: text.length - words.length, children: [shown] })
    const end = tail && Box({ flexShrink: 0, children: [Text({ dimColor: true, children: [tail] })] })
    return Box({ flexGrow: 1, children: end ? [start, end] : [start] })
  }
  // Claude Code marks the focus in a column in front of a button, so the other lines leave that column free.
  const rowOf = ({ action, ...line }: Row): Element =>
    action === undefined
      ? Box({ paddingLeft: 1, children: [lineOf(line)] })
      : Button({
          key: action,
          plain: true,
          ...(action === focus && { autoFocus: true }),
          onPress: () => press(action),
          children: [lineOf(line)],
        })
  const buttons = screen.buttons.map(({ hotkey, label, action }) =>
    Button({
      key: action,
      hotkey,
      label,
      plain: true,
      ...(action === focus && { autoFocus: true }),
      onPress: () => press(action),
    }),
  )
  const body = [...screen.rows.map(rowOf), ...(screen.diff ? [Code({ ...screen.diff, format: 'diff' })] : [])]
  const keys = [screen.rows.some(({ action }) => action) && 'Enter opens', !isFull && 'Esc closes'].filter(Boolean).join(' · ')
  const foot = isSlow ? [Text({ children: ['Working…'] })] : [...buttons, Text({ dimColor: true, children: [keys || ' '] })]
  return Box({
    flexDirection: 'column',
    children: [
      ...screen.head.map(rowOf),
      Box({ flexDirection: 'column', overflowY: 'scroll', children: body }),
      Box({ marginTop: 1, paddingLeft: 1, columnGap: 3, flexWrap: 'wrap', children: foot }),
    ],
  })
}
