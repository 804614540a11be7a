/**
 * What the mod and the session's process say to each other. An installed mod stays as it is when the package is upgraded, so
 * a field may be added here, and none changed. Nothing here needs Node.
 */
import type { Line } from '../../../views/history-text.ts'

/** The tool that carries these messages. Claude Code keeps it from the model. */
export const MOD_TOOL = 'mod'

/** The hotkey of the button that goes back a screen. */
export const BACK = 'b'

/** A message of the user's in the conversation, by the id that its row has in the transcript. */
export interface Prompt {
  id: string
  text: string
}

export type ModMessage =
  | { kind: 'history' }
  /** Oldest first. `rewound` is the prompt that Claude Code's own rewind has just gone back to. */
  | { kind: 'take-back'; prompts: Prompt[]; rewound?: Prompt }
  | { kind: 'press'; action: string }
  | { kind: 'rewound'; prompt: Prompt }
  /** What became of a call that waited for approval, or that was interrupted. */
  | { kind: 'call'; id: string; state: 'starts' | 'rejected' | 'stopped'; time: number }

export type Request = ModMessage & {
  session: string
  project: string
  /** A turn of the session or of one of its subagents is running. */
  isAtWork: boolean
}

/** `Action` is what a press does: a function in the session's process, and its id in the mod. */
export interface Row<Action = string> extends Line {
  action?: Action
  hasFocus?: boolean
}

export interface Button<Action = string> {
  hotkey: string
  label: string
  action: Action
}

/** All of its text is safe to draw. */
export interface Screen<Action = string> {
  /** It stays in place while the rest scrolls, and so do the buttons. */
  head: Line[]
  rows: Row<Action>[]
  /** Unified hunks, and the path that says what language they are in. */
  diff?: { source: string; path: string }
  buttons: Button<Action>[]
  /** For when a turn has ended. A plan has none, since it must not change while the user reads it. */
  refresh?: Action
}

/** With no screen, the pane closes. */
export interface Reply<Action = string> {
  screen?: Screen<Action>
  /** A line for the user, in the conversation. */
  note?: string
  /** The conversation is to end before the prompt with this id. */
  rewindTo?: string
}
