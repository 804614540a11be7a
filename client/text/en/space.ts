import { counted } from '../../../src/base/text.ts'

const workspaces = (count: number): string => counted(count, 'workspace')

export const space = {
  title: 'Space',
  empty: 'Nothing is stored',
  emptyHint: 'Each workspace appears here once an agent has worked in it.',
  summary: (size: string, count: number): string => `${size} in ${workspaces(count)}`,
  limit: (used: string, total: string): string =>
    `The histories take ${used} of ${total}. Near that limit, old versions go first.`,
  disk: (name: string, free: string, size: string): string => `The disk “${name}” has ${free} free of ${size}.`,
  freeable: (size: string): string => `${size} can be freed by emptying each trash and forgetting what is gone.`,
  workspaces: 'Workspaces',
  current: 'This one',
  state: { idle: 'Idle', gone: 'Gone' },
  damaged: 'Damaged',
  unusable: 'Cannot be opened',
  lastUse: (age: string): string => `Last use: ${age}`,
  old: 'Trash and earlier versions',
  present: 'Copies of the present files, and records',
  damagedHint: 'Its history is damaged, so nothing is recorded there. A repair saves what can be read, and sets the rest aside.',
  repair: 'Repair',
  emptyTrash: 'Empty its trash',
  forget: 'Forget',
  forgetGone: (count: number, size: string): string =>
    `Forget ${workspaces(count)} that ${count === 1 ? 'is' : 'are'} gone (${size})`,
  forgetTitle: (names: string[], count: number): string =>
    `Forget ${names.join(', ')}${count > names.length ? ` and ${count - names.length} more` : ''}`,
  forgetHint: 'The whole history and trash are deleted, so none of it can be undone or restored. Project files are untouched.',
  confirmForget: (size: string): string => `Forget for good (${size})`,
  confirmOthers: (size: string): string => `Delete commands and old versions (${size}) for good`,
  alsoGone: (count: number): string => `The whole history of ${workspaces(count)} that had been inside it goes too.`,
  freed: (size: string): string => `Freed ${size}.`,
  repaired: (steps: number | undefined): string =>
    steps === undefined ? 'The history is sound.' : `Repaired. ${counted(steps, 'step')} could be saved.`,
}
